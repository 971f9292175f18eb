"""The small icons of a diagram: moons, outposts, orbit numbers, and what players haven't found."""

import math
from functools import lru_cache

from sheets.layout import shapes
from sheets.layout.orbits.lettering import baseline
from sheets.layout.orbits.pen import closed_between
from sheets.layout.orbits.plan import NUMBER_RADIUS
from sheets.layout.scene import (
    Box,
    Circle,
    Colour,
    Lettering,
    Node,
    Outline,
    Paint,
    Path,
    Symbol,
    Text,
)
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.support.words import counted

MOON_FAN_HEIGHT = 5.0  # what a fan of moons adds below a world
MOON_COUNT_HEIGHT = 10.0  # and what a count of them adds
FLAG_HEIGHT = 7.0
ICON_SIZE = 8.0
_MOON_SPACING = 3.1
_MOON_GAP = 3.3
_MOST_MOONS_DRAWN = 10
_WIDEST_FAN = 2.3  # radians
_BACKING_PADDING = 2.0


def moons_fit(count: int, radius: float, half_width: float) -> bool:
    """Whether they can be drawn one by one, and counted at a glance."""
    orbit = radius + _MOON_GAP
    span = (count - 1) * _MOON_SPACING / orbit
    if count > _MOST_MOONS_DRAWN or span > _WIDEST_FAN:
        return False
    return orbit * math.sin(span / 2) + 1.5 <= half_width


def moon_fan(theme: Theme, count: int, x: float, y: float, radius: float) -> list[Node]:
    orbit = radius + _MOON_GAP
    angles = (math.pi / 2 + (n - (count - 1) / 2) * _MOON_SPACING / orbit for n in range(count))
    return [Symbol(*shapes.polar((x, y), orbit, angle), _moon(theme)) for angle in angles]


def moon_count(theme: Theme, count: int, x: float, top: float, half_width: float) -> list[Node]:
    """On a backing of the paper's colour, to keep it clear of whatever lies behind."""
    lettering, text = theme.lettering("label", 6), counted(count, "moon")
    if theme.fonts.width(text, lettering) / 2 + _BACKING_PADDING > half_width:
        text = f"×{count}"
    half = theme.fonts.width(text, lettering) / 2 + _BACKING_PADDING
    backing = Box(x - half, top + 1.6, x + half, top + MOON_COUNT_HEIGHT - 0.6)
    return [
        Path(pill(backing), Paint(theme.paper)),
        Text(x, baseline(backing.centre[1], lettering), text, lettering, "centre"),
    ]


def orbit_number(
    theme: Theme, number: int, colour: Colour, settled: bool, x: float, y: float
) -> list[Node]:
    lettering = Lettering("label", 6.5 if number < 10 else 6, theme.paper if settled else theme.ink)
    badge = _badge(colour if settled else theme.paper, colour, wide=number >= 100)
    return [Symbol(x, y, badge), Text(x, baseline(y, lettering), str(number), lettering, "centre")]


def flag(theme: Theme, x: float, surface: float, foot: float) -> list[Node]:
    """Its pole goes on down to `foot`, behind a world that may not be round."""
    top = surface + 0.5 - FLAG_HEIGHT
    pennant = shapes.polygon((x, top), (x + 4.8, top + 1.8), (x, top + 3.6))
    pole = shapes.line((x, foot), (x, top))
    return [Path(pennant, Paint(theme["page.accent"])), Path(pole, Paint(None, theme.ink, 0.6))]


def station(theme: Theme, x: float, y: float) -> Node:
    return Symbol(x, y, _station(theme))


def held_back(theme: Theme, x: float, y: float) -> Node:
    return Symbol(x, y, _closed_eye(theme))


def pill(box: Box) -> Outline:
    radius, middle = box.height / 2, box.centre[1]
    right = shapes.arc((box.right - radius, middle), (radius, radius), -math.pi / 2, math.pi / 2)
    left = shapes.arc((box.left + radius, middle), (radius, radius), math.pi / 2, 1.5 * math.pi)
    return closed_between(right, left)


@lru_cache(maxsize=64)
def _badge(fill: Colour, edge: Colour, wide: bool) -> Shapes:
    paint = Paint(fill, edge, 0.6)
    if wide:
        return (Path(pill(Box(-7, -NUMBER_RADIUS, 7, NUMBER_RADIUS)), paint),)
    return (Circle(0, 0, NUMBER_RADIUS, paint),)


@lru_cache(maxsize=8)
def _moon(theme: Theme) -> Shapes:
    return (Circle(0, 0, 1.1, Paint(theme["body.cloud"], theme.ink, 0.4)),)


@lru_cache(maxsize=8)
def _station(theme: Theme) -> Shapes:
    diamond = shapes.polygon(*(shapes.polar((0, 0), 2.5, angle) for angle in shapes.angles(4)))
    return Path(diamond, Paint(theme.paper, theme.ink, 0.55)), Circle(0, 0, 0.7, Paint(theme.ink))


@lru_cache(maxsize=8)
def _closed_eye(theme: Theme) -> Shapes:
    lids = (("M", -3, 0), ("C", -1.4, -2.3, 1.4, -2.3, 3, 0), ("C", 1.4, 2.3, -1.4, 2.3, -3, 0))
    stroke = shapes.line((-2.2, 2.2), (2.2, -2.2))
    accent = theme["page.accent"]
    return (
        Circle(0, 0, 4, Paint(accent)),
        Path(lids, Paint(theme.paper)),
        Circle(0, 0, 1.05, Paint(accent)),
        Path(stroke, Paint(None, accent, 1.3)),
        Path(stroke, Paint(None, theme.paper, 0.55)),
    )
