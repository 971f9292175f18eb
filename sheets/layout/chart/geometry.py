"""Discs, segments and boxes, and their intersections."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

from sheets.layout.scene import Box, Outline
from sheets.space.grid import Point
from sheets.space.segments import Segment, between


class Disc(NamedTuple):
    centre: Point
    radius: float

    @property
    def box(self) -> Box:
        return box_around(self.centre, 2 * self.radius, 2 * self.radius)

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


def overlap(one: Box, other: Box) -> bool:
    return (
        one.left < other.right
        and other.left < one.right
        and one.top < other.bottom
        and other.top < one.bottom
    )


def encloses(outer: Box, inner: Box) -> bool:
    return outer.holds((inner.left, inner.top)) and outer.holds((inner.right, inner.bottom))


def nearest_in(box: Box, point: Point) -> Point:
    return min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom)


def angle_between(one: float, other: float) -> float:
    return abs(math.remainder(one - other, math.tau))


def part_inside(segment: Segment, box: Box) -> Segment | None:
    """The segment clipped to the box, by the method of Liang and Barsky."""
    (x0, y0), (x1, y1) = segment
    enters, leaves = 0.0, 1.0
    for start, run, low, high in (
        (x0, x1 - x0, box.left, box.right),
        (y0, y1 - y0, box.top, box.bottom),
    ):
        if run:
            first, second = (low - start) / run, (high - start) / run
            enters, leaves = max(enters, min(first, second)), min(leaves, max(first, second))
        elif not low <= start <= high:
            return None
    if enters > leaves:
        return None
    return between(*segment, enters), between(*segment, leaves)


def rounded(outline: Outline) -> Outline:
    """To a tenth of a point, which no one can see in a long line and which shortens an SVG."""
    return tuple(map(_rounded_command, outline))


def _rounded_command(command: tuple[Any, ...]) -> tuple[Any, ...]:
    if len(command) == 3:  # as nearly all are
        return command[0], round(command[1] * 10) / 10, round(command[2] * 10) / 10
    return command[0], *[round(number * 10) / 10 for number in command[1:]]
