"""A system on the map: its first star, with the companions drawn small around it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sheets.layout import shapes, stars
from sheets.layout.chart.geometry import Disc, angle_between, bearing, encloses
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box, Node, Symbol
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.view.types import SystemView

COMPANION = 1.6
_SMALLEST_COMPANION = 1.15  # in a cluster
_FEW = 4
_SPACING = 0.55
_ELBOW = 2.0  # around each of the systems that share a cell
# Lower left first, since names prefer the right.
_SIDES = [math.radians(degrees) for degrees in (135, 225, 45, 315, 180, 90, 270, 0)]
_CLEAR_OF_ROUTES = math.radians(42)


@dataclass(frozen=True, eq=False)
class Marker:
    system: SystemView
    discs: list[Disc]  # all that each star covers, in the order of the system's stars

    @property
    def centre(self) -> Point:
        return self.discs[0].centre


def star_sites(systems: Sequence[SystemView], projection: Projection) -> dict[SystemView, Point]:
    """The middle of each system's cell or, where several share one, a ring about it."""
    sharing = defaultdict(list)
    for system in systems:
        sharing[system.at].append(system)
    sites = {}
    for cell, group in sharing.items():
        centre = projection.centre(cell)
        widest = max(_first_star(system, centre).radius for system in group) + _ELBOW
        away = widest / math.sin(math.pi / len(group)) if len(group) > 1 else 0
        for system, angle in zip(group, shapes.turns(len(group), -math.pi / 2), strict=True):
            sites[system] = shapes.polar(centre, away, angle)
    return sites


def _first_star(system: SystemView, centre: Point) -> Disc:
    first = system.stars[0]
    return Disc(centre, stars.extent(first, stars.map_radius(first)))


def marker_for(
    system: SystemView, centre: Point, route_bearings: Sequence[float], frame: Box
) -> Marker:
    primary = _first_star(system, centre)

    def merit(companions: list[Disc]) -> tuple[int, float]:
        angles = [bearing(centre, disc.centre) for disc in companions]
        apart = (angle_between(angle, route) for angle in angles for route in route_bearings)
        return sum(encloses(frame, d.box) for d in companions), min([_CLEAR_OF_ROUTES, *apart])

    return Marker(system, [primary, *max(_gatherings(system, primary), key=merit, default=[])])


def _gatherings(system: SystemView, primary: Disc) -> Iterator[list[Disc]]:
    """The ways in which the companions can stand, or as many of them as fit in one ring."""
    companions = len(system.stars) - 1
    radius = COMPANION if companions <= _FEW else _SMALLEST_COMPANION
    orbit = primary.radius + radius + _SPACING
    step = 2 * math.asin((radius + _SPACING / 2) / orbit)
    count = min(companions, int(math.tau / step))
    for middle in _SIDES if companions else ():
        angles = (middle + step * (number - (count - 1) / 2) for number in range(count))
        yield [Disc(shapes.polar(primary.centre, orbit, angle), radius) for angle in angles]


def draw_marker(marker: Marker, theme: Theme) -> list[Node]:
    first, *companions = marker.system.stars
    nodes = stars.star_symbol(theme, first, *marker.centre, stars.map_radius(first))
    for star, disc in zip(companions, marker.discs[1:], strict=False):
        drawing = stars.companion_shapes(theme, star.symbol, star.letter, disc.radius)
        nodes.append(Symbol(*disc.centre, drawing))
    return nodes
