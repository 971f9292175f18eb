import pytest

from sheets.view.sector import view_of
from tests.layout.chart.charts import cloud, sector_with, sun
from tests.sectors import rolled


def ways(sector):
    return {
        (system.name, each.system.name): {area.name for area in each.through}
        for system in view_of(sector, "referee").systems
        for each in system.neighbours
    }


def test_the_way_out_from_the_rim_of_a_storm_is_through_it():
    storm = cloud("space-storm", (5, 10), radius=3)
    sector = sector_with(sun("Abel", (8, 10)), sun("Cain", (12, 10)), storm)
    assert ways(sector) == {("Abel", "Cain"): {storm.name}, ("Cain", "Abel"): {storm.name}}


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("seed", range(3))
def test_two_neighbours_agree_on_what_lies_between_them(grid, seed):
    found = ways(rolled(seed, grid=grid, phenomena=8))
    assert any(found.values())
    for (here, there), areas in found.items():
        assert found.get((there, here), areas) == areas
