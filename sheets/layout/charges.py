"""The pictures on factions' shields. Each lies within 10 units of the origin, or nearly."""

import math
import re
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.scene import Outline
from sheets.model.setting import Emblem

_ORIGIN = (0.0, 0.0)
_UP = -math.pi / 2


class Part(NamedTuple):
    outline: Outline
    width: float = 0.0  # of its line; nought for a solid shape
    is_cut: bool = False  # the shield shows through it


def traced(path: str) -> Outline:
    """From an SVG path that has only M, L, C and Z, each written out."""
    commands = re.findall(r"([MLCZ])([^MLCZ]*)", path)
    return tuple((verb, *map(float, numbers.split())) for verb, numbers in commands)


def _solid(path: str) -> Part:
    return Part(traced(path))


def _line(path: str, width: float) -> Part:
    return Part(traced(path), width)


def _cut(path: str, width: float = 0.0) -> Part:
    return Part(traced(path), width, is_cut=True)


def _disc(x: float, y: float, radius: float, is_cut: bool = False) -> Part:
    return Part(shapes.disc((x, y), radius), is_cut=is_cut)


def _both_sides(*parts: Part) -> list[Part]:
    def flipped(outline: Outline) -> Outline:
        return tuple(
            (verb, *(n if index % 2 else -n for index, n in enumerate(numbers)))
            for verb, *numbers in outline
        )

    return [*parts, *(part._replace(outline=flipped(part.outline)) for part in parts)]


def _rosette(count: int, *corners: tuple[float, float]) -> Part:
    """Corners repeated round a circle, each a radius and a share of one repeat's turn."""
    points = (
        shapes.polar(_ORIGIN, radius, start + share * math.tau / count)
        for start in shapes.angles(count, _UP)
        for radius, share in corners
    )
    return Part(shapes.polygon(*points))


def _grain(y: float) -> Part:
    return _solid(
        f"M .7 {y} C .7 {y - 3} 2.6 {y - 4.6} 5.8 {y - 4.8} C 5.8 {y - 2} 4 {y - 0.2} .7 {y} Z"
    )


