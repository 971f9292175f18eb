"""Whole sectors: their counts, places and phenomena, on maps of every shape."""

import os
import subprocess
import sys
from collections import Counter
from statistics import fmean

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets import load
from sheets.generator import sector as steps
from sheets.generator.options import RollOptions
from sheets.generator.places import place_systems
from sheets.rules.facts import is_settled
from sheets.rules.load import standard_rules
from sheets.space.grid import GRIDS, Window
from sheets.store.read import checked
from sheets.support import progress
from sheets.support.dice import Dice
from sheets.support.errors import SheetsError
from tests.sectors import rolled

SHAPES = st.sampled_from(["square", "hex"])
RULE_SETS = st.sampled_from(["frontier", "pulp"])
ONLY_WORMHOLES = {"table": {"phenomenon": {"rows": ["wormhole"]}}}


@pytest.fixture
def without_lore(monkeypatch):
    """Names and prose take most of the time, and play no part in what is where."""
    monkeypatch.setattr(steps, "add_lore_and_setting", lambda rules, sector, factions: None)


def settled(sector):
    return [system for system in sector.systems if is_settled(standard_rules(), system)]


def touching(grid, cells):
    taken = set(cells)
    return [cell for cell in cells if not taken.isdisjoint(grid.adjacent(cell))]


@given(st.integers(), st.integers(1, 6), st.integers(1, 6), SHAPES, RULE_SETS, st.data())
def test_any_small_map_gives_a_sector_that_passes_its_checks(seed, w, h, shape, rules, data):
    count = data.draw(st.integers(1, w * h))
    sector = rolled(seed, size=(w, h), grid=shape, rules=rules, systems=count, phenomena=4)
    assert len({system.at for system in sector.systems}) == count
    assert len(sector.phenomena) == 4
    assert checked(sector) == sector


@pytest.mark.usefixtures("without_lore")
def test_counts_are_rolled_and_scale_with_the_area():
    sectors = [rolled(seed) for seed in range(40)]
    assert fmean(len(each.systems) for each in sectors) == pytest.approx(55, abs=5)
    assert {len(each.phenomena) for each in sectors} == set(range(4, 10))
    larger = rolled(0, size=(72, 80))
    assert len(larger.systems) == 4 * len(sectors[0].systems)
    assert len(larger.phenomena) == 4 * len(sectors[0].phenomena)
    assert len(rolled(size=(1, 1)).systems) == 1


@pytest.mark.usefixtures("without_lore")
def test_a_vast_map_with_few_systems_has_few_phenomena_unless_more_are_asked_for():
    assert len(rolled(size=(999, 999), systems=2).phenomena) == 30
    assert len(rolled(size=(999, 999), systems=40).phenomena) == 40
    assert len(rolled(size=(999, 999), systems=2, phenomena=50).phenomena) == 50


@pytest.mark.slow
@pytest.mark.usefixtures("without_lore")
def test_the_largest_map_keeps_to_the_limits(caplog):
    sector = rolled(size=(999, 999))
    assert (len(sector.systems), len(sector.phenomena)) == (10_000, 2_000)
    assert "keeping to the limit of 10,000" in caplog.text
    assert not touching(sector.grid, [system.at for system in sector.systems])
    on_routes = {end for route in sector.routes for end in (route.start, route.end)}
    assert on_routes == {system.id for system in settled(sector)}


