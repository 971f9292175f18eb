"""The trail, cell to cell: the log's latest legs, with whatever was flown twice kept once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from sheets.layout.chart.lines.routes import crosses
from sheets.layout.chart.projection import Projection
from sheets.space.grid import Cell, Window
from sheets.view.types import LogView, PhenomenonView, RouteView, SectorView

_RECENT_LEGS = 6
_MOST_COURSES = 30  # any more would be a tangle

Way = RouteView | PhenomenonView | None  # what a ship followed: nothing, in open space
_Lane = tuple[Cell, ...]  # the cells of a straight line at which a ship may have stopped


class Look(NamedTuple):
    is_recent: bool
    held_back: bool = False
    both_ways: bool = False


class Stretch(NamedTuple):
    start: Cell
    end: Cell
    way: Way
    look: Look


class _Pass(NamedTuple):
    """Over one step of a lane."""

    look: Look
    is_forward: bool


def arrivals_in(view: SectorView, window: Window) -> list[LogView]:
    """Of the recent legs, the latest to end in each cell. The newest comes first."""
    latest: dict[Cell, LogView] = {}
    for leg in _latest_legs(view)[:_RECENT_LEGS]:
        latest.setdefault(leg.course[-1], leg)
    return [leg for cell, leg in latest.items() if window.holds(cell)]


def stretches_of(
    view: SectorView,
    projection: Projection,
    routes: Sequence[RouteView],
    phenomena: Sequence[PhenomenonView],
) -> list[Stretch]:
    """Those on a chart that has these routes and phenomena. Each looks as its latest leg does."""
    flights = [
        (flight, Look(age < _RECENT_LEGS, leg.held_back))
        for age, leg in enumerate(_latest_legs(view))
        for flight in pairwise(leg.course)
        if flight[0] != flight[1] and crosses(flight, projection)
    ]
    if not flights:
        return []
    ways = _ways(view, routes, phenomena)
    passes: dict[_Lane, dict[int, _Pass]] = defaultdict(dict)
    for (start, end), look in flights:
        shared = (lane for lane in ways if start in lane and end in lane)
        lane = min(shared, key=len, default=(min(start, end), max(start, end)))
        first, last = lane.index(start), lane.index(end)
        for step in range(min(first, last), max(first, last)):
            later = passes[lane].setdefault(step, _Pass(look, first < last))
            if later == _Pass(look, first > last):
                passes[lane][step] = _Pass(look._replace(both_ways=True), True)
    joined = (each for lane in passes for each in _joined(lane, ways.get(lane), passes[lane]))
    return [each for each in joined if crosses((each.start, each.end), projection)]


def _latest_legs(view: SectorView) -> list[LogView]:
    """Newest first. Past the recent ones, a course that was flown again later is left out."""
    legs: list[LogView] = []
    courses = set()
    for leg in (entry for entry in reversed(view.log) if len(entry.course) > 1):
        if len(legs) < _RECENT_LEGS or tuple(leg.course) not in courses:
            legs.append(leg)
            courses.add(tuple(leg.course))
        if len(courses) == _MOST_COURSES:
            break
    return legs


def _ways(
    view: SectorView, routes: Sequence[RouteView], phenomena: Sequence[PhenomenonView]
) -> dict[_Lane, Way]:
    """A route's line bends round the other stars in its cells, so it leads to none of them."""
    stars = {system.at for system in view.systems}
    ways: dict[_Lane, Way] = {(each.at, each.ends): each for each in phenomena if each.ends}
    for route in routes:
        for start, end in pairwise(route.course):
            passed = (cell for cell in view.grid.flight(start, end)[:-1] if cell not in stars)
            ways[start, *passed, end] = route
    return ways


def _joined(lane: _Lane, way: Way, passes: dict[int, _Pass]) -> Iterator[Stretch]:
    for each, alike in groupby(range(len(lane) - 1), key=passes.get):
        if each:
            steps = list(alike)
            first, last = lane[steps[0]], lane[steps[-1] + 1]
            start, end = (first, last) if each.is_forward else (last, first)
            yield Stretch(start, end, way, each.look)
