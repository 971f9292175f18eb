"""The sheet of a settled system, from which a night is run."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from sheets.layout.book.chapters.common import (
    bold,
    card_grid,
    panel,
    status,
    typed_runs,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.entries import job_box, people
from sheets.layout.book.chapters.figures import diagram_figure
from sheets.layout.book.chapters.phrases import Passage, linked
from sheets.layout.book.chapters.systems.arrival import arrival
from sheets.layout.book.chapters.systems.heading import sheet
from sheets.layout.book.chapters.systems.orbit_list import feature_entry, orbit_list
from sheets.layout.book.chapters.systems.orbit_table import orbit_table
from sheets.layout.book.chapters.systems.surroundings import as_list, as_tables
from sheets.layout.book.chapters.systems.survey_sheet import leads
from sheets.layout.book.content import (
    Column,
    Columns,
    Element,
    Inline,
    Paragraph,
    Row,
    Run,
    Section,
    Stack,
    Table,
)
from sheets.support.prose import say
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


def port_sheet(context: Context, system: SystemView) -> Iterator[Section]:
    """Its settings, roomiest first."""

    def setting(style: str, portrait: str, *parts: list[Element]) -> Section:
        body = [
            *arrival(context, system, portrait),
            *leads(context, system),
            *people(context, system.people, system),
        ]
        return sheet(context, system, "sheet", [*body, *chain(*parts)], style)

    tables = _side_by_side(
        context, _encounters(context, system), _market(context, system), "encounter-column"
    )
    if not context.narrow:
        jobs = _jobs_and_places(context, system, abreast=len(system.jobs) == 1)
        orbits = _system_as_tables(context, system)
        yield setting("roomy-sheet", "large-portrait", jobs, tables, orbits)
        yield setting("sheet", "large-portrait", jobs, tables, orbits)
        yield setting(
            "sheet",
            "large-portrait",
            jobs,
            tables,
            _system_as_lists(context, system, compact=False),
        )
    jobs = _jobs_and_places(context, system, abreast=False)
    yield setting(
        "sheet", "portrait", jobs, tables, _system_as_lists(context, system, compact=True)
    )


def _jobs_and_places(context: Context, system: SystemView, abreast: bool) -> list[Element]:
    boxes = [job_box(context, each, system) for each in system.jobs]
    jobs = panel("Jobs" if boxes[1:] else "The job", boxes)
    places = [_place(context, system, each) for each in system.locations]
    if abreast:
        return _side_by_side(context, jobs, _block("Places", places), "job-column")
    return [*jobs, *_block("Places", card_grid(places, "places"))]


def _system_as_tables(context: Context, system: SystemView) -> list[Element]:
    body = _summary(system)
    if system.bodies:
        body += [diagram_figure(context, system), orbit_table(context, system)]
    body += map(feature_entry, system.features)
    return [
        *_block("The system", body, say("book", "scales", system=system)),
        as_tables(context, system),
    ]


def _system_as_lists(context: Context, system: SystemView, compact: bool) -> list[Element]:
    body = _summary(system)
    if system.bodies:
        body.append(diagram_figure(context, system, compact))
    body += orbit_list(context, system, system.chief_world)
    scales = say("book", "scales", system=system)
    if context.narrow and scales:  # there is no room for it in the heading
        body, scales = [*body, Paragraph(f"{capitalised(scales)}.", "table-note")], ""
    return panel("The system", [*body, as_list(context, system)], scales)


def _summary(system: SystemView) -> list[Element]:
    """Without words for the arrival, the summary has already stood in for them."""
    text = " ".join([system.summary, *system.remarks] if system.arrival else system.remarks)
    return [Paragraph(text, "sheet-summary")] if text else []


def _side_by_side(
    context: Context, left: list[Element], right: list[Element], style: str
) -> list[Element]:
    if context.narrow or not (left and right):
        return left + right
    return [Columns([Stack(left, style), Stack(right)], "sheet-columns")]


def _block(title: str, body: Sequence[Element], note: str = "") -> list[Element]:
    return [Section(panel(title, body, note), "sheet-part")] if body else []


def _place(context: Context, system: SystemView, location: FeatureView) -> Stack:
    entry = port.location_entry(context.view, location)
    runs: list[Inline] = [bold(f"{entry.name}.")]
    if entry.known:
        runs += [" ", status(entry.known)]
    return typed_runs([*runs, " ", *Passage(context, system).run_on(entry.facts)], "place")


def _encounters(context: Context, system: SystemView) -> list[Element]:
    facts = port.encounter_facts(context.view, system)
    rows = [Row([fact.label, Passage(context, system).runs(fact.phrase)]) for fact in facts]
    table = [Table(_ENCOUNTER_COLUMNS, rows, "entries")] if rows else []
    return _block("Encounters", table, f"d{len(rows)}")


def _market(context: Context, system: SystemView) -> list[Element]:
    rows = []
    for side, goods in groupby(system.goods, lambda good: good.side):
        for number, good in enumerate(goods):
            deal = linked(port.deal_phrase(context.view, good))
            label = Run("" if number else side, "label")
            rows.append(Row([[label], capitalised(good.name), [bold(f"{good.price:,}")], deal]))
    table = [Table(_MARKET_COLUMNS, rows, "entries")] if rows else []
    return _block("Market", table, "credits a ton")
