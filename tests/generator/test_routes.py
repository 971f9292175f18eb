import itertools

from hypothesis import example, given
from hypothesis import strategies as st

from sheets.generator.routes import lay_routes
from sheets.model.records import System
from sheets.space.grid import GRIDS, Window

SHAPES = st.sampled_from(["square", "hex"])
SCATTERED = st.sets(st.tuples(st.integers(1, 40), st.integers(1, 40)), max_size=50)
CROWDED = st.sets(st.tuples(st.integers(1, 7), st.integers(1, 7)), min_size=15)
TWO_CLUSTERS = {*Window(1, 1, 5, 5).cells(), *Window(90, 90, 94, 94).cells()}


def links(shape, cells):
    systems = {f"s{n}": System(id=f"s{n}", name="", at=at, stars=[]) for n, at in enumerate(cells)}
    routes = lay_routes(GRIDS[shape](99, 99), list(systems.values()))
    return [(systems[route.start].at, systems[route.end].at) for route in routes]


def whole_point(shape, cell):
    """The cell's centre, stretched to whole numbers so that the geometry is exact."""
    column, row = cell
    return (column, 2 * row - column % 2) if shape == "hex" else cell


def side(a, b, point):
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


@given(SHAPES, SCATTERED | CROWDED)
@example("square", TWO_CLUSTERS)
@example("hex", TWO_CLUSTERS)
def test_routes_make_one_sparse_network(shape, cells):
    routes = links(shape, sorted(cells))
    network = {cell: {cell} for cell in cells}
    for start, end in routes:
        joined = network[start] | network[end]
        network |= dict.fromkeys(joined, joined)
    assert all(reached == cells for reached in network.values())
    assert len({frozenset(route) for route in routes}) == len(routes) <= 3 * len(cells)


@given(SHAPES, SCATTERED | CROWDED)
@example("square", TWO_CLUSTERS)
def test_no_route_crosses_another_or_passes_through_a_settled_system(shape, cells):
    lines = [[whole_point(shape, end) for end in route] for route in links(shape, sorted(cells))]
    for (a, b), (c, d) in itertools.combinations(lines, 2):
        assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0
    for (a, b), cell in itertools.product(lines, cells):
        point = whole_point(shape, cell)
        assert side(a, b, point) or not min(a, b) < point < max(a, b)


def test_a_line_of_systems_is_joined_in_order():
    cells = [(1, 1), (2, 1), (9, 1), (50, 1)]
    assert links("square", cells) == list(itertools.pairwise(cells))


def test_systems_that_share_a_cell_need_one_route_each():
    routes = links("square", [(3, 3)] * 30 + [(20, 20)] * 30)
    assert len(routes) == 59
    assert routes.count(((3, 3), (20, 20))) == 1
