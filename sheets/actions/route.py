"""Planning a trip."""

from contextlib import suppress
from typing import NamedTuple

from sheets.actions.request import Request, Response
from sheets.model.records import Audience, Sector
from sheets.play.find import described, find_place
from sheets.play.legs import Stop, stop_at
from sheets.play.party_trip import trip_to
from sheets.play.trips import nearest_stop
from sheets.rules.load import rules_of
from sheets.support.errors import SheetsError, note
from sheets.support.terms import command
from sheets.support.words import abridged, counted
from sheets.view.itinerary import Itinerary, itineraries
from sheets.view.redact import found_by, known_to

_MOST_CALLS = 6


class TripPlan(NamedTuple):
    title: str
    itineraries: list[Itinerary]


class PlanTrip(Request[TripPlan], frozen=True):
    sector: Sector
    start: str | None  # None for where the party is
    end: str
    audience: Audience = "referee"

    def run(self) -> Response[TripPlan]:
        known = known_to(self.audience, self.sector)
        start, end = self._place(known, self.start), self._place(known, self.end)
        start, end = nearest_stop(known, start, end.at), nearest_stop(known, end, start.at)
        if start.id == end.id:
            raise SheetsError(f"Both ends are {described(known, start)}. Name two places.")
        title = f"{described(known, start)} to {described(known, end)}"
        plans = itineraries(rules_of(self.sector), known, start, end)
        if self.start is None and self.audience == "referee":
            self._note_crews_way(end)
        return Response(TripPlan(title, plans))

    def _note_crews_way(self, end: Stop) -> None:
        """It may be neither plan, if the party is on its way or doesn't know of a route."""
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
