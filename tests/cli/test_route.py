import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.play.lanes import LanePlanner
from sheets.rules.load import standard_rules
from tests.campaigns import EVERY_KEY, copy_of_campaign
from tests.sectors import rolled

OPEN_NEEDLE = ('at = [4, 7]\nknown = "hidden"', 'at = [4, 7]\nknown = "charted"')


def plans(result):
    _, by_routes, direct = result.stdout.split("\n\n")
    return by_routes, direct


def test_a_trip_gives_its_legs_days_and_hazards_beside_the_direct_flight(run):
    by_routes, direct = plans(run("route", EVERY_KEY, "tessaly", "2117"))
    lines = [line.strip() for line in by_routes.splitlines()]
    assert [line for line in lines if not line.startswith("Day")] == [
        "By routes: 29 days",
        "Tessaly (0405) to Okro (1205), 8 days by route",
        "Okro (1205) to Jorune (1217) [hidden], 12 days by route",
        "Jorune (1217) [hidden] to Yevna (2117), 9 days by route [hidden]",
        "Hazards:",
        "3 days in the Shoals (ion cloud): 1d10 damage, X-ray V",
        "3 days in the Hush (anomaly) [hidden]: 1d4+1 damage, X-ray III",
    ]
    assert "Day 14      0605  clear" in lines
    assert "Day 15      0705  The Shoals (ion cloud): 1d10 damage, X-ray V" in lines
    assert "Day 41      2117  clear" in lines
    assert direct.startswith("Direct flight: 21 days")


@pytest.mark.parametrize("ends", [("Tessaly", "Yevna"), ("Yevna", "Tessaly")])
def test_a_known_wormhole_is_taken_either_way(run, tmp_path, ends):
    by_routes, _ = plans(run("route", copy_of_campaign(tmp_path, OPEN_NEEDLE), *ends))
    assert by_routes.startswith("By routes: 4 days")
    assert "1 passage through the Needle (wormhole): 1d6 damage" in by_routes


def test_a_vortex_runs_one_way(run, tmp_path):
    file = copy_of_campaign(tmp_path, OPEN_NEEDLE, ('"wormhole"', '"vortex"'))
    assert "By routes: 4 days" in run("route", file, "Tessaly", "Yevna").stdout
    assert "By routes: 29 days" in run("route", file, "Yevna", "Tessaly").stdout


def test_a_link_that_leaves_the_map_is_no_help(run, tmp_path):
    file = copy_of_campaign(tmp_path, OPEN_NEEDLE, ("[21, 19]", "[21, 21]"))
    assert "By routes: 29 days" in run("route", file, "Tessaly", "Yevna").stdout


def test_a_system_off_the_routes_is_reached_through_open_space(run):
    by_routes, _ = plans(run("route", EVERY_KEY, "Tessaly", "Wick"))
    assert "Okro (1205) to Wick (1306), 1 day in open space" in by_routes


def test_routes_that_are_no_help_are_not_offered(run):
    by_routes, direct = plans(run("route", EVERY_KEY, "Okro", "Wick"))
    assert "no route or known wormhole helps" in by_routes
    assert direct.startswith("Direct flight: 1 day\n")


def test_the_players_plan_holds_nothing_hidden(run):
    said = run("route", EVERY_KEY, "s01", "s05", "--for", "players").stdout
    assert said.startswith("Tessaly (0405) to Yevna (2117)")
    assert "The Shoals" in said
    assert not any(word in said for word in ("Jorune", "Hush", "hidden"))
    refusal = run("route", EVERY_KEY, "Okro", "Jorun", "--for", "players", status=1).stderr
    assert "Jorune" not in refusal


def test_two_days_in_one_cell_share_a_line_and_any_place_can_be_an_end(run):
    _, direct = plans(run("route", EVERY_KEY, "0101", "0303"))
    assert direct.splitlines()[2:4] == [
        "    Days 13–14  0202  clear",
        "    Day 15      0303  clear",
    ]
    assert "to The Shoals (0805)" in run("route", EVERY_KEY, "0101", "shoals").stdout


def test_a_trip_needs_two_ends(run):
    assert "Name two places" in run("route", EVERY_KEY, "Okro", "1205", status=1).stderr


@settings(max_examples=10)
@given(st.integers(), st.sampled_from(["square", "hex"]))
def test_a_trip_by_routes_is_joined_up_and_the_shortest(seed, grid):
    sector = rolled(seed, grid=grid, systems=10, min_settled=7, phenomena=0)
    systems = {system.id: system for system in sector.systems}
    days = {}
    for route in sector.routes:
        length = sector.grid.distance(systems[route.start].at, systems[route.end].at)
        days[route.start, route.end] = days[route.end, route.start] = length
    for via, a, b in itertools.permutations(systems, 3):
        if (a, via) in days and (via, b) in days:
            days[a, b] = min(days.get((a, b), 999), days[a, via] + days[via, b])

    for (a, b), shortest in days.items():
        legs = LanePlanner(standard_rules(), sector).legs(systems[a], systems[b])
        assert sum(leg.days for leg in legs) == shortest
        assert [a, *(leg.end.id for leg in legs)] == [*(leg.start.id for leg in legs), b]
