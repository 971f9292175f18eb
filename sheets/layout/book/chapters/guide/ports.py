"""Who lives at each port."""

from sheets.layout.book.chapters.common import muted, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import port_figure
from sheets.layout.book.content import (
    Columns,
    Element,
    Heading,
    Inline,
    ItemGrid,
    Paragraph,
    Run,
    Stack,
)
from sheets.view.clauses import whole_clauses
from sheets.view.pilotage import by_name, inhabitants, ports_of
from sheets.view.powers import is_disputed
from sheets.view.types import SystemView

_MOST_CARDS = 24
_CARD_LETTERS = 200


def port_cards(context: Context) -> list[Element]:
    ports = ports_of(context.view)
    cards = [_card(context, port) for port in by_name(ports[:_MOST_CARDS])]
    note = f"The {len(cards)} largest of {len(ports):,}" if len(cards) < len(ports) else ""
    return panel("The ports", [ItemGrid(cards, "port-cards")] if cards else [], note, level=2)


def _card(context: Context, port: SystemView) -> Columns:
    name = [Run(port.name, "card-title", port.key), *context.page_after(port)]
    flag = port.faction.name if port.faction else ""
    where = " · ".join(filter(None, (port.coordinate, flag)))
    text = [
        Heading(3, name, "port-card-name"),
        Paragraph([muted(where), *warning_runs(port)]),
        Paragraph(whole_clauses(inhabitants(port), _CARD_LETTERS)),
    ]
    return Columns([port_figure(context, port, "port-card-face"), Stack(text)], "port-card")


def warning_runs(system: SystemView) -> list[Inline]:
    """Its travel zone, and whether it is fought over."""
    zone = system.travel_zone
    runs: list[Inline] = [" ", Run(zone, "label", colour=f"travel.{zone}")] if zone else []
    if system.claims:
        runs += [" ", Run("disputed" if is_disputed(system) else "claimed", "label")]
    return runs
