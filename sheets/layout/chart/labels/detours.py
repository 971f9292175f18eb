"""Bending a route aside, to make room for a name that has none."""

import math
from collections.abc import Mapping

from sheets.layout.chart.geometry import (
    Segment,
    bounding,
    part_inside,
    segments_cross,
)
from sheets.layout.chart.labels.constraints import PADDING
from sheets.layout.chart.lines.routes import Lane, lay_lane, place_badge
from sheets.layout.chart.markers import Marker
from sheets.layout.chart.obstacles import Room
from sheets.layout.scene import Box
from sheets.view.types import SystemView

_BOWS = (0.05, -0.05, 0.1, -0.1, 0.16, -0.16)  # as shares of the route's length
_DEEPEST_BOW = 30.0


def make_way(box: Box, lanes: list[Lane], markers: Mapping[SystemView, Marker], room: Room) -> bool:
    """If one route is all that crosses the box, try to lay it again so that it doesn't."""
    old, *others = room.crossing(box.grown(PADDING))
    if others or not isinstance(old, Lane):
        return False
    crossings = _crossings(old, room)
    parts = [old, old.badge] if old.badge else [old]
    room.lift(parts)
    room.claim(box, box)
    for share in _BOWS:
        bow = math.copysign(min(_DEEPEST_BOW, abs(share) * math.dist(*old.line)), share)
        new = lay_lane(old.route, old.line, markers, room, bow)
        if _is_sound(new, room) and _crossings(new, room) <= crossings:
            new.badge = place_badge(new, room)
            if new.badge:
                room.release(box)
                room.add_line(new.course.segments, new)
                room.add_symbol([new.badge])
                lanes[lanes.index(old)] = new
                return True
    room.release(box)
    room.put_back(parts)
    return False


def _is_sound(lane: Lane, room: Room) -> bool:
    def strikes_a_label(segment: Segment) -> bool:
        claims = room.claims_on(bounding(segment).grown(2 * PADDING)).values()
        return any(part_inside(segment, claim.grown(1.5 * PADDING)) for claim in claims)

    return len(lane.course.runs) == 1 and not any(map(strikes_a_label, lane.course.segments))


def _crossings(lane: Lane, room: Room) -> int:
    own = lane.course.segments
    return sum(
        segments_cross(segment, other)
        for segment in own
        for other in room.lines_near(bounding(segment), but_for=lane)
    )
