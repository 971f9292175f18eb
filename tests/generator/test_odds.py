"""The odds over 10,000 systems, against numbers typed here from the sources."""

import math
from collections import Counter
from functools import cache
from statistics import fmean, pstdev

import pytest

from sheets.generator.options import RollOptions
from sheets.generator.phenomena import roll_phenomena
from sheets.generator.system import dice_for, roll_system
from sheets.model.records import System
from sheets.rules.facts import is_settled
from sheets.rules.load import standard_rules

SYSTEMS = 10_000
DEVIATIONS = 4  # a true value is this far out about once in 16,000 tries

# In 1,000; then the percentages for a binary, a multiple, planets and belts.
STARS = {
    "massive-black-hole": (2, 0, 0, 2, 20),
    "black-hole": (8, 1, 0, 4, 18),
    "pulsar": (17, 2, 0, 8, 16),
    "neutron-star": (23, 4, 1, 16, 14),
    "protostar": (25, 6, 1, 8, 12),
    "dwarf": (65, 8, 2, 24, 12),
    "sub-dwarf": (140, 12, 4, 40, 10),
    "main-sequence": (470, 18, 8, 56, 8),
    "sub-giant": (100, 14, 12, 40, 10),
    "giant": (79, 12, 16, 32, 15),
    "supergiant": (71, 10, 12, 28, 20),
}
# Its letters; the least, mean and most of its stability; the most companions, planets and belts.
LIVING = {
    "protostar": ("MKGFR", (24, 56.5, 89), (3, 6, 4)),
    "dwarf": ("MKGFABRN", (44, 66.5, 89), (4, 12, 3)),
    "sub-dwarf": ("MKGFABOWRNS", (64, 76.5, 89), (5, 16, 3)),
    "main-sequence": ("MKGFABOWRNSX", (85, 92, 99), (6, 20, 2)),
    "sub-giant": ("MKGFABORNSX", (73, 81, 89), (5, 12, 3)),
    "giant": ("MKGFABRNS", (62, 75.5, 89), (4, 10, 3)),
    "supergiant": ("MKGFARN", (51, 70, 89), (3, 8, 4)),
}
# Each has one face of its zone's die, and the exotic table has the last.
BODIES = {
    "debris": "dust grit ice-and-dust pebbles boulders tumbling-mountains planetesimals "
    "planet-remains veiled-fragments dust-rings trojan-rubble",
    "inner": "slag-world cinder mesoplanet unstable-world captured-asteroid rogue-moon "
    "hothouse-world",
    "outer": "cold-gas-giant ice-giant hot-gas-giant massive-rocky-world planetesimal "
    "dwarf-planet kuiper-belt oort-cloud mesoplanets",
    "habitable": "water-world ice-world verdant-world desert-world underground-world hollow-world "
    "mesoplanet overgrown-world ruins island-world pangaea one-face-world contra-worlds "
    "wilderness nature-preserve restricted-world reservation-world enclave-world abandoned-world",
}
EXOTICS = "disk-remnant protoplanet debris-disk strange-mesoplanet antimatter-asteroid rogue-planet"
CONDITIONS = ("emerging", "protoplanetary-disk", "shattered", "mega-planet", "mega-structure")
GIANTS = ("cold-gas-giant", "ice-giant", "hot-gas-giant")
OUTER_ROCKS = ("massive-rocky-world", "planetesimal", "dwarf-planet")
ZONES = ("debris", "inner", "habitable", "outer", "exotic")
# For each row of the pulp d10: how many zones, then the percentage for each of those types.
ZONE_ROWS = [
    ((1,), 70, 5, 0, 20, 5),
    ((2,), 50, 20, 10, 10, 10),
    ((2,), 70, 5, 5, 10, 10),
    ((3,), 60, 10, 10, 10, 10),
    ((4,), 30, 10, 20, 30, 10),
    ((5,), 70, 5, 5, 10, 10),
    ((5,), 20, 20, 30, 20, 10),
    ((5,), 30, 5, 45, 15, 5),
    ((7, 8, 9, 10), 20, 20, 20, 20, 20),
]
# In 1,000; then the least and most of its radius or length.
PHENOMENA = {
    "asteroid-field": (130, 1, 3),
    "magnetic-asteroid-field": (20, 1, 2),
    "dust-cloud": (50, 2, 12),
    "ion-cloud": (90, 1.5, 9),
    "magnetic-ion-cloud": (20, 1.5, 6),
    "oort-cloud": (60, 2, 8),
    "continuum-flux": (40, 1, 2),
    "bright-nebula": (120, 3, 12),
    "dark-nebula": (100, 3, 12),
    "emission-nebula": (120, 2, 8),
    "radio-nebula": (30, 2, 8),
    "referees-choice": (20, 1, 4),
    "space-storm": (100, 1, 10),
    "vortex": (20, 4, 40),
    "wormhole": (80, 2, 20),
}


