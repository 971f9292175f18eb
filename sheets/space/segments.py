"""Straight lines between two points."""

import math

from sheets.space.grid import Point

Segment = tuple[Point, Point]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def bearing(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def nearest_on(segment: Segment, point: Point) -> Point:
    (x0, y0), (x1, y1) = segment
    across, down = x1 - x0, y1 - y0
    along = (point[0] - x0) * across + (point[1] - y0) * down
    share = min(1, max(0, along / (across**2 + down**2 or 1)))
    return between(*segment, share)


def distance_to_segment(point: Point, segment: Segment) -> float:
    return math.dist(point, nearest_on(segment, point))


def segments_cross(one: Segment, other: Segment) -> bool:
    def separates(line: Segment, ends: Segment) -> bool:
        (x0, y0), (x1, y1) = line
        first, second = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in ends)
        return first * second < 0

    return separates(one, other) and separates(other, one)
