"""The symbols of stars, at any size."""

import math
from collections.abc import Callable
from functools import lru_cache

from sheets.layout import shapes
from sheets.layout.scene import Circle, Colour, Group, Node, Paint, Path, Symbol
from sheets.layout.theme import Theme, mix
from sheets.view.types import StarView

Shapes = tuple[Path | Circle, ...]
_ORIGIN = (0.0, 0.0)
_TILT = -0.42

# The radius of each symbol on the map, in points, and how far past that its ornament reaches.
SYMBOLS = {
    "dwarf": (2.3, 1.0),
    "sub-dwarf": (3.0, 1.0),
    "main-sequence": (3.7, 1.0),
    "sub-giant": (4.5, 1.0),
    "giant": (5.4, 1.0),
    "supergiant": (5.4, 1.3),
    "protostar": (2.9, 1.7),
    "neutron-star": (3.3, 1.0),
    "pulsar": (2.0, 3.1),
    "quasar": (2.4, 2.7),
    "black-hole": (3.0, 1.9),
    "massive-black-hole": (4.0, 1.7),
}
LIVING = ("dwarf", "sub-dwarf", "main-sequence", "sub-giant", "giant", "supergiant", "protostar")


def map_radius(star: StarView) -> float:
    """A star is as large as its kind or, where it has one, its size category."""
    radius = SYMBOLS[star.symbol][0]
    if star.size is None:
        return radius
    if star.symbol == "main-sequence":
        return round(2.0 + 0.34 * min(star.size, 12), 2)
    return round(radius * (0.75 + 0.025 * min(star.size, 12)), 2)


def extent(star: StarView, radius: float) -> float:
    return radius * SYMBOLS[star.symbol][1]


def star_symbol(theme: Theme, star: StarView, x: float, y: float, radius: float) -> list[Node]:
    colour = theme.star(star.letter)
    symbol = Symbol(x, y, symbol_shapes(theme, star.symbol, colour, radius))
    if not (theme.glow and star.symbol in LIVING):
        return [symbol]
    return [glow(colour, x, y, radius), symbol]


def glow(colour: Colour, x: float, y: float, radius: float) -> Node:
    return Group([Symbol(0, 0, _haze(colour))], x, y, radius)


@lru_cache(maxsize=64)
def _haze(colour: Colour) -> Shapes:
    haze = Paint(fill=colour, opacity=0.05)
    return tuple(Circle(0, 0, size, haze) for size in (2.4, 2.05, 1.78, 1.57, 1.41, 1.28, 1.17))


@lru_cache(maxsize=4096)
def symbol_shapes(theme: Theme, symbol: str, colour: Colour, radius: float) -> Shapes:
    outline = theme["star.outline"]
    if theme.glow and symbol in LIVING:
        outline = mix(colour, outline, 0.55)
    body = Paint(colour, outline, min(0.9, 0.3 + radius / 16))
    return _DRAWINGS.get(symbol, _plain)(theme, radius, body)


@lru_cache(maxsize=256)
def companion_shapes(theme: Theme, symbol: str, letter: str, radius: float) -> Shapes:
    """Too small for ornament: a dot of its colour, or a ring and a core if it is a dead star."""
    body = Paint(theme.star(letter), theme["star.outline"], 0.4)
    if symbol in LIVING:
        return _plain(theme, radius, body)
    if symbol.endswith("black-hole"):
        disk = shapes.line(*(shapes.polar(_ORIGIN, radius * side, _TILT) for side in (-1.3, 1.3)))
        hole = Circle(0, 0, radius * 0.85, body._replace(fill=theme["star.void"]))
        return hole, Path(disk, Paint(None, theme["star.accretion"], 0.5))
    return _neutron_star(theme, radius, body)


def name_of(symbol: str) -> str:
    return symbol.replace("-", " ").capitalize().replace("Sub ", "Sub-")


def _plain(theme: Theme, radius: float, body: Paint) -> Shapes:
    return (Circle(0, 0, radius, body),)


def _supergiant(theme: Theme, radius: float, body: Paint) -> Shapes:
    rays = shapes.joined(
        shapes.line(*(shapes.polar(_ORIGIN, radius * reach, angle) for reach in (1.13, 1.28)))
        for angle in shapes.angles(16)
    )
    return Path(rays, body._replace(fill=None)), Circle(0, 0, radius, body)


def _protostar(theme: Theme, radius: float, body: Paint) -> Shapes:
    gap = math.tau * radius * 1.6 / 14
    cocoon = Paint(None, body.stroke, body.width * 1.5, dash=(0.01, round(gap, 2)))
    return Circle(0, 0, radius * 1.6, cocoon), Circle(0, 0, radius, body)


def _neutron_star(theme: Theme, radius: float, body: Paint) -> Shapes:
    shell = Circle(0, 0, radius, body._replace(fill=theme.paper))
    return shell, Circle(0, 0, radius * 0.42, Paint(body.stroke))


def _pulsar(theme: Theme, radius: float, body: Paint) -> Shapes:
    beams = shapes.joined(
        shapes.polygon(
            _ORIGIN, *(shapes.polar(_ORIGIN, radius * 3.1, angle + side) for side in (-0.24, 0.24))
        )
        for angle in shapes.angles(2, -0.95)
    )
    return Path(beams, Paint(theme["star.beam"])), *_neutron_star(theme, radius, body)


def _quasar(theme: Theme, radius: float, body: Paint) -> Shapes:
    reaches = (2.7, 0.75, 1.6, 0.75) * 4
    angles = shapes.angles(len(reaches))
    points = (shapes.polar(_ORIGIN, radius * r, a) for r, a in zip(reaches, angles, strict=True))
    flash = Path(shapes.polygon(*points), Paint(theme["star.accretion"]))
    return flash, Circle(0, 0, radius * 0.6, Paint(theme.paper))


def _black_hole(theme: Theme, radius: float, body: Paint, reach: float = 1.85) -> Shapes:
    radii = radius * reach, radius * 0.55
    disk = Paint(None, theme["star.accretion"], radius * 0.22)
    near_side = shapes.arc(_ORIGIN, radii, 0, math.pi, _TILT)
    across_the_hole = shapes.arc(_ORIGIN, radii, 0.75, math.pi - 0.75, _TILT)
    return (
        Path(shapes.arc(_ORIGIN, radii, math.pi, math.tau, _TILT), disk),
        Circle(0, 0, radius, body._replace(fill=theme["star.void"])),
        Path(across_the_hole, Paint(None, theme.paper, radius * 0.44)),
        Path(near_side, disk),
    )


def _massive_black_hole(theme: Theme, radius: float, body: Paint) -> Shapes:
    lensed_light = Circle(0, 0, radius * 1.3, Paint(None, theme["star.accretion"], radius * 0.13))
    return lensed_light, *_black_hole(theme, radius, body, reach=1.65)


_DRAWINGS: dict[str, Callable[[Theme, float, Paint], Shapes]] = {
    "supergiant": _supergiant,
    "protostar": _protostar,
    "neutron-star": _neutron_star,
    "pulsar": _pulsar,
    "quasar": _quasar,
    "black-hole": _black_hole,
    "massive-black-hole": _massive_black_hole,
}