@cache
def systems(rule_set):
    header = RollOptions(seed="odds", rules=rule_set).empty_sector().header
    rolled = [System(id=f"s{n}", name="", at=(1, 1), stars=[]) for n in range(SYSTEMS)]
    for system in rolled:
        roll_system(dice_for(header, system), standard_rules(), header, system)
    return rolled


def under(kind):
    return [system for system in systems("frontier") if system.stars[0].kind == kind]


def orbits(rule_set, zone, kinds=None):
    """Of the systems that no condition has rewritten."""
    plain = (system for system in systems(rule_set) if not system.condition)
    found = [orbit for system in plain for orbit in system.orbits if orbit.zone == zone]
    return [orbit for orbit in found if kinds is None or orbit.kind in kinds]


def belts(system):
    return sum(orbit.zone == "debris" for orbit in system.orbits)


def planets(system):
    return len(system.orbits) - belts(system)


def assert_share(outcomes, expected):
    outcomes = [bool(each) for each in outcomes]
    assert outcomes
    deviation = math.sqrt(len(outcomes) * expected * (1 - expected))
    assert sum(outcomes) == pytest.approx(len(outcomes) * expected, abs=DEVIATIONS * deviation)


def assert_shares(outcomes, weights):
    outcomes = list(outcomes)
    assert set(outcomes) <= set(weights)
    for outcome, weight in weights.items():
        assert_share((each == outcome for each in outcomes), weight / sum(weights.values()))


def assert_even(outcomes, choices):
    assert_shares(outcomes, dict.fromkeys(choices, 1))


def assert_mean(values, expected):
    values = list(values)
    error = pstdev(values) / math.sqrt(len(values))
    assert fmean(values) == pytest.approx(expected, abs=DEVIATIONS * error)


def faces(table_id):
    table = standard_rules().tables[table_id]
    return Counter(table.row_for(roll).result for roll in range(1, int(table.dice[1:]) + 1))


def test_the_tables_are_exact_where_a_sample_is_too_small_to_tell():
    assert faces("frontier-star") == {kind: odds[0] for kind, odds in STARS.items()}
    assert faces("phenomenon") == {kind: odds[0] for kind, odds in PHENOMENA.items()}
    for number, (_, *odds) in enumerate(ZONE_ROWS, 1):
        assert [faces(f"pulp-zone-odds-{number}")[zone] for zone in ZONES] == odds
    for kind_id, (_, *percentages) in STARS.items():
        kind = standard_rules().stars[kind_id]
        odds = (kind.multiple, kind.planets, kind.belts)
        assert [kind.binary, *(each.chance for each in odds)] == percentages


def test_frontier_stars_and_their_companions_roll_on_one_table():
    weights = {kind: odds[0] for kind, odds in STARS.items()}
    assert_shares((system.stars[0].kind for system in systems("frontier")), weights)
    assert_shares((star.kind for each in systems("frontier") for star in each.stars[1:]), weights)


@pytest.mark.parametrize("kind", STARS)
def test_chances_of_company_planets_and_belts(kind):
    binary, multiple, with_planets, with_belts = (percent / 100 for percent in STARS[kind][1:])
    assert_share((len(each.stars) > 1 for each in under(kind)), binary + (1 - binary) * multiple)
    assert_share(map(planets, under(kind)), with_planets)
    assert_share(map(belts, under(kind)), with_belts)


@pytest.mark.parametrize("kind", LIVING)
def test_classes_stability_and_counts(kind):
    letters, (least, mean, most), (companions, most_planets, most_belts) = LIVING[kind]
    assert_even((each.stars[0].spectral_class[0] for each in under(kind)), letters)
    assert_even((each.stars[0].spectral_class[1:] for each in under(kind)), "0123456789")

    rolled = [each.stability + 10 * (belts(each) > planets(each)) for each in under(kind)]
    assert least <= min(rolled) <= max(rolled) <= most
    assert_mean(rolled, mean)

    binary, multiple = STARS[kind][1] / 100, STARS[kind][2] / 100
    several = (1 - binary) * multiple * (companions - 1) / companions
    assert_share((len(each.stars) > 2 for each in under(kind)), several)
    assert max(len(each.stars) for each in under(kind)) <= 1 + companions
    two_dice = kind in ("sub-dwarf", "main-sequence")
    assert_mean(filter(None, map(planets, under(kind))), (1 + two_dice + most_planets) / 2)
    assert_even(filter(None, map(belts, under(kind))), range(1, most_belts + 1))


