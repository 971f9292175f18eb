"""A system on the map: its first star, with the companions drawn small around it."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sheets.layout import shapes, stars
from sheets.layout.chart.choice import cheapest
from sheets.layout.chart.geometry import Disc, angle_between, encloses
from sheets.layout.chart.ports import STAR_ROOM, draw_port, port_radius
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box, Node, Symbol
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.space.segments import bearing
from sheets.view.types import SystemView

STAR_SCALE = 0.74  # stars stand back, so that ports stand out
COMPANION_RADIUS = 1.35
_SMALLEST_COMPANION = 1.05  # in a cluster
_FEW_COMPANIONS = 4
_SPACING = 0.55
_SHARED_CELL_PADDING = 2.0  # around each of the systems that share a cell
_MOST_IN_A_RING = 16  # any more would leave their names no room
_ROOM_IN_A_ROW = 52.0, 34.0
# Lower left first, since labels prefer the right.
_SIDES = [math.radians(degrees) for degrees in (135, 225, 45, 315, 180, 90, 270, 0)]
_CLEAR_OF_ROUTES = math.radians(42)


Sign = Literal["capital", "contested", "red", "amber", "base", "flare"]


class Mark(NamedTuple):
    sign: Sign
    disc: Disc


@dataclass(frozen=True, eq=False)
class Marker:
    system: SystemView
    discs: list[Disc]  # all that each star covers, in the order of the system's stars
    marks: list[Mark] = field(default_factory=list)
    is_profile: bool = False  # it has one disc, which is its main world

    @property
    def centre(self) -> Point:
        return self.discs[0].centre

    @property
    def footprint(self) -> list[Disc]:
        return [*self.discs, *(mark.disc for mark in self.marks)]

    @property
    def is_capital(self) -> bool:
        """On this chart, which may have no factions."""
        return any(mark.sign == "capital" for mark in self.marks)

    def scaled(self, by: float) -> "Marker":
        marks = [Mark(sign, disc.scaled(by)) for sign, disc in self.marks]
        return Marker(self.system, [disc.scaled(by) for disc in self.discs], marks, self.is_profile)


def is_port_marker(owner: object) -> bool:
    return isinstance(owner, Marker) and owner.system.is_port


def star_positions(
    systems: Sequence[SystemView], projection: Projection
) -> dict[SystemView, Point]:
    """The middle of each system's cell or, where several share one, a ring or a block about it."""
    sharing = defaultdict(list)
    for system in systems:
        sharing[system.at].append(system)
    positions: dict[SystemView, Point] = {}
    for cell, group in sharing.items():
        centre = projection.centre(cell)
        if len(group) == 1:
            points = [centre]
        elif len(group) <= _MOST_IN_A_RING:
            points = _in_a_ring(group, centre)
        else:
            points = _in_rows(len(group), centre, projection.frame)
        positions.update(zip(group, points, strict=False))
    return positions


def _in_a_ring(group: Sequence[SystemView], centre: Point) -> list[Point]:
    widest = heapq.nlargest(2, (_first_star(system, centre).radius for system in group))
    away = (sum(widest) / 2 + _SHARED_CELL_PADDING) / math.sin(math.pi / len(group))
    return [shapes.polar(centre, away, angle) for angle in shapes.angles(len(group), -math.pi / 2)]


def _in_rows(count: int, centre: Point, frame: Box) -> list[Point]:
    """Each with room for its name, unless the chart is too small for that."""
    width, height = _ROOM_IN_A_ROW
    columns = max(1, round(math.sqrt(count * height / width * frame.width / frame.height)))
    rows = math.ceil(count / columns)

    def spaced(number: int, pitch: float, middle: float, room: float) -> list[float]:
        length = min(number * pitch, room)
        start = min(max(0, middle - length / 2), room - length)
        return [start + (step + 0.5) * length / number for step in range(number)]

    xs = spaced(columns, width, centre[0], frame.width)
    return [(x, y) for y in spaced(rows, height, centre[1], frame.height) for x in xs]


def _first_star(system: SystemView, centre: Point) -> Disc:
    if system.is_port:
        return Disc(centre, port_radius(system))
    return Disc(centre, stars.extent(system.stars[0], _star_radius(system)))


def _star_radius(system: SystemView) -> float:
    first = system.stars[0]
    radius = stars.map_radius(first) * STAR_SCALE
    return round(min(radius, STAR_ROOM / stars.extent(first, 1)) if system.is_port else radius, 2)


def marker_for(
    system: SystemView, centre: Point, route_bearings: Sequence[float], frame: Box
) -> Marker:
    primary = _first_star(system, centre)

    def faults(companions: list[Disc]) -> tuple[int, float]:
        angles = [bearing(centre, disc.centre) for disc in companions]
        apart = (angle_between(angle, route) for angle in angles for route in route_bearings)
        off_the_chart = sum(not encloses(frame, disc.box) for disc in companions)
        return off_the_chart, -min([_CLEAR_OF_ROUTES, *apart])

    best = cheapest(_companion_layouts(system, primary), faults, (0, -_CLEAR_OF_ROUTES)) or []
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
    system = marker.system
    first, *companions = system.stars
    nodes: list[Node] = [draw_port(system, marker.centre, theme)] if system.is_port else []
    nodes += stars.star_symbol(theme, first, *marker.centre, _star_radius(system))
    for star, disc in zip(companions, marker.discs[1:], strict=False):
        drawing = stars.companion_shapes(theme, star.symbol, star.letter, disc.radius)
        nodes.append(Symbol(*disc.centre, drawing))
    return nodes
