"""A system on the map: its first star, with the companions drawn small around it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sheets.layout import shapes, stars
from sheets.layout.chart.geometry import Disc, angle_between, encloses
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box, Node, Symbol
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.space.segments import bearing
from sheets.view.types import SystemView

COMPANION_RADIUS = 1.6
_SMALLEST_COMPANION = 1.15  # in a cluster
_FEW_COMPANIONS = 4
_SPACING = 0.55
_SHARED_CELL_PADDING = 2.0  # around each of the systems that share a cell
# Lower left first, since labels prefer the right.
_SIDES = [math.radians(degrees) for degrees in (135, 225, 45, 315, 180, 90, 270, 0)]
_CLEAR_OF_ROUTES = math.radians(42)


Sign = Literal["capital", "contested", "red", "amber", "base"]


class Mark(NamedTuple):
    sign: Sign
    disc: Disc


@dataclass(frozen=True, eq=False)
class Marker:
    system: SystemView
    discs: list[Disc]  # all that each star covers, in the order of the system's stars
    marks: list[Mark] = field(default_factory=list)

    @property
    def centre(self) -> Point:
        return self.discs[0].centre

    @property
    def footprint(self) -> list[Disc]:
        return [*self.discs, *(mark.disc for mark in self.marks)]


def star_positions(
    systems: Sequence[SystemView], projection: Projection
) -> dict[SystemView, Point]:
    """The middle of each system's cell or, where several share one, a ring about it."""
    sharing = defaultdict(list)
    for system in systems:
        sharing[system.at].append(system)
    positions = {}
    for cell, group in sharing.items():
        centre = projection.centre(cell)
        widest = max(_first_star(system, centre).radius for system in group) + _SHARED_CELL_PADDING
        away = widest / math.sin(math.pi / len(group)) if len(group) > 1 else 0
        for system, angle in zip(group, shapes.angles(len(group), -math.pi / 2), strict=True):
            positions[system] = shapes.polar(centre, away, angle)
    return positions


def _first_star(system: SystemView, centre: Point) -> Disc:
    first = system.stars[0]
    return Disc(centre, stars.extent(first, stars.map_radius(first)))


def marker_for(
    system: SystemView, centre: Point, route_bearings: Sequence[float], frame: Box
) -> Marker:
    primary = _first_star(system, centre)

    def score(companions: list[Disc]) -> tuple[int, float]:
        angles = [bearing(centre, disc.centre) for disc in companions]
        apart = (angle_between(angle, route) for angle in angles for route in route_bearings)
        return sum(encloses(frame, d.box) for d in companions), min([_CLEAR_OF_ROUTES, *apart])

    best = max(_companion_layouts(system, primary), key=score, default=[])
    return Marker(system, [primary, *best])


def _companion_layouts(system: SystemView, primary: Disc) -> Iterator[list[Disc]]:
    """Each arrangement of the companions, or of as many of them as fit in one ring."""
    companions = len(system.stars) - 1
    radius = COMPANION_RADIUS if companions <= _FEW_COMPANIONS else _SMALLEST_COMPANION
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
