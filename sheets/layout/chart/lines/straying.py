"""Keeping a route's line, where it dodges a star or a name, out of areas that no ship enters."""

import math
from collections.abc import Sequence
from functools import lru_cache

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.lines.polylines import Strays
from sheets.space.grid import Point
from sheets.space.index import BoxIndex, bounds_around
from sheets.space.segments import Segment, between
from sheets.view.types import RouteView

_WIDEST_BEND = 60.0
_MARGIN = 4.0  # since an area's depth is only rough
_STEP = 3.0


def stray_test(route: RouteView, legs: Sequence[Segment], areas: BoxIndex[Area]) -> Strays:
    """Where the straight line grazes an area, a bend may come as near as that."""
    near = (area for leg in legs for area in areas.touching(bounds_around(leg, _WIDEST_BEND)))
    missed = [area for area in dict.fromkeys(near) if area.phenomenon not in route.through]

    @lru_cache(maxsize=len(missed))
    def deepest(area: Area) -> float:
        return max(area.depth(point) for leg in legs for point in _points_on(leg))

    def strays(point: Point) -> bool:
        depths = ((area, area.depth(point)) for area in missed)
        return any(depth > -_MARGIN and depth > deepest(area) + 0.1 for area, depth in depths)

    return strays


def _points_on(leg: Segment) -> list[Point]:
    steps = math.ceil(math.dist(*leg) / _STEP)
    return [between(*leg, step / steps) for step in range(steps + 1)]
