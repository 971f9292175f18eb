"""Flying the party: days pass, things come into sight, and the ship meets others."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sheets.generator.encounters import Encounters
from sheets.generator.whereabouts import Whereabouts
from sheets.model.play import Party
from sheets.model.records import Phenomenon, Route, Sector
from sheets.play.clocks import Step
from sheets.play.days import pass_days
from sheets.play.find import Spot
from sheets.play.knowledge import set_known, set_link_known, set_mouth_known
from sheets.play.legs import ShipDay, Stop, cells_by_day, days_of, stop_at
from sheets.play.party_trip import PartyTrip, Stage
from sheets.play.sight import Sight
from sheets.play.weather import StarEvent, check_days
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.support.dice import Dice

_CELLS_TO_AN_ENCOUNTER = 4
_JUMPS_TO_AN_ENCOUNTER = 2
_BORDER_CHANCE = 50  # that it comes as the ship enters a power's space, if it does


class Crossing(NamedTuple):
    """The ids of two factions, either of which may be blank for unclaimed space."""

    left: str
    entered: str


@dataclass
class Watch:
    """What touched the ship on one day, or as it came out of a wormhole."""

    date: int
    day: ShipDay
    sighted: list[Stop] = field(default_factory=list)
    weather: list[StarEvent] = field(default_factory=list)
    crossing: Crossing | None = None
    encounter: str = ""


class Flown(NamedTuple):
    stage: Stage
    start: Cell
    end: Cell
    watches: list[Watch]


class TripResult(NamedTuple):
    flown: list[Flown]
    steps: list[Step]
    arrival: Stop | None  # where the ship has stopped, if there is anything there
    days_to_go: int


def travel(
    rules: Rules, sector: Sector, trip: PartyTrip, days: int | None, holders: Mapping[Cell, str]
) -> TripResult:
    """`holders` has the id of the faction whose territory each cell is in."""
    until = trip.days if days is None else min(trip.days, trip.flown + days)
    days = until - trip.flown
    if days:
        check_days(sector, days)
    flown = _fly(sector, trip, until)
    _chart(sector, flown)
    _cross_borders(flown, holders)
    _meet_others(rules, sector, trip, flown, holders)
    steps = _pass_days(sector, flown) if days else []

    last, destination = flown[-1], trip.legs[-1].end
    party = sector.party = Party(at=last.end, sight=sector.party.sight)
    if until == trip.days:
        return TripResult(flown, steps, _survey(sector, destination), 0)
    party.start, party.end = trip.legs[0].start.at, destination.at
    party.flown, party.direct = until, trip.direct
    party.by_way_of = trip.legs[0].end.at if trip.has_turned else None
    has_left = last.end != last.stage.leg.start.at
    arrival = _survey(sector, stop_at(sector, last.end)) if has_left else None
    party.under_way = not (arrival or last.stage.is_finished)
    return TripResult(flown, steps, arrival, trip.days - until)


def put(sector: Sector, stop: Stop) -> tuple[list[Stop], Stop | None]:
    """Gives what has come into sight, and what has been surveyed."""
    sector.party = Party(at=stop.at, sight=sector.party.sight)
    return Sight(sector).chart([stop.at], sector.header.day), _survey(sector, stop)


def _fly(sector: Sector, trip: PartyTrip, until: int) -> list[Flown]:
    flown: list[Flown] = []
    date = sector.header.day
    for stage in trip.stages(until):
        leg = stage.leg
        days = days_of(sector, leg)[stage.first : stage.last]
        watches = [Watch(date + number, day) for number, day in enumerate(days, 1)]
        date += len(days)
        came_out = Watch(date, ShipDay(leg.end.at, [leg.end.at], []))
        start = flown[-1].end if flown else sector.party.at or leg.start.at
        flown.append(Flown(stage, start, stage.end(sector), watches or [came_out]))
    return flown


def _pass_days(sector: Sector, flown: list[Flown]) -> list[Step]:
    watches = {watch.date: watch for each in flown if each.stage.leg.days for watch in each.watches}
    passed = pass_days(sector, len(watches), {date: w.day.cells for date, w in watches.items()})
    for event in passed.on_the_ship:
        watches[event.day].weather.append(event)
    return passed.steps


def _chart(sector: Sector, flown: list[Flown]) -> None:
    sight = Sight(sector)
    for each in flown:
        leg, first = each.stage.leg, each.watches[0]
        if isinstance(link := leg.by, Phenomenon):
            known = "charted" if link.known == "hidden" else link.known
            if set_link_known(link, known, first.date):
                first.sighted.append(leg.end)
        for watch in each.watches:
            watch.sighted += sight.chart(watch.day.cells, watch.date)


def _cross_borders(flown: list[Flown], holders: Mapping[Cell, str]) -> None:
    holder = holders.get(flown[0].start, "")
    for watch in (watch for each in flown for watch in each.watches):
        if (entered := holders.get(watch.day.at, "")) != holder:
            watch.crossing, holder = Crossing(holder, entered), entered


def _meet_others(
    rules: Rules, sector: Sector, trip: PartyTrip, flown: list[Flown], holders: Mapping[Cell, str]
) -> None:
    encounters, dates = Encounters(rules, sector), _encounter_dates(sector, trip, holders)
    for each in flown:
        leg = each.stage.leg
        for watch in each.watches:
            if leg.days and watch.date in dates:
                where = Whereabouts(
                    day=watch.date,
                    at=watch.day.at,
                    holder=holders.get(watch.day.at, ""),
                    on_route=isinstance(leg.by, Route),
                    crossed_border=bool(watch.crossing and watch.crossing.entered),
                    bound_for=leg.bound_for,
                )
                watch.encounter = encounters.roll(where)


def _encounter_dates(sector: Sector, trip: PartyTrip, holders: Mapping[Cell, str]) -> set[int]:
    """One in each stretch of the whole trip, so that stops change nothing and no trip is empty."""
    pace, left_on = sector.pace, sector.header.day - trip.flown
    days = (cells for leg in trip.legs for cells in cells_by_day(sector, leg))
    held = {date: holders.get(cells[-1]) for date, cells in enumerate(days, left_on + 1) if cells}
    dates = list(held)
    before = [holders.get(trip.legs[0].start.at), *held.values()]
    at_borders = {d for d, was in zip(dates, before, strict=False) if held[d] not in (None, was)}

    stretch = _JUMPS_TO_AN_ENCOUNTER if pace.jump else _CELLS_TO_AN_ENCOUNTER * pace.days
    count = min(len(dates), max(1, round(len(dates) / stretch)))
    dice, chosen = Dice(sector.header.seed, "encounter days", left_on), set()
    for number in range(count):
        share = dates[number * len(dates) // count : (number + 1) * len(dates) // count]
        borders = [date for date in share if date in at_borders]
        chosen.add(dice.pick(borders if dice.chance(_BORDER_CHANCE) and borders else share))
    return chosen


def _survey(sector: Sector, stop: Stop) -> Stop | None:
    """Gives it back, unless it is an empty cell."""
    if not isinstance(stop, Spot):
        set_known(stop, "surveyed", sector.header.day)
    elif stop.link:
        set_mouth_known(stop.link, stop, "surveyed", sector.header.day)
    else:
        return None
    return stop
