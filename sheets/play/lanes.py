"""The quickest way by routes, and by the wormholes that the players know."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal

from sheets.model.records import Route, Sector
from sheets.play.legs import Leg, Stop, known_passages
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.space.index import PointIndex

# How many ways there are on to the lanes from open space, or from a mouth.
_APPROACHES = 3

# A mouth is two nodes, so that a ship that goes in must come out at the other end.
_Node = tuple[Literal["stop", "in", "out"], str, Cell]
_State = tuple[_Node, bool]  # where a ship is, and whether it has used a route or link yet
_Arrival = tuple[_State, Leg] | None


class LanePlanner:
    """For many trips in one sector. Those that start and end on routes share their lanes."""

    def __init__(self, rules: Rules, sector: Sector) -> None:
        self._days_along = partial(sector.pace.days_along, sector.grid)
        self._routed = {end for route in sector.routes for end in (route.start, route.end)}
        self._lanes_serving = partial(_Lanes, rules, sector)
        self._shared = self._lanes_serving([])

    def legs(self, start: Stop, end: Stop) -> list[Leg]:
        """There are none if getting on and off the lanes is as far as flying direct."""
        unrouted = [stop for stop in (start, end) if stop.id not in self._routed]
        lanes = self._lanes_serving(unrouted) if unrouted else self._shared
        legs = [leg for leg in lanes.quickest(_node(start), _node(end)) if leg.days or leg.by]
        in_open_space = sum(leg.days for leg in legs if leg.by is None)
        return legs if in_open_space < self._days_along([start.at, end.at]) else []


def _node(stop: Stop) -> _Node:
    return "stop", stop.id, stop.at


class _Lanes:
    def __init__(self, rules: Rules, sector: Sector, unrouted: Sequence[Stop]) -> None:
        """`unrouted` are the ends of a trip that no route reaches."""
        self._grid, self._pace = sector.grid, sector.pace
        self._stops: dict[_Node, Stop] = {_node(each): each for each in unrouted}
        self._legs: dict[_Node, list[tuple[_Node, Leg]]] = defaultdict(list)
        routed = self._add_routes(sector)
        on_routes = self._index(routed)
        for stop in unrouted:
            for near in self._nearest(on_routes, stop.at):
                self._join(_node(stop), near)
                self._join(near, _node(stop))
        self._add_links(known_passages(rules, sector), sorted(self._stops))

    def quickest(self, start: _Node, end: _Node) -> list[Leg]:
        """Dijkstra's search. Of trips equally long, the one least in open space wins."""
        goal = (end, True)
        arrivals: dict[_State, _Arrival] = {}
        ticket = itertools.count()
        queue: list[tuple[int, int, int, _State, _Arrival]]
        queue = [(0, 0, next(ticket), (start, False), None)]
        while queue and goal not in arrivals:
            days, open_days, _, state, arrival = heapq.heappop(queue)
            if state in arrivals:
                continue
            arrivals[state] = arrival
            node, has_used_lane = state
            for onward, leg in self._legs[node]:
                cost = (days + leg.days, open_days + (0 if leg.by else leg.days))
                reached = (onward, has_used_lane or leg.by is not None)
                heapq.heappush(queue, (*cost, next(ticket), reached, (state, leg)))
        legs = []
        while arrival := arrivals.get(goal):
            goal, leg = arrival
            legs.append(leg)
        return legs[::-1]

    def _add_routes(self, sector: Sector) -> set[_Node]:
        systems = {system.id: system for system in sector.systems}
        routed: set[_Node] = set()
        for route in sector.routes:
            ends = {_node(systems[each]): systems[each] for each in (route.start, route.end)}
            self._stops.update(ends)
            routed.update(ends)
            start, end = ends
            self._join(start, end, route, route.via)
            self._join(end, start, route, route.via[::-1])
        return routed

    def _add_links(self, passages: Iterable[Leg], stops: list[_Node]) -> None:
        entrances, exits = [], []
        for passage in passages:
            entrance: _Node = ("in", passage.start.id, passage.start.at)
            way_out: _Node = ("out", passage.end.id, passage.end.at)
            self._stops |= {entrance: passage.start, way_out: passage.end}
            self._legs[entrance].append((way_out, passage))
            entrances.append(entrance)
            exits.append(way_out)
        by_stop, by_entrance = self._index(stops), self._index(entrances)
        for entrance in entrances:
            for stop in self._nearest(by_stop, entrance[2]):
                self._join(stop, entrance)
        for way_out in exits:
            for index in (by_stop, by_entrance):
                for onward in self._nearest(index, way_out[2]):
                    if onward[:2] != ("in", way_out[1]):
                        self._join(way_out, onward)

    def _join(
        self, here: _Node, there: _Node, by: Route | None = None, via: Sequence[Cell] = ()
    ) -> None:
        days = self._pace.days_along(self._grid, [here[2], *via, there[2]])
        leg = Leg(self._stops[here], self._stops[there], by, days, via)
        self._legs[here].append((there, leg))

    def _index(self, nodes: Iterable[_Node]) -> PointIndex[_Node]:
        return PointIndex((self._grid.centre(node[2]), node) for node in sorted(nodes))

    def _nearest(self, index: PointIndex[_Node], cell: Cell) -> list[_Node]:
        return index.nearest(self._grid.centre(cell), _APPROACHES)
