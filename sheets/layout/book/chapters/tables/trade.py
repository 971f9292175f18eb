"""The trade table: where to buy and sell each good, the best runs, and fuel."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from sheets.layout.book.chapters.common import (
    DOT,
    bold,
    chapter,
    joined,
    link_to,
    muted,
    panel,
    subsection,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import (
    Balanced,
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
from sheets.support.words import filing_key
from sheets.view.entries.phrases import phrase_of
from sheets.view.trade import Commodity, TradeRun, best_runs, commodities_of
from sheets.view.types import SystemView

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
    panels = [
        ("Best runs", _best_runs(context, commodities), "Most profit for the distance"),
        (
            "Prices",
            _prices(context, commodities),
            "Profit and trip are for the first port on each side",
        ),
        ("Fuel", _fuel(context, systems), ""),
    ]
    return [element for each in panels for element in panel(*each, level=3 if is_in_region else 2)]


def _best_runs(context: Context, commodities: Sequence[Commodity]) -> list[Element]:
    across = context.styles.computed("trade-runs", BODY).columns
    cards = [_run_card(context, run) for run in best_runs(commodities)[:across]]
    return [ItemGrid(cards, "trade-runs")] if cards else []


def _run_card(context: Context, run: TradeRun) -> Stack:
    headline: list[Inline] = [f"+{run.profit:,}", muted(f"  for {_distance(context, run)}")]
    ends = [[Run(port.name, link=port.key)] for port in (run.seller, run.buyer)]
    lines = [
        Paragraph(headline, "trade-run-profit"),
        Paragraph([bold(run.good)]),
        Paragraph(joined(ends, "\u00a0→ ")),
    ]
    return Stack(lines, "trade-run")


def _prices(context: Context, commodities: Sequence[Commodity]) -> list[Element]:
    rows = []
    for each in commodities:
        run = each.best_run
        cells = [
            _quotes(each.sellers, run.seller if run else None),
            _quotes(each.buyers, run.buyer if run else None),
        ]
        gain = [f"+{run.profit:,}", _distance(context, run)] if run else ["", ""]
        rows.append(Row([each.name, *cells, *gain]))
    return [Table(_PRICE_COLUMNS, rows, "look-up")] if rows else []


def _quotes(prices: Mapping[SystemView, int], first: SystemView | None) -> list[Inline]:
    ports = sorted(prices, key=lambda port: (port is not first, filing_key(port.name)))
    items = [[Run(port.name, link=port.key), bold(f"\u00a0{prices[port]:,}")] for port in ports]
    return joined(items, DOT) or [muted("–")]


def _distance(context: Context, run: TradeRun) -> str:
    return f"{run.distance}\u00a0{context.view.unit_symbol}"


def _fuel(context: Context, systems: Sequence[SystemView]) -> list[Element]:
    lines = []
    for port in sorted(
        (each for each in systems if each.fuel), key=lambda each: filing_key(each.name)
    ):
        terms = Passage(context, port).runs(phrase_of(context.view, port.fuel))
        lines.append(Paragraph([link_to(port), *context.page_after(port), "  ", *terms], "listed"))
    return [Balanced(lines, "two-columns")] if lines else []
