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


def system_chapters(context: Context) -> list[Section]:
    """The settled systems, then those with orbits, and then the empty stars."""
    ports, wild, empty = _sorted(context.view.systems)
    settled = [port_sheet(context, each) for each in ports]
    others = [[survey_sheet(context, each)] for each in wild]
    gallery = frontispiece(context, "Settled systems", ports)
    return [
        *_packed(context, "Settled systems", "systems", settled, gallery),
        *_packed(context, "Other systems", "other-systems", others),
        *_empty_stars(context, empty),
    ]


def system_sheets(context: Context, systems: Sequence[SystemView], title: str) -> list[Section]:
    """The same in one chapter, for some of the systems."""
    ports, wild, empty = _sorted(systems)
    sheets: list[Iterable[Section]] = [port_sheet(context, each) for each in ports]
    sheets += [[survey_sheet(context, each)] for each in wild]
    return _packed(context, title, "systems", sheets) + _empty_stars(context, empty)


def brief_sheets(context: Context) -> list[Section]:
    """A short sheet for each, with a port's facts and prices and none of its story."""
    ports, wild, empty = _sorted(context.view.systems)
    systems = sorted(ports + wild, key=lambda system: system.at)
    sheets = [[survey_sheet(context, each, _port_in_brief(context, each))] for each in systems]
    return _packed(context, "Systems", "systems", sheets) + _empty_stars(context, empty)


def _port_in_brief(context: Context, system: SystemView) -> list[Element]:
    facts = port_and_world(context, system)
    if system.chief_world:
        facts.insert(0, Fact("On", [system.chief_world.name]))
    for side, goods in groupby(system.goods, lambda good: good.side):
        prices = " · ".join(f"{capitalised(good.name)} {good.price:,}" for good in goods)
        facts.append(Fact(side, [prices]))
    return Passage(context, system).facts(facts, "surroundings-list")


def _sorted(
    systems: Sequence[SystemView],
) -> tuple[list[SystemView], list[SystemView], list[SystemView]]:
    """The ports, the others that have orbits, and the rest."""
    ports = [system for system in systems if system.is_port or _has_story(system)]
    others = [system for system in systems if not (system.is_port or _has_story(system))]
    return (
        ports,
        [each for each in others if each.bodies],
        [each for each in others if not each.bodies],
    )


def _has_story(system: SystemView) -> bool:
    """Anything that only a port's sheet has a place for."""
    texts = (system.situation, system.rule, system.law, system.fuel)
    return any((*texts, system.people, system.jobs, system.locations, system.encounters))


def _packed(
    context: Context,
    title: str,
    anchor: str,
    sheets: Sequence[Iterable[Section]],
    gallery: Section | None = None,
) -> list[Section]:
    heading = [chapter_heading(title), introduction(say("book", "systems", view=context.view))]
    chapter = Packed(heading, "chapter", title, anchor, sheets=sheets, frontispiece=gallery)
    return [chapter] if sheets else []


def _empty_stars(context: Context, systems: Sequence[SystemView]) -> list[Section]:
    body = empty_stars(context, systems)
    return [chapter("Empty stars", "empty-stars", body, note="By coordinate")] if body else []
