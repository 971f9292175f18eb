"""What matters in play is what takes the ink."""

from dataclasses import replace
from itertools import pairwise

import pytest
from PIL import ImageStat

from sheets.layout.chart.geometry import box_around
from sheets.layout.scene import Scene
from sheets.model.setting import Faction
from tests.drawings import picture, texts, words
from tests.layout.chart.charts import chart_of, cloud, port, sector_with, sun

HERE = (9, 9)
every_theme = pytest.mark.parametrize("theme", ["print", "mono", "night"])


def ink(chart, side):
    """How far the picture around HERE is from bare paper, on average."""
    chart = replace(chart, without=["grid", "names"])
    box = box_around(chart.plan.projection.centre(HERE), side, side)
    drawn, bare = (picture(chart.theme, nodes, box, 3) for nodes in (chart.layers(0, 0), []))
    means = (ImageStat.Stat(each.convert("L")).mean[0] for each in (drawn, bare))
    return abs(next(means) - next(means))


def names(chart):
    (layer,) = (each for each in chart.layers(0, 0) if each.layer == "names")
    return Scene(chart.width, chart.height, layer.children)


@every_theme
def test_each_size_of_port_is_plainly_heavier_than_the_last(theme):
    systems = [port("Abel", HERE, people) for people in (9_999, 10_000, 10**6, 10**8)]
    charts = [chart_of(sector_with(system), theme) for system in systems]
    assert all(1.15 * less < more for less, more in pairwise(ink(each, 24) for each in charts))
    sizes = [max(text.lettering.size for text in texts(names(each))) for each in charts]
    assert sizes == sorted(set(sizes))


@every_theme
def test_a_small_town_outweighs_an_empty_giant(theme):
    town, giant = port("Abel", HERE, 20_000), sun("Cain", HERE, "giant", "M1")
    assert ink(chart_of(sector_with(town), theme), 24) > ink(
        chart_of(sector_with(giant), theme), 24
    )


@every_theme
def test_an_area_that_damages_hulls_is_louder_and_says_how_much(theme):
    calm, harsh = (
        chart_of(sector_with(cloud("dark-nebula", HERE, radius=4, damage=damage)), theme)
        for damage in ("", "2d6")
    )
    assert ink(harsh, 140) > 1.4 * ink(calm, 140)
    assert "2d6" in words(names(harsh))
    assert "2d6" in words(harsh.legend(500))
    assert "NO HULL DAMAGE" in words(calm.legend(500))


def test_a_capitals_name_is_reversed_out_of_a_plate():
    sector = sector_with(port("Abel", HERE, 500, faction="f"), port("Cain", (20, 9), 500))
    sector.factions = [Faction(id="f", name="Ring", known="charted", capital="Abel")]
    chart = chart_of(sector, "mono")
    colours = {text.text: text.lettering.colour for text in texts(names(chart))}
    assert (colours["ABEL"], colours["CAIN"]) == (chart.theme.paper, chart.theme.ink)


@pytest.mark.parametrize(
    ("system", "referees", "players"),
    [
        (port("Abel", HERE, 2 * 10**8), {"100 million +"}, {"100 million +"}),
        (port("Abel", HERE, 2 * 10**8, known="charted"), {"100 million +"}, set()),
        (port("Abel", HERE, 300), {"Under 10,000"}, {"Under 10,000"}),
        (port("Abel", HERE, None), {"Few, or uncounted"}, {"Few, or uncounted"}),
        (sun("Abel", HERE, services="Fuel"), {"Station"}, set()),
        (sun("Abel", HERE, stability=69), {"Flaring star"}, set()),
        (sun("Abel", HERE, stability=70), set(), set()),
    ],
)
def test_the_legend_explains_the_rings_and_flares_that_each_audience_sees(
    system, referees, players
):
    marks = {"100 million +", "Under 10,000", "Few, or uncounted", "Station", "Flaring star"}
    for audience, wanted in (("referee", referees), ("players", players)):
        chart = chart_of(sector_with(system), audience=audience)
        assert set(words(chart.legend(500))) & marks == wanted
