"""The fewest jumps from star to star, and through the wormholes that the players know."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Iterator

from sheets.model.records import Sector, System
from sheets.play.legs import Leg, Stop, known_passages
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.space.index import PointIndex, square_around

_Cost = tuple[int, int, float]  # days, red zones entered, and cells crossed


class JumpPlanner:
    def __init__(self, rules: Rules, sector: Sector, reach: int) -> None:
        self._grid, self._reach, self._days = sector.grid, reach, sector.pace.days_for(1)
        self._passages: dict[Cell, list[Leg]] = defaultdict(list)
        for passage in known_passages(rules, sector):
            self._passages[passage.start.at].append(passage)
        stops: list[Stop] = [*sector.systems, *(legs[0].start for legs in self._passages.values())]
        stops.sort(key=lambda stop: (stop.at, stop.name))
        self._stops = PointIndex((self._grid.centre(stop.at), stop) for stop in stops)

    def legs(self, start: Stop, end: Stop) -> list[Leg]:
        """Dijkstra's search. There are none if every way has a gap that is too wide."""
        arrivals: dict[Cell, Leg | None] = {}
        ticket = itertools.count()
        queue: list[tuple[_Cost, int, Stop, Leg | None]] = [((0, 0, 0), next(ticket), start, None)]
        while queue and end.at not in arrivals:
            (days, reds, cells), _, here, arrival = heapq.heappop(queue)
            if here.at in arrivals:
                continue
            arrivals[here.at] = arrival
            for leg in self._onward(here, end):
                if leg.end.at not in arrivals:
                    is_red = isinstance(leg.end, System) and leg.end.travel_zone == "red"
                    crossed = 0 if leg.by else self._grid.exact_distance(here.at, leg.end.at)
                    cost = days + leg.days, reds + is_red, cells + crossed
                    heapq.heappush(queue, (cost, next(ticket), leg.end, leg))
        legs, cell = [], end.at
        while arrival := arrivals.get(cell):
            legs.append(arrival)
            cell = arrival.start.at
        return legs[::-1]

    def _onward(self, here: Stop, end: Stop) -> Iterator[Leg]:
        yield from self._passages.get(here.at, ())
        near = self._stops.inside(square_around(self._grid.centre(here.at), self._reach + 1))
        for there in (end, *near):
            if self._grid.distance(here.at, there.at) <= self._reach:
                yield Leg(here, there, None, self._days)
