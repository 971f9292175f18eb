"""From one star to many regions, and the options that steer a setting."""

import statistics
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets import SheetsError
from sheets.generator.network import bridges
from sheets.model.mentions import dangling_mentions
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of
from tests.generator.setting.samples import assert_is_a_nights_play, assert_trade_pays, ports_of
from tests.sectors import rolled

NOBODY_SETTLES = {"table": {"habitable": {"rows": ["wilderness"]}}}


@pytest.mark.parametrize("systems", [1, 2, 3])
@pytest.mark.parametrize("seed", range(4))
def test_the_smallest_sectors_still_have_a_night_to_play(systems, seed):
    sector = rolled(seed, systems=systems, size=(4, 4))
    assert len(sector.factions) == 2
    assert 5 <= len(sector.events) <= 8
    assert sector.header.situation
    assert sector.header.first_night
    assert sector.party.at in [port.at for port in ports_of(sector) if port.known == "surveyed"]
    assert dangling_mentions(sector) == []
    assert ports_of(sector)
    for port in ports_of(sector):
        assert_is_a_nights_play(sector, port)


def test_with_nothing_settled_there_are_outposts_and_powers_off_the_map():
    sector = rolled(systems=30, house=NOBODY_SETTLES)
    assert not any(is_settled(rules_of(sector), system) for system in sector.systems)
    assert [port.features[0].kind for port in ports_of(sector)] == 3 * ["station"]
    assert not any(faction.capital for faction in sector.factions)
    assert len(sector.threads) == 2
    assert_trade_pays(sector)


def test_a_large_sector_has_regions_each_with_its_own_powers_and_threads():
    sector = rolled(systems=300, size=(90, 90))
    regions = {region.id for region in sector.regions}
    assert len(regions) == 4
    assert all(region.situation for region in sector.regions)
    for things, fewest, most in (
        (sector.factions, 2, 5),
        (sector.threads, 2, 4),
        (sector.events, 5, 8),
        (sector.rumours, 12, 20),
    ):
        counts = Counter(each.region for each in things)
        assert counts.keys() == regions
        assert all(fewest <= count <= most for count in counts.values())
    holders = {system.id: system.faction for system in sector.systems}
    colours = {faction.id: faction.colour for faction in sector.factions}
    ends = [{holders[route.start], holders[route.end]} - {""} for route in sector.routes]
    assert all(len({colours[each] for each in pair}) == len(pair) for pair in ends)
    assert len({thread.name for thread in sector.threads}) == len(sector.threads)
    assert_trade_pays(sector)
    for port in ports_of(sector):
        assert_is_a_nights_play(sector, port)


@pytest.mark.parametrize("count", [2, 5, 8])
@pytest.mark.parametrize("systems", [12, 55])
def test_there_are_as_many_factions_as_were_asked_for(count, systems):
    sector = rolled(systems=systems, factions=count)
    assert len({faction.colour for faction in sector.factions}) == count


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"factions": 1}, "from 2 to 8"),
        ({"factions": 9}, "from 2 to 8"),
        ({"factions": 3, "setting": False}, "part of the setting"),
        ({"tone": "grim"}, "sober or pulp"),
        ({"spread": "thin"}, "even, clusters or frontier"),
    ],
)
def test_a_wrong_option_is_refused(options, message):
    with pytest.raises(SheetsError, match=message):
        rolled(**options)


def test_without_a_setting_there_are_hooks_and_rumours_alone():
    sector = rolled(systems=40, setting=False)
    assert not any((sector.factions, sector.people, sector.jobs, sector.threads, sector.events))
    assert not any(system.arrival or system.goods or system.faction for system in sector.systems)
    assert all(system.hook for system in sector.systems if system.orbits)
    assert len(sector.rumours) == 20
    assert sector.party.at is None
    assert sector.format == 1 or any(route.via for route in sector.routes)


def cells_of(spread, seed):
    return [each.at for each in rolled(seed, systems=55, spread=spread, setting=False).systems]


@pytest.mark.parametrize("seed", range(3))
def test_clusters_are_close_and_a_frontier_is_lopsided(seed):
    def usual_gap(cells):
        gaps = (sorted(abs(a - x) + abs(b - y) for x, y in cells)[3] for a, b in cells)
        return statistics.median(gaps)

    def off_centre(cells):
        columns, rows = zip(*cells, strict=True)
        return abs(statistics.mean(columns) - 18.5) + abs(statistics.mean(rows) - 20.5)

    even = cells_of("even", seed)
    assert usual_gap(cells_of("clusters", seed)) < 0.8 * usual_gap(even)
    assert off_centre(cells_of("frontier", seed)) > 7 > off_centre(even)


@given(st.sets(st.tuples(st.sampled_from("abcdefgh"), st.sampled_from("abcdefgh")), max_size=12))
def test_without_a_bridge_two_groups_of_ports_have_no_route_between_them(pairs):
    joined = {}
    for one, other in sorted(pair for pair in pairs if pair[0] < pair[1]):
        joined.setdefault(one, []).append(other)
        joined.setdefault(other, []).append(one)

    def reached(start, without):
        found = [start]
        for each in found:
            found += [other for other in joined[each] if other not in (*found, without)]
        return frozenset(found)

    def is_bridge(port):
        groups = {reached(start, port) for start in joined[port]}
        return sum(len(group) >= 2 for group in groups) >= 2

    assert bridges(joined) == set(filter(is_bridge, joined))
