"""Where labels and lines go. The geometry here is worked apart from the layout's own."""

import math
from itertools import combinations, product

import pytest

from sheets.layout.chart.markers import Marker
from tests.drawings import is_within
from tests.layout.chart.charts import chart_of, cloud, sector_with, sun
from tests.sectors import rolled

SEEDS_TO_A_CASE = 20
CASES = [
    *(("print", {}) for _ in range(5)),
    ("mono", {}),
    ("mono", {"rules": "pulp"}),
    ("print", {"rules": "pulp", "systems": 100}),
    ("print", {"grid": "hex"}),
    ("print", {"grid": "hex", "size": (8, 10), "systems": 40, "phenomena": 2}),
]


def gap(box, point):
    x, y = point
    return math.hypot(max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom))


def overlap(one, other):
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return across > 0 and down > 0


def points_along(polyline, step=1.5):
    for (x0, y0), (x1, y1) in polyline.segments:
        count = math.ceil(math.hypot(x1 - x0, y1 - y0) / step) or 1
        for number in range(count + 1):
            yield x0 + (x1 - x0) * number / count, y0 + (y1 - y0) * number / count


def label_faults(plan):
    markers = plan.markers.values()
    labels = [
        (getattr(each.place, "name", "a note"), placed) for each, placed in plan.labels.items()
    ]
    for (name, placed), (other_name, other) in combinations(labels, 2):
        if overlap(placed.box, other.box):
            yield f"{name} lies on {other_name}"

    discs = [disc for marker in markers for disc in marker.footprint]
    discs += [mouth.disc for wormhole in plan.wormholes for mouth in wormhole.mouths]
    discs += [line.badge for line in plan.route_lines if line.badge]
    lines = [
        point
        for each in (*plan.route_lines, *plan.wormholes)
        for point in points_along(each.polyline)
    ]
    for name, placed in labels:
        if not is_within(placed.box, plan.obstacles.frame):
            yield f"{name} is off the chart"
        if any(gap(placed.box, centre) < radius for centre, radius in discs):
            yield f"{name} lies on a symbol"
        if any(map(placed.box.holds, lines)):
            yield f"{name} lies on a line"

    of_stars = {each.owner: placed for each, placed in plan.labels.items() if is_a_star(each)}
    for marker in markers:
        placed = of_stars[marker]
        # A port's name is in bold capitals, and could be taken only for another port's.
        rivals = (each for each in markers if each.system.is_port or not marker.system.is_port)
        others = (gap(placed.box, other.centre) for other in rivals if other is not marker)
        is_marked = placed.leader or marker.is_capital  # whose name is in its emblem's colour
        if not is_marked and min(others, default=math.inf) < 1.2 * gap(placed.box, marker.centre):
            yield f"{marker.system.name} is near another star"


def is_a_star(label):
    return isinstance(label.owner, Marker) and label.place


def line_faults(plan):
    lines = [((line.route.start, line.route.end), line.polyline) for line in plan.route_lines]
    lines += [((), wormhole.polyline) for wormhole in plan.wormholes]
    for served, polyline in lines:
        points = list(points_along(polyline))
        for system, marker in plan.markers.items():
            for centre, radius in marker.footprint if system not in served else ():
                if any(math.dist(point, centre) < radius + 1 for point in points):
                    yield f"a line runs over {system.name}"


def faults(chart):
    return [*label_faults(chart.plan), *line_faults(chart.plan)]


@pytest.mark.slow
@pytest.mark.parametrize("case", range(len(CASES)))
def test_rolled_maps_meet_every_constraint_and_seldom_need_a_leader(case):
    theme, options = CASES[case]
    leaders = stars = 0
    for seed in range(case * SEEDS_TO_A_CASE, (case + 1) * SEEDS_TO_A_CASE):
        chart = chart_of(rolled(seed, **options), theme)
        assert faults(chart) == [], seed
        named = {label.place for label in chart.plan.labels}
        on_the_map = [each for each in chart.view.phenomena if chart.window.holds(each.at)]
        assert named >= {*chart.view.systems, *on_the_map}, seed
        labels = chart.plan.labels.items()
        leaders += sum(bool(placed.leader) for label, placed in labels if is_a_star(label))
        stars += len(chart.view.systems)
    assert leaders < stars / 50


def test_a_wormhole_with_a_long_name_finds_room_in_a_crowded_corner():
    sector = rolled("a4", systems=100)
    assert any(each.ends and len(each.name) > 20 for each in sector.phenomena)
    assert faults(chart_of(sector)) == []


