"""The party's trip: a new one, or the rest of one that has stopped on the way."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sheets.model.records import Phenomenon, Sector
from sheets.play.find import described, mouths_of
from sheets.play.legs import Leg, Stop, cells_by_day, stop_at
from sheets.play.trips import crews_way, nearest_stop, passage_from
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.support.errors import SheetsError
from sheets.support.terms import option
from sheets.support.words import counted


class Stage(NamedTuple):
    """Some or all of a leg: its days from `first` up to `last`, counted from 0."""

    leg: Leg
    first: int
    last: int

    @property
    def is_finished(self) -> bool:
        return self.last == self.leg.days

    def start(self, sector: Sector) -> Cell:
        return self._cell_after(sector, self.first)

    def end(self, sector: Sector) -> Cell:
        return self.leg.end.at if self.is_finished else self._cell_after(sector, self.last)

    def _cell_after(self, sector: Sector, days: int) -> Cell:
        """However slow, a ship isn't at the end of a leg until its last day."""
        leg = self.leg
        cells = [cells[-1] for cells in islice(cells_by_day(sector, leg), days) if cells]
        return next((cell for cell in reversed(cells) if cell != leg.end.at), leg.start.at)


class Trip(NamedTuple):
    legs: list[Leg]
    direct: bool
    flown: int = 0  # days

    @property
    def days(self) -> int:
        return sum(leg.days for leg in self.legs)

    def stages(self, until: int) -> Iterator[Stage]:
        """What there is to fly until that day of it. A ship that stops at a mouth stays outside."""
        start = 0
        for leg in self.legs:
            first, last = max(0, self.flown - start), min(leg.days, until - start)
            is_reached = start < until or until == self.days
            if first < last or (not leg.days and self.flown <= start and is_reached):
                yield Stage(leg, first, last)
            start += leg.days


def trip_to(rules: Rules, sector: Sector, place: Stop, direct: bool) -> Trip:
    here = sector.party.at
    if here is None:
        raise SheetsError(f"The party is not on the map yet. Say where it is with {option('put')}.")
    if isinstance(place, Phenomenon) and (passage := passage_from(rules, sector, place, here)):
        return Trip([passage], direct)
    trip = trip_under_way(rules, sector)
    rest = trip and _as_far_as(sector, trip, place)
    if rest and (rest.direct or not direct or _is_in_jump(sector, rest)):
        return rest
    if trip and _is_in_jump(sector, trip):
        jump = next(trip.stages(trip.days))
        raise SheetsError(
            f"The ship is in jump for {counted(jump.last - jump.first, 'more day')}, and can't "
            f"change course. Travel to {described(sector, jump.leg.end)} first."
        )
    end = nearest_stop(sector, place, here)
    if end.at == here:
        raise SheetsError(f"The party is at {described(sector, end)} already.")
    return Trip(crews_way(rules, sector, stop_at(sector, here), end, direct), direct)


def trip_under_way(rules: Rules, sector: Sector) -> Trip | None:
    """It is planned again, and counts only if it still puts the party where it is."""
    party, grid = sector.party, sector.grid
    if not (party.start and party.end and grid.holds(party.start) and grid.holds(party.end)):
        return None
    start, end = stop_at(sector, party.start), stop_at(sector, party.end)
    try:
        trip = Trip(crews_way(rules, sector, start, end, party.direct), party.direct, party.flown)
    except SheetsError:
        return None
    stage = next(trip.stages(trip.days), None)
    return trip if stage and stage.start(sector) == party.at else None


def _as_far_as(sector: Sector, trip: Trip, place: Stop) -> Trip | None:
    """The trip cut short at that place, if a leg that is still to fly ends there."""
    mouths: Sequence[Stop] = mouths_of(sector, place) if isinstance(place, Phenomenon) else []
    for stage in trip.stages(trip.days):
        for stop in mouths or [place]:
            if stop.at == stage.leg.end.at:
                before = trip.legs[: trip.legs.index(stage.leg)]
                return trip._replace(legs=[*before, stage.leg._replace(end=stop)])
    return None


def _is_in_jump(sector: Sector, trip: Trip) -> bool:
    return bool(sector.pace.jump and next(trip.stages(trip.days)).first)
