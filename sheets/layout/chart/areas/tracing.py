"""Tracing an area's boundary on the map, cell for cell.

The boundary passes between the cells that are covered and those that aren't, so the middle of
every cell is on its true side, and the boundary is never half a cell from the border between
them. Within those limits noise displaces it, so that it looks natural.
"""

import math
from bisect import bisect_left
from collections.abc import Container, Iterator, Set

from sheets.layout.chart.areas.area import (
    OUTSET,
    Area,
    angular_noise,
    area_within,
    ornament_dice,
    radius_of,
)
from sheets.layout.chart.areas.styles import style_of
from sheets.layout.chart.projection import Projection
from sheets.space.grid import Cell, Grid, Point, Window, shared, widened
from sheets.space.segments import bearing, between
from sheets.support.memory import remembered
from sheets.view.types import PhenomenonView

_NOISE = 0.3
# Between the boundary and the middle of a cell. Billows and teeth reach to either side of it.
_MARGINS = {"smooth": 0.19, "billowed": 0.28, "jagged": 0.28}
_LEAST_SPACING = 0.42  # points closer than this would put a kink in a smooth outline
_FEWEST_POINTS = 8
_STAR_MARGIN = 0.47
_BEYOND_THE_FRAME = 2  # cells


def covers_any(phenomenon: PhenomenonView, projection: Projection) -> bool:
    grid, at, radius = projection.grid, phenomenon.at, radius_of(phenomenon)
    block = _block_near(at, radius, projection.window)
    row = min(max(at[1], block.top), block.bottom)
    return bool(block.rows) and any(grid.covers(at, radius, (each, row)) for each in block.columns)


def traced_area(phenomenon: PhenomenonView, projection: Projection, occupied: Set[Cell]) -> Area:
    """The area must cover some cell of the chart."""
    near = widened(Window(*phenomenon.at, *phenomenon.at), int(radius_of(phenomenon)) + 1)
    boundary = _boundary(phenomenon, projection, frozenset(near.among(occupied)))
    return area_within(phenomenon, projection, boundary)


@remembered
def _boundary(
    phenomenon: PhenomenonView, projection: Projection, occupied: Container[Cell]
) -> list[Point]:
    grid, at, radius = projection.grid, phenomenon.at, radius_of(phenomenon)
    rows = _covered_rows(grid, at, radius, widened(projection.window, _BEYOND_THE_FRAME))
    centre = grid.centre(at)
    noise = angular_noise(ornament_dice(phenomenon, "rim"), round(3 + radius * 0.7))

    def excess(point: Point) -> float:
        angle = bearing(centre, point)
        wanted = max(0.3, grid.reach(radius, angle)) + OUTSET[type(grid)] + _NOISE * noise(angle)
        return math.dist(centre, point) - wanted

    edge = style_of(phenomenon.symbol).edge
    boundary = []
    for inside, outside in _crossings(grid, rows):
        start, end = grid.centre(inside), grid.centre(outside)
        before, after = excess(start), excess(end)
        share = before / (before - after) if after > before else 0.5
        least = _STAR_MARGIN if inside in occupied else _MARGINS[edge]
        most = 1 - (_STAR_MARGIN if outside in occupied else _MARGINS[edge])
        boundary.append(projection.point(between(start, end, min(most, max(least, share)))))
    boundary = _clockwise(boundary)
    if edge == "smooth" and len(boundary) > _FEWEST_POINTS:
        boundary = _simplified(boundary, _LEAST_SPACING * projection.cell)
    return boundary


def _block_near(at: Cell, radius: float, window: Window) -> Window:
    return shared(window, widened(Window(*at, *at), math.floor(radius)))


def _covered_rows(grid: Grid, at: Cell, radius: float, window: Window) -> dict[int, range]:
    """The rows covered in each column of a window. Bisection keeps a huge area cheap."""
    block = _block_near(at, radius, window)
    covered = {}
    for column in block.columns if block.rows else ():
        middle = min(max(at[1], block.top), block.bottom)

        def is_outside(row: int, column: int = column) -> bool:
            return not grid.covers(at, radius, (column, row))

        if not is_outside(middle):
            above = bisect_left(range(middle, block.top - 1, -1), True, key=is_outside)
            below = bisect_left(range(middle, block.bottom + 1), True, key=is_outside)
            covered[column] = range(middle - above + 1, middle + below)
    return covered


def _crossings(grid: Grid, rows: dict[int, range]) -> Iterator[tuple[Cell, Cell]]:
    """Each covered cell with each uncovered one that shares a side with it."""
    nothing = range(0)
    for column, own in rows.items():
        beside = [rows.get(column + side, nothing) for side in (-1, 0, 1)]
        first_deep = min(own.stop, max(each.start for each in beside) + 1)
        past_deep = max(first_deep, min(each.stop for each in beside) - 1)
        for row in (*range(own.start, first_deep), *range(past_deep, own.stop)):
            for other in grid.adjacent((column, row)):
                covered = other[1] in rows.get(other[0], nothing)
                if not covered and grid.exact_distance((column, row), other) == 1:
                    yield (column, row), other


def _clockwise(points: list[Point]) -> list[Point]:
    xs, ys = zip(*points, strict=True)
    middle = sum(xs) / len(xs), sum(ys) / len(ys)
    return sorted(points, key=lambda point: bearing(middle, point))


def _simplified(points: list[Point], spacing: float) -> list[Point]:
    kept: list[Point] = []
    for point in points:
        if kept and math.dist(kept[-1], point) < spacing:
            kept[-1] = between(kept[-1], point, 0.5)
        else:
            kept.append(point)
    return kept
