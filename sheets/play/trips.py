"""Getting from one system to another: by the lanes, or straight across."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from sheets.model.records import Phenomenon, Route, Sector, System
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.space.index import PointIndex

# How many ways there are on to the lanes from open space, or from a mouth.
_APPROACHES = 3


class Mouth(NamedTuple):
    link: Phenomenon
    at: Cell


class Leg(NamedTuple):
    start: System | Mouth
    end: System | Mouth
    by: Route | Phenomenon | None  # None through open space
    days: int
    via: Sequence[Cell] = ()


class Day(NamedTuple):
    at: Cell
    inside: list[Phenomenon]


# A mouth is two nodes, so that a ship that goes in must come out at the other end.
_Node = tuple[Literal["system", "in", "out"], str, Cell]
_State = tuple[_Node, bool]  # where a ship is, and whether it has used a route or link yet
_Arrival = tuple[_State, Leg] | None
_Passage = tuple[Phenomenon, Cell, Cell]  # a link, where to go in, and where that comes out


def direct_flight(sector: Sector, start: System, end: System) -> list[Leg]:
    return [Leg(start, end, None, sector.grid.distance(start.at, end.at))]


def trip_by_lanes(rules: Rules, sector: Sector, start: System, end: System) -> list[Leg]:
    return Planner(rules, sector).by_lanes(start, end)


class Planner:
    """For many trips in one sector. Those that start and end on routes share their lanes."""

    def __init__(self, rules: Rules, sector: Sector) -> None:
        self._grid = sector.grid
        self._routed = {end for route in sector.routes for end in (route.start, route.end)}
        self._lanes_serving = partial(_Lanes, rules, sector)
        self._shared = self._lanes_serving([])

    def by_lanes(self, start: System, end: System) -> list[Leg]:
        """The quickest way by routes and by links that the players know.

        It is empty if there is none, or if getting on and off the lanes is as far as flying direct.
        """
        unrouted = [system for system in (start, end) if system.id not in self._routed]
        lanes = self._lanes_serving(unrouted) if unrouted else self._shared
        legs = lanes.quickest(_node(start), _node(end))
        in_open_space = sum(leg.days for leg in legs if leg.by is None)
        return legs if in_open_space < self._grid.distance(start.at, end.at) else []


def days_of(sector: Sector, leg: Leg) -> list[Day]:
    """Where a ship is at the end of each day of a leg, and what it is inside."""
    if not leg.days:
        return []
    grid = sector.grid
    areas = [
        (each, each.radius)
        for each in sorted(sector.phenomena, key=lambda each: each.at)
        if each.radius is not None
        and grid.exact_distance(leg.start.at, each.at) <= leg.days + len(leg.via) + each.radius + 1
    ]
    return [
        Day(cell, [area for area, radius in areas if grid.covers(area.at, radius, cell)])
        for cell in grid.flight_along([leg.start.at, *leg.via, leg.end.at])
    ]


def _node(system: System) -> _Node:
    return "system", system.id, system.at


class _Lanes:
    def __init__(self, rules: Rules, sector: Sector, unrouted: Sequence[System]) -> None:
        """`unrouted` are the ends of a trip that no route reaches."""
        self._grid = sector.grid
        self._stops: dict[_Node, System | Mouth] = {_node(each): each for each in unrouted}
        self._legs: dict[_Node, list[tuple[_Node, Leg]]] = defaultdict(list)
        routed = self._add_routes(sector)
        on_routes = self._index(routed)
        for system in unrouted:
            for near in self._nearest(on_routes, system.at):
                self._join(_node(system), near)
                self._join(near, _node(system))
        self._add_links(_passages(rules, sector), sorted(self._stops))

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

    def _add_links(self, passages: Iterable[_Passage], systems: list[_Node]) -> None:
        entrances, exits = [], []
        for link, near, far in passages:
            entrance: _Node = ("in", link.id, near)
            way_out: _Node = ("out", link.id, far)
            self._stops |= {entrance: Mouth(link, near), way_out: Mouth(link, far)}
            self._join(entrance, way_out, link)
            entrances.append(entrance)
            exits.append(way_out)
        by_system, by_entrance = self._index(systems), self._index(entrances)
        for entrance in entrances:
            for system in self._nearest(by_system, entrance[2]):
                self._join(system, entrance)
        for way_out in exits:
            for index in (by_system, by_entrance):
                for onward in self._nearest(index, way_out[2]):
                    if onward[:2] != ("in", way_out[1]):
                        self._join(way_out, onward)

    def _join(
        self,
        here: _Node,
        there: _Node,
        by: Route | Phenomenon | None = None,
        via: Sequence[Cell] = (),
    ) -> None:
        days = 0 if isinstance(by, Phenomenon) else self._grid.length_of([here[2], *via, there[2]])
        leg = Leg(self._stops[here], self._stops[there], by, days, via)
        self._legs[here].append((there, leg))

    def _index(self, nodes: Iterable[_Node]) -> PointIndex[_Node]:
        return PointIndex((self._grid.centre(node[2]), node) for node in sorted(nodes))

    def _nearest(self, index: PointIndex[_Node], cell: Cell) -> list[_Node]:
        return index.nearest(self._grid.centre(cell), _APPROACHES)


def _passages(rules: Rules, sector: Sector) -> Iterator[_Passage]:
    """Each way through each link that the players know, and that stays on the map."""
    for link in sector.phenomena:
        if link.ends and link.known != "hidden" and sector.grid.holds(link.ends):
            yield link, link.at, link.ends
            if not rules.phenomena[link.kind].one_way:
                yield link, link.ends, link.at
