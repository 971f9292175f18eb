"""The chapters of systems."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from sheets.layout.book.chapters.common import (
    chapter,
    chapter_heading,
    introduction,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.chapters.systems.arrival import port_and_world
from sheets.layout.book.chapters.systems.empty_stars import empty_stars
from sheets.layout.book.chapters.systems.frontispiece import frontispiece
from sheets.layout.book.chapters.systems.in_port import in_port
from sheets.layout.book.chapters.systems.port_sheet import port_sheet
from sheets.layout.book.chapters.systems.survey_sheet import survey_sheet
from sheets.layout.book.content import (
    Element,
    Packed,
    Section,
)
from sheets.support.prose import say
from sheets.support.words import capitalised
from sheets.view.entries.phrases import Fact
from sheets.view.types import SystemView

_Systems = list[SystemView]


def system_chapters(context: Context) -> list[Section]:
    """The settled systems, then those with orbits, and then the empty stars."""
    ports, wild, empty = _sorted(context.view.systems)
    settled = [port_sheet(context, each) for each in ports]
    others = [[_wild_sheet(context, each)] for each in wild]
    gallery = frontispiece(context, "Settled systems", ports)
    # A port's sheet explains itself, so only the short sheets need an introduction.
    first = Packed(
        [chapter_heading("Settled systems")],
        "chapter",
        "Settled systems",
        "settled-systems",
        sheets=settled,
        frontispiece=gallery,
    )
    return [
        *([first] if ports else []),
        *_packed(context, "Other systems", others),
        *_empty_stars(context, empty),
    ]


def system_sheets(context: Context, systems: Sequence[SystemView], title: str) -> list[Section]:
    """The same in one chapter, for some of the systems."""
    ports, wild, empty = _sorted(systems)
    sheets: list[Iterable[Section]] = [port_sheet(context, each) for each in ports]
    sheets += [[_wild_sheet(context, each)] for each in wild]
    return _packed(context, title, sheets) + _empty_stars(context, empty)


def brief_sheets(context: Context) -> list[Section]:
    """A short sheet for each, with a port's facts and prices and none of its story."""
    ports, wild, empty = _sorted(context.view.systems)
    systems = sorted(ports + wild, key=lambda system: system.at)
    sheets = [[survey_sheet(context, each, _port_in_brief(context, each))] for each in systems]
    return _packed(context, "Systems", sheets) + _empty_stars(context, empty)


def _wild_sheet(context: Context, system: SystemView) -> Section:
    """A referee may have typed a hermit, a job or a law where there is no port."""
    facts = Passage(context, system).facts(port_and_world(context, system), "surroundings-list")
    return survey_sheet(context, system, facts + in_port(context, system, abreast=False))


def _port_in_brief(context: Context, system: SystemView) -> list[Element]:
    facts = port_and_world(context, system)
    if system.chief_world:
        facts.insert(0, Fact("On", [system.chief_world.name]))
    for side, goods in groupby(system.goods, lambda good: good.side):
        prices = " · ".join(f"{capitalised(good.name)} {good.price:,}" for good in goods)
        facts.append(Fact(side, [prices]))
    return Passage(context, system).facts(facts, "surroundings-list")


def _sorted(systems: Sequence[SystemView]) -> tuple[_Systems, _Systems, _Systems]:
    """The ports, the others that need a sheet, and the empty stars."""
    others = [system for system in systems if not system.is_port]
    return (
        [system for system in systems if system.is_port],
        [system for system in others if _needs_a_sheet(system)],
        [system for system in others if not _needs_a_sheet(system)],
    )


def _needs_a_sheet(system: SystemView) -> bool:
    texts = system.government, system.law, system.fuel
    lists = system.bodies, system.people, system.jobs, system.locations, system.encounters
    return any(texts) or any(lists)


def _packed(context: Context, title: str, sheets: Sequence[Iterable[Section]]) -> list[Section]:
    opening = say("book", "systems", view=context.view, is_whole=context.is_whole)
    heading = [chapter_heading(title), introduction(opening)]
    return [Packed(heading, "chapter", title, "systems", sheets=sheets)] if sheets else []


def _empty_stars(context: Context, systems: Sequence[SystemView]) -> list[Section]:
    body = empty_stars(context, systems)
    return [chapter("Empty stars", "empty-stars", body, note="By coordinate")] if body else []
