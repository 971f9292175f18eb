"""Which faction's territory each cell is in, from the view alone.

Where the user has drawn no border, held space is the cells near held systems and the links between
them, with its gaps closed. Each of its cells goes with the nearest system or link, and so to nobody
if that is a free system.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from sheets.space.grid import Cell, Grid, widened
from sheets.space.segments import between
from sheets.support.memory import remembered
from sheets.view.types import FactionView, SectorView, SystemView

Territory = dict[Cell, FactionView]
_Holders = dict[Cell, FactionView | None]
_Keys = dict[Cell, str]  # of factions, with nothing for nobody

_REACH = 0.4  # of a system over empty cells, as a share of the usual distance between two
_FARTHEST_REACH = 3
_LONGEST_LINK = 5  # between two systems with no route, as a multiple of the reach
_NEIGHBOURS = 7


@lru_cache(maxsize=2)  # every page of an atlas asks
def territory_of(view: SectorView) -> Territory:
    holders = _holders_of_systems(view)
    bordered = {cell: each for cell, each in holders.items() if each and not each.scattered}
    return _worked_out(view, holders) | _drawn(view) | bordered


def _drawn(view: SectorView) -> Territory:
    """The smaller goes on top of the larger, which may surround it."""
    grid = view.grid
    factions = sorted(view.factions, key=lambda faction: faction.name)
    pieces = [(grid.enclosed_by(cells), each) for each in factions for cells in each.borders]
    pieces.sort(key=lambda piece: len(piece[0]), reverse=True)
    # With the cells just off the map, a border that goes on is not closed along the edge.
    is_near = widened(grid.full_window, 2).holds
    return {cell: faction for cells, faction in pieces for cell in filter(is_near, cells)}


def _spreading(faction: FactionView | None) -> FactionView | None:
    return faction if faction and not (faction.borders or faction.scattered) else None


def _worked_out(view: SectorView, holders_of_systems: _Holders) -> Territory:
    grid = view.grid
    spreading = {cell: _spreading(faction) for cell, faction in holders_of_systems.items()}
    systems = {cell: faction.key if faction else "" for cell, faction in spreading.items()}
    if not any(systems.values()):
        return {}
    spacing = math.sqrt(grid.width * grid.height / len(systems))
    reach = min(_FARTHEST_REACH, max(1, round(spacing * _REACH)))
    links = {cell: faction.key for cell, faction in _links(view, reach * _LONGEST_LINK)}
    factions = {faction.key: faction for faction in view.factions}
    return {cell: factions[key] for cell, key in _spread(grid, systems, links, reach).items()}


@remembered
def _spread(grid: Grid, systems: _Keys, links: _Keys, reach: int) -> _Keys:
    held = {cell: faction for cell, faction in systems.items() if faction}
    space = _closed(grid, {*held, *links}, reach)
    holders = _shared_out(grid, space, systems, links)
    territory = {cell: faction for cell, faction in holders.items() if faction}
    _smooth(grid, territory, systems)
    return _joined_to(grid, held, territory)


def _holders_of_systems(view: SectorView) -> _Holders:
    """A cell whose systems have different holders is nobody's."""
    holders: _Holders = {}
    for system in view.systems:
        agrees = holders.get(system.at, system.faction) is system.faction
        holders[system.at] = system.faction if agrees else None
    return holders


def _links(view: SectorView, longest: int) -> Iterator[tuple[Cell, FactionView]]:
    """The cells between a faction's near neighbours, and then those along its own routes."""
    grid = view.grid
    for system in view.systems:
        if faction := _spreading(system.faction):
            for other in _near_allies(view, system, longest):
                yield from ((cell, faction) for cell in grid.flight(system.at, other.at))
    for route in sorted(view.routes, key=lambda route: route.course):
        faction = _spreading(route.start.faction)
        if faction and faction is route.end.faction:
            yield from ((cell, faction) for cell in grid.flight_along(route.course))


def _near_allies(view: SectorView, system: SystemView, longest: int) -> Iterator[SystemView]:
    """Those that have the same holder, with nobody else's system in between."""
    grid, index = view.grid, view.system_index
    here = grid.centre(system.at)
    near = index.nearest(here, _NEIGHBOURS)
    strangers = [grid.centre(each.at) for each in near if each.faction is not system.faction]
    for other in near:
        if other.faction is system.faction and 0 < grid.distance(system.at, other.at) <= longest:
            middle = between(here, grid.centre(other.at), 0.5)
            if all(math.dist(middle, each) > math.dist(middle, here) for each in strangers):
                yield other


def _closed(grid: Grid, seeds: set[Cell], reach: int) -> set[Cell]:
    """The cells within reach. Growing twice as far and then shrinking back closes the gaps."""
    space, edge, on_the_map = set(seeds), seeds, grid.full_window.holds
    for _ in range(2 * reach):
        edge = set(filter(on_the_map, _around(grid, edge) - space))
        space |= edge
    edge = set(filter(on_the_map, _around(grid, edge) - space))
    for _ in range(reach):
        edge = _around(grid, edge) & space
        space -= edge
    return space


def _around(grid: Grid, cells: Iterable[Cell]) -> set[Cell]:
    return set(chain.from_iterable(map(grid.adjacent, cells)))


def _shared_out(grid: Grid, space: set[Cell], systems: _Keys, links: _Keys) -> _Keys:
    """All spread a step at a time. Systems have a step's start, which keeps links off them."""
    holders = dict(systems)
    edge = {cell: cell for cell in systems}  # with the cell that each has spread from
    waiting = links
    while edge or waiting:
        bids: dict[Cell, tuple[float, bool, Cell]] = {}
        for cell, source in edge.items():
            for other in grid.adjacent(cell):
                if other in space and other not in holders:
                    bid = grid.exact_distance(source, other), not holders[source], source
                    bids[other] = min(bid, bids.get(other, bid))
        edge = {cell: source for cell, (_, _, source) in bids.items()}
        holders.update({cell: holders[source] for cell, source in edge.items()})
        for cell in waiting.keys() - holders.keys():
            holders[cell], edge[cell] = waiting[cell], cell
        waiting = {}
    return holders


def _smooth(grid: Grid, territory: _Keys, systems: _Keys) -> None:
    """A cell that is nearly surrounded by one holder, or by nobody's space, goes the same way."""
    outside = set(chain.from_iterable(map(grid.beyond_sides, territory))) - territory.keys()
    doubtful = sorted([*territory, *filter(grid.holds, outside)])
    while doubtful:
        cell = doubtful.pop()
        sides = grid.beyond_sides(cell)
        around = list(map(territory.get, sides))
        if around.count(territory.get(cell)) > 1 or cell in systems:
            continue
        ((holder, count),) = Counter(around).most_common(1)
        if count >= len(sides) - 1:
            territory.pop(cell, None)
            territory.update({cell: holder} if holder else {})
            doubtful += filter(grid.holds, sides)


def _joined_to(grid: Grid, held: _Keys, territory: _Keys) -> _Keys:
    """Without the scraps that have been cut off from every system of their faction."""
    joined, waiting = dict(held), list(held)
    while waiting:
        cell = waiting.pop()
        for other in grid.beyond_sides(cell):
            if other not in joined and territory.get(other) == joined[cell]:
                joined[other] = joined[cell]
                waiting.append(other)
    return joined
