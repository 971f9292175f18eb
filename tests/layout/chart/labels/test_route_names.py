import math

import pytest

from sheets.layout.chart.pages.culling import culled
from sheets.layout.chart.pages.standalone import standalone_map
from sheets.layout.scene import Box, Scene
from tests.drawings import leaves, words
from tests.layout.chart.charts import chart_of, sector_with, sun
from tests.layout.chart.test_plan import faults, gap, points_along
from tests.sampling import sample
from tests.sectors import rolled


def chart_with_route(far_end, name="The Spice Run", known="charted"):
    sector = sector_with(sun("Abel", (18, 20)), sun("Cain", far_end), routes=[("Abel", "Cain")])
    sector.routes[0].name, sector.routes[0].known = name, known
    return chart_of(sector)


def lettered(chart):
    return " ".join(words(standalone_map(chart.view, chart.theme, without=["legend"])))


@pytest.mark.parametrize("far_end", [(30, 20), (6, 20), (18, 5), (8, 30), (8, 10), (28, 35)])
def test_a_name_runs_along_its_route_near_the_length_and_the_right_way_up(far_end):
    plan = chart_with_route(far_end).plan
    (name,), (line,) = plan.route_names, plan.route_lines
    assert math.sin(name.angle - line.polyline.at(0)[1]) == pytest.approx(0, abs=0.01)
    assert abs(name.angle) <= math.pi / 2
    assert math.dist(name.centre, line.badge.centre) < name.caption.width


def test_a_route_too_short_for_its_name_has_it_level():
    chart = chart_with_route((20, 21), "The Long Haul of the Widowed Admiral " * 3)
    assert not chart.plan.route_names
    assert "The Long Haul" in lettered(chart)
    assert faults(chart) == []


def test_a_hidden_routes_name_is_in_brackets():
    assert "[The Spice Run]" in lettered(chart_with_route((30, 20), known="hidden"))


@pytest.mark.parametrize("seed", sample(range(4)))
def test_every_route_of_a_rolled_map_is_named_clear_of_all_else(seed):
    sector = rolled(seed)
    for number, route in enumerate(sector.routes):
        route.name = f"Road{number}x of Pilgrims"
    chart = chart_of(sector)
    plan, said = chart.plan, lettered(chart)
    assert all(route.name.split()[0] in said for route in sector.routes)
    assert faults(chart) == []
    lines = [point for line in plan.route_lines for point in points_along(line.polyline)]
    for centre, radius in (disc for name in plan.route_names for disc in name.discs):
        assert all(gap(placed.box, centre) > radius for placed in plan.labels.values())
        assert all(math.dist(point, centre) > radius for point in lines)


def test_a_posters_sheet_keeps_every_letter_of_a_name_that_its_edge_cuts():
    chart = chart_with_route((28, 35), "Spice")
    (name,), fonts = chart.plan.route_names, chart.theme.fonts
    x, y = name.centre
    whole, cut, beyond = (
        culled([name.draw()], Box(0, 0, x + by, y + 100), fonts) for by in (100, 0, -100)
    )
    assert words(Scene(0, 0, whole)) == ["Spice"]
    assert words(Scene(0, 0, cut)) == []  # as text, it would stand in the margin
    assert len(list(leaves(cut))) == len("Spice")
    assert beyond == []