def test_a_route_bends_round_a_star_in_its_way():
    row = sun("Abel", (5, 9)), sun("Between", (9, 9), "giant"), sun("Cain", (13, 9))
    chart = chart_of(sector_with(*row, routes=[("Abel", "Cain")]))
    (line,) = chart.plan.route_lines
    assert len(line.polyline.parts) == 1
    assert line.badge
    assert faults(chart) == []


@pytest.mark.parametrize("side", [-1, 1])
def test_a_route_dodges_a_star_on_the_side_away_from_an_area_that_it_misses(side):
    row = sun("Abel", (5, 9)), sun("Between", (12, 9), "giant"), sun("Cain", (19, 9))
    storm = cloud("space-storm", (12, 9 + 4 * side), radius=3.5)
    plan = chart_of(sector_with(*row, storm, routes=[("Abel", "Cain")])).plan
    level = plan.projection.centre((5, 9))[1]
    assert all((y - level) * side < 0.1 for _, y in points_along(plan.route_lines[0].polyline))


along_each_edge = pytest.mark.parametrize(
    ("edge", "way"),
    list(product((1, 40), (lambda along, edge: (along, edge), lambda along, edge: (edge, along)))),
)


@along_each_edge
@pytest.mark.parametrize("far_end", [9, 30])
def test_a_wormhole_along_the_edge_of_the_map_stays_on_it(edge, way, far_end):
    wormhole = cloud("wormhole", way(6, edge), ends=way(far_end, edge))
    plan = chart_of(sector_with(sun("Nod", way(7, edge), "giant"), wormhole, size=(40, 40))).plan
    points = list(points_along(plan.wormholes[0].polyline))
    assert points
    assert all(map(plan.obstacles.frame.holds, points))


@along_each_edge
def test_a_route_along_the_edge_of_the_map_dodges_a_star_on_the_inner_side(edge, way):
    row = sun("Abel", way(6, edge)), sun("Nod", way(8, edge), "giant"), sun("Cain", way(19, edge))
    chart = chart_of(sector_with(*row, routes=[("Abel", "Cain")], size=(40, 40)))
    (line,) = chart.plan.route_lines
    assert line.is_unbroken
    assert all(map(chart.plan.obstacles.frame.holds, points_along(line.polyline)))
    assert faults(chart) == []


@pytest.mark.parametrize("bend", [(12, 4), (12, 14), (19, 9), (5, 9)])
def test_a_route_is_drawn_through_its_bend_even_if_a_star_stands_there(bend):
    row = sun("Abel", (5, 9)), sun("Nod", (12, 14)), sun("Cain", (19, 9))
    sector = sector_with(*row, routes=[("Cain", "Abel")])
    sector.routes[0].via = [bend]
    chart = chart_of(sector)
    corner, (line,) = chart.plan.projection.centre(bend), chart.plan.route_lines
    assert min(math.dist(corner, point) for point in points_along(line.polyline)) < 8
    assert faults(chart) == []


def test_a_wormhole_that_ends_in_a_systems_cell_opens_beside_the_star():
    chart = chart_of(sector_with(sun("Abel", (5, 9)), cloud("wormhole", (20, 20), ends=(5, 9))))
    (marker,), (wormhole,) = chart.plan.markers.values(), chart.plan.wormholes
    star, mouth = marker.discs[0], wormhole.mouths[1].disc
    assert math.dist(star.centre, mouth.centre) > star.radius + mouth.radius


def test_a_wormhole_says_where_it_leads_and_that_it_leaves_the_map():
    wormholes = cloud("vortex", (3, 3), ends=(12, 8)), cloud("wormhole", (30, 30), ends=(45, 30))
    planned = chart_of(sector_with(*wormholes)).plan.wormholes
    assert [[(mouth.opening, mouth.note) for mouth in each.mouths] for each in planned] == [
        [("entrance", "to 1208"), ("exit", "from 0303")],
        [("both-ways", "leads off the map"), ("edge", "leads off the map")],
    ]


def test_systems_that_share_a_cell_stand_side_by_side():
    twins = [sun(name, (5, 9)) for name in ("Abel", "Cain", "Seth")]
    chart = chart_of(sector_with(*twins, sun("Nod", (12, 9)), routes=[("Cain", "Nod")]))
    for one, other in combinations((marker.discs[0] for marker in chart.plan.markers.values()), 2):
        assert math.dist(one.centre, other.centre) > one.radius + other.radius
    assert faults(chart) == []


def test_a_full_map_of_long_names_loses_none():
    cells = [(column, row) for column in range(1, 7) for row in range(1, 7)]
    suns = [sun(f"The Long Watch of Saint {cell[0]}{cell[1]}", cell) for cell in cells]
    assert faults(chart_of(sector_with(*suns, size=(6, 6)))) == []