def test_dead_stars_have_an_xray_level_and_no_class_or_stability():
    levels = {
        "massive-black-hole": ["X"],
        "black-hole": ["XI"],
        "pulsar": ["VIII"],
        "neutron-star": ["VI", "VII"],
    }
    for kind, expected in levels.items():
        assert_even((system.xray for system in under(kind)), expected)
        assert {(each.stability, each.stars[0].spectral_class) for each in under(kind)} == {
            (None, "")
        }


def test_the_frontier_as_a_whole():
    frontier = systems("frontier")
    assert fmean(planets(each) > 0 for each in frontier) == pytest.approx(0.43, abs=0.02)
    assert fmean(not each.orbits for each in frontier) == pytest.approx(0.5, abs=0.02)
    habitable = (any(orbit.zone == "habitable" for orbit in each.orbits) for each in frontier)
    assert fmean(habitable) == pytest.approx(0.2, abs=0.02)
    assert_even((orbit.distance for each in frontier for orbit in each.orbits), range(1, 101))
    assert not any(each.condition for each in frontier)


@pytest.mark.parametrize("rule_set", ["frontier", "pulp"])
@pytest.mark.parametrize("zone", BODIES)
def test_what_is_in_an_orbit(rule_set, zone):
    own = BODIES[zone].split()
    kinds = [orbit.kind for orbit in orbits(rule_set, zone)]
    assert_even((kind if kind in own else "exotic" for kind in kinds), [*own, "exotic"])
    # Outside an exotic zone, the five conditions read as row 12.
    exotic = (kind if kind in EXOTICS.split() else "oddity" for kind in kinds if kind not in own)
    assert_shares(exotic, dict.fromkeys(EXOTICS.split(), 1) | {"oddity": 6})


@pytest.mark.parametrize("rule_set", ["frontier", "pulp"])
def test_moons_rings_and_outposts(rule_set):
    inner = orbits(rule_set, "inner", BODIES["inner"].split())
    assert_shares((orbit.moons for orbit in inner), {0: 95, 1: 5})
    assert_share((orbit.outpost for orbit in inner), 0.2)

    habitable = orbits(rule_set, "habitable", BODIES["habitable"].split())
    assert_even((each.size for each in habitable if each.kind != "mesoplanet"), range(11))
    assert {each.size for each in habitable if each.kind == "mesoplanet"} == {0}
    for size in range(11):
        assert_share((each.moons for each in habitable if each.size == size), 1 - 0.7**size)
    assert_mean((each.moons / each.size for each in habitable if each.size), 0.3 * 2.5)

    giants, rocks = orbits(rule_set, "outer", GIANTS), orbits(rule_set, "outer", OUTER_ROCKS)
    assert_even((giant.moons for giant in giants), range(1, 11))
    assert_share((giant.rings for giant in giants), 0.4)
    assert_shares((rock.moons for rock in rocks), {0: 7, 1: 1, 2: 1, 3: 1})
    for worlds in (inner, habitable, rocks):
        assert_share((world.rings for world in worlds), 0.05)
    counts = (each.count for each in orbits(rule_set, "outer", ["mesoplanets"]))
    assert_shares(counts, {2: 1, 3: 2, 4: 3, 5: 4, 6: 3, 7: 2, 8: 1})


@pytest.mark.parametrize("rule_set", ["frontier", "pulp"])
def test_nothing_else_takes_extras(rule_set):
    takers = {*BODIES["inner"].split(), *BODIES["habitable"].split(), *GIANTS, *OUTER_ROCKS}
    every = [orbit for system in systems(rule_set) for orbit in system.orbits]
    assert {each.kind for each in every if each.moons or each.rings} == takers
    assert {each.kind for each in every if each.size is not None} == {*BODIES["habitable"].split()}
    assert {each.zone for each in every if each.size is not None} == {"habitable"}
    assert {each.zone for each in every if each.outpost} == {"inner"}


@pytest.mark.parametrize("rule_set", ["frontier", "pulp"])
def test_settlement(rule_set):
    homes = set(BODIES["habitable"].split()) - {"ruins", "wilderness", "abandoned-world"}
    for system in systems(rule_set):
        has_home = any(each.zone == "habitable" and each.kind in homes for each in system.orbits)
        assert is_settled(standard_rules(), system) == has_home


def arranged(arrangement):
    return [system for system in systems("pulp") if system.arrangement == arrangement]


