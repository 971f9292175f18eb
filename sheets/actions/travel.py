"""Moving the party."""

from typing import Annotated, NamedTuple

import msgspec

from sheets.actions.change import ChangeRequest
from sheets.actions.held_back import releasing
from sheets.actions.holders import holders_of
from sheets.model.records import Phenomenon, Route, Sector
from sheets.play.find import Spot, described, find_place
from sheets.play.legs import Stop, direct_flight, ways_through
from sheets.play.log import log_placing, log_trip
from sheets.play.party_trip import PartyTrip, trip_to
from sheets.play.travel import put, travel
from sheets.play.trips import nearest_stop
from sheets.rules.load import rules_of
from sheets.store.draft import Draft
from sheets.support import limits
from sheets.support.errors import RequestError, note
from sheets.support.terms import advice, option
from sheets.support.words import counted, mid_sentence, one_line
from sheets.view.arrival import arrival_parts
from sheets.view.clocks import step_parts
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact, plain
from sheets.view.party import today_phrase
from sheets.view.sector import view_of
from sheets.view.trip_report import TripReport


class Travelled(NamedTuple):
    parts: list[Part]  # the legs, what has happened elsewhere, and the arrival
    standing: str  # the day, and where the party now is


class Travel(ChangeRequest[Travelled], frozen=True):
    place: str
    direct: bool = False
    days: Annotated[int, msgspec.Meta(ge=1, le=limits.DAYS)] | None = None  # stop after so many
    put: bool = False

    def apply(self, draft: Draft) -> tuple[str, Travelled]:
        if self.put and (self.direct or self.days is not None):
            raise RequestError(
                f"{option('put')} makes no trip, so leave out {option('direct')} and "
                f"{option('days')}."
            )
        place = find_place(draft.sector, self.place)
        with releasing(draft.sector):
            return self._put(draft.sector, place) if self.put else self._fly(draft.sector, place)

    def _put(self, sector: Sector, place: Stop) -> tuple[str, Travelled]:
        stop = nearest_stop(sector, place, sector.party.at or place.at)
        sighted, arrival = put(sector, stop)
        log_placing(sector, stop, sighted)
        lines = TripReport(rules_of(sector), sector).sightings(sighted)
        facts = [Fact("", [line]) for line in lines]
        parts = [Part("In sight", facts)] if facts else []
        return f"put the party at {described(sector, stop)}", _result(sector, parts, arrival)

    def _fly(self, sector: Sector, place: Stop) -> tuple[str, Travelled]:
        rules, entries = rules_of(sector), len(sector.log)
        trip = trip_to(rules, sector, place, self.direct)
        result = travel(rules, sector, trip, self.days, holders_of(sector))
        log_trip(sector, result, entries)
        _note_short_cut(sector, trip)
        report, end = TripReport(rules, sector), described(sector, trip.legs[-1].end)
        parts = [*map(report.part, result.flown), *step_parts(sector, result.steps)]
        came_through = isinstance(result.flown[-1].stage.leg.by, Phenomenon)
        parts, standing = _result(sector, parts, None if came_through else result.arrival)
        if result.days_to_go:
            standing += f" It has {counted(result.days_to_go, 'day')} to go to {end}."
        label = f"travel {'towards' if result.days_to_go else 'to'} {end}"
        return f"{label}, to day {sector.header.day}", Travelled(parts, standing)


def _note_short_cut(sector: Sector, trip: PartyTrip) -> None:
    straight = PartyTrip(direct_flight(sector, trip.legs[0].start, trip.legs[-1].end), direct=True)
    by_routes = any(isinstance(leg.by, Route) for leg in trip.legs)
    if by_routes and not trip.flown and 3 * straight.days <= 2 * trip.days:
        days = counted(straight.days, "day")
        note(f"The routes take {trip.days:,} days. With {option('direct')} it is {days}.")


def _result(sector: Sector, parts: list[Part], arrival: Stop | None) -> Travelled:
    view = view_of(sector, "referee", sector.printing.colours, own_pages=False)
    if arrival:
        link = arrival.link if isinstance(arrival, Spot) else None
        parts = [*parts, *arrival_parts(view, (link or arrival).id, arrival.at)]
        ways = ways_through(rules_of(sector), sector, link) if link else []
        if link and any(way.start.at == arrival.at for way in ways):
            name = mid_sentence(one_line(link.name))
            how = advice("travel to it by name", "travel to it again")
            note(f"To take them through {name}, {how} from here.")
    return Travelled(parts, plain(today_phrase(view)))
