"""Keeping a route that dodges a star or a name on the map, and out of areas that it misses."""

import math
from collections.abc import Sequence
from functools import lru_cache

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.lines.polylines import Strays
from sheets.layout.scene import Box
from sheets.space.grid import Point
from sheets.space.index import BoxIndex, bounds_around
from sheets.space.segments import Segment, between
from sheets.view.types import RouteView

_WIDEST_BEND = 60.0
_MARGIN = 4.0  # since an area's depth is only rough
_STEP = 3.0
_FRAME_GAP = 1.5


def stray_test(
    route: RouteView, legs: Sequence[Segment], areas: BoxIndex[Area], frame: Box
) -> Strays:
    """Where the straight line grazes an area, a bend may come as near as that."""
    near = (area for leg in legs for area in areas.touching(bounds_around(leg, _WIDEST_BEND)))
    missed = [area for area in dict.fromkeys(near) if area.phenomenon not in route.through]
    inside = frame.grown(-_FRAME_GAP)
    is_all_inside = all(inside.holds(end) for leg in legs for end in leg)

    @lru_cache(maxsize=len(missed))
    def deepest(area: Area) -> float:
        return max(area.depth(point) for leg in legs for point in _points_on(leg))

    def strays(point: Point) -> bool:
        if is_all_inside and not inside.holds(point):
            return True
        depths = ((area, area.depth(point)) for area in missed)
        return any(depth > -_MARGIN and depth > deepest(area) + 0.1 for area, depth in depths)

    return strays


def _points_on(leg: Segment) -> list[Point]:
    steps = math.ceil(math.dist(*leg) / _STEP)
    return [between(*leg, step / steps) for step in range(steps + 1)]
