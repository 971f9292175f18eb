"""The timetable says what an itinerary would."""

from itertools import permutations

import pytest

from sheets.rules.load import rules_of
from sheets.view.itinerary import itineraries
from sheets.view.timetable import Timetable, Trip
from tests.sectors import rolled


def as_a_trip(itinerary):
    if not itinerary.lines:
        return None
    days = int(itinerary.heading.split(": ")[1].split()[0])
    harmful = any(" damage" in line and "no damage" not in line for line in itinerary.lines)
    return Trip(days, harmful)


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_days_and_danger_agree_between_any_two_systems(grid):
    sector = rolled("timetable", systems=10, phenomena=8, min_settled=4, grid=grid, setting=False)
    rules = rules_of(sector)
    timetable, harms = Timetable(rules, sector), set()
    for start, end in permutations(sector.systems, 2):
        by_lanes, direct = map(as_a_trip, itineraries(rules, sector, start, end))
        assert timetable.by_lanes(start.id, end.id) == by_lanes
        assert timetable.direct(start.id, end.id) == direct
        harms.add(direct.harmful)
    assert harms == {True, False}
