"""The legs of a trip, and where a ship is on each of their days."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, repeat
from typing import NamedTuple

from sheets.model.records import Phenomenon, Place, Route, Sector, System
from sheets.play.find import Spot, mouths_in, mouths_of
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.support.words import mid_sentence, one_line

Stop = Place | Spot


class Leg(NamedTuple):
    start: Stop
    end: Stop
    by: Route | Phenomenon | None  # None through open space, or by a jump
    days: int
    via: Sequence[Cell] = ()

    @property
    def course(self) -> list[Cell]:
        return [self.start.at, *self.via, self.end.at]

    @property
    def bound_for(self) -> str:
        """The id of the system that it ends at, if it ends at one."""
        return self.end.id if isinstance(self.end, System) else ""

    def backwards(self) -> "Leg":
        return Leg(self.end, self.start, self.by, self.days, self.via[::-1])


class ShipDay(NamedTuple):
    at: Cell  # in jump, the cell that the ship left
    cells: Sequence[Cell]  # all that it is in that day, which in jump is none
    inside: list[Phenomenon]


def way_of(sector: Sector, route: Route | None) -> str:
    if route is None:
        return "in jump" if sector.pace.jump else "in open space"
    return f"on {mid_sentence(one_line(route.name))}" if route.name else "by route"


def stop_at(sector: Sector, cell: Cell) -> Stop:
    stops: list[Stop] = [*sector.systems, *mouths_in(sector)]
    return next((each for each in stops if each.at == cell), Spot(cell, sector.grid.label(cell)))


def direct_flight(sector: Sector, start: Stop, end: Stop) -> list[Leg]:
    """A ship that jumps comes out as often as it must, at a star or not."""
    grid, pace = sector.grid, sector.pace
    if pace.jump is None:
        return [Leg(start, end, None, pace.days_along(grid, [start.at, end.at]))]
    breaks = grid.flight(start.at, end.at)[pace.jump - 1 : -1 : pace.jump]
    stops = [start, *(Spot(cell, grid.label(cell)) for cell in breaks), end]
    return [Leg(here, there, None, pace.days_for(1)) for here, there in pairwise(stops)]


def ways_through(rules: Rules, sector: Sector, link: Phenomenon) -> list[Leg]:
    """A wormhole has two and a vortex one, unless it leaves the map."""
    mouths = mouths_of(sector, link)
    if len(mouths) < 2:
        return []
    ways = [Leg(mouths[0], mouths[1], link, 0), Leg(mouths[1], mouths[0], link, 0)]
    return ways[:1] if rules.phenomena[link.kind].one_way else ways


def known_passages(rules: Rules, sector: Sector) -> Iterator[Leg]:
    for link in sector.phenomena:
        if link.known != "hidden" and not link.hidden_mouth:
            yield from ways_through(rules, sector, link)


def areas_around(sector: Sector, cell: Cell) -> list[Phenomenon]:
    covers = sector.grid.covers
    return [p for p in sector.phenomena if p.radius is not None and covers(p.at, p.radius, cell)]


def days_of(sector: Sector, leg: Leg) -> list[ShipDay]:
    grid = sector.grid
    reach = grid.length_of(leg.course) + len(leg.via) + 1
    areas = [
        (each, each.radius)
        for each in sorted(sector.phenomena, key=lambda each: each.at)
        if each.radius is not None
        and grid.exact_distance(leg.start.at, each.at) <= reach + each.radius
    ]

    def inside(cells: Sequence[Cell]) -> list[Phenomenon]:
        return [
            area
            for area, radius in areas
            if any(grid.covers(area.at, radius, cell) for cell in cells)
        ]

    return [
        ShipDay(cells[-1] if cells else leg.start.at, cells, inside(cells))
        for cells in cells_by_day(sector, leg)
    ]


def cells_by_day(sector: Sector, leg: Leg) -> Iterator[Sequence[Cell]]:
    """A slow ship is in one cell for several days, and a quick one in several on one day."""
    if not leg.days:
        return
    if sector.pace.jump:
        yield from repeat((), leg.days - 1)
        yield [leg.end.at]
        return
    for stretch in pairwise(leg.course):
        cells = sector.grid.flight(*stretch)
        days = sector.pace.days_for(len(cells))
        reached = [math.ceil(day * len(cells) / days) for day in range(days + 1) if days]
        for before, after in pairwise(reached):
            yield cells[min(before, after - 1) : after]
