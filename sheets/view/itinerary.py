"""A planned trip in words: its legs, its days, and what to roll on each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sheets.model.records import Phenomenon, Sector
from sheets.play.legs import Stop, days_of, direct_flight
from sheets.play.party_trip import PartyTrip, Stage
from sheets.play.trips import planner_for
from sheets.rules.schema import Rules
from sheets.support.words import counted, listed, mid_sentence
from sheets.view.trip_words import day_span, hazard_text, stop_text, way_text


class Itinerary(NamedTuple):
    heading: str
    lines: list[str]
    legs: Sequence[str] = ()  # these two are among the lines
    hazards: Sequence[str] = ()


def itineraries(rules: Rules, sector: Sector, start: Stop, end: Stop) -> list[Itinerary]:
    """The trip by the lanes or from star to star, and then the direct flight."""
    straight = PartyTrip(direct_flight(sector, start, end), direct=True)
    direct = itinerary_of(rules, sector, "Direct flight", straight)
    title, lack = "By routes", "no route or known wormhole helps on this trip"
    if sector.pace.jump:
        reach = counted(sector.pace.jump, sector.grid.cell_name, sector.grid.cells_name)
        title, lack = "From star to star", f"every way has a gap of over {reach}"
    if legs := planner_for(rules, sector).legs(start, end):
        return [itinerary_of(rules, sector, title, PartyTrip(legs, direct=False)), direct]
    return [Itinerary(f"{title}: {lack}.", []), direct]


def itinerary_of(rules: Rules, sector: Sector, title: str, trip: PartyTrip) -> Itinerary:
    """What is left of it."""
    return _Plan(rules, sector).of(title, trip)


class _Plan:
    def __init__(self, rules: Rules, sector: Sector) -> None:
        self._rules = rules
        self._sector = sector
        self._date = sector.header.day
        self._met: Counter[tuple[str, str]] = Counter()  # days inside, or passages, by hazard

    def of(self, title: str, trip: PartyTrip) -> Itinerary:
        legs = [list(self._leg(stage)) for stage in trip.stages(trip.days)]
        hazards = [f"{counted(n, unit)} {hazard}" for (unit, hazard), n in self._met.items()]
        lines = [line for leg in legs for line in leg]
        lines += ["Hazards:" if hazards else "No hazards.", *(f"  {each}" for each in hazards)]
        heading = f"{title}: {counted(trip.days - trip.flown, 'day')}"
        return Itinerary(heading, lines, [leg[0] for leg in legs], hazards)

    def _leg(self, stage: Stage) -> Iterator[str]:
        sector, label, leg = self._sector, self._sector.grid.label, stage.leg
        if isinstance(leg.by, Phenomenon):
            hazard = mid_sentence(hazard_text(self._rules, leg.by))
            self._met["passage", f"through {hazard}"] += 1
            yield f"{label(leg.start.at)} to {label(leg.end.at)}, in no time, through {hazard}"
            return
        days, start, unit = days_of(sector, leg), stop_text(sector, leg.start), "day"
        if stage.first and sector.party.at:
            start, unit = label(sector.party.at), "more day"
        passed = {cell for day in days[: stage.first] for cell in day.cells}
        bends = listed([label(cell) for cell in leg.via if cell not in passed])
        yield (
            f"{start} to {stop_text(sector, leg.end)}, "
            f"{counted(leg.days - stage.first, unit)} {way_text(sector, leg.by)}"
            + (bends and f", turning at {bends}")
        )
        # Days in one cell share a line, or a slow ship would seem to stand still.
        for day, alike in groupby(days[stage.first :]):
            count = len(list(alike))
            first, self._date = self._date + 1, self._date + count
            if not day.cells:
                continue
            hazards = [hazard_text(self._rules, area) for area in day.inside]
            self._met.update({("day", f"in {mid_sentence(hazard)}"): count for hazard in hazards})
            opening = f"  {day_span(first, self._date):<10}  {label(day.at)}  "
            for hazard in hazards or ["clear"]:
                yield opening + hazard
                opening = " " * len(opening)
