"""Discs, segments and boxes, and their intersections."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from sheets.layout.scene import Box, Outline
from sheets.space.grid import Point
from sheets.space.index import Bounds
from sheets.space.segments import Segment, between


class Disc(NamedTuple):
    centre: Point
    radius: float

    @property
    def box(self) -> Box:
        (x, y), radius = self
        return Box(x - radius, y - radius, x + radius, y + radius)

    def scaled(self, by: float) -> "Disc":
        return Disc((self.centre[0] * by, self.centre[1] * by), self.radius * by)

    def gap_to(self, box: Box) -> float:
        return box.distance_to(self.centre) - self.radius


def box_around(centre: Point, width: float, height: float) -> Box:
    x, y = centre
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def bounding(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def corners(box: Box) -> list[Point]:
    left, top, right, bottom = box
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def overlap(one: Bounds, other: Bounds) -> bool:
    (left, top, right, bottom), (x0, y0, x1, y1) = one, other
    return left < x1 and x0 < right and top < y1 and y0 < bottom


def encloses(outer: Box, inner: Box) -> bool:
    left, top, right, bottom = inner
    return outer.left <= left <= right <= outer.right and outer.top <= top <= bottom <= outer.bottom


def nearest_in(box: Box, point: Point) -> Point:
    return min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom)


def cropped(box: Box, frame: Box) -> Box:
    return Box(*nearest_in(frame, (box.left, box.top)), *nearest_in(frame, (box.right, box.bottom)))


def middle_first(points: Sequence[Point], middle: Point | None = None) -> list[Point]:
    """Outwards from this point, or else from their mean."""
    origin = middle or [sum(axis) / len(points) for axis in zip(*points, strict=True)]
    return sorted(points, key=partial(math.dist, origin))


def angle_between(one: float, other: float) -> float:
    return abs(math.remainder(one - other, math.tau))


def part_inside(segment: Segment, box: Bounds) -> Segment | None:
    shares = shares_inside(segment, box)
    return shares and (between(*segment, shares[0]), between(*segment, shares[1]))


def shares_inside(segment: Segment, box: Bounds) -> tuple[float, float] | None:
    """How far along it is when it enters the box and leaves, by the method of Liang and Barsky."""
    (x0, y0), (x1, y1) = segment
    left, top, right, bottom = box
    enters, leaves = 0.0, 1.0
    for start, run, low, high in (x0, x1 - x0, left, right), (y0, y1 - y0, top, bottom):
        if run:
            near, far = (low, high) if run > 0 else (high, low)
            if (share := (near - start) / run) > enters:
                enters = share
            if (share := (far - start) / run) < leaves:
                leaves = share
        elif not low <= start <= high:
            return None
    return (enters, leaves) if enters <= leaves else None


def rounded(outline: Outline) -> Outline:
    """To a tenth of a point, which no one can see in a long line and which shortens an SVG."""
    commands: list[tuple[Any, ...]] = []
    for command in outline:
        if len(command) == 3:
            verb, x, y = command
            commands.append((verb, round(x * 10) / 10, round(y * 10) / 10))
        else:
            commands.append((command[0], *[round(number * 10) / 10 for number in command[1:]]))
    return tuple(commands)
