"""Where people live: a ring round the star, heavier the more of them there are."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.scene import Paint, Path, Symbol
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.view.pilotage import importance
from sheets.view.types import SystemView

STAR_ROOM = 3.2  # the radius that a star may fill, inside the innermost ring
_DIAMOND = 1.32  # how much farther than a ring a station's corners reach


class PortSize(NamedTuple):
    least: int  # people
    words: str
    rings: tuple[tuple[float, float], ...]  # the radius and width of each, outermost first
    name_size: float

    @property
    def radius(self) -> float:
        radius, width = self.rings[0]
        return radius + width / 2


SIZES = (
    PortSize(100_000_000, "100 million +", ((8.6, 1.1), (5.6, 3.4)), 9.6),
    PortSize(1_000_000, "1 million +", ((6.9, 0.6), (4.85, 1.9)), 8.3),
    PortSize(10_000, "10,000 +", ((4.85, 1.9),), 7.4),
    PortSize(0, "Under 10,000", ((4.4, 0.9),), 6.8),
)


def size_of(system: SystemView) -> PortSize:
    population = system.population
    return next(size for size in SIZES if population >= size.least)


def by_importance(systems: Iterable[SystemView]) -> list[SystemView]:
    """The ports among them: capitals first, and then the most populous."""
    ports = (system for system in systems if system.is_port)
    return sorted(ports, key=lambda port: (port.is_capital, importance(port)), reverse=True)


def is_station(system: SystemView) -> bool:
    """Whether it is a port with no peopled world."""
    return system.is_port and not (system.settled or system.population)


def port_radius(system: SystemView) -> float:
    return size_of(system).radius * (_DIAMOND if is_station(system) else 1)


def draw_port(system: SystemView, centre: Point, theme: Theme) -> Symbol:
    return Symbol(*centre, port_shapes(size_of(system), is_station(system), theme))


@lru_cache(maxsize=32)
def port_shapes(size: PortSize, is_station: bool, theme: Theme) -> Shapes:
    """A world's rings are round, and a station's are diamonds."""

    def ring(radius: float, width: float) -> Path:
        corners = (shapes.polar((0, 0), radius * _DIAMOND, a) for a in shapes.angles(4, math.pi))
        outline = shapes.polygon(*corners) if is_station else shapes.disc((0, 0), radius)
        return Path(outline, Paint(theme.paper, theme.ink, width))

    return tuple(ring(*each) for each in size.rings)
