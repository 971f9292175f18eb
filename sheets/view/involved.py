"""What belongs with some systems, and what has no sheet to be printed on."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from sheets.view.entries.phrases import phrase_of
from sheets.view.types import (
    FactionView,
    JobView,
    PersonView,
    Ref,
    RouteView,
    RumourView,
    SectorView,
    SystemView,
    ThreadView,
)

T = TypeVar("T", PersonView, JobView)


def factions_at(view: SectorView, systems: Sequence[SystemView]) -> list[FactionView]:
    present: set[FactionView | None] = set()
    for system in systems:
        present.update([system.faction], system.claims, (each.faction for each in system.people))
    return [faction for faction in view.factions if faction in present]


def threads_at(view: SectorView, systems: Sequence[SystemView]) -> list[ThreadView]:
    present: set[ThreadView | None] = set()
    for system in systems:
        present.update(clue.thread for clue in system.clues)
        present.update(person.thread for person in system.people)
        present.update(job.thread for job in system.jobs)
    for thread in view.threads:
        if any(effect.system in systems for effect in thread.effects):
            present.add(thread)
    return [thread for thread in view.threads if thread in present]


def rumours_of(view: SectorView, systems: Sequence[SystemView]) -> list[RumourView]:
    """Those that name one of them, or lead to one, or to a thread or unfinished job there."""
    leads = {*systems, *threads_at(view, systems), *(job for each in systems for job in each.jobs)}

    def bears_on_them(rumour: RumourView) -> bool:
        if rumour.job and rumour.job.outcome:
            return False
        named = [part.target for part in phrase_of(view, rumour.text) if isinstance(part, Ref)]
        return any(each in leads for each in (rumour.to, rumour.job, rumour.thread, *named))

    return [each for region in view.regions for each in region.rumours if bears_on_them(each)]


def routes_at(view: SectorView, systems: Sequence[SystemView]) -> list[RouteView]:
    ends = set(systems)
    return [route for route in view.routes if route.start in ends or route.end in ends]


def without_sheets(things: Iterable[T]) -> list[T]:
    return [each for each in things if not (each.system and each.system.has_sheet)]
