"""The small symbols scattered over areas. Each is drawn about the origin, in one colour."""

import math
from collections.abc import Callable

from sheets.layout import shapes
from sheets.layout.scene import Circle, Colour, Outline, Paint, Path
from sheets.layout.stars import Shapes
from sheets.space.grid import Point
from sheets.support.dice import Dice

# From a colour, the radius that it must keep within, and the number of the variant wanted.
Motif = Callable[[Colour, float, int], Shapes]
VARIANTS = 12
_ORIGIN = (0.0, 0.0)


def _stroke(colour: Colour, size: float) -> Paint:
    return Paint(None, colour, round(min(0.8, max(0.35, size * 0.16)), 2))


def _scaled(size: float, *points: Point) -> list[Point]:
    return [(x * size, y * size) for x, y in points]


def _rock(dice: Dice, centre: Point, radius: float, sides: int) -> Outline:
    angles = shapes.angles(sides, dice.between(0, math.tau))
    return shapes.polygon(
        *(shapes.polar(centre, radius * dice.between(0.68, 1), a) for a in angles)
    )


def rocks(colour: Colour, size: float, variant: int) -> Shapes:
    dice = Dice("rocks", variant % 6)
    large = _rock(dice, _ORIGIN, size * dice.between(0.45, 0.8), 6)
    chips = (
        _rock(dice, shapes.polar(_ORIGIN, size * 1.15, angle), size * 0.2, 4)
        for angle in shapes.angles(1 + variant % 2, dice.between(0, math.tau))
    )
    return (Path(shapes.joined([large, *chips]), Paint(colour)),)


def compass_needle(colour: Colour, size: float, variant: int) -> Shapes:
    """Dark at one pole."""
    tilt = 0.5 + (variant % 3 - 1) * 0.3
    reaches = zip((0.45, 1.15, 0.45, 1.15), shapes.angles(4, tilt), strict=True)
    east, south, west, north = (shapes.polar(_ORIGIN, size * r, angle) for r, angle in reaches)
    return (
        Path(shapes.polygon(east, south, west, north), _stroke(colour, size * 0.8)),
        Path(shapes.polygon(east, west, north), Paint(colour)),
    )


def dust(colour: Colour, size: float, variant: int) -> Shapes:
    dice = Dice("dust", variant % 6)
    golden_angle = math.pi * (3 - math.sqrt(5))
    start, count = dice.between(0, math.tau), 11
    specks = (
        shapes.polar(_ORIGIN, size * 1.25 * math.sqrt((n + 0.5) / count), start + n * golden_angle)
        for n in range(count)
    )
    dots = [shapes.dot(speck) for speck in specks]
    return (
        Path(shapes.joined(dots[::2]), Paint(None, colour, 0.55)),
        Path(shapes.joined(dots[1::2]), Paint(None, colour, 0.85)),
    )


def charge(colour: Colour, size: float, variant: int) -> Shapes:
    minus = shapes.line((-size * 0.75, 0), (size * 0.75, 0))
    upright = shapes.line((0, -size * 0.75), (0, size * 0.75)) if variant % 3 else ()
    return (Path(minus + upright, _stroke(colour, size * 1.4)),)


def comet(colour: Colour, size: float, variant: int) -> Shapes:
    """Its tail points a twelfth of a turn further round with each variant."""
    angle = math.tau * variant / VARIANTS
    head = shapes.polar(_ORIGIN, -size * 0.65, angle)
    radius = size * 0.3
    flanks = [shapes.polar(head, radius, angle + side) for side in (-1.3, 1.3)]
    tail = shapes.line(flanks[0], shapes.polar(head, size * 1.7, angle), flanks[1])
    return Path(tail, _stroke(colour, size * 0.5)), Circle(*head, radius * 1.12, Paint(colour))


def billow(colour: Colour, size: float, variant: int) -> Shapes:
    """The top of a cloud, which nobody could take for a star."""
    side = (-1, 1)[variant % 2]
    large = shapes.arc((side * size * 0.4, size * 0.3), (size * 0.6,) * 2, math.pi, math.tau)
    small = shapes.arc((-side * size * 0.6, size * 0.3), (size * 0.4,) * 2, math.pi, math.tau)
    return (Path(large + small, _stroke(colour, size)),)


def question_mark(colour: Colour, size: float, variant: int) -> Shapes:
    hook = _scaled(
        size, (-0.45, -0.48), (-0.25, -0.85), (0.25, -0.85), (0.42, -0.42), (0.06, 0), (0, 0.32)
    )
    return (
        Path(shapes.curve(hook), _stroke(colour, size * 1.4)),
        Circle(0, size * 0.8, size * 0.15, Paint(colour)),
    )


def bolt(colour: Colour, size: float, variant: int) -> Shapes:
    points = (0.42, -1), (-0.5, 0.16), (-0.06, 0.16), (-0.4, 1), (0.5, -0.22), (0.06, -0.22)
    return (Path(shapes.polygon(*_scaled(size * (1, 0.75)[variant % 2], *points)), Paint(colour)),)
