"""The trail, cell to cell: the log's latest legs, with whatever was flown twice kept once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from sheets.layout.chart.lines.routes import crosses
from sheets.layout.chart.projection import Projection
from sheets.space.grid import Cell, Window
from sheets.view.types import LogView, PhenomenonView, RouteView, SectorView

_RECENT_LEGS = 6
_MOST_COURSES, _MOST_CELLS = 30, 220  # any more would be a tangle

Way = RouteView | PhenomenonView | None  # what a ship followed: nothing, in open space
_Lane = tuple[Cell, ...]  # the cells of a straight line at which a ship may have stopped


class Look(NamedTuple):
    is_recent: bool
    held_back: bool = False
    both_ways: bool = False


class Stretch(NamedTuple):
    cells: Sequence[Cell]  # in the order flown: its ends and, on a route, those between
    way: Way
    look: Look

    @property
    def ends(self) -> tuple[Cell, Cell]:
        return self.cells[0], self.cells[-1]


class _Pass(NamedTuple):
    """Over one step of a lane."""

    look: Look
    is_forward: bool


def arrivals_in(view: SectorView, window: Window) -> list[LogView]:
    """Of the recent legs, the latest to end in each cell. The newest comes first."""
    latest: dict[Cell, LogView] = {}
    for leg in islice(_legs(view), _RECENT_LEGS):
        latest.setdefault(leg.course[-1], leg)
    return [leg for cell, leg in latest.items() if window.holds(cell)]


def stretches_of(
    view: SectorView,
    projection: Projection,
    routes: Sequence[RouteView],
    phenomena: Sequence[PhenomenonView],
) -> list[Stretch]:
    """Those on a chart that has these routes and phenomena. Each looks as its latest leg does."""
    flights = [(flight, look) for flight, look in _flights(view) if crosses(flight, projection)]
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
    return [each for each in joined if crosses(each.ends, projection)]


def _legs(view: SectorView) -> Iterator[LogView]:
    """Newest first."""
    return (entry for entry in reversed(view.log) if len(entry.course) > 1)


def _flights(view: SectorView) -> Iterator[tuple[tuple[Cell, Cell], Look]]:
    """The straight parts of the latest courses, newest first.

    A passage through a wormhole has no course. It shows as a leg that ends at one mouth, when the
    party is next found at the other.
    """
    passages = {(each.at, each.ends) for each in view.phenomena if each.ends}
    passages |= {(each.ends, each.at) for each in view.phenomena if each.ends and not each.one_way}
    next_seen = view.party.at if view.party else None
    lengths: dict[tuple[Cell, ...], int] = {}  # by course
    for age, leg in enumerate(_legs(view)):
        course = tuple(leg.course)
        if next_seen and (course[-1], next_seen) in passages:
            course += (next_seen,)
        next_seen = course[0]
        if age < _RECENT_LEGS or course not in lengths:
            look = Look(age < _RECENT_LEGS, leg.held_back)
            yield from (((start, end), look) for start, end in pairwise(course) if start != end)
            lengths[course] = view.grid.length_of(leg.course)
        is_full = len(lengths) >= _MOST_COURSES or sum(lengths.values()) >= _MOST_CELLS
        if is_full and age + 1 >= _RECENT_LEGS:
            return


def _ways(
    view: SectorView, routes: Sequence[RouteView], phenomena: Sequence[PhenomenonView]
) -> dict[_Lane, Way]:
    """A route's line bends round the stars and mouths in its cells, so it leads to none."""
    links = [(each.at, each.ends) for each in view.phenomena if each.ends]
    stops = {system.at for system in view.systems}.union(*links)
    ways: dict[_Lane, Way] = {(each.at, each.ends): each for each in phenomena if each.ends}
    for route in routes:
        for start, end in pairwise(route.course):
            passed = (cell for cell in view.grid.flight(start, end)[:-1] if cell not in stops)
            ways[start, *passed, end] = route
    return ways


def _joined(lane: _Lane, way: Way, passes: dict[int, _Pass]) -> Iterator[Stretch]:
    for each, alike in groupby(range(len(lane) - 1), key=passes.get):
        if each:
            steps = list(alike)
            cells = lane[steps[0] : steps[-1] + 2]
            yield Stretch(cells if each.is_forward else cells[::-1], way, each.look)
