"""Planning a trip."""

from typing import NamedTuple

from sheets.actions.request import Request, Response
from sheets.model.records import Audience, Sector
from sheets.play.find import described, find_place
from sheets.play.legs import Stop, stop_at
from sheets.play.trips import nearest_stop
from sheets.rules.load import rules_of
from sheets.support.errors import SheetsError
from sheets.view.itinerary import Itinerary, itineraries
from sheets.view.redact import found_by, known_to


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
        return Response(TripPlan(title, itineraries(rules_of(self.sector), known, start, end)))

    def _place(self, known: Sector, text: str | None) -> Stop:
        if text is not None:
            return found_by(self.audience, self.sector, text, find_place)
        if known.party.at is None:
            raise SheetsError("The party is not on the map yet, so name both ends of the trip.")
        return stop_at(known, known.party.at)
