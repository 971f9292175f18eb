"""What a port offers for play: its people, jobs, places, encounters and market."""

from itertools import groupby

from sheets.layout.book.chapters.common import (
    bold,
    card_grid,
    panel,
    status,
    typed_runs,
    whole_panel,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.entries import job_box, people
from sheets.layout.book.chapters.phrases import Passage, linked
from sheets.layout.book.content import (
    Column,
    Columns,
    Element,
    Inline,
    Row,
    Run,
    Stack,
    Table,
)
from sheets.support.words import capitalised
from sheets.view.entries import port
from sheets.view.types import (
    FeatureView,
    SystemView,
)

_ENCOUNTER_COLUMNS = [Column("", "encounter-roll"), Column("")]
_MARKET_COLUMNS = [
    Column("", "market-side"),
    Column("", "market-good"),
    Column("", "market-price"),
    Column("", "market-deal"),
]


def in_port(context: Context, system: SystemView, abreast: bool) -> list[Element]:
    """With `abreast`, a lone job has the places beside it."""
    cast = people(context, system.people, system)
    boxes = [job_box(context, each, system) for each in system.jobs]
    jobs = panel("Jobs" if boxes[1:] else "The job", boxes)
    places = [_place(context, system, each) for each in system.locations]
    encounters, market = _encounters(context, system), _market(context, system)
    if market and not encounters:
        body = jobs + _side_by_side(context, whole_panel("Places", places), market, "left-column")
        return cast + body
    if abreast and len(boxes) == 1:
        body = _side_by_side(context, jobs, whole_panel("Places", places), "job-column")
    else:
        body = jobs + whole_panel("Places", card_grid(places, "places"))
    return cast + body + _side_by_side(context, encounters, market, "left-column")


def _side_by_side(
    context: Context, left: list[Element], right: list[Element], style: str
) -> list[Element]:
    if context.narrow or not (left and right):
        return left + right
    return [Columns([Stack(left, style), Stack(right)], "sheet-columns")]


def _place(context: Context, system: SystemView, location: FeatureView) -> Stack:
    entry = port.location_entry(context.view, location)
    runs: list[Inline] = [bold(f"{entry.name}.")]
    if entry.known:
        runs += [" ", status(entry.known)]
    passage = Passage(context, system)
    notes = [run for fact in entry.facts if not fact.secret for run in passage.runs(fact.phrase)]
    secrets = passage.paragraphs([fact for fact in entry.facts if fact.secret])
    return Stack([typed_runs([*runs, " ", *notes]), *secrets], "place")


def _encounters(context: Context, system: SystemView) -> list[Element]:
    facts = port.encounter_facts(context.view, system)
    rows = [Row([fact.label, Passage(context, system).runs(fact.phrase)]) for fact in facts]
    table = [Table(_ENCOUNTER_COLUMNS, rows, "entries")] if rows else []
    return whole_panel("Encounters", table, f"d{len(rows)}")


def _market(context: Context, system: SystemView) -> list[Element]:
    rows = []
    for side, goods in groupby(system.goods, lambda good: good.side):
        for number, good in enumerate(goods):
            deal = linked(port.deal_phrase(context.view, good))
            label = Run("" if number else side, "label")
            rows.append(Row([[label], capitalised(good.name), [bold(f"{good.price:,}")], deal]))
    table = [Table(_MARKET_COLUMNS, rows, "entries")] if rows else []
    return whole_panel("Market", table, "credits a ton")
