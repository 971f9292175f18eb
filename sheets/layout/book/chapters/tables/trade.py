"""The trade table: where to buy and sell each good, the best runs, and fuel."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from sheets.layout.book.chapters.common import (
    DOT,
    bold,
    chapter,
    joined,
    muted,
    panel,
    subsection,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import (
    Column,
    Element,
    Inline,
    ItemGrid,
    Paragraph,
    Row,
    Run,
    Section,
    Stack,
    Table,
)
from sheets.layout.book.style.stylesheet.common import BODY
from sheets.view.pilotage import by_name, fuel_price
from sheets.view.trade import Commodity, TradeRun, best_runs, commodities_of
from sheets.view.types import SystemView
from sheets.view.wording import distance_text

_PRICE_COLUMNS = [
    Column("Good", "trade-good"),
    Column("Buy it at"),
    Column("Sell it at"),
    Column("Profit", "trade-profit"),
    Column("Trip", "trade-distance"),
]


def trade_table(context: Context) -> list[Section]:
    body: list[Element] = []
    for region in context.view.regions:
        panels = price_panels(context, region.systems, is_in_region=bool(region.name))
        if region.name and panels:
            panels = [replace(subsection(region.name, panels), guide_word=region.name)]
        body += panels
    return [chapter("Trade", "trade", body, note="Credits a ton")] if body else []


def price_panels(
    context: Context, systems: Sequence[SystemView], is_in_region: bool = False
) -> list[Element]:
    commodities = commodities_of(systems)
    runs = _best_runs(context, commodities)
    prices = [*_prices(context, commodities), *_fuel(systems)]
    note = "Profit and trip are for the first port on each side" if commodities else ""
    level: Literal[2, 3] = 3 if is_in_region else 2
    return [
        *panel("Best runs", runs, "Most profit for the distance", level),
        *panel("Prices", prices, note, level),
    ]


def _best_runs(context: Context, commodities: Sequence[Commodity]) -> list[Element]:
    across = context.styles.computed("trade-runs", BODY).columns
    cards = [_run_card(context, run) for run in best_runs(commodities)[:across]]
    return [ItemGrid(cards, "trade-runs")] if cards else []


def _run_card(context: Context, run: TradeRun) -> Stack:
    headline: list[Inline] = [
        f"+{run.profit:,}",
        muted(f"  for {distance_text(context.view, run.distance)}"),
    ]
    ends = [[Run(port.name, link=port.key)] for port in (run.seller, run.buyer)]
    lines = [
        Paragraph(headline, "trade-run-profit"),
        Paragraph([bold(run.good)]),
        Paragraph(joined(ends, "\u00a0→ ")),
    ]
    if harmful := [port.name for port in (run.seller, run.buyer) if _harms_hulls(port)]:
        lines.append(Paragraph(f"Hull damage at {' and '.join(harmful)}", "muted"))
    return Stack(lines, "trade-run")


def _harms_hulls(port: SystemView) -> bool:
    around = [hazard.phenomenon for hazard in port.hazards if not hazard.distance]
    return any(each.damage and each.radius for each in around)


def _prices(context: Context, commodities: Sequence[Commodity]) -> list[Element]:
    rows = []
    for each in commodities:
        run = each.best_run
        cells = [
            _quotes(each.sellers, run.seller if run else None),
            _quotes(each.buyers, run.buyer if run else None),
        ]
        gain = [f"+{run.profit:,}", distance_text(context.view, run.distance)] if run else ["", ""]
        rows.append(Row([each.name, *cells, *gain]))
    return [Table(_PRICE_COLUMNS, rows, "look-up")] if rows else []


def _quotes(prices: Mapping[SystemView, int], first: SystemView | None) -> list[Inline]:
    ports = sorted(by_name(prices), key=lambda port: port is not first)
    return joined((_quote(port, f"{prices[port]:,}") for port in ports), DOT) or [muted("–")]


def _quote(port: SystemView, price: str) -> list[Inline]:
    return [Run(port.name, link=port.key), bold(f"\u00a0{price}")]


def _fuel(systems: Sequence[SystemView]) -> list[Element]:
    """Only its price, since each port's sheet has the terms."""
    ports = by_name(each for each in systems if each.fuel)
    quotes = [_quote(port, fuel_price(port).removesuffix(" credits a ton")) for port in ports]
    return [Paragraph([bold("Fuel  "), *joined(quotes, DOT)], "table-notes")] if quotes else []
