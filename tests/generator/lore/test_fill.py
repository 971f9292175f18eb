"""`add_lore` fills blanks, and touches nothing else."""

import copy

import pytest

from sheets.generator.lore.fill import add_lore
from sheets.model.records import Orbit
from sheets.play.reroll import reroll
from sheets.rules.load import standard_rules
from tests.sectors import rolled


def test_a_finished_sector_is_left_as_it_is():
    sector = rolled(rules="pulp", setting=False)
    before = copy.deepcopy(sector)
    add_lore(standard_rules(), sector)
    assert sector == before


@pytest.mark.parametrize("setting", [False, True])
def test_rerolled_systems_move_nothing_else_and_echo_no_neighbour(setting):
    sector = rolled(rules="pulp", setting=setting)
    for index in range(0, len(sector.systems), 15 if setting else 5):
        before = copy.deepcopy(sector)
        reroll(sector, [sector.systems[index]])
        new = sector.systems[index]
        others = [system for system in sector.systems if system is not new]
        assert others == before.systems[:index] + before.systems[index + 1 :]
        assert (sector.header, sector.phenomena) == (before.header, before.phenomena)

        book = sorted(sector.systems, key=lambda system: system.at)
        place = book.index(new)
        near = [each for each in book[max(0, place - 8) : place + 9] if each is not new]
        said = {orbit.survey for system in near for orbit in system.orbits}
        assert all(orbit.survey and orbit.survey not in said for orbit in new.orbits)
    names = [orbit.name for system in sector.systems for orbit in system.orbits]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    "given",
    [{"uwp": "X400000-0"}, {"atmosphere": "none"}, {"population": 0}, {"notes": "Dry as dust."}],
)
def test_nothing_is_rolled_that_could_contradict_what_was_given(given):
    sector = rolled(systems=3, setting=False)
    system = sector.systems[0]
    typed = Orbit(zone="habitable", kind="water-world", name="Mine", size=4, **given)
    system.orbits, system.hook = [copy.copy(typed)], ""
    add_lore(standard_rules(), sector, [system])

    (world,) = system.orbits
    assert world.survey
    assert "[[w1]]" in system.hook
    assert not {"sea", "seas", "city", "cities", "towns"} & set(
        f"{world.survey} {system.hook}".split()
    )
    world.survey = world.id = ""
    assert world == typed
