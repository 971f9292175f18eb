"""The party's trip: a new one, or the rest of one that has stopped on the way."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sheets.model.records import Phenomenon, Sector
from sheets.play.find import Spot, described, mouths_of
from sheets.play.legs import Leg, Stop, cells_by_day, stop_at
from sheets.play.trips import crews_way, effort, nearest_stop, passage_from, ways_between
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.support.errors import SheetsError
from sheets.support.terms import advice, option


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
        """A slow ship has not reached a cell until its last day there."""
        leg = self.leg
        cells = [cells[-1] for cells in islice(cells_by_day(sector, leg), days + 1) if cells]
        unreached = {leg.end.at, *(cells[days:] if sector.pace.days > 1 else ())}
        reached = [cell for cell in cells[:days] if cell not in unreached]
        return reached[-1] if reached else leg.start.at


class PartyTrip(NamedTuple):
    legs: list[Leg]
    direct: bool
    flown: int = 0  # days
    has_turned: bool = False  # its first leg is one that the party was already on

    @property
    def days(self) -> int:
        return sum(leg.days for leg in self.legs)

    @property
    def stage(self) -> Stage | None:
        """The rest of the leg that the party is on, or the next."""
        return next(self.stages(self.days), None)

    def stages(self, until: int) -> Iterator[Stage]:
        """What there is to fly until that day of it. A ship that stops at a mouth stays outside."""
        start = 0
        for leg in self.legs:
            first, last = max(0, self.flown - start), min(leg.days, until - start)
            is_reached = start < until or until == self.days
            if first < last or (not leg.days and self.flown <= start and is_reached):
                yield Stage(leg, first, last)
            start += leg.days


def trip_to(rules: Rules, sector: Sector, place: Stop, direct: bool) -> PartyTrip:
    party, here = sector.party, sector.party.at
    if here is None:
        raise not_on_the_map()
    stopped = stopped_trip(rules, sector)
    stage = stopped.stage if stopped and party.under_way else None
    link = place if isinstance(place, Phenomenon) and not stage else None
    if link and (passage := passage_from(rules, sector, link, here)):
        return PartyTrip([passage], direct)
    rest = stopped and _as_far_as(sector, stopped, place)
    if rest and (rest.direct or not direct):
        return rest

    end = nearest_stop(sector, place, here)
    trips = list(_turnings(rules, sector, stage, end, direct)) if stage else []
    if end.at != here and not (stage and sector.pace.jump):
        legs = crews_way(rules, sector, stop_at(sector, here), end, direct)
        trips.append(PartyTrip(legs, direct))
    if not trips:
        how = advice(f"add {option('put')}", "use its “The players know” switch")
        cure = f" To survey it, {how}." if _is_unsurveyed(end) else ""
        raise SheetsError(f"The party is at {described(sector, end)} already.{cure}")
    return min(trips, key=_effort_left)


def not_on_the_map() -> SheetsError:
    cure = advice(f"Say where it is with {option('put')}.", "Put it at a system, from “Fly here”.")
    return SheetsError(f"The party is not on the map yet. {cure}")


def stopped_trip(rules: Rules, sector: Sector) -> PartyTrip | None:
    """It is planned again, and counts only if it still puts the party where it is."""
    try:
        trips = list(_as_recorded(rules, sector))
    except SheetsError:  # the pace or the charts have changed, and there is no such way now
        return None
    return next((t for t in trips if t.stage and t.stage.start(sector) == sector.party.at), None)


def _as_recorded(rules: Rules, sector: Sector) -> Iterator[PartyTrip]:
    party = sector.party
    cells = [cell for cell in (party.start, party.by_way_of, party.end) if cell]
    if not (party.start and party.end and all(map(sector.grid.holds, cells))):
        return
    start, *turn, end = (stop_at(sector, cell) for cell in cells)
    if turn:
        for leg in ways_between(sector, start, turn[0]):
            yield _by_way_of(rules, sector, leg, party.flown, end, party.direct)
    else:
        legs = crews_way(rules, sector, start, end, party.direct)
        yield PartyTrip(legs, party.direct, party.flown)


def _turnings(
    rules: Rules, sector: Sector, stage: Stage, end: Stop, direct: bool
) -> Iterator[PartyTrip]:
    """On to the end of the leg that the party is on or, unless that is a jump, back along it."""
    leg, flown = stage.leg, stage.first
    if sector.pace.jump:
        yield _by_way_of(rules, sector, leg, flown, end, direct)
        return
    for way, days in ((leg, flown), (leg.backwards(), leg.days - flown)):
        if not direct or (way.end.at == end.at and not way.via):
            yield _by_way_of(rules, sector, way, days, end, direct)


def _by_way_of(
    rules: Rules, sector: Sector, leg: Leg, flown: int, end: Stop, direct: bool
) -> PartyTrip:
    if leg.end.at == end.at:
        return PartyTrip([leg._replace(end=end)], direct, flown, has_turned=True)
    onward = crews_way(rules, sector, leg.end, end, direct)
    return PartyTrip([leg, *onward], direct, flown, has_turned=True)


def _effort_left(trip: PartyTrip) -> int:
    stages = trip.stages(trip.days)
    return effort([each.leg._replace(days=each.last - each.first) for each in stages])


def _as_far_as(sector: Sector, trip: PartyTrip, place: Stop) -> PartyTrip | None:
    """The trip cut short at that place, if a leg that is still to fly ends there."""
    mouths: Sequence[Stop] = mouths_of(sector, place) if isinstance(place, Phenomenon) else []
    for stage in trip.stages(trip.days):
        for stop in mouths or [place]:
            if stop.at == stage.leg.end.at:
                before = trip.legs[: trip.legs.index(stage.leg)]
                return trip._replace(legs=[*before, stage.leg._replace(end=stop)])
    return None


def _is_unsurveyed(stop: Stop) -> bool:
    return not isinstance(stop, Spot) and stop.known != "surveyed"
