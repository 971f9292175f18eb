"""Outlines from points."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain

from sheets.layout.scene import Box, Outline
from sheets.space.grid import Point

_QUARTER_HANDLE = 4 / 3 * math.tan(math.pi / 8)


def polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def angles(count: int, start: float = 0.0) -> list[float]:
    """Angles evenly spaced around a circle."""
    return [start + math.tau * step / count for step in range(count)]


def line(*points: Point) -> Outline:
    return (("M", *points[0]), *[("L", *point) for point in points[1:]])


def dot(point: Point) -> Outline:
    """The cheapest of dots: a line of no length, which is as wide as its stroke."""
    return line(point, (point[0] + 0.02, point[1]))


def polygon(*points: Point) -> Outline:
    return (*line(*points), ("Z",))


def rectangle(box: Box) -> Outline:
    left, top, right, bottom = box
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(chain.from_iterable(outlines))


def curve(points: Sequence[Point], closed: bool = False) -> Outline:
    """A smooth line through every point (a Catmull-Rom spline)."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    commands: list[tuple[object, ...]] = [("M", *points[0])]
    for index in range(len(padded) - 3):
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = padded[index : index + 4]
        leaving = x1 + (x2 - x0) / 6, y1 + (y2 - y0) / 6
        arriving = x2 - (x3 - x1) / 6, y2 - (y3 - y1) / 6
        commands.append(("C", *leaving, *arriving, x2, y2))
    if closed:
        commands.append(("Z",))
    return tuple(commands)


def arc(centre: Point, radii: Point, start: float, end: float, tilt: float = 0.0) -> Outline:
    """Part of an ellipse, between two angles that run clockwise from the right."""
    cos, sin = math.cos(tilt), math.sin(tilt)

    def at(angle: float, along_tangent: float = 0.0) -> Point:
        x = radii[0] * (math.cos(angle) - along_tangent * math.sin(angle))
        y = radii[1] * (math.sin(angle) + along_tangent * math.cos(angle))
        return centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos

    pieces = max(1, math.ceil(abs(end - start) / (math.pi / 2) - 1e-9))
    step = (end - start) / pieces
    handle = 4 / 3 * math.tan(step / 4)
    starts = [start + step * piece for piece in range(pieces)]
    curves = (("C", *at(a, handle), *at(a + step, -handle), *at(a + step)) for a in starts)
    return (("M", *at(start)), *curves)


def ellipse(centre: Point, radii: Point, tilt: float = 0.0) -> Outline:
    """Written out, since it is drawn too often to go by way of `arc`."""
    (x, y), cos, sin = centre, math.cos(tilt), math.sin(tilt)
    ax, ay, bx, by = radii[0] * cos, radii[0] * sin, -radii[1] * sin, radii[1] * cos
    commands: list[tuple[object, ...]] = [("M", x + ax, y + ay)]
    for _ in range(4):
        leaving = x + ax + bx * _QUARTER_HANDLE, y + ay + by * _QUARTER_HANDLE
        arriving = x + bx + ax * _QUARTER_HANDLE, y + by + ay * _QUARTER_HANDLE
        commands.append(("C", *leaving, *arriving, x + bx, y + by))
        ax, ay, bx, by = bx, by, -ax, -ay
    return (*commands, ("Z",))


def disc(centre: Point, radius: float) -> Outline:
    return ellipse(centre, (radius, radius))
