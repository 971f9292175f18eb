"""The sheet of a settled system, from which a night is run."""

from collections.abc import Sequence
from itertools import groupby

from sheets.layout.book.chapters.common import (
    bold,
    panel,
    status,
    typed_runs,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.entries import job_box, people
from sheets.layout.book.chapters.figures import diagram_figure
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.chapters.systems.arrival import arrival
from sheets.layout.book.chapters.systems.heading import sheet
from sheets.layout.book.chapters.systems.orbit_list import feature_entry, orbit_list
from sheets.layout.book.chapters.systems.orbit_table import orbit_table
from sheets.layout.book.chapters.systems.surroundings import as_list, as_tables
from sheets.layout.book.chapters.systems.survey_sheet import leads
from sheets.layout.book.content import (
    Balanced,
    Column,
    Element,
    Fitted,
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


def port_sheet(context: Context, system: SystemView) -> Element:
    if context.narrow:
        return _compact(context, system)
    return Fitted(_compact(context, system), _roomy(context, system))


def market(context: Context, system: SystemView) -> list[Element]:
    rows = []
    for side, goods in groupby(system.goods, lambda good: good.side):
        for number, good in enumerate(goods):
            deal = Passage(context, system).runs(port.deal_phrase(context.view, good))
            label = Run("" if number else side, "label")
            rows.append(Row([[label], capitalised(good.name), [bold(f"{good.price:,}")], deal]))
    return _block("Market", [Table(_MARKET_COLUMNS, rows, "entries")] * bool(rows), "credits a ton")


def _compact(context: Context, system: SystemView) -> Section:
    play = [
        *_jobs_and_places(context, system),
        *_encounters(context, system),
        *market(context, system),
    ]
    orbits: list[Element] = [diagram_figure(context, system, compact=True)] if system.bodies else []
    orbits += [*_remarks(system), orbit_list(context, system, system.port_world)]
    body = [
        *arrival(context, system, "portrait"),
        *people(context, system.people, system),
        *_in_columns(context, play),
        Section([*_system_panel(system, orbits), as_list(context, system)], "sheet-part"),
        *leads(context, system),
    ]
    return sheet(context, system, "sheet", body, "compact-sheet")


def _roomy(context: Context, system: SystemView) -> Section:
    orbits: list[Element] = [Paragraph(system.summary, "sheet-summary")] if system.arrival else []
    orbits += _remarks(system)
    if system.bodies:
        orbits += [diagram_figure(context, system), orbit_table(context, system)]
    orbits += map(feature_entry, system.features)
    body = [
        *arrival(context, system, "large-portrait"),
        *people(context, system.people, system),
        *_in_columns(context, _jobs_and_places(context, system)),
        *leads(context, system),
        *_in_columns(context, [*_encounters(context, system), *market(context, system)]),
        Section(_system_panel(system, orbits), "sheet-part"),
        as_tables(context, system),
    ]
    return sheet(context, system, "sheet", body, "roomy-sheet")


def _in_columns(context: Context, blocks: list[Element]) -> list[Element]:
    return blocks if context.narrow or len(blocks) < 2 else [Balanced(blocks, "sheet-columns")]


def _block(title: str, body: Sequence[Element], note: str = "") -> list[Element]:
    return [Section(panel(title, body, note), "sheet-part")] if body else []


def _jobs_and_places(context: Context, system: SystemView) -> list[Element]:
    jobs = [job_box(context, each, system) for each in system.jobs]
    places = [_place(context, system, each) for each in system.locations]
    return [*_block("Jobs" if jobs[1:] else "The job", jobs), *_block("Places", places)]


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


def _remarks(system: SystemView) -> list[Element]:
    return [Paragraph(" ".join(system.remarks), "sheet-summary")] if system.remarks else []


def _system_panel(system: SystemView, body: Sequence[Element]) -> list[Element]:
    return panel("The system", body, say("book", "scales", system=system))
