import itertools
import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.space.grid import HexGrid, SquareGrid, Window

SQUARES, HEXES = SquareGrid(36, 40), HexGrid(36, 40)
BOTH = st.sampled_from([SQUARES, HEXES])
CELLS = st.tuples(st.integers(1, 36), st.integers(1, 40))


def test_distance_on_squares_is_the_straight_line_rounded():
    cells = [(1, 1), (2, 2), (3, 3), (4, 5), (36, 40)]
    assert [SQUARES.distance((1, 1), cell) for cell in cells] == [0, 1, 3, 5, 52]


@pytest.mark.parametrize("start", [(5, 5), (6, 5)])
def test_distance_on_hexes_is_the_number_of_steps(start):
    seen, edge = {start}, {start}
    for steps in range(1, 9):
        edge = {cell for each in edge for cell in HEXES.adjacent(each)} - seen
        seen |= edge
        assert len(edge) == 6 * steps
        assert {HEXES.distance(start, cell) for cell in edge} == {steps}


def test_even_columns_of_hexes_sit_lower():
    assert set(HEXES.adjacent((2, 2))) == {(2, 1), (2, 3), (1, 2), (1, 3), (3, 2), (3, 3)}
    gaps = [math.dist(HEXES.centre((2, 2)), HEXES.centre(cell)) for cell in HEXES.adjacent((2, 2))]
    assert gaps == pytest.approx([1] * 6)


@given(BOTH, CELLS, CELLS, CELLS)
def test_distance_is_the_same_both_ways_and_no_detour_is_shorter(grid, a, b, c):
    measure = grid.exact_distance
    assert measure(a, b) == measure(b, a) <= measure(a, c) + measure(c, b) + 1e-9


@given(BOTH, CELLS, st.floats(0, math.tau), st.floats(0, 0.49))
def test_a_point_near_a_centre_is_in_that_cell(grid, cell, angle, reach):
    x, y = grid.centre(cell)
    assert grid.cell_at((x + reach * math.cos(angle), y + reach * math.sin(angle))) == cell


@given(BOTH, CELLS, st.integers(1, 25))
def test_a_ring_is_every_cell_at_one_distance(grid, centre, distance):
    block = Window(centre[0] - 27, centre[1] - 27, centre[0] + 27, centre[1] + 27)
    expected = [cell for cell in block.cells() if grid.distance(centre, cell) == distance]
    assert grid.ring(centre, distance) == expected


@given(BOTH, CELLS)
def test_no_cell_touches_another_of_its_lattice(grid, cell):
    assert grid.lattice_of(cell) not in map(grid.lattice_of, grid.adjacent(cell))


def test_an_area_covers_the_centres_within_its_unrounded_radius():
    assert SQUARES.covers((10, 10), 4.5, (14, 12))
    assert not SQUARES.covers((10, 10), 4, (14, 11))
    assert sum(SQUARES.covers((10, 10), 1, cell) for cell in SQUARES.full_window.cells()) == 5
    assert sum(HEXES.covers((10, 10), 2.5, cell) for cell in HEXES.full_window.cells()) == 19


@given(BOTH, st.integers(2, 24), CELLS)
def test_an_outline_holds_just_the_cells_that_its_area_covers(grid, diameter, cell):
    (x0, y0), (x1, y1) = grid.centre((18, 20)), grid.centre(cell)
    reach = grid.reach(diameter / 2, math.atan2(y1 - y0, x1 - x0))
    is_inside = math.hypot(x1 - x0, y1 - y0) <= reach + 1e-9
    assert is_inside == grid.covers((18, 20), diameter / 2, cell)


@given(BOTH, CELLS, CELLS)
def test_a_flight_takes_a_day_a_cell_and_is_the_same_on_the_way_back(grid, start, end):
    there, back = [start, *grid.flight(start, end)], [end, *grid.flight(end, start)]
    assert len(there) - 1 == grid.distance(start, end)
    assert there == back[::-1]
    assert all(grid.distance(a, b) <= 2 for a, b in itertools.pairwise(there))


def test_coordinates():
    assert SQUARES.label((14, 12)) == "1412"
    assert SquareGrid(100, 5).label((14, 2)) == "014002"
    assert HexGrid(8, 10, first_label=0).label((1, 10)) == "0009"
    assert [SQUARES.parse(text) for text in ("141", "14a2", "١٤١٢", "")] == [None] * 4


@given(st.sampled_from([SQUARES, SquareGrid(999, 40), HexGrid(36, 40, first_label=0)]), CELLS)
def test_a_coordinate_reads_back(grid, cell):
    assert grid.parse(grid.label(cell)) == cell


def test_each_side_of_a_hex_is_drawn_once():
    window = Window(2, 3, 6, 6)
    sides = Counter(
        (round((a[0] + b[0]) / 2, 4), round((a[1] + b[1]) / 2, 4))
        for line, _ in HEXES.grid_lines(window)
        for a, b in itertools.pairwise(line)
    )
    borders = {frozenset((cell, by)) for cell in window.cells() for by in HEXES.adjacent(cell)}
    assert len(sides) == sides.total() == len(borders)


@given(grid=BOTH, middle=CELLS, reach=st.integers(1, 5))
def test_a_ring_of_cells_encloses_all_that_are_nearer(grid, middle, reach):
    column, row = middle
    block = Window(column - reach, row - reach, column + reach, row + reach)
    if grid is SQUARES:
        corners = [block[:2], (block.right, block.top), block[2:], (block.left, block.bottom)]
        assert grid.enclosed_by(corners) == set(block.cells())
        return
    x, y = grid.centre(middle)
    ring = [cell for cell in block.cells() if grid.distance(cell, middle) == reach]
    ring.sort(key=lambda cell: math.atan2(grid.centre(cell)[1] - y, grid.centre(cell)[0] - x))
    near = {cell for cell in block.cells() if grid.distance(cell, middle) <= reach}
    assert grid.enclosed_by(ring) == near