@pytest.mark.parametrize(
    ("shape", "width", "height", "room"),
    [
        ("square", 36, 40, 18 * 20),
        ("square", 5, 5, 9),
        ("square", 9, 1, 5),
        ("hex", 36, 39, 36 * 13),
        ("hex", 1, 9, 5),
        ("hex", 9, 1, 5),
    ],
)
def test_systems_keep_apart_for_as_long_as_there_is_room(shape, width, height, room):
    grid = GRIDS[shape](width, height)
    for count in (room // 2, room * 9 // 10, room, room + 1, width * height):
        cells = place_systems(Dice(count), grid, count)
        assert len(set(cells)) == count
        assert all(map(grid.holds, cells))
        assert bool(touching(grid, cells)) == (count > room)


def test_a_crowded_map_does_not_stand_in_rows():
    cells = place_systems(Dice("crowd"), GRIDS["square"](36, 40), 300)
    assert len({(column % 2, row % 2) for column, row in cells}) == 4
    hexes = GRIDS["hex"](32, 40)
    lattices = Counter(map(hexes.lattice_of, place_systems(Dice("crowd"), hexes, 440)))
    assert max(lattices.values()) < 220


@pytest.mark.usefixtures("without_lore")
@pytest.mark.parametrize("shape", GRIDS)
@pytest.mark.parametrize("size", [(36, 40), (9, 7), (3, 30)])
def test_mouths_lie_on_empty_cells_and_on_the_map_if_they_can(shape, size):
    sector = rolled(size=size, grid=shape, systems=20, phenomena=15, house=ONLY_WORMHOLES)
    grid = sector.grid
    taken = {system.at for system in sector.systems}
    for link in sector.phenomena:
        assert grid.holds(link.at)
        assert taken.isdisjoint({link.at, link.ends})
        length = grid.distance(link.at, link.ends)
        free = (cell for cell in grid.full_window.cells() if cell not in taken)
        assert grid.holds(link.ends) == any(grid.distance(link.at, at) == length for at in free)
        taken.update(filter(grid.holds, (link.at, link.ends)))


@pytest.mark.usefixtures("without_lore")
def test_a_full_map_has_no_wormholes():
    sector = rolled(size=(4, 4), systems=16, phenomena=100)
    assert not any(each.ends for each in sector.phenomena)
    with pytest.raises(SheetsError, match="No cell is empty"):
        rolled(size=(4, 4), systems=16, phenomena=1, house=ONLY_WORMHOLES)


@pytest.mark.usefixtures("without_lore")
def test_a_wormhole_with_nowhere_to_end_reaches_farther():
    short = {"label": "Short cut", "symbol": "wormhole", "length": "1"}
    house = ONLY_WORMHOLES | {"phenomenon": {"wormhole": short}}
    links = [
        rolled(seed, size=(7, 7), systems=48, phenomena=1, house=house).phenomena[0]
        for seed in range(6)
    ]
    assert any(Window(2, 2, 6, 6).holds(link.at) for link in links)
    assert not any(Window(1, 1, 7, 7).holds(link.ends) for link in links)


def test_players_start_with_the_settled_systems_surveyed():
    sector = rolled()
    assert [each for each in sector.systems if each.known == "surveyed"] == settled(sector)
    assert {each.known for each in sector.systems} == {"surveyed", "charted"}
    assert {route.known for route in sector.routes} == {"charted"}


@pytest.mark.parametrize("rules", ["frontier", "pulp"])
@pytest.mark.parametrize("wanted", [9, 12])
def test_min_settled_gives_enough_places_to_go(run, tmp_path, rules, wanted):
    options = ("--seed", "few", "--systems", 12, "--rules", rules, "--no-build")
    run("new", "plain", *options)
    run("new", "busy", *options, "--min-settled", wanted)
    plain, busy = load(tmp_path / "plain"), load(tmp_path / "busy")
    assert len(settled(plain)) < len(settled(busy)) == wanted
    assert [each.at for each in busy.systems] == [each.at for each in plain.systems]
    assert {each.id for each in settled(plain)} < {each.id for each in settled(busy)}
    assert {each.known for each in settled(busy)} == {"surveyed"}
    assert len(busy.routes) >= wanted - 1


def test_min_settled_changes_nothing_when_there_are_enough():
    assert rolled(systems=30, min_settled=1) == rolled(systems=30)


def test_min_settled_adds_systems_when_too_few_are_rolled():
    assert len(settled(rolled(size=(6, 6), min_settled=20))) == 20


def test_min_settled_says_when_the_house_rules_forbid_it():
    with pytest.raises(SheetsError, match="hardly ever give a settled world"):
        rolled(systems=3, min_settled=1, house={"table": {"habitable": {"rows": ["ruins"]}}})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": (1000, 5)}, "width must be from 1 to 999"),
        ({"size": (5, 0)}, "height must be from 1 to 999"),
        ({"size": (3, 3), "systems": 10}, "from 1 to 9, not 10"),
        ({"size": (999, 999), "systems": 10_001}, "from 1 to 10,000"),
        ({"phenomena": 2_001}, "from 0 to 2,000"),
        ({"systems": 5, "min_settled": 6}, "settled systems must be from 0 to 5"),
        ({"min_settled": -1}, "settled systems must be from 0"),
        ({"rules": "opera"}, "Use frontier or pulp"),
        ({"seed": " "}, "seed must have 1 to 120"),
    ],
)
def test_impossible_options_are_refused_before_any_dice(options, message):
    with pytest.raises(SheetsError, match=message):
        RollOptions(**options)


def test_long_steps_report_their_progress():
    finished = set()
    token = progress.listener.set(
        lambda task, done, total: done == total > 0 and finished.add(task)
    )
    try:
        rolled(systems=8, phenomena=2, min_settled=8)
    finally:
        progress.listener.reset(token)
    assert {"Rolling systems", "Settling systems", "Laying routes", "Rolling phenomena"} <= finished


@pytest.mark.slow
def test_a_seed_gives_the_same_sector_in_any_process():
    options = {
        "seed": "Ж 41",
        "rules": "pulp",
        "grid": "hex",
        "min_settled": 30,
        "spread": "clusters",
    }
    every = [{"seed": "a"}, {"seed": "a", "setting": False}, options]
    script = (
        "import sys, msgspec; from tests.sectors import rolled; "
        f"sys.stdout.buffer.write(msgspec.json.encode([rolled(**each) for each in {every!a}]))"
    )
    here = msgspec.json.encode([rolled(**each) for each in every])
    for hash_seed in ("1", "2"):
        environment = os.environ | {
            "PYTHONHASHSEED": hash_seed,
            "PYTHONPATH": os.pathsep.join(sys.path),
        }
        there = subprocess.run(
            [sys.executable, "-c", script], env=environment, capture_output=True, check=True
        )
        assert there.stdout == here


def test_known_answers():
    """If these move, every seed that a referee has written down gives another sector."""
    frontier = rolled("amber-comet-41")
    assert (len(frontier.systems), len(frontier.phenomena), len(frontier.routes)) == (60, 7, 9)
    assert [(each.at, each.stars[0].spectral_class) for each in frontier.systems[:3]] == [
        ((1, 38), "B9"),
        ((2, 28), "B9"),
        ((3, 22), "F3"),
    ]
    assert [(each.kind, each.at) for each in frontier.phenomena[:2]] == [
        ("dark-nebula", (25, 6)),
        ("bright-nebula", (10, 26)),
    ]
    pulp = rolled("amber-comet-41", rules="pulp").systems[0]
    assert (pulp.arrangement, pulp.stability) == ("exotic", 96)
    assert [orbit.kind for orbit in pulp.orbits[:4]] == [
        "rogue-moon",
        "rogue-moon",
        "mesoplanet",
        "mega-structure",
    ]
