"""Results agree with one another."""

import re
from itertools import pairwise

import pytest

from sheets.rules.load import standard_rules
from tests.generator.lore.samples import orbits, sectors, with_settings, without_settings
from tests.sectors import rolled

EMPTY_OF_PEOPLE = ("ruins", "wilderness", "abandoned-world")
ALIEN = ("ammonia", "methane", "sulphur", "fluorine")
BELOW_GROUND = re.compile(
    "live deep down|bask near the core|keep to the depths|breed in warm hollows"
    "|gather by hot springs|live in old shafts|fill every crack"
)
UNBREATHABLE = re.compile("masks|suits")


def detailed(rules=None):
    chosen = [sector for sector in sectors() if rules in (None, sector.header.rules)]
    every = (orbit for each in chosen for system in each.systems for orbit in system.orbits)
    return [orbit for orbit in every if orbit.atmosphere]


def test_exactly_the_habitable_worlds_have_details():
    kinds = {row.result for row in standard_rules().tables["habitable"].numbered_rows}
    for orbit in orbits():
        expected = orbit.zone == "habitable" and orbit.kind in kinds
        for detail in (orbit.atmosphere, orbit.gravity, orbit.year, orbit.ecology):
            assert bool(detail) == expected


def test_settled_worlds_have_a_society_and_nobody_is_at_home_on_the_rest():
    for group, has_market in ((without_settings(), False), (with_settings(), True)):
        every = (orbit for each in group for system in each.systems for orbit in system.orbits)
        for orbit in (orbit for orbit in every if orbit.atmosphere):
            is_settled = orbit.kind not in EMPTY_OF_PEOPLE
            society = (orbit.population, orbit.people, orbit.government, orbit.port)
            assert set(map(bool, society)) == {is_settled}
            assert bool(orbit.trade) == (is_settled and not has_market)
    for orbit in orbits(*EMPTY_OF_PEOPLE):
        assert not re.search(r"sacred|\bpets|farmed|stores|royal", orbit.ecology)


def test_only_a_one_face_world_has_no_day():
    for orbit in detailed():
        assert (orbit.day is None) == (orbit.kind == "one-face-world")
    for orbit in orbits("one-face-world"):
        assert orbit.tilt is None
        assert not re.search(r"axis|oval|comet|\bdawn|\bdaily", orbit.motion + orbit.survey)


def test_there_is_no_jungle_without_air():
    for orbit in detailed():
        assert ("airless" in orbit.atmosphere) == (orbit.kind == "underground-world")
        assert bool(BELOW_GROUND.search(orbit.ecology)) == (orbit.kind == "underground-world")
    for orbit in orbits("verdant-world", "water-world", "island-world", "pangaea"):
        assert not UNBREATHABLE.search(orbit.atmosphere)


@pytest.mark.parametrize("chemistry", ALIEN)
def test_alien_life_has_its_own_air_or_a_preserve(chemistry):
    worlds = [orbit for orbit in detailed() if chemistry in orbit.ecology]
    for orbit in worlds:
        assert (chemistry in orbit.atmosphere) != ("preserve" in orbit.ecology)
    assert {"preserve" in orbit.ecology for orbit in worlds} == {True, False}


def test_every_pulp_world_has_been_made_breathable():
    assert not any(UNBREATHABLE.search(orbit.atmosphere) for orbit in detailed("pulp"))


def test_gravity_follows_size():
    solid = [orbit for orbit in detailed() if orbit.kind != "hollow-world"]
    for size, least, most in ((0, 0.1, 0.2), (6, 0.85, 1.15), (10, 1.3, 1.8)):
        gravities = [orbit.gravity for orbit in solid if orbit.size == size]
        assert least <= min(gravities) <= max(gravities) <= most


def test_years_lengthen_outwards_and_outlast_days():
    for system in (system for sector in sectors() for system in sector.systems):
        years = [orbit.year for orbit in system.orbits if orbit.year]
        assert all(inner < outer for inner, outer in pairwise(years))
    assert all(orbit.day < 24 * orbit.year for orbit in detailed() if orbit.day)


def test_moons_rings_and_companions_are_spoken_of_only_where_they_are():
    for system in (system for sector in sectors() for system in sector.systems):
        for orbit in system.orbits:
            text = " ".join((orbit.survey, orbit.motion, orbit.port))
            if re.search(r"(Its|its largest|One|one|nearest|on a) moons?\b|moon tides", text):
                assert orbit.moons
            if re.search(r"Its rings|black rings|Jetties", text):
                assert orbit.rings
            if "figure-of-eight" in text:
                assert len(system.stars) > 1


def test_outposts_habitats_and_structures_say_what_they_are():
    outposts = [orbit.outpost for orbit in orbits() if orbit.outpost]
    assert len(set(outposts)) > len(outposts) / 2
    assert 0.2 < sum("ruin" in outpost for outpost in outposts) / len(outposts) < 0.5

    systems = [system for sector in sectors() for system in sector.systems]
    assert len({system.habitats for system in systems}) > 6
    structures = standard_rules().tables["structure-kind"].rows
    built = [system for system in systems if system.condition == "mega-structure"]
    assert built
    for system in built:
        lines = [orbit.survey for orbit in system.orbits if orbit.kind == "mega-structure"]
        assert any(all(structure in line for line in lines) for structure in structures)


def test_a_house_kind_keeps_its_own_text_and_gets_details():
    kind = {"label": "Candy world", "symbol": "verdant-world", "settled": True}
    house = {"body": {"candy": kind | {"text": "Sticky."}, "plain": kind}}
    house["table"] = {"habitable": {"rows": ["candy", "plain"]}}
    sector = rolled(rules="pulp", house=house)
    worlds = [o for system in sector.systems for o in system.orbits if o.kind in house["body"]]
    assert {(world.kind, bool(world.survey)) for world in worlds} == {
        ("candy", False),
        ("plain", True),
    }
    assert all(world.atmosphere and world.people and world.port for world in worlds)
