"""The signs for worlds, gas giants, bases and travel zones. Each is drawn about the origin."""

import math
from functools import lru_cache

from sheets.layout import shapes, stars
from sheets.layout.charges import traced
from sheets.layout.scene import Circle, Outline, Paint, Path
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.model.records import TravelZone
from sheets.view.profiles import BaseKind, WorldKind, world_kind
from sheets.view.types import SystemView

SIGN_RADIUS = 2.5
WITHIN_A_RING = 0.58  # how much of a small ring its world fills
_ORIGIN = (0.0, 0.0)
# Across, down and radius, as shares of the world's radius.
_ROCKS = (
    (-0.85, 0.1, 0.2),
    (-0.4, -0.5, 0.26),
    (-0.3, 0.55, 0.2),
    (0.05, 0.0, 0.3),
    (0.35, -0.65, 0.17),
    (0.45, 0.6, 0.24),
    (0.85, -0.1, 0.2),
)
_ZONE_TINTS: dict[TravelZone, float] = {"amber": 0.15, "red": 0.13}


def system_shapes(system: SystemView, radius: float, theme: Theme) -> Shapes:
    """Its main world or, until that is surveyed, its star."""
    kind, star = world_kind(system), system.stars[0]
    if kind == "unsurveyed":
        return unsurveyed_shapes(star.letter, radius, theme)
    return world_shapes(kind, radius, theme)


@lru_cache(maxsize=64)
def unsurveyed_shapes(letter: str, radius: float, theme: Theme) -> Shapes:
    rays = shapes.joined(
        shapes.line(*(shapes.polar(_ORIGIN, reach * radius, angle) for reach in (0.68, 1)))
        for angle in shapes.angles(8)
    )
    star = stars.symbol_shapes(theme, "dwarf", theme.star(letter), radius * 0.46)
    return Circle(0, 0, radius, Paint(theme.paper)), Path(rays, Paint(None, theme.ink, 0.5)), *star


@lru_cache(maxsize=64)
def world_shapes(kind: WorldKind, radius: float, theme: Theme) -> Shapes:
    if kind == "belt":
        rocks = (Circle(x * radius, y * radius, r * radius, Paint(theme.ink)) for x, y, r in _ROCKS)
        return Circle(0, 0, radius, Paint(theme.paper)), *rocks
    fill = theme["body.sea"] if kind == "wet" else theme.paper
    return (Circle(0, 0, radius * 0.92, Paint(fill, theme.ink, radius * 0.16)),)


@lru_cache(maxsize=4)
def gas_giant_shapes(theme: Theme) -> Shapes:
    ring = shapes.ellipse(_ORIGIN, (3.1, 0.85), -0.45)
    return Circle(0, 0, 1.65, Paint(theme.ink)), Path(ring, Paint(None, theme.ink, 0.45))


@lru_cache(maxsize=16)
def base_shapes(kind: BaseKind, theme: Theme) -> Shapes:
    outlines: dict[BaseKind, Outline] = {
        "naval": _five_pointed_star(),
        "scout": traced("M 0 -2.2 L 2.3 1.9 L -2.3 1.9 Z"),
        "other": traced("M -1.7 -1.7 L 1.7 -1.7 L 1.7 1.7 L -1.7 1.7 Z"),
    }
    return (Path(outlines[kind], Paint(theme.ink)),)


def _five_pointed_star() -> Outline:
    angles = enumerate(shapes.angles(10, -math.pi / 2))
    return shapes.polygon(*(shapes.polar((0, 0.2), 1.2 if n % 2 else 2.9, at) for n, at in angles))


def zone_tint(zone: TravelZone, radius: float, theme: Theme) -> Circle:
    return Circle(0, 0, radius, Paint(theme.tint(theme[f"travel.{zone}"], _ZONE_TINTS[zone])))


def zone_paint(zone: TravelZone, theme: Theme) -> Paint:
    """They differ in more than colour."""
    colour = theme[f"travel.{zone}"]
    return Paint(None, colour, 1.6) if zone == "red" else Paint(None, colour, 1.1, (1.7, 2.5))


def zone_ring(zone: TravelZone, radius: float, theme: Theme) -> Shapes:
    return zone_tint(zone, radius, theme), Circle(0, 0, radius, zone_paint(zone, theme))
