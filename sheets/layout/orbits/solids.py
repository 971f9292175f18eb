"""Built things, as solids: flat faces, lit from the left and painted from back to front."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.orbits.pen import CENTRE, Pen
from sheets.layout.scene import Outline, Paint, Path
from sheets.space.grid import Point

Vector = tuple[float, float, float]
Profile = Sequence[Point]  # each a radius and a height, from the bottom up the outside

ORIGIN, UP = (0.0, 0.0, 0.0), (0.0, 0.0, 1.0)
_LIGHT = (-0.7, -0.45, 0.55)
_ROUND_SIDES = (10, 16, 20, 28, 40)  # at each level of detail
_FEW_SIDES = 6
_DARKEST = -0.7
_IN_SHADOW = -0.35  # the tone below which a face is black, where there are no tints
_LONGEST_FACE = 0.35  # a longer one would be painted in the wrong order


class _Face(NamedTuple):
    depth: float
    corners: Sequence[Point]
    colour: str
    tone: float
    has_edges: bool


def on_circle(radius: float, angle: float, height: float = 0.0) -> Vector:
    return *shapes.polar(CENTRE, radius, angle), height


class Solid:
    """Its upright leans towards the viewer by `lean`, and then over to the right by `roll`."""

    def __init__(self, pen: Pen, lean: float = 0.45, roll: float = 0.0) -> None:
        self._pen = pen
        turn, roll = pen.dice.between(0.35, 0.65), roll + pen.tilt / 2
        across, away = on_circle(1, turn), on_circle(1, turn + math.pi / 2)
        down = _sum(away, math.sin(lean), UP, -math.cos(lean))
        self._axes = (
            _sum(across, math.cos(roll), down, -math.sin(roll)),
            _sum(across, math.sin(roll), down, math.cos(roll)),
            _sum(away, math.cos(lean), UP, math.sin(lean)),
        )
        self._faces: list[_Face] = []

    def lathe(
        self, profile: Profile, colour: str, at: Vector = ORIGIN, axis: Vector = UP, sides: int = 0
    ) -> None:
        """A profile turned about an axis. With a few sides it is a prism or a pyramid."""
        most = _ROUND_SIDES[self._pen.detail]
        sides = min(sides or most, most)
        # Close up, the seams between faces show, as those between plates would.
        has_edges = sides <= _FEW_SIDES or self._pen.detail > 0
        axis = _unit(axis)
        first = _unit(_cross(axis, (0, 1, 0) if abs(axis[2]) > 0.9 else UP))
        first, second, axis, at = map(self._seen, (first, _cross(axis, first), axis, at))
        turns = shapes.angles(sides, math.pi / sides)
        spokes = [_sum(first, math.cos(a), second, math.sin(a)) for a in turns]
        for (r0, h0), (r1, h1) in pairwise(profile):
            low, high = _sum(at, 1, axis, h0), _sum(at, 1, axis, h1)
            if h0 == h1 and not (r0 and r1):
                cap = [_sum(low, 1, spoke, r0 + r1) for spoke in spokes]
                self._add(cap, _sum(axis, r0 - r1, ORIGIN, 0), colour, has_edges)
                continue
            for one, other in pairwise([*spokes, spokes[0]]):
                normal = _sum(_sum(one, 0.5, other, 0.5), h1 - h0, axis, r0 - r1)
                if normal[2] > 0:  # it faces the viewer
                    edges = (low, one, r0), (low, other, r0), (high, other, r1), (high, one, r1)
                    corners = [_sum(middle, 1, spoke, radius) for middle, spoke, radius in edges]
                    self._add(corners, normal, colour, has_edges)

    def rod(self, start: Vector, end: Vector, radius: float, colour: str, sides: int = 4) -> None:
        length = math.dist(start, end)
        steps = math.ceil(length / _LONGEST_FACE)
        wall = [(radius, length * step / steps) for step in range(steps + 1)]
        self.lathe([(0, 0), *wall, (0, length)], colour, start, _sum(end, 1, start, -1), sides)

    def ball(self, at: Vector, radius: float, colour: str) -> None:
        """One that shines by its own light."""
        (x, y, z), tints = self._seen(at), self._pen.theme.tints
        for share, tone in ((1.0, 0.0), (0.85, 0.15), (0.65, 0.3))[: 1 + 2 * tints]:
            rim = [shapes.polar((x, y), radius * share, angle) for angle in shapes.angles(48)]
            self._faces.append(_Face(z, rim, colour, tone, not tints))

    def draw(self) -> None:
        """As large as fits the pen's circle."""
        pen = self._pen
        points = [corner for face in self._faces for corner in face.corners]
        x, y = middle = [(min(axis) + max(axis)) / 2 for axis in zip(*points, strict=True)]
        scale = 0.98 / max(math.dist(middle, point) for point in points)
        faces = sorted(self._faces, key=lambda face: face.depth)
        outlines = [
            pen.polygon(*(((u - x) * scale, (v - y) * scale) for u, v in face.corners))
            for face in faces
        ]
        silhouette = Paint(None, pen.colour("outline"), pen.hairline * 2.4)
        pen.nodes.append(Path(shapes.joined(outlines), silhouette))
        pen.nodes += map(self._painted, faces, outlines)

    def _painted(self, face: _Face, outline: Outline) -> Path:
        pen, theme = self._pen, self._pen.theme
        if theme.tints:
            fill = pen.colour(face.colour, face.tone)
            seam = pen.colour(face.colour, face.tone - 0.2)
        else:
            fill = theme.ink if face.tone < _IN_SHADOW else pen.colour(face.colour)
            seam = theme.paper if fill == theme.ink and pen.detail else theme.ink
        edge = seam if face.has_edges else fill
        return Path(outline, Paint(fill, edge, round(pen.hairline / 2, 2)))

    def _seen(self, vector: Vector) -> Vector:
        right, down, near = self._axes
        return _dot(vector, right), _dot(vector, down), _dot(vector, near)

    def _add(self, corners: Sequence[Vector], normal: Vector, colour: str, has_edges: bool) -> None:
        if normal[2] > 0:
            depth = sum(z for _, _, z in corners) / len(corners)
            tone = max(_DARKEST, round(0.75 * _dot(_unit(normal), _LIGHT) - 0.28, 2))
            self._faces.append(
                _Face(depth, [each[:2] for each in corners], colour, tone, has_edges)
            )


def hoop(radius: float, width: float, depth: float, height: float = 0.0) -> Profile:
    inner, low, high = radius - width, height - depth / 2, height + depth / 2
    return (inner, low), (radius, low), (radius, high), (inner, high), (inner, low)


def _sum(one: Vector, share: float, other: Vector, other_share: float) -> Vector:
    return (
        one[0] * share + other[0] * other_share,
        one[1] * share + other[1] * other_share,
        one[2] * share + other[2] * other_share,
    )


def _dot(one: Vector, other: Vector) -> float:
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2]


def _cross(one: Vector, other: Vector) -> Vector:
    (a, b, c), (x, y, z) = one, other
    return b * z - c * y, c * x - a * z, a * y - b * x


def _unit(vector: Vector) -> Vector:
    return _sum(vector, 1 / math.hypot(*vector), ORIGIN, 0)
