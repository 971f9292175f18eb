"""Keeping a route that dodges a star or a name on the map, and out of areas that it misses."""

import math
from collections.abc import Sequence

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.lines.polylines import Strays
from sheets.layout.scene import Box
from sheets.space.grid import Point
from sheets.space.index import BoxIndex
from sheets.space.segments import Segment, between
from sheets.view.types import RouteView

STRAY_MARGIN = 4.0  # since an area's depth is only rough
_STEP = 3.0
_FRAME_GAP = 1.5


def stray_test(
    route: RouteView, legs: Sequence[Segment], areas: BoxIndex[Area], frame: Box
) -> Strays:
    """Where the straight line grazes an area, a bend may come as near as that."""
    inside = frame.grown(-_FRAME_GAP)
    is_all_inside = all(inside.holds(end) for leg in legs for end in leg)
    entered = set(route.through)
    deepest: dict[Area, float] = {}  # that the straight line goes into each

    def is_too_deep(point: Point, area: Area) -> bool:
        if area.phenomenon in entered or not area.holds(point, -STRAY_MARGIN):
            return False
        if area not in deepest:
            deepest[area] = max(area.depth(each) for leg in legs for each in _points_on(leg))
        return area.holds(point, deepest[area] + 0.1)

    def strays(point: Point) -> bool:
        if is_all_inside and not inside.holds(point):
            return True
        return any(is_too_deep(point, area) for area in areas.scan((*point, *point)))

    return strays


def _points_on(leg: Segment) -> list[Point]:
    steps = math.ceil(math.dist(*leg) / _STEP)
    return [between(*leg, step / steps) for step in range(steps + 1)]
