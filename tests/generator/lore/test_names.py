import codecs
import re

import pytest

from sheets.generator.lore.profanity import is_inoffensive
from sheets.generator.lore.seeds import invent_seed
from tests.generator.lore.samples import house, sectors
from tests.sectors import rolled

RUDE = codecs.decode("shpx fuvg phag avtt anmv encr cravf snttbg juber fyhg", "rot13").split()


def names_in(sector):
    worlds = [orbit.name for system in sector.systems for orbit in system.orbits]
    return [place.name for place in (*sector.systems, *sector.phenomena)] + worlds


@pytest.mark.slow
def test_ten_thousand_systems_and_their_worlds_have_unique_sayable_names():
    sector = rolled("crowd", systems=10_000, size=(480, 540), setting=False)
    names = names_in(sector)
    assert len(names) > 45_000
    assert len({name.lower().removeprefix("the ") for name in names}) == len(names)
    assert [name for name in names if not re.fullmatch(r"[A-Z][A-Za-z’ -]+[a-z]", name)] == []
    assert [name for name in names if re.search("[^aeiouyAEIOUY ’-]{6}", name)] == []
    spoken = "\n".join(names).lower().replace(" ", "")
    assert [word for word in RUDE if word in spoken] == []
    assert sum(len(system.name) <= 12 for system in sector.systems) > 9_900


def test_nothing_is_named_after_a_system():
    for sector in sectors():
        systems = {system.name for system in sector.systems}
        others = [sector.header.name, *(set(names_in(sector)) - systems)]
        assert [name for name in others if not systems.isdisjoint(name.split())] == []
        for system in sector.systems:
            assert all(system.name.lower() not in each.name.lower() for each in system.orbits)


def test_a_sector_mixes_styles_of_name():
    names = " ".join(system.name for sector in sectors()[:3] for system in sector.systems)
    for style in (r"’s \w+", r"(wick|ford|holm|mere|stead|worth)\b", r"\b[XZ]\w+", r"(ia|ius)\b"):
        assert re.search(style, names)


@pytest.mark.parametrize("word", RUDE)
def test_rude_names_are_known_however_they_are_spaced(word):
    assert not is_inoffensive(f"Ka{word}or")
    assert not is_inoffensive(f"{word[:2].title()}’ {word[2:].title()}")
    assert is_inoffensive("Kalendor")


def test_a_users_list_is_used_up_before_it_is_numbered():
    mine = ["Вега", "Essex", "Smith & <Sons>", "{{ 7*7 }}", "Alpha  Centauri"]
    as_printed = {*mine[:4], "Alpha Centauri"}
    exact = rolled(systems=5, house=house(system_name=mine))
    assert {system.name for system in exact.systems} == as_printed

    crowd = rolled(systems=300, setting=False, house=house(system_name=mine))
    names = [each.name for each in crowd.systems]
    assert len(set(names)) == 300
    assert {re.sub(r" ([IVX]+|\d+)$", "", name) for name in names} == as_printed


def test_every_sort_of_name_can_be_replaced():
    tables = house(
        world_name=["Orb"], belt_name=["Band"], phenomenon_name=["Fog"], sector_name=["Here"]
    )
    sector = rolled(house=tables)
    assert sector.header.name == "Here"
    assert {each.name.split()[0] for each in sector.phenomena} == {"Fog"}
    orbits = [orbit for system in sector.systems for orbit in system.orbits]
    assert {orbit.name.split()[0] for orbit in orbits} == {"Orb", "Band"}


def test_naming_the_sector_changes_nothing_else():
    named, unnamed = rolled(name="Mine"), rolled()
    assert named.header.name == "Mine"
    unnamed.header.name = "Mine"
    assert named == unnamed


def test_invented_seeds_are_short_sayable_and_various():
    seeds = [invent_seed() for _ in range(200)]
    assert all(re.fullmatch(r"[a-z]{3,8}-[a-z]{3,8}-[1-9][0-9]", seed) for seed in seeds)
    assert len(set(seeds)) > 190
