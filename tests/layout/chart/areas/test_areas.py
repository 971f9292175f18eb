import math
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import ImageChops, ImageFilter, ImageStat

from sheets.layout import shapes
from sheets.layout.chart.areas.outline import area_outline
from sheets.layout.chart.legend.swatch import swatch
from sheets.layout.scene import Box
from sheets.rules.load import rules_of
from sheets.space.grid import Window
from sheets.space.segments import between
from sheets.view.sector import view_of
from tests.drawings import THEME, picture
from tests.layout.chart.charts import chart_of, cloud, sector_with

KINDS = sorted(rules_of(sector_with()).phenomena)
WORMHOLES = ["vortex", "wormhole"]
AREAS = [kind for kind in KINDS if kind not in WORMHOLES]


def points_of(outline):
    """Along the curves as they are drawn, and not only at their knots."""
    points = []
    for verb, *numbers in outline:
        handles = list(zip(numbers[::2], numbers[1::2], strict=True))
        if verb == "C":
            curve = [points[-1], *handles]
            points += [on_curve(curve, step / 4) for step in range(1, 5)]
        else:
            points += handles
    return points


def on_curve(handles, share):
    while len(handles) > 1:
        handles = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(handles)
        ]
    return handles[0]


def encircles(points, point):
    x, y = point
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise([*points, points[0]])
    )
    return crossings % 2 == 1


places = st.tuples(st.integers(14, 22), st.integers(14, 26))
radii = st.integers(1, 24).map(lambda halves: halves / 2)


@given(st.sampled_from(AREAS), places, radii)
def test_an_outline_keeps_within_half_a_square_of_the_squares_that_it_covers(kind, at, radius):
    chart = chart_of(sector_with(cloud(kind, at, radius=radius)))
    (area,) = chart.plan.areas
    for x, y in points_of(area_outline(area)):
        # Every square that comes within half a square of this point.
        column, row = x / chart.cell + 0.5, y / chart.cell + 0.5
        near = [
            (across, down)
            for across in range(math.ceil(column - 1), math.floor(column + 1) + 1)
            for down in range(math.ceil(row - 1), math.floor(row + 1) + 1)
        ]
        assert {math.dist(at, square) <= radius for square in near} == {True, False}


@given(st.sampled_from(AREAS), places, radii, st.sampled_from(["square", "hex"]))
@example("ion-cloud", (15, 18), 2, "square")
@example("space-storm", (19, 18), 0.5, "hex")
def test_the_middle_of_every_cell_is_on_its_true_side_of_the_outline(kind, at, radius, shape):
    chart = chart_of(sector_with(cloud(kind, at, radius=radius), grid=shape))
    grid, boundary = chart.view.grid, points_of(area_outline(chart.plan.areas[0]))
    for cell in grid.full_window.cells():
        distance = grid.exact_distance(at, cell)
        if abs(distance - radius) < 2:
            centre = chart.plan.projection.centre(cell)
            assert encircles(boundary, centre) == (distance <= radius), cell


@pytest.mark.parametrize("size", [(21, 10), (70, 52)], ids=["map's legend", "book's legend"])
def test_the_fifteen_phenomena_differ_in_black_and_white(size):
    every = [cloud(kind, (9, 9), radius=3) for kind in AREAS]
    every += [cloud(kind, (9, 9), ends=(19, 9)) for kind in WORMHOLES]
    mono = THEME["mono"]
    pictures = {}
    for each in view_of(sector_with(*every), "referee").phenomena:
        inside = Box(0, 0, *size).grown(-size[1] / 5)
        drawn = picture(mono, swatch(each, mono, *size).nodes, inside, 4)
        pictures[each.label] = drawn.convert("L").filter(ImageFilter.GaussianBlur(1))
    assert len(pictures) == 15
    for (name, one), (other_name, other) in combinations(pictures.items(), 2):
        ink = min(255 - ImageStat.Stat(each).mean[0] for each in (one, other))
        unlike = ImageStat.Stat(ImageChops.difference(one, other)).mean[0]
        assert unlike > ink / 2, (name, other_name)


@pytest.mark.parametrize("kind", AREAS)
def test_no_pattern_or_grid_line_runs_under_a_label(kind):
    chart = chart_of(sector_with(cloud(kind, (9, 9), radius=7)), "mono")
    (candidate,) = chart.plan.labels.values()
    unnamed = [layer for layer in chart.layers(0, 0) if layer.layer != "names"]
    assert picture(chart.theme, unnamed, candidate.box, 3).convert("L").getextrema() == (255, 255)
    around = picture(chart.theme, unnamed, candidate.box.grown(15), 3)
    assert around.convert("L").getextrema()[0] < 128


@pytest.mark.slow
@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize("kind", AREAS)
def test_in_mono_every_side_of_a_cell_is_inked_with_bare_paper_beside_it(kind, shape):
    sector = sector_with(cloud(kind, (9, 9), radius=7), grid=shape)
    chart, scale = replace(chart_of(sector, "mono"), without=["names"]), 5
    grid, point = chart.view.grid, chart.plan.projection.point
    drawn = picture(chart.theme, chart.layers(0, 0), Box(0, 0, 200, 200), scale).convert("L")

    def inked(start, end, aside):
        """The share of a side that is dark, at this distance from it."""
        across = math.atan2(end[1] - start[1], end[0] - start[0]) + math.pi / 2
        points = [shapes.polar(between(start, end, n / 60), aside, across) for n in range(15, 46)]
        return sum(drawn.getpixel((x * scale, y * scale)) < 215 for x, y in points) / len(points)

    for cell in Window(7, 7, 11, 11).cells():
        corners = list(map(point, grid.corners(cell)))
        for side in pairwise([*corners, corners[0]]):
            assert max(inked(*side, aside) for aside in (-0.1, 0, 0.1)) > 0.25, cell
            assert inked(*side, 1) == inked(*side, -1) == 0, cell
