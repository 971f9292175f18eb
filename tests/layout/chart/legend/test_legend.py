import pytest

from sheets.layout.scene import Box
from sheets.space.grid import Window
from tests.drawings import inked_box, is_within, words
from tests.layout.chart.charts import chart_of, cloud, sector_with, sun
from tests.sampling import sample
from tests.sectors import rolled

HEADINGS = {"CLASS, COOL TO HOT", "STARS", "DANGER, AND HULL DAMAGE", "MARKS"}


def two_corners():
    return sector_with(
        sun("Abel", (3, 3)),
        sun("Cain", (6, 3), code="G2"),
        cloud("dust-cloud", (4, 6), radius=1),
        sun("Nod", (30, 35), "giant", "M1", known="hidden"),
        cloud("space-storm", (30, 30), radius=2, known="hidden"),
        routes=[("Abel", "Cain")],
    )


def entries(chart):
    return set(words(chart.legend(500))) - HEADINGS


NEAR = {"G", "yellow", "Main sequence", "Dust cloud", "1d10", "Route", "ly", "7", "Name", "Charted"}
FAR = {"M", "red", "Giant", "Space storm", "3d20", "[Name]", "Hidden"}


def test_the_legend_has_all_that_is_drawn_and_nothing_else():
    both = (NEAR | FAR | {"Main sequence to giant"}) - {"Main sequence", "Giant"}
    assert entries(chart_of(two_corners())) == both
    assert entries(chart_of(two_corners(), window=Window(1, 1, 10, 10))) == NEAR
    assert entries(chart_of(two_corners(), window=Window(25, 25, 36, 40))) == FAR
    assert entries(chart_of(two_corners(), audience="players")) == NEAR


@pytest.mark.parametrize("width", sample([250, 370, 520]))
@pytest.mark.parametrize("rules", ["frontier", "pulp"])
def test_the_fullest_legend_fits_its_width(rules, width):
    chart = chart_of(rolled(rules=rules, systems=200, phenomena=80), "mono")
    legend = chart.legend(width)
    bounds = Box(0, 0, width, legend.height)
    assert is_within(inked_box(chart.theme, legend.nodes, bounds.grown(40)), bounds.grown(0.5))


def test_in_mono_classes_that_look_alike_share_an_entry_and_name_no_colour():
    suns = (sun(code, (3 * n + 1, 3), code=code) for n, code in enumerate(["G2", "M1", "K4", "S0"]))
    listed = entries(chart_of(sector_with(*suns), "mono"))
    assert {"S M", "K G"} <= listed
    assert not {"red", "yellow"} & listed
