"""Hopelessly crowded spots: nothing is lost, and the work grows no faster than the crowd."""

import cProfile
import math
import random
from itertools import combinations, product

import pytest

from sheets.documents.screen_map import screen_map
from sheets.layout.chart.areas.area import plain_area
from sheets.layout.chart.geometry import overlap
from sheets.layout.chart.projection import Projection
from sheets.space.loops import sides_of
from sheets.view.sector import view_of
from tests.drawings import leaves
from tests.layout.chart.charts import chart_of, cloud, sector_with, sun


def in_one_cell(count, at=(18, 20)):
    return sector_with(*(sun(f"Star {number}", at) for number in range(count)))


def heap_of_clouds(count):
    dice = random.Random(1)
    clouds = []
    for number, at in enumerate(dice.sample(list(product(range(12, 24), repeat=2)), count)):
        clouds.append(cloud("ion-cloud", at, radius=dice.randint(6, 9)))
        clouds[-1].name = f"Veil {number}"
    return sector_with(*clouds)


def tangle_of_routes(count):
    dice = random.Random(1)
    cells = dice.sample(list(product(range(1, 16, 2), repeat=2)), 20)
    suns = [sun(f"Star {number}", at) for number, at in enumerate(cells)]
    pairs = dice.sample(list(combinations((each.id for each in suns), 2)), count)
    return sector_with(*suns, routes=pairs, size=(16, 16))


def calls_to_draw(sector):
    with cProfile.Profile() as profile:
        chart_of(sector).layers(0, 0)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("crowd", [in_one_cell, heap_of_clouds])
def test_four_times_the_crowd_is_at_most_about_four_times_the_work(crowd):
    chart_of(crowd(2)).layers(0, 0)  # so that loading the fonts is not counted
    assert calls_to_draw(crowd(120)) < 4.4 * calls_to_draw(crowd(30))


@pytest.mark.parametrize("at", [(18, 20), (1, 1), (36, 40)])
def test_a_crowd_in_one_cell_stays_on_the_map_with_legible_names_that_give_the_cell(at):
    chart = chart_of(in_one_cell(60, at))
    plan, labels = chart.plan, chart.plan.labels
    assert {label.place for label in labels} == set(chart.view.systems)
    assert all(plan.obstacles.frame.holds(marker.centre) for marker in plan.markers.values())
    assert not any(overlap(one.box, other.box) for one, other in combinations(labels.values(), 2))
    for label, placed in labels.items():
        if math.dist(label.spot, plan.projection.centre(at)) > chart.cell:
            words = [run.text for line in placed.caption.lines for run in line]
            assert label.place.coordinate in words


def test_a_tangle_of_routes_gives_way_to_the_name_of_every_star():
    chart = chart_of(tangle_of_routes(150))
    assert {label.place for label in chart.plan.labels} == set(chart.view.systems)
    assert sum(bool(line.polyline.parts) for line in chart.plan.route_lines) == 150
    (routes,) = (each for each in chart.layers(0, 0) if each.layer == "routes")
    holes = sum(command[0] == "M" for command in routes.clip) - 1
    assert holes == len(chart.plan.labels)


def test_a_buried_area_keeps_its_outline_and_its_name_and_can_be_picked():
    chart = chart_of(heap_of_clouds(40))
    plan, phenomena = chart.plan, chart.view.phenomena
    assert not plan.areas
    (layer,) = (each for each in chart.layers(0, 0) if each.layer == "phenomena")
    assert len({node.outline for node in leaves(layer.children)}) == 40
    assert {label.place for label in plan.labels} == set(phenomena)
    assert not any(overlap(a.box, b.box) for a, b in combinations(plan.labels.values(), 2))
    handles = {each.id for each in screen_map(chart.view, chart.theme).targets if each.key}
    assert handles == {each.id for each in phenomena}


def test_an_area_away_from_the_heap_keeps_its_pattern():
    sector = heap_of_clouds(40)
    sector.phenomena.append(cloud("dust-cloud", (33, 37), radius=2))
    assert [area.phenomenon.at for area in chart_of(sector).plan.areas] == [(33, 37)]


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("radius", [0.5, 1, 2.5, 4, 7, 8.5])
def test_a_plain_outline_holds_just_the_cells_that_are_covered(grid, radius):
    view = view_of(sector_with(cloud("ion-cloud", (18, 20), radius=radius), grid=grid), "referee")
    projection = Projection(view.grid, view.grid.full_window, 14)
    area = plain_area(view.phenomena[0], projection)

    def is_inside(x, y):
        if grid == "square":
            return math.dist((x, y), area.centre) < math.dist(area.boundary[0], area.centre)
        sides = sides_of(area.boundary)
        return all((x1 - x0) * (y - y0) > (y1 - y0) * (x - x0) for (x0, y0), (x1, y1) in sides)

    for cell in projection.window.cells():
        assert is_inside(*projection.centre(cell)) == view.grid.covers((18, 20), radius, cell)


def test_a_route_down_a_long_row_of_stars_runs_over_none():
    row = [sun(f"S{column}", (column, 2), "giant") for column in range(1, 120, 3)]
    plan = chart_of(sector_with(*row, routes=[("S1", "S118")], size=(120, 3))).plan
    (line,) = plan.route_lines
    points = [point for part in line.polyline.parts for point in part]
    assert max(x for x, _ in points) > plan.projection.centre((116, 2))[0]
    for centre, radius in (marker.discs[0] for marker in plan.markers.values()):
        assert min(math.dist(centre, point) for point in points) > radius