CHARGES: dict[Emblem, list[Part]] = {
    "star": [_rosette(5, (10.6, 0), (4.3, 0.5))],
    "crown": [
        _solid("M -6.6 3.6 L -8.4 -4.6 L -3.6 -.6 L 0 -7 L 3.6 -.6 L 8.4 -4.6 L 6.6 3.6 Z"),
        _solid("M -6.6 4.9 L 6.6 4.9 L 6.6 7.2 L -6.6 7.2 Z"),
        _disc(0, -7.4, 1.6),
        *_both_sides(_disc(8.3, -4.9, 1.4)),
    ],
    "scales": [
        _line("M 0 -8.4 L 0 7 M -6 -5.4 L 6 -5.4", 1.7),
        _solid("M -4.6 8.6 L -3.4 6.4 L 3.4 6.4 L 4.6 8.6 Z"),
        *_both_sides(
            _line("M 3 1.2 L 6 -5.4 L 9 1.2", 0.8),
            _solid("M 2.3 1 L 9.7 1 C 9.2 5.2 2.8 5.2 2.3 1 Z"),
        ),
    ],
    "eye": [
        _solid("M -10.4 0 C -5 -8.4 5 -8.4 10.4 0 C 5 8.4 -5 8.4 -10.4 0 Z"),
        _disc(0, 0, 4.5, is_cut=True),
        _disc(0, 0, 2.1),
    ],
    "sword": [
        _solid("M 0 -10.8 L 2.2 -7.4 L 1.8 3 L -1.8 3 L -2.2 -7.4 Z"),
        _cut("M 0 -6.4 L 0 1", 0.6),
        _line("M -5.2 2.8 C -3 4.2 3 4.2 5.2 2.8 M 0 4 L 0 8", 2),
        _disc(0, 8.8, 1.8),
    ],
    "key": [
        _disc(0, -5.4, 4.8),
        _disc(0, -5.4, 2.2, is_cut=True),
        _solid(
            "M -1.3 -2 L 1.3 -2 L 1.3 3 L 5.2 3 L 5.2 5.2 L 3.2 5.2 L 3.2 6.6 L 5.2 6.6"
            "L 5.2 8.8 L 1.3 8.8 L 1.3 10 L -1.3 10 Z"
        ),
    ],
    "anchor": [
        _line("M 0 -5 L 0 8.4 M -4 -2.8 L 4 -2.8 M -7 3 C -5 10 5 10 7 3", 1.9),
        _disc(0, -7.4, 2.8),
        _disc(0, -7.4, 1.2, is_cut=True),
        *_both_sides(_solid("M 8.2 -.6 L 9.2 5 L 4 3.2 Z")),
    ],
    "cog": [
        _rosette(8, (7, -0.3), (9.7, -0.16), (9.7, 0.16), (7, 0.3)),
        _disc(0, 0, 3.3, is_cut=True),
    ],
    "wheat": [
        _line("M 0 -3 L 0 9.6", 1.3),
        _solid("M 0 -10.6 C 2.8 -8 2.8 -5.4 0 -3.2 C -2.8 -5.4 -2.8 -8 0 -10.6 Z"),
        *_both_sides(_grain(-1.2), _grain(3.2), _grain(7.6)),
    ],
    "flame": [
        _solid(
            "M .4 -10.6 C .8 -6 7 -3.6 7 2.6 C 7 7 3.8 9.4 0 9.4 C -3.8 9.4 -7 7 -7 2.8"
            "C -7 0 -5.8 -2.4 -4.4 -4 C -4.2 -2.4 -3.6 -1.4 -2.6 -1 C -3.4 -4.6 -2.4 -8 .4 -10.6 Z"
        ),
        _cut("M .3 .6 C .8 2.8 3 3.8 3 6 C 3 9 -3 9 -3 6 C -3 4 -.8 3 .3 .6 Z"),
    ],
    "book": _both_sides(
        _solid("M .7 -4.4 C 3 -6.6 6 -6.8 8.6 -6 L 8.6 5.2 C 6 4.4 3 4.8 .7 7 Z"),
        _cut("M 2.8 -2 C 4 -2.8 5.2 -3 6.6 -2.9 M 2.8 1.6 C 4 .8 5.2 .6 6.6 .7", 0.8),
    ),
    "tower": [
        _solid(
            "M -6 -8.6 L -3.2 -8.6 L -3.2 -6.2 L -1.4 -6.2 L -1.4 -8.6 L 1.4 -8.6 L 1.4 -6.2"
            "L 3.2 -6.2 L 3.2 -8.6 L 6 -8.6 L 6 -4 L 4.2 -2.4 L 5 6.4 L 6.2 6.4 L 6.2 8.4"
            "L -6.2 8.4 L -6.2 6.4 L -5 6.4 L -4.2 -2.4 L -6 -4 Z"
        ),
        _cut("M -1.8 8.6 L -1.8 4.4 C -1.8 1.8 1.8 1.8 1.8 4.4 L 1.8 8.6 Z"),
        _cut("M 0 -2.8 L 0 -.6", 1.2),
    ],
    "sun": [
        _rosette(12, (10.5, 0), (5.9, 0.5)),
        _disc(0, 0, 5.3, is_cut=True),
        _disc(0, 0, 4.2),
    ],
    "crescent": [
        _solid(
            "M 3.6 -8.5 C -3 -11.2 -9.2 -6.2 -9.2 0 C -9.2 6.2 -3 11.2 3.6 8.5"
            "C -7 7 -7 -7 3.6 -8.5 Z"
        ),
        _disc(3.8, 0, 2.6),
    ],
    "wings": [
        _solid("M 0 -4 L 1.8 .6 L 0 8.6 L -1.8 .6 Z"),
        *_both_sides(
            _solid("M 1.9 -2.4 L 9.8 -6.6 C 9.8 -4.4 9.2 -3.2 7.8 -2.4 L 2.8 .2 Z"),
            _solid("M 2.7 1.2 L 8.8 -1.9 C 8.6 0 7.8 1.2 6.4 1.9 L 2.1 4 Z"),
            _solid("M 1.9 5 L 6.8 2.7 C 6.4 4.4 5.6 5.4 4.2 6 L 1.3 7.4 Z"),
        ),
    ],
    "hammer": [
        _solid("M -6.8 -8 L 3 -8 L 8 -5.8 L 8 -4.2 L 3 -2 L -6.8 -2 Z"),
        _cut("M -4 -8 L -4 -2", 0.7),
        _solid("M -1.3 -9.4 L 1.3 -9.4 L 1.3 2 L 1.8 9.8 L -1.8 9.8 L -1.3 2 Z"),
    ],
}
