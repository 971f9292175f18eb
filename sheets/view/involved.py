"""What belongs with some systems, and what has no sheet to be printed on."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from sheets.view.types import FactionView, JobView, PersonView, SectorView, SystemView, ThreadView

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
    return [thread for thread in view.threads if thread in present]


def without_sheets(things: Iterable[T]) -> list[T]:
    return [each for each in things if not (each.system and each.system.has_sheet)]
