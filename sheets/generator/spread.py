"""Uneven skies: stars in clusters, or thinning out towards a frontier."""

import math
from collections.abc import Callable, Iterable, Iterator

from sheets.model.records import Spread
from sheets.space.grid import Cell, Grid, Point
from sheets.space.index import PointIndex
from sheets.support.dice import Dice

_STARS_TO_A_CLUSTER = 14
_CLUSTERED_SHARE = 0.25  # of the map's area
_STRAYS = 0.015  # the density where it is least
_CENTRES_TRIED = 10

Density = Callable[[Point], float]


def densest_first(
    dice: Dice, grid: Grid, cells: Iterable[Cell], spread: Spread, count: int
) -> Iterator[Cell]:
    """Each cell by its chance, and then those that were passed over, for a crowded map."""
    density = _clusters(dice, grid, count) if spread == "clusters" else _frontier(dice, grid)
    passed_over = []
    for cell in cells:
        if dice.between(0, 1) < max(_STRAYS, density(grid.centre(cell))):
            yield cell
        else:
            passed_over.append(cell)
    yield from passed_over


def _clusters(dice: Dice, grid: Grid, count: int) -> Density:
    left, top, right, bottom = grid.bounds(grid.full_window)
    width, height = right - left, bottom - top
    wanted = max(2, count // _STARS_TO_A_CLUSTER)
    radius = math.sqrt(_CLUSTERED_SHARE * width * height / wanted / math.pi)
    inset_x, inset_y = min(radius, width / 2), min(radius, height / 2)
    centres: list[Point] = []

    def anywhere() -> Point:
        x = dice.between(left + inset_x, right - inset_x)
        return x, dice.between(top + inset_y, bottom - inset_y)

    def room_at(point: Point) -> float:
        return min((math.dist(point, centre) for centre in centres), default=0)

    for _ in range(wanted):
        centres.append(max((anywhere() for _ in range(_CENTRES_TRIED)), key=room_at))
    index = PointIndex((centre, centre) for centre in centres)
    return lambda point: math.exp(-((math.dist(point, index.nearest(point, 1)[0]) / radius) ** 4))


def _frontier(dice: Dice, grid: Grid) -> Density:
    left, top, right, bottom = grid.bounds(grid.full_window)
    core = dice.pick((left, right)), dice.pick((top, bottom))
    diagonal = math.hypot(right - left, bottom - top)
    return lambda point: (1 - math.dist(point, core) / diagonal) ** 3
