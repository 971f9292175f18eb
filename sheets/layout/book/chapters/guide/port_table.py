"""The ports in a table: who lives at each, its fuel and law, and what it trades."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.layout.book.chapters.common import bold, joined, muted
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import emblem_figure, port_figure
from sheets.layout.book.chapters.guide.ports import warning_runs
from sheets.layout.book.content import (
    Cell,
    Column,
    Columns,
    DefinitionList,
    Element,
    Inline,
    Paragraph,
    Row,
    Run,
    Stack,
    Table,
)
from sheets.support.words import capitalised, shortened
from sheets.view.clauses import whole_clauses
from sheets.view.pilotage import by_name, fuel_price, head_count, port_remarks
from sheets.view.types import SystemView

_NAME_LETTERS = 32
_PEOPLE_LETTERS = 48
_GOOD_LETTERS = 18
_MOST_GOODS = 5  # on each side of the market
_FEW_REMARKS, _LEAST_REMARK = 2, 56  # how many, and their letters
_SIDES = ("sells", "buys")


class Brevity(NamedTuple):
    """The most letters that each text may have. With none for fuel, only its price is given."""

    law: int = 0
    fuel: int = 0
    services: int = 0
    close: bool = False  # facts and goods are run together, and not given a line each
    prices: bool = True


def port_table(context: Context, ports: Sequence[SystemView], brevity: Brevity) -> list[Element]:
    if not ports:
        return []
    ports = by_name(ports)
    size = "close" if brevity.close or context.narrow else "roomy"
    columns: dict[Column, list[Cell]] = {
        Column("", f"{size}-face-column"): [port_figure(context, p, f"{size}-face") for p in ports],
        Column("Port", f"{size}-name-column"): [_who(each, brevity) for each in ports],
    }
    if any(port.faction or port.claims for port in ports):
        columns[Column("Flag", "flag-column")] = [_flag(context, each) for each in ports]
    columns[Column("Calling there")] = [_calling(context, each, brevity) for each in ports]
    if not context.narrow and any(port.goods for port in ports):
        for side in _SIDES:
            columns[Column(side, f"{size}-wares-column")] = [
                _wares(p, side, brevity) for p in ports
            ]
    rows = [Row(cells) for cells in zip(*columns.values(), strict=True)]
    return [Table(list(columns), rows, "port-table")]


def _who(port: SystemView, brevity: Brevity) -> Stack:
    name = [bold(shortened(port.name, _NAME_LETTERS)), muted(f" {port.coordinate}")]
    count = head_count(port)
    if count and not brevity.close:
        count += " " + shortened(_whom(port), _PEOPLE_LETTERS)
    return Stack([Paragraph(name), Paragraph([count, *warning_runs(port)])])


def _whom(port: SystemView) -> str:
    """Words to follow its head count, which is of all its worlds."""
    peopled = [body for body in port.bodies if body.population]
    return f"on {len(peopled)} worlds" if len(peopled) > 1 else peopled[0].people or "people"


def _flag(context: Context, port: SystemView) -> Cell:
    """Its holder's, or else those of its first two claimants, small."""
    if port.faction:
        return emblem_figure(context, port.faction, "flag")
    flags = [emblem_figure(context, each, "claimant-flag") for each in port.claims[:2]]
    return Columns(flags, "claimant-flags") if flags else [muted("–")]


def _calling(context: Context, port: SystemView, brevity: Brevity) -> Cell:
    """On narrow paper its goods are here too."""
    facts = _facts(port, brevity)
    if context.narrow:
        markets = {side: _run_together(port, side, brevity) for side in _SIDES}
        facts += [[_label(side), *goods] for side, goods in markets.items() if goods]
    return joined(facts, "  ") if brevity.close else Stack([Paragraph(each) for each in facts])


def _facts(port: SystemView, brevity: Brevity) -> list[list[Inline]]:
    fuel = whole_clauses(port.fuel, brevity.fuel) if brevity.fuel else fuel_price(port)
    texts = {
        "Fuel": fuel.replace(" credits a ton", "", 1) if port.goods else fuel,
        "Law": whole_clauses(port.law, brevity.law),
        "Yard": whole_clauses(port.services, brevity.services),
    }
    if not any(texts.values()):
        remarks = list(port_remarks(port).items())[: _FEW_REMARKS if brevity.close else None]
        letters = max(_LEAST_REMARK, brevity.law)
        texts = {label: whole_clauses(text, letters) for label, text in remarks}
    return [[_label(label), text] for label, text in texts.items() if text]


def _label(text: str) -> Run:
    return Run(f"{text}\u00a0", "label")


def _wares(port: SystemView, side: str, brevity: Brevity) -> Cell:
    if brevity.close:
        return _run_together(port, side, brevity)
    goods = [(capitalised(name), price) for name, price in _goods(port, side)]
    return DefinitionList(goods, "wares") if goods else ""


def _run_together(port: SystemView, side: str, brevity: Brevity) -> list[Inline]:
    goods = _goods(port, side)
    if not brevity.prices:
        return joined(([name] for name, _ in goods), ", ")
    return joined(([name, bold(price and f"\u00a0{price}")] for name, price in goods), ", ")


def _goods(port: SystemView, side: str) -> list[tuple[str, str]]:
    """Their names and prices."""
    goods = [good for good in port.goods if good.side == side]
    shown = goods if len(goods) <= _MOST_GOODS else goods[: _MOST_GOODS - 1]
    items = [(shortened(good.name, _GOOD_LETTERS), f"{good.price:,}") for good in shown]
    return items if shown is goods else [*items, (f"{len(goods) - len(shown)} more", "")]
