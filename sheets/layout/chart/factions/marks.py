"""The small signs beside a system: a capital, a dispute, a travel zone, a base and flares."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from sheets.layout import shapes
from sheets.layout.charges import traced
from sheets.layout.chart.choice import cheapest
from sheets.layout.chart.danger import burst_shapes
from sheets.layout.chart.geometry import Disc, angle_between, encloses
from sheets.layout.chart.markers import Mark, Marker, Sign
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.recall import recalled
from sheets.layout.emblems import emblem_nodes
from sheets.layout.scene import Node, Paint, Path, Symbol
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.view.powers import is_disputed
from sheets.view.types import SystemView
from sheets.view.weather import is_flaring

_RADII: dict[Sign, float] = {
    "capital": 6.4,
    "contested": 3.7,
    "red": 4.7,
    "amber": 4.7,
    "base": 3.7,
    "flare": 3.0,
}
_SPACING = 0.7
# From the top and then leftwards, since labels prefer the right.
_SIDES = [math.radians(-90 - 15 * step) for step in range(24)]
_ROUTE_GAP = 1.5
_ROOM_FOR_OTHERS = 4.0


def signs_of(system: SystemView) -> list[Sign]:
    shown: dict[Sign, object] = {
        "capital": system.is_capital,
        "contested": is_disputed(system),
        "red": system.travel_zone == "red",
        "amber": system.travel_zone == "amber",
        "base": system.bases,
        "flare": is_flaring(system),
    }
    return [sign for sign, is_shown in shown.items() if is_shown]


def place_marks(marker: Marker, route_bearings: Sequence[float], obstacles: Obstacles) -> None:
    """Each touches the first star if it can, on the side that is clearest."""
    for sign in signs_of(marker.system):
        search = partial(_clearest, marker, _RADII[sign], route_bearings, obstacles)
        given = _clearest, marker.footprint, sign, route_bearings
        best = recalled(search, given, [obstacles], marker)
        marker.marks.append(Mark(sign, best))
        obstacles.add_symbol([best], marker)


def _clearest(
    marker: Marker, radius: float, route_bearings: Sequence[float], obstacles: Obstacles
) -> Disc:
    def faults(side: float) -> tuple[bool, bool, bool, int]:
        disc = _beside(marker, radius, side)
        away = math.dist(marker.centre, disc.centre)
        spread = math.asin(min(1, (radius + _ROUTE_GAP) / away))
        return (
            not encloses(obstacles.frame, disc.box),
            _crowds_another(disc, marker, obstacles),
            any(angle_between(side, route) < spread for route in route_bearings),
            round(away / 2),
        )

    touching = round((marker.discs[0].radius + radius + _SPACING) / 2)
    best = cheapest(_SIDES, faults, ideal=(False, False, False, touching)) or _SIDES[0]
    return _beside(marker, radius, best)


def _beside(marker: Marker, radius: float, side: float) -> Disc:
    away = marker.discs[0].radius + radius + _SPACING
    while True:
        disc = Disc(shapes.polar(marker.centre, away, side), radius)
        if all(_gap(disc, other) > _SPACING / 2 for other in marker.footprint):
            return disc
        away += 1


def _crowds_another(disc: Disc, marker: Marker, obstacles: Obstacles) -> bool:
    near = obstacles.symbols_near(disc.box, _ROOM_FOR_OTHERS)
    return any(
        owner is not marker and _gap(disc, other) < _ROOM_FOR_OTHERS for other, owner in near
    )


def _gap(one: Disc, other: Disc) -> float:
    return math.dist(one.centre, other.centre) - one.radius - other.radius


def draw_mark(mark: Mark, system: SystemView, theme: Theme) -> list[Node]:
    if mark.sign == "capital" and system.faction:
        return emblem_nodes(system.faction, mark.disc.box.grown(-0.5), theme)
    return [Symbol(*mark.disc.centre, sign_shapes(mark.sign, theme))]


@lru_cache(maxsize=16)
def sign_shapes(sign: Sign, theme: Theme) -> Shapes:
    ink, paper = theme.ink, theme.paper
    if sign == "flare":
        return burst_shapes(theme, _RADII[sign])
    if sign == "amber":
        amber = theme["travel.amber"]
        triangle = traced("M 0 -4.4 L 4.4 3.3 L -4.4 3.3 Z")
        return (
            Path(triangle, Paint(theme.tint(amber, 0.55), amber, 0.9)),
            Path(traced("M 0 -1.6 L 0 .5 M 0 2 L 0 2.02"), Paint(None, ink, 1)),
        )
    if sign == "red":
        corners = (shapes.polar((0, 0), 4.7, angle) for angle in shapes.angles(8, math.pi / 8))
        return (
            Path(shapes.polygon(*corners), Paint(theme["travel.red"])),
            Path(traced("M -2.9 -.9 L 2.9 -.9 L 2.9 .9 L -2.9 .9 Z"), Paint(paper)),
        )
    if sign == "contested":
        blades = traced("M -2.9 -2.9 L 2.8 2.8 M 2.9 -2.9 L -2.8 2.8")
        swords = blades + traced("M .7 2.5 L 2.5 .7 M -.7 2.5 L -2.5 .7")
        return Path(swords, Paint(None, paper, 2)), Path(swords, Paint(None, ink, 0.85))
    flag = traced("M -2 3.1 L -2 -3 L 3 -1.2 L -2 .6")
    return Path(flag, Paint(None, paper, 1.8)), Path(flag, Paint(ink, ink, 0.7))
