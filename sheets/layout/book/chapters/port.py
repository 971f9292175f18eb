"""The part of a sheet that a night is run from: who holds the system, and what is in its port."""

from sheets.layout.book.chapters.common import bold, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.entries import entry_table, people_and_jobs
from sheets.layout.book.chapters.figures import emblem_figure
from sheets.layout.book.chapters.notes import fact_boxes
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import (
    Aside,
    Column,
    Columns,
    Element,
    Paragraph,
    Row,
    Run,
    Stack,
    Table,
)
from sheets.support.words import capitalised
from sheets.view.entries import port
from sheets.view.types import SystemView

_MOST_EMBLEMS = 4
_ENCOUNTER_COLUMNS = [Column("", "encounter-roll"), Column("")]
_MARKET_COLUMNS = [
    Column("", "market-side"),
    Column("", "market-good"),
    Column("", "market-price"),
    Column("", "market-deal"),
]


def standing_line(context: Context, system: SystemView) -> list[Element]:
    phrases = port.standing(system)
    if not phrases:
        return []
    factions = [system.faction, *system.claims] if system.faction else system.claims
    emblems = [emblem_figure(context, each, "small-emblem") for each in factions[:_MOST_EMBLEMS]]
    words = Paragraph(Passage(context, system).line(phrases), "standing-words")
    return [Columns([*emblems, words], "standing")]


def port_sections(context: Context, system: SystemView) -> list[Element]:
    view = context.view
    locations = [port.location_entry(view, each) for each in system.locations]
    return [
        *_arrival(context, system),
        *Passage(context, system).facts(port.port_facts(view, system), "port-facts"),
        *people_and_jobs(context, system.people, system.jobs, system),
        *panel("Places", entry_table(context, locations, system)),
        *_encounters_and_market(context, system),
    ]


def lead_boxes(context: Context, system: SystemView) -> list[Aside]:
    return fact_boxes(context, port.lead_facts(context.view, system), system)


def _arrival(context: Context, system: SystemView) -> list[Element]:
    if not system.arrival:
        return []
    note = "Read aloud" if context.view.for_referee else ""
    return panel("Arrival", [Passage(context).text([system.arrival], "arrival")], note)


def _encounters_and_market(context: Context, system: SystemView) -> list[Element]:
    encounters = panel("Encounters", _encounters(context, system), f"d{len(system.encounters)}")
    market = panel("Market", _market(context, system), "Credits a ton")
    if context.narrow or not (encounters and market):
        return [*encounters, *market]
    return [Columns([Stack(encounters), Stack(market, "market-column")], "port-tables")]


def _encounters(context: Context, system: SystemView) -> list[Element]:
    facts = port.encounter_facts(context.view, system)
    rows = [Row([fact.label, Passage(context, system).runs(fact.phrase)]) for fact in facts]
    return [Table(_ENCOUNTER_COLUMNS, rows, "entries")] if rows else []


def _market(context: Context, system: SystemView) -> list[Element]:
    rows = []
    for good in system.goods:
        deal = Passage(context, system).runs(port.deal_phrase(context.view, good))
        side = Run(good.side, "label")
        rows.append(Row([[side], capitalised(good.name), [bold(f"{good.price:,}")], deal]))
    return [Table(_MARKET_COLUMNS, rows, "entries")] if rows else []