def test_pulp_types_and_company():
    company = {"solitary": 2, "binary": 4, "trinary": 3, "cluster": 1, "exotic": 1, "special": 1}
    assert_shares((system.arrangement for system in systems("pulp")), company)

    exotic = standard_rules().tables["exotic-star"].rows
    assert {"black-hole", "white-dwarf", "green-star", "pulsar", "quasar"} <= set(exotic)
    assert_even((system.stars[1].kind for system in arranged("exotic")), exotic)

    def type_of(star):
        if star.kind in ("main-sequence", "neutron-star"):
            return star.spectral_class[:1] or "neutron"
        return "exotic" if star.kind in exotic else "special"

    stars = [
        star for each in systems("pulp") if each.arrangement != "exotic" for star in each.stars
    ]
    assert_even(map(type_of, stars), [*"OBAFGKM", "neutron", "exotic", "special"])


def test_pulp_ranks_and_sizes():
    def ranks(arrangement):
        return {tuple(star.rank for star in each.stars) for each in arranged(arrangement)}

    assert ranks("solitary") == {(None,)}
    assert ranks("exotic") == {(None, None)}
    assert ranks("binary") == {("primary", "secondary")}
    assert ranks("trinary") == {("primary", "secondary", "tertiary")}
    assert ranks("cluster") == {(None,) * count for count in range(3, 14)}

    stars = [star for system in systems("pulp") for star in system.stars]
    exotic = standard_rules().tables["exotic-star"].rows
    modifiers = {None: [0], "primary": [1, 2, 3, 4], "secondary": [-1, -2]}
    for rank, changes in (modifiers | {"tertiary": [-1, -2, -3, -4]}).items():
        rolls = [face + change for face in range(1, 11) for change in changes]
        for is_exotic, most in ((False, 10), (True, 14)):
            sizes = (s.size for s in stars if s.rank == rank and (s.kind in exotic) == is_exotic)
            assert_shares(sizes, Counter(max(1, min(most, roll)) for roll in rolls))
    assert all(
        int(each.spectral_class[1]) == each.size - 1 for each in stars if each.spectral_class
    )


@pytest.mark.parametrize(
    ("stars", "least", "most"), [(1, 2, 10), (2, 3, 16), (3, 4, 22), (4, 5, 20)]
)
def test_pulp_orbits_go_by_the_number_of_stars(stars, least, most):
    def counts_as(system):
        return 4 if system.arrangement == "cluster" else min(4, len(system.stars))

    counts = [len(each.orbits) for each in systems("pulp") if counts_as(each) == stars]
    assert_share((count == 0 for count in counts), 0.1)
    assert set(counts) <= {0, *range(least, most + 1)}
    assert_mean(filter(None, counts), (least + most) / 2)


def test_pulp_zones_and_habitats():
    with_orbits = [system for system in systems("pulp") if system.orbits]
    assert not any(system.habitats for system in with_orbits)
    assert_share((each.habitats for each in systems("pulp") if not each.orbits), 0.3)

    # Any one orbit lies in a zone that was rolled on its row's odds, wherever it was sorted to.
    for column, zone in enumerate(ZONES, 1):
        shares = (fmean(orbit.zone == zone for orbit in each.orbits) for each in with_orbits)
        assert_mean(shares, fmean(row[column] for row in ZONE_ROWS) / 100)

    roomy = [system for system in with_orbits if len(system.orbits) >= 10]
    all_alike = fmean(
        fmean(sum((odds / 100) ** count for odds in row[1:]) for count in row[0])
        for row in ZONE_ROWS
    )
    assert_share((len({orbit.zone for orbit in each.orbits}) == 1 for each in roomy), all_alike)


def test_the_first_star_result_in_an_exotic_zone_is_the_condition():
    def exotic_orbits(system):
        return sum(orbit.zone == "exotic" for orbit in system.orbits)

    for count in range(4):
        alike = (each for each in systems("pulp") if exotic_orbits(each) == count)
        assert_share((each.condition for each in alike), 1 - (7 / 12) ** count)
    assert_even(filter(None, (each.condition for each in systems("pulp"))), CONDITIONS)


def test_phenomena():
    sector = RollOptions(seed="odds", size=(200, 200)).empty_sector()
    phenomena = roll_phenomena(standard_rules(), sector, 6_000)
    assert_shares((each.kind for each in phenomena), {k: v[0] for k, v in PHENOMENA.items()})
    for kind, (_, least, most) in PHENOMENA.items():
        alike = [each for each in phenomena if each.kind == kind]
        sizes = [each.radius or sector.grid.distance(each.at, each.ends) for each in alike]
        assert least <= min(sizes) <= max(sizes) <= most
        assert_mean(sizes, (least + most) / 2)
    hidden = {each.kind for each in phenomena if each.known == "hidden"}
    assert hidden == {"wormhole", "vortex", "continuum-flux", "referees-choice"}
    assert {each.kind for each in phenomena if each.anomaly} == {"referees-choice"}
