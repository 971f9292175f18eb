"""Bending a route aside, to free a position for a label that has none."""

import math
from collections.abc import Mapping

from sheets.layout.chart.geometry import bounding, part_inside
from sheets.layout.chart.labels.constraints import PADDING
from sheets.layout.chart.lines.routes import RouteLine, place_badge, plan_route
from sheets.layout.chart.markers import Marker
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.scene import Box
from sheets.space.segments import Segment, segments_cross
from sheets.view.types import SystemView

_BOWS = (0.05, -0.05, 0.1, -0.1, 0.16, -0.16)  # as shares of the route's length
_DEEPEST_BOW = 30.0


def reroute_around(
    box: Box,
    route_lines: list[RouteLine],
    markers: Mapping[SystemView, Marker],
    obstacles: Obstacles,
) -> bool:
    """If one route is all that crosses the box, try to bend it so that it doesn't."""
    old, *others = obstacles.crossing(box, PADDING)
    if others or not isinstance(old, RouteLine):
        return False
    crossings = _crossings(old, obstacles)
    parts = [old, old.badge] if old.badge else [old]
    obstacles.disable(parts)
    obstacles.reserve(box, box)
    shortest = min(math.dist(*leg) for leg in old.legs)
    for share in _BOWS:
        bow = math.copysign(min(_DEEPEST_BOW, abs(share) * shortest), share)
        new = plan_route(old.route, old.legs, old.strays, markers, obstacles, bow)
        if _is_acceptable(new, obstacles) and _crossings(new, obstacles) <= crossings:
            new.badge = place_badge(new, obstacles)
            if new.badge:
                obstacles.release(box)
                obstacles.add_line(new.polyline.segments, new)
                obstacles.add_symbol([new.badge])
                route_lines[route_lines.index(old)] = new
                return True
    obstacles.release(box)
    obstacles.enable(parts)
    return False


def _is_acceptable(line: RouteLine, obstacles: Obstacles) -> bool:
    def crosses_a_label(segment: Segment) -> bool:
        near = obstacles.reserved_in(bounding(segment), 2 * PADDING)
        return any(part_inside(segment, box.grown(1.5 * PADDING)) for box, _ in near)

    return line.is_unbroken and not any(map(crosses_a_label, line.polyline.segments))


def _crossings(line: RouteLine, obstacles: Obstacles) -> int:
    own = line.polyline.segments
    return sum(
        segments_cross(segment, other)
        for segment in own
        for other in obstacles.lines_near(bounding(segment), excluding=line)
    )
