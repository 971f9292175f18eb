"""Planning a trip."""

from contextlib import suppress
from typing import NamedTuple

from sheets.actions.request import Request, Response
from sheets.model.records import Audience, Phenomenon, Sector
from sheets.play.find import described, find_place, mouths_of
from sheets.play.legs import Stop, cells_by_day, stop_at
from sheets.play.party_trip import PartyTrip, trip_to
from sheets.play.trips import nearest_stop
from sheets.rules.load import rules_of
from sheets.space.grid import Cell
from sheets.support.errors import SheetsError, note
from sheets.support.terms import command
from sheets.support.words import abridged, counted
from sheets.view.itinerary import Itinerary, itineraries, itinerary_of
from sheets.view.redact import found_by, known_to

_MOST_CALLS = 6
_TITLES = {False: "The party's way", True: "Direct flight"}


class TripPlan(NamedTuple):
    title: str
    itineraries: list[Itinerary]


class Way(NamedTuple):
    """One way that `Travel` could fly."""

    goal: str
    direct: bool
    days: int
    course: list[Cell]
    itinerary: Itinerary


class ListWays(Request[list[Way]], frozen=True):
    sector: Sector
    place: str

    def run(self) -> Response[list[Way]]:
        return Response(_ways_to(self.sector, find_place(self.sector, self.place)))


class PlanTrip(Request[TripPlan], frozen=True):
    sector: Sector
    start: str | None  # None for where the party is
    end: str
    audience: Audience = "referee"

    def run(self) -> Response[TripPlan]:
        known = known_to(self.audience, self.sector)
        start, end = self._place(known, self.start), self._place(known, self.end)
        from_party = self.start is None and self.audience == "referee"
        is_under_way = self.start is None and known.party.under_way
        is_at_mouth = self.start is None and _is_at_mouth(known, start, end)
        if from_party and (is_under_way or is_at_mouth):
            return Response(self._onward(start, end))
        if is_at_mouth:
            raise SheetsError("The party is at its mouth. Name a place that they know beyond it.")
        start, end = nearest_stop(known, start, end.at), nearest_stop(known, end, start.at)
        if start.id == end.id:
            raise SheetsError(f"Both ends are {described(known, start)}. Name two places.")
        title = f"{described(known, start)} to {described(known, end)}"
        plans = itineraries(rules_of(self.sector), known, start, end)
        if from_party:
            self._note_crews_way(end)
        elif is_under_way:
            note("The ship is under way. These plans leave out the leg that it is on.")
        return Response(TripPlan(title, plans))

    def _onward(self, start: Stop, end: Stop) -> TripPlan:
        """Between two stops, or into a wormhole, the only plans are those that `travel` flies."""
        ways = _ways_to(self.sector, end)
        title = f"On from {described(self.sector, start)} to {ways[-1].goal}"
        return TripPlan(title, [way.itinerary for way in ways])

    def _note_crews_way(self, end: Stop) -> None:
        """It may be neither plan, if the crew don't know of a route."""
        with suppress(SheetsError):  # the plans say that there is none
            trip = trip_to(rules_of(self.sector), self.sector, end, direct=False)
            stops = [described(self.sector, each.leg.end) for each in trip.stages(trip.days)]
            calls = f", by way of {abridged(stops[:-1], _MOST_CALLS)}" if stops[:-1] else ""
            note(f"{command('travel')} would take {counted(trip.days - trip.flown, 'day')}{calls}.")

    def _place(self, known: Sector, text: str | None) -> Stop:
        if text is not None:
            return found_by(self.audience, self.sector, text, find_place)
        if known.party.at is None:
            raise SheetsError("The party is not on the map yet, so name both ends of the trip.")
        return stop_at(known, known.party.at)


def _ways_to(sector: Sector, end: Stop) -> list[Way]:
    rules = rules_of(sector)
    straight = trip_to(rules, sector, end, direct=True)
    trips = {}
    try:
        trips[False] = trip_to(rules, sector, end, direct=False)
    except SheetsError as no_way:
        note(str(no_way))
    if all(_days_left(sector, each) != _days_left(sector, straight) for each in trips.values()):
        trips[True] = straight
    return [
        Way(
            goal=described(sector, trip.legs[-1].end),
            direct=direct,
            days=trip.days - trip.flown,
            course=[cell for stage in trip.stages(trip.days) for cell in stage.leg.course],
            itinerary=itinerary_of(rules, sector, _TITLES[direct], trip),
        )
        for direct, trip in trips.items()
    ]


def _days_left(sector: Sector, trip: PartyTrip) -> list[list[Cell]]:
    """Each one's cells. Along a straight route, they are those of the direct flight."""
    days = [list(cells) for leg in trip.legs for cells in cells_by_day(sector, leg)]
    return days[trip.flown :]


def _is_at_mouth(sector: Sector, start: Stop, end: Stop) -> bool:
    mouths = mouths_of(sector, end) if isinstance(end, Phenomenon) else []
    return any(mouth.at == start.at for mouth in mouths)
