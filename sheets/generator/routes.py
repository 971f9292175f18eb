"""The network of routes between settled systems.

Two systems are joined unless a third is nearer to both than they are to each other. That is the
relative neighbourhood graph: it is connected and sparse, and none of its edges cross. Each system
looks only at its nearest few, and farther for as long as it is cut off from the rest.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from sheets.model.records import Route, System
from sheets.space.grid import Cell, Grid, Point
from sheets.space.index import PointIndex
from sheets.support.progress import tracked

_FIRST_NEIGHBOURS = 8
_TIE = 1e-9


def lay_routes(grid: Grid, settled: list[System]) -> list[Route]:
    """Of the systems that share a cell, the first has the routes, and the rest are joined to it."""
    firsts: dict[Cell, int] = {}
    for number, system in enumerate(settled):
        firsts.setdefault(system.at, number)
    hubs = list(firsts.values())
    edges = [(hubs[a], hubs[b]) for a, b in _network([grid.centre(cell) for cell in firsts])]
    edges += [(firsts[system.at], number) for number, system in enumerate(settled)]
    return [Route(start=settled[a].id, end=settled[b].id) for a, b in sorted(edges) if a != b]


def _network(points: list[Point]) -> set[tuple[int, int]]:
    index = PointIndex((point, number) for number, point in enumerate(points))
    edges: set[tuple[int, int]] = set()
    cut_off = list(range(len(points)))
    neighbours = _FIRST_NEIGHBOURS
    while cut_off:
        for number in tracked(cut_off, "Laying routes"):
            found = index.nearest(points[number], neighbours)
            nearest = [other for other in found if other != number]
            for other in _unblocked(points, number, nearest):
                edges.add((min(number, other), max(number, other)))
        cut_off = _outside_largest_network(len(points), edges)
        neighbours *= 2
    return edges


def _unblocked(points: list[Point], start: int, nearest_first: list[int]) -> Iterator[int]:
    here = points[start]
    for rank, end in enumerate(nearest_first):
        length = math.dist(here, points[end]) - _TIE
        thirds = (points[third] for third in islice(nearest_first, rank))
        if all(max(math.dist(here, at), math.dist(at, points[end])) >= length for at in thirds):
            yield end


def _outside_largest_network(count: int, edges: set[tuple[int, int]]) -> list[int]:
    joined = defaultdict(list)
    for a, b in edges:
        joined[a].append(b)
        joined[b].append(a)
    seen: set[int] = set()
    largest: set[int] = set()
    for start in range(count):
        if start in seen:
            continue
        network, unvisited = {start}, [start]
        while unvisited:
            reached = [other for other in joined[unvisited.pop()] if other not in network]
            network.update(reached)
            unvisited += reached
        seen |= network
        largest = max(largest, network, key=len)
    return [number for number in range(count) if number not in largest]
