"""The party's ship, on a pin that points to its star, its wormhole or the middle of its cell."""

import math
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.charges import traced
from sheets.layout.chart.geometry import Disc, encloses
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.scene import Circle, Group, Node, Paint, Path
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.space.segments import bearing, between

RADIUS = 8.8
_LENGTH = 1.62  # from the middle of the head to the tip, in radii
_HALO = 1.0
_SPOT = 2.1
# Upright if it can be, and then ever more aslant. Leftwards first, since labels prefer the right.
_SIDES = [math.radians(-90 + side * turn) for turn in range(0, 181, 15) for side in (-1, 1)]
# Nose up, for a head of radius 10.
_HULL = (
    "M 0 -8 C 2.6 -5.6 3.1 -2.4 2.6 .8 L 4.8 3.2 L 4.8 6 L 1.9 4.1 L -1.9 4.1 L -4.8 6 "
    "L -4.8 3.2 L -2.6 .8 C -3.1 -2.4 -2.6 -5.6 0 -8 Z M -1.2 5 L 1.2 5 L 0 8.2 Z"
)


class Ship(NamedTuple):
    head: Disc
    tip: Point
    spot: Disc | None = None  # the middle of a cell that has nothing else to point to

    @property
    def discs(self) -> list[Disc]:
        centre, radius = self.head
        neck = Disc(between(centre, self.tip, 0.7), radius * 0.4)
        return [Disc(centre, radius + _HALO), neck, *filter(None, [self.spot])]


def ship_at(tip: Point, side: float, radius: float) -> Ship:
    return Ship(Disc(shapes.polar(tip, radius * _LENGTH, side), radius), tip)


def place_ship(target: Disc, obstacles: Obstacles, radius: float = RADIUS) -> Ship:
    """On the clearest side of the target, which has no radius if it is an empty cell."""
    spot = None if target.radius else Disc(target.centre, _SPOT * radius / RADIUS)
    centre, reach = spot or target

    def faults(ship: Ship) -> tuple[bool, int, bool, int]:
        head, neck = ship.discs
        covered = sum(
            round(max(0, own.radius + other.radius - math.dist(own.centre, other.centre)))
            for own in (head, neck)
            for other, _ in obstacles.symbols_near(own.box)
            if other.centre != centre
        )
        return (
            not encloses(obstacles.frame, head.box),
            covered,
            obstacles.has_a_label(head.box),
            len(obstacles.crossing(ship.head.box)),
        )

    ships = (ship_at(shapes.polar(centre, reach, side), side, radius) for side in _SIDES)
    return min(ships, key=faults)._replace(spot=spot)


def draw_ship(ship: Ship, theme: Theme) -> list[Node]:
    colour, paper = theme["map.party"], theme.paper
    centre, radius = ship.head
    towards, spread = bearing(centre, ship.tip), math.acos(1 / _LENGTH)
    rim = shapes.arc(centre, (radius, radius), towards + spread, towards + math.tau - spread)
    pin = (*rim, ("L", *ship.tip), ("Z",))
    hull, porthole = Path(traced(_HULL), Paint(paper)), Circle(0, -2.4, 1.15, Paint(colour))
    nodes: list[Node] = [
        Path(pin, Paint(None, paper, 2 * _HALO)),
        Path(pin, Paint(colour)),
        Group([hull, porthole], *centre, radius / 10),
    ]
    if ship.spot:
        nodes.append(Circle(*ship.spot.centre, ship.spot.radius, Paint(colour, paper, 0.6)))
    return nodes
