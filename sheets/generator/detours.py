"""Bending routes round the areas that harm a hull, where the way round is short."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from sheets.model.records import Sector
from sheets.rules.facts import damage_of
from sheets.rules.schema import Rules
from sheets.space.grid import Cell, Grid
from sheets.space.index import BoxIndex, bounds_around, square_around
from sheets.space.segments import Segment, bearing, distance_to_segment, nearest_on, segments_cross
from sheets.support.dice import formula
from sheets.support.progress import tracked

_MOST_BENDS = 3
_SPARE_DAYS = 3  # or half as many again, if that is more
_MOST_HAZARDS = 4  # that one route looks for a way round
_BEARINGS = 16
_BERTH = 1.2  # cells from an area's edge to a bend
_WIDE_TURN = 1.2  # a leg between two bends this much farther out still clears a large area
_RIM = 0.4  # how far outside its radius an area may be drawn
_ROUTE_GAP = 0.9


class _Hazard(NamedTuple):
    at: Cell
    radius: float
    damage: float  # on an average day


def add_detours(rules: Rules, sector: Sector, first_new: int = 0) -> None:
    """Nothing that is hidden bends a route, or the players' map would give it away."""
    grid = sector.grid
    hazards = _hazards(rules, sector)
    cells = {system.id: system.at for system in sector.systems}
    stars = {system.at for system in sector.systems if system.known != "hidden"}
    courses = [[cells[each.start], *each.via, cells[each.end]] for each in sector.routes]
    lanes = _Lanes(grid, courses)
    for number, route in enumerate(tracked(sector.routes, "Finding detours")):
        if number >= first_new and not route.via:
            start, end = courses[number]
            route.via = _Search(grid, start, end, hazards).best_bends(stars, lanes, number)
            lanes.lay(number, [start, *route.via, end])


def _hazards(rules: Rules, sector: Sector) -> BoxIndex[_Hazard]:
    index: BoxIndex[_Hazard] = BoxIndex(16)
    for each in sector.phenomena:
        damage = damage_of(rules, each)
        if damage and each.radius is not None and each.known != "hidden":
            dice = formula(damage)
            hazard = _Hazard(each.at, each.radius, max(1, (dice.lowest + dice.highest) / 2))
            index.add(square_around(sector.grid.centre(each.at), each.radius + 1), hazard)
    return index


class _Lanes:
    """Where every route runs now."""

    def __init__(self, grid: Grid, courses: list[list[Cell]]) -> None:
        self._grid = grid
        self._legs: dict[int, list[Segment]] = {}
        self._index: BoxIndex[int] = BoxIndex(16)
        for number, course in enumerate(courses):
            self.lay(number, course)

    def lay(self, number: int, course: list[Cell]) -> None:
        points = [self._grid.centre(cell) for cell in course]
        self._legs[number] = list(pairwise(points))
        self._index.add(bounds_around(points, _ROUTE_GAP), number)

    def has_room(self, number: int, leg: Segment) -> bool:
        """Whether a new leg of this route keeps off the others, except at its own two ports."""
        ports = self._legs[number][0][0], self._legs[number][-1][1]

        def touches(one: Segment, other: Segment) -> bool:
            ends = (end for end in one if end not in ports)
            return any(distance_to_segment(end, other) < _ROUTE_GAP for end in ends)

        near = set(self._index.touching(bounds_around(leg, 0))) - {number}
        return not any(
            segments_cross(leg, other) or touches(leg, other) or touches(other, leg)
            for each in near
            for other in self._legs[each]
        )


class _Search:
    def __init__(self, grid: Grid, start: Cell, end: Cell, hazards: BoxIndex[_Hazard]) -> None:
        self._grid, self._start, self._end = grid, start, end
        self._direct = grid.distance(start, end)
        self._most_days = self._direct + max(_SPARE_DAYS, self._direct // 2)
        ends = map(grid.centre, (start, end))
        self._near = hazards.touching(bounds_around(ends, self._most_days / 2))
        self._hazards_at = lru_cache(maxsize=4096)(self._covering)

    def best_bends(self, stars: set[Cell], lanes: _Lanes, number: int) -> list[Cell]:
        """The least harmful way, and then the quickest, if it saves most of the damage."""
        grid, start, end = self._grid, self._start, self._end
        crossed = self._met(start, end)
        worth_it = sum(hazard.damage for hazard in crossed) / 2
        worst = sorted(set(crossed), key=lambda hazard: (-hazard.damage, hazard))[:_MOST_HAZARDS]
        around = {cell for hazard in worst for cell in self._around(hazard)}
        stops = [cell for cell in around if stars.isdisjoint([cell, *grid.adjacent(cell)])]

        # Each bend counts as a day in the order of search, so that none is there for nothing.
        queue: list[tuple[float, int, list[Cell]]] = [(0, 0, [start])]
        reached: dict[Cell, list[tuple[int, int]]] = defaultdict(list)
        while queue and crossed:
            damage, _, course = heapq.heappop(queue)
            here, days, legs = course[-1], grid.length_of(course), len(course) - 1
            if any(sooner <= days and fewer <= legs for sooner, fewer in reached[here]):
                continue
            if legs and not self._is_tidy(course[-2], here, lanes, number):
                continue
            if here == end:
                return course[1:-1]
            reached[here].append((days, legs))
            for there in [end, *stops] if legs < _MOST_BENDS else [end]:
                total = days + grid.length_of([here, there, end])
                if there not in course and self._direct <= total <= self._most_days:
                    harm = damage + sum(hazard.damage for hazard in self._met(here, there))
                    if harm < worth_it:
                        heapq.heappush(queue, (harm, total + legs, [*course, there]))
        return []

    def _covering(self, cell: Cell) -> list[_Hazard]:
        return [each for each in self._near if self._grid.covers(each.at, each.radius, cell)]

    def _met(self, here: Cell, there: Cell) -> list[_Hazard]:
        """Once for each day inside it. No way round can save the day of arrival."""
        days = (cell for cell in self._grid.flight(here, there) if cell != self._end)
        return [hazard for cell in days for hazard in self._hazards_at(cell)]

    def _around(self, hazard: _Hazard) -> Iterator[Cell]:
        grid = self._grid
        x, y = grid.centre(hazard.at)
        for step in range(_BEARINGS):
            angle = math.tau * step / _BEARINGS
            for widening in (1, _WIDE_TURN):
                away = grid.reach(hazard.radius, angle) * widening + _BERTH
                cell = grid.cell_at((x + away * math.cos(angle), y + away * math.sin(angle)))
                days = grid.length_of([self._start, cell, self._end])
                if grid.holds(cell) and days <= self._most_days:
                    yield cell

    def _is_tidy(self, here: Cell, there: Cell, lanes: _Lanes, number: int) -> bool:
        """On the map, a leg must not seem to cut an area that its days happen to miss."""
        leg = self._grid.centre(here), self._grid.centre(there)
        entered = [*self._hazards_at(here), *self._met(here, there), *self._hazards_at(there)]
        missed = (hazard for hazard in self._near if hazard not in entered)
        return lanes.has_room(number, leg) and not any(self._grazes(leg, each) for each in missed)

    def _grazes(self, leg: Segment, hazard: _Hazard) -> bool:
        centre = self._grid.centre(hazard.at)
        nearest = nearest_on(leg, centre)
        rim = self._grid.reach(hazard.radius, bearing(centre, nearest)) + _RIM
        is_at_an_end = min(math.dist(nearest, end) for end in leg) < _RIM
        return math.dist(centre, nearest) < rim and not is_at_an_end
