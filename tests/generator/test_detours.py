from itertools import combinations, pairwise

import pytest

from sheets.generator.detours import add_detours
from sheets.generator.fill import fill_sector
from sheets.rules.load import rules_of
from sheets.space.segments import segments_cross
from sheets.view.itinerary import itineraries
from sheets.view.sector import view_of
from tests.layout.chart.charts import cloud, sector_with, sun
from tests.sectors import rolled

GRIDS = ["square", "hex"]


def past(area, *more, routes=(), **options):
    ports = sun("Abel", (5, 10)), sun("Cain", (21, 10))
    sector = sector_with(*ports, area, *more, routes=[("Abel", "Cain"), *routes], **options)
    add_detours(rules_of(sector), sector)
    return sector


def storm(at=(13, 10), radius=3, **facts):
    return cloud("space-storm", at, radius=radius, **facts)


@pytest.mark.parametrize("grid", GRIDS)
def test_a_route_goes_round_a_storm_and_all_that_tells_of_it_agrees(grid):
    sector = past(storm(), grid=grid)
    view = view_of(sector, "players")
    (route,) = view.routes
    assert route.via
    assert route.length == view.grid.length_of(route.course) >= 16
    for system in view.systems:
        (neighbour,) = system.neighbours
        assert (neighbour.distance, neighbour.through) == (route.length, [])
    for ends in (sector.systems, sector.systems[::-1]):
        by_route, direct = itineraries(rules_of(sector), sector, *ends)
        assert by_route.heading == f"By routes: {route.length} days"
        assert view.grid.label(route.via[0]) in by_route.lines[0].partition("turning at")[2]
        assert (by_route.lines[-1], direct.lines[-2]) == ("No hazards.", "Hazards:")


@pytest.mark.parametrize(
    "area",
    [
        storm(known="hidden"),
        cloud("bright-nebula", (13, 10), radius=3),
        storm(radius=12),
        storm((13, 20)),
    ],
    ids=["hidden", "harmless", "too far round", "not in the way"],
)
def test_a_route_stays_straight(area):
    assert past(area).routes[0].via == []


def test_a_detour_takes_the_side_that_no_other_route_blocks():
    for rows, side in (((2, 8), 1), ((18, 12), -1)):
        others = sun("Nod", (13, rows[0])), sun("Seth", (13, rows[1]))
        sector = past(storm(), *others, routes=[("Nod", "Seth")])
        assert {(row > 10) - (row < 10) for _, row in sector.routes[0].via} == {side}


@pytest.mark.parametrize("moved_to", [(30, 30), (6, 10), "its bend"])
def test_a_route_still_works_when_an_end_is_moved(moved_to):
    sector = past(storm())
    (route,) = sector.routes
    sector.systems[1].at = route.via[-1] if moved_to == "its bend" else moved_to
    by_route, _ = itineraries(rules_of(sector), sector, *sector.systems)
    days = [line for line in by_route.lines if line.startswith("  Day")]
    spans = [[int(day) for day in line.split()[1].split("–")] for line in days]
    dates = [day for span in spans for day in range(span[0], span[-1] + 1)]
    assert len(dates) == dates[-1] == view_of(sector, "referee").routes[0].length
    assert sector.grid.label(sector.systems[1].at) in days[-1]


def test_filling_bends_only_the_routes_that_it_lays():
    sector = next(filter(is_bent, (rolled(seed, setting=False) for seed in range(20))))
    for route in sector.routes:
        route.via = []
    fill_sector(rules_of(sector), sector)
    assert not is_bent(sector)
    sector.routes = []
    fill_sector(rules_of(sector), sector)
    assert is_bent(sector)


def is_bent(sector):
    return any(route.via for route in sector.routes)


def days_in_harm(view, course):
    grid = view.grid
    areas = [each for each in view.phenomena if each.damage and each.radius is not None]
    days = grid.flight_along(course)[:-1]
    return {area: sum(grid.covers(area.at, area.radius, day) for day in days) for area in areas}


@pytest.mark.slow
@pytest.mark.parametrize("grid", GRIDS)
def test_rolled_detours_are_short_save_harm_and_cross_nothing(grid):
    bent = 0
    for seed in range(40):
        view = view_of(rolled(seed, grid=grid, setting=False), "players")
        for route in (route for route in view.routes if route.via):
            bent += 1
            direct = view.grid.distance(route.start.at, route.end.at)
            assert len(route.via) <= 3
            assert all(map(view.grid.holds, route.via))
            assert direct <= route.length <= direct + max(3, direct / 2), seed
            straight = days_in_harm(view, [route.course[0], route.course[-1]])
            assert any(n < straight[area] for area, n in days_in_harm(view, route.course).items())
        legs = [leg for each in view.routes for leg in pairwise(map(view.grid.centre, each.course))]
        assert not any(segments_cross(*pair) for pair in combinations(legs, 2)), seed
    assert bent > 15
