"""The user's own lettering."""

import pytest

from sheets.layout.chart.pages.atlas import map_pages
from sheets.layout.chart.pages.standalone import standalone_map
from sheets.model.records import Label
from sheets.space.grid import Window
from sheets.support.dice import Dice
from sheets.view.sector import view_of
from sheets.view.types import LabelView
from tests.drawings import THEME, words
from tests.layout.chart.charts import chart_of, sector_with, sun
from tests.layout.chart.test_plan import faults, gap
from tests.sectors import rolled

TEXTS = ["Rift", "The Great Rift", "Last known position of the <Marigold> & her escort, day 12"]


def labelled(*labels, **options):
    sector = sector_with(sun("Abel", (5, 5)), **options)
    sector.labels = list(labels)
    return sector


def drawn(sector, audience, **options):
    return standalone_map(view_of(sector, audience), THEME["print"], **options)


@pytest.mark.parametrize("seed", range(4))
def test_each_is_at_its_cell_or_points_to_it_and_overprints_nothing(seed):
    sector, dice = rolled(seed, grid=["square", "hex"][seed % 2]), Dice("labels", seed)
    cells = [(1, 1), (36, 40), *(each.at for each in sector.systems[::12])]
    cells += [dice.pick(list(sector.grid.full_window.cells()))] * 3
    sector.labels = [Label(text=dice.pick(TEXTS), at=cell) for cell in cells]
    chart = chart_of(sector)
    own = {each: at for each, at in chart.plan.labels.items() if isinstance(each.owner, LabelView)}
    assert len(own) == len(set(cells))
    assert faults(chart) == []
    for label, placed in own.items():
        assert placed.leader or gap(placed.box, label.discs[0].centre) <= chart.cell


def test_in_open_space_it_is_centred_on_its_cell():
    plan = chart_of(labelled(Label(text="Rift", at=(20, 20)))).plan
    (box,) = (at.box for each, at in plan.labels.items() if isinstance(each.owner, LabelView))
    assert box.centre == pytest.approx(plan.projection.centre((20, 20)))


def test_players_see_neither_a_hidden_one_nor_the_order_of_the_file():
    one, other = (Label(text=text, at=(20, 20)) for text in ("Rift", "Shoals"))
    secret = Label(text="Pirates", at=(20, 20), known="hidden")
    assert drawn(labelled(secret, other, one), "players") == drawn(labelled(one, other), "players")
    assert {"[Pirates]", "Hidden", "Rift"} <= set(words(drawn(labelled(secret, one), "referee")))


def test_a_crop_has_those_in_its_window_and_a_map_without_names_has_none():
    sector = labelled(Label(text="Near", at=(9, 9)), Label(text="Far", at=(11, 9)))
    assert {"Near", "Far"} & set(words(drawn(sector, "players", window=Window(1, 1, 10, 10)))) == {
        "Near"
    }
    assert "Near" not in words(drawn(sector, "players", without=["names"]))


def test_an_atlas_prints_a_page_that_has_only_a_label():
    view = view_of(labelled(Label(text="Rift", at=(250, 250)), size=(300, 300)), "players")
    pages = map_pages(view, THEME["print"], 533, 762)
    assert ["Rift" in words(page.draw()) for page in pages] == [True, False, True]
