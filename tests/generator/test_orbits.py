"""The rules on where orbits lie, and on the results that change a whole system."""

import itertools

import pytest

from sheets.generator.conditions import apply_condition
from sheets.generator.frontier import zone_at
from sheets.generator.options import RollOptions
from sheets.generator.system import roll_system
from sheets.model.records import Orbit, Star, System
from sheets.rules.load import standard_rules
from sheets.support.dice import Dice
from tests.sectors import rolled

NEAR_ENDS = dict(zip("XSNRMKGFABOW", (0, 3, 6, 9, 11, 13, 15, 16, 17, 18, 19, 20), strict=True))
FACTORS = {
    "protostar": 2,
    "dwarf": 4,
    "sub-dwarf": 5,
    "main-sequence": 6,
    "sub-giant": 7,
    "giant": 8,
    "supergiant": 9,
}
NOT_PLANETS = ["dust", "trojan-rubble", "kuiper-belt", "oort-cloud", "disk-remnant", "debris-disk"]
PLANETS = ["cinder", "ruins", "mesoplanets", "protoplanet", "antimatter-asteroid", "cube-world"]


def changed(condition, kinds, rolled_at, seed=0):
    orbits = [Orbit(zone="exotic", kind=kind) for kind in kinds]
    system = System(name="", at=(1, 1), stars=[], orbits=orbits, condition=condition)
    apply_condition(Dice(seed), standard_rules(), system, rolled_at)
    return [orbit.kind for orbit in system.orbits]


def test_the_ecosphere_includes_its_ends():
    zones = [zone_at(distance, (51, 57)) for distance in (50, 51, 57, 58)]
    assert zones == ["inner", "habitable", "habitable", "outer"]
    assert zone_at(1, None) == "outer"


def test_frontier_planets_take_their_zone_from_the_first_star():
    for system in rolled(systems=300, setting=False).systems:
        distances = [orbit.distance for orbit in system.orbits]
        assert distances == sorted(set(distances))
        star = system.stars[0]
        near = -100
        if star.spectral_class:
            letter, digit = star.spectral_class
            near = NEAR_ENDS[letter] + FACTORS[star.kind] * int(digit)
        for orbit in system.orbits:
            assert orbit.zone in ("debris", zone_at(orbit.distance, (near, near + 6)))


def test_pulp_zones_are_sorted_but_for_debris_and_exotic_ones():
    systems = rolled(rules="pulp", systems=150, setting=False).systems
    order = ["inner", "habitable", "outer"]
    for system in systems:
        zones = [orbit.zone for orbit in system.orbits if orbit.zone in order]
        assert zones == sorted(zones, key=order.index)
    steps = {(a.zone, b.zone) for each in systems for a, b in itertools.pairwise(each.orbits)}
    assert {("debris", "inner"), ("inner", "debris"), ("outer", "debris")} <= steps


def test_shattering_breaks_every_planet_and_nothing_else():
    assert changed("shattered", NOT_PLANETS + PLANETS, 0) == NOT_PLANETS + ["planet-remains"] * 6


def test_a_mega_planet_empties_the_orbits_of_the_other_planets():
    kinds = changed("mega-planet", [*PLANETS, "mega-planet", *NOT_PLANETS], len(PLANETS))
    assert kinds == ["empty"] * 6 + ["mega-planet", *NOT_PLANETS]


def test_a_mega_structure_grows_outward_and_then_inward():
    kinds = ["dust"] * 5 + ["mega-structure", "cinder", "dust"]
    shapes = {
        "".join("#" if kind == "mega-structure" else "." for kind in result)
        for result in (changed("mega-structure", kinds, 5, seed) for seed in range(60))
    }
    assert shapes == {".....#..", ".....##.", ".....###", "....####", "...#####", "..######"}


@pytest.mark.parametrize("condition", ["emerging", "protoplanetary-disk"])
def test_the_gentler_conditions_leave_the_orbits_alone(condition):
    assert changed(condition, ["dust", *PLANETS], 0) == ["dust", *PLANETS]


def test_conditions_come_before_settlement_and_extras():
    zones = {f"pulp-zone-odds-{row}": {"rows": ["habitable", "exotic"]} for row in range(1, 10)}
    sector = rolled(rules="pulp", systems=80, setting=False, house={"table": zones})
    ruined = [each for each in sector.systems if each.condition in ("shattered", "mega-planet")]
    assert len(ruined) > 5
    for system in ruined:
        assert system.known == "charted"
        assert not any(orbit.moons or orbit.rings or orbit.size for orbit in system.orbits)


def test_a_condition_among_the_oddities_counts_only_in_an_exotic_zone():
    tables = {f"pulp-zone-odds-{row}": {"rows": ["inner"]} for row in range(1, 10)}
    tables["oddity"] = {"rows": [{"result": "dust", "condition": "shattered"}]}
    sector = rolled(rules="pulp", systems=30, setting=False, house={"table": tables})
    assert any(orbit.kind == "dust" for each in sector.systems for orbit in each.orbits)
    assert not any(system.condition for system in sector.systems)


def test_what_a_system_has_already_is_kept():
    header = RollOptions(seed="given").empty_sector().header
    for seed in range(60):
        star = Star(kind="supergiant", spectral_class="M2")
        system = System(name="", at=(1, 1), stars=[star], stability=42)
        roll_system(Dice(seed), standard_rules(), header, system)
        assert (system.stars, system.stability) == ([star], 42)


@pytest.mark.parametrize(("dice", "kept"), [("500", 99), ("1-1d6", 1)])
def test_stability_stays_within_its_range(dice, kept):
    star = {"label": "Odd star", "symbol": "giant", "stability": dice}
    house = {"star": {"odd": star}, "table": {"frontier-star": {"rows": ["odd"]}}}
    sector = rolled(systems=5, setting=False, house=house)
    assert {system.stability for system in sector.systems} == {kept}
