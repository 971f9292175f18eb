"""What is new to an audience since some day."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Protocol, TypeVar

from sheets.support.errors import SheetsError
from sheets.support.terms import option
from sheets.support.words import mid_sentence
from sheets.view.types import (
    EventView,
    FactionView,
    JobView,
    LogView,
    PartView,
    PersonView,
    PhenomenonView,
    PlaceView,
    RouteView,
    SectorView,
    SystemView,
)


class _Revealable(Protocol):
    revealed: int | None


R = TypeVar("R", bound=_Revealable)
P = TypeVar("P", bound=PlaceView)


@dataclass(kw_only=True)
class Recent:
    since: int
    log: list[LogView]  # the party's own entries
    news: list[LogView]
    systems: list[SystemView]
    parts: list[PartView]  # revealed by themselves
    phenomena: list[PhenomenonView]
    routes: list[RouteView]
    factions: list[FactionView]
    people: list[PersonView]
    jobs: list[JobView]
    events: list[EventView]

    @property
    def is_empty(self) -> bool:
        return not any(getattr(self, each.name) for each in fields(self) if each.name != "since")


def recent_in(view: SectorView, since: int) -> Recent:
    """That day counts too. Unless it is today, a trip that ended on it is the last game's."""
    if since > view.day:
        raise SheetsError(
            f"Day {since:,} is yet to come: today is day {view.day:,}. Give {option('since')} the "
            "day on which the game night began."
        )
    old_legs = [each for each in view.log if each.course and each.day == since < view.day]

    def new_places(places: Iterable[P]) -> list[P]:
        """Less those that such a trip's entry names as reached or charted."""
        named = (p for p in places for leg in old_legs if mid_sentence(p.name) in leg.text)
        old = {place for place in named if place.revealed == since}
        return [place for place in new(places) if place not in old]

    def new(things: Iterable[R]) -> list[R]:
        return [each for each in things if each.revealed is not None and each.revealed >= since]

    so_far = (each for each in view.log if each.day <= view.day and each not in old_legs)
    entries = [each for each in so_far if max(each.day, each.revealed or 0) >= since]
    return Recent(
        since=since,
        log=[each for each in entries if not each.news],
        news=[each for each in entries if each.news],
        systems=new_places(view.systems),
        parts=[PartView(system, part) for system in view.systems for part in new(system.parts)],
        phenomena=new_places(view.phenomena),
        routes=new(view.routes),
        factions=new(view.factions),
        people=new(view.people),
        jobs=new(view.jobs),
        events=new(event for region in view.regions for event in region.events),
    )
