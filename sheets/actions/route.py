"""Planning a trip."""

from typing import NamedTuple

from sheets.actions.request import Request, Response
from sheets.model.records import Audience, Sector
from sheets.play.find import described, find_system
from sheets.rules.load import rules_of
from sheets.support.errors import SheetsError
from sheets.view.itinerary import Itinerary, itineraries
from sheets.view.redact import found_by, known_to


class TripPlan(NamedTuple):
    title: str
    itineraries: list[Itinerary]


class PlanTrip(Request[TripPlan], frozen=True):
    sector: Sector
    start: str
    end: str
    audience: Audience = "referee"

    def run(self) -> Response[TripPlan]:
        known = known_to(self.audience, self.sector)
        start = found_by(self.audience, self.sector, self.start, find_system)
        end = found_by(self.audience, self.sector, self.end, find_system)
        if start == end:
            raise SheetsError(f"Both ends are {described(known, start)}. Name two systems.")
        title = f"{described(known, start)} to {described(known, end)}"
        return Response(TripPlan(title, itineraries(rules_of(self.sector), known, start, end)))
