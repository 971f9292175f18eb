"""The borders of the territories in one window, as loops along the edges of cells."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.projection import Projection
from sheets.space.grid import Cell, Grid, Point, Window, widened
from sheets.space.segments import Segment, bearing
from sheets.support.memory import remembered
from sheets.view.territory import territory_of
from sheets.view.types import FactionView, SectorView

_BEYOND_THE_FRAME = 2  # cells; a loop that the window cuts is closed out there, unseen

Loop = list[Point]  # the territory is on its right


class Realm(NamedTuple):
    """As much of a faction's territory as is in or near a window."""

    faction: FactionView
    cells: frozenset[Cell]

    @property
    def likeness(self) -> Hashable:
        return self.faction.likeness, self.cells


class Border(NamedTuple):
    faction: FactionView
    loops: list[Loop]

    @property
    def likeness(self) -> Hashable:
        return self.faction.likeness, *map(tuple, self.loops)


def realms_in(view: SectorView, window: Window) -> list[Realm]:
    """The largest first."""
    territory = territory_of(view)
    cells = defaultdict(list)
    for cell in widened(window, _BEYOND_THE_FRAME).among(territory):
        cells[territory[cell]].append(cell)
    realms = [Realm(faction, frozenset(held)) for faction, held in cells.items()]
    realms = [realm for realm in realms if any(map(window.holds, realm.cells))]
    return sorted(realms, key=lambda realm: (-len(realm.cells), min(realm.cells)))


def border_of(realm: Realm, projection: Projection) -> Border:
    return Border(realm.faction, _loops_on(projection, realm.cells))


@remembered
def _loops_on(projection: Projection, cells: frozenset[Cell]) -> list[Loop]:
    return [list(map(projection.point, loop)) for loop in loops_round(projection.grid, cells)]


def loops_round(grid: Grid, cells: frozenset[Cell]) -> Iterator[Loop]:
    """Round the outside of each piece, and round each hole in it."""
    beyond = {cell: grid.beyond_sides(cell) for cell in cells}
    on_the_rim = (cell for cell in cells if not cells.issuperset(beyond[cell]))
    sides = {
        (cell, side)
        for cell in on_the_rim
        for side, other in enumerate(beyond[cell])
        if other not in cells
    }
    for cell, side in sorted(sides):
        loop, last_side = [], None
        while (cell, side) in sides:
            sides.remove((cell, side))
            if side != last_side:  # or else the line runs straight on
                loop.append(grid.corners(cell)[side])
            # The next side is found by turning about the corner at which this one ends.
            count, last_side = len(beyond[cell]), side
            side = (side + 1) % count
            while (other := beyond[cell][side]) in cells:
                cell, side = other, (side + count // 2 + 1) % count
        if loop:
            yield loop[1:] if side == last_side else loop


def _corners(loop: Loop) -> Iterator[tuple[Point, Point, Point]]:
    return zip([loop[-1], *loop[:-1]], loop, [*loop[1:], loop[0]], strict=True)


def _turn(before: Point, at: Point, after: Point) -> float:
    return math.remainder(bearing(at, after) - bearing(before, at), math.tau)


def sides_of(loop: Sequence[Point]) -> Iterator[Segment]:
    return zip(loop, [*loop[1:], loop[0]], strict=True)


def inset(loop: Loop, by: float) -> Loop:
    """Every side moved this far into the territory."""
    moved = []
    for before, at, after in _corners(loop):
        half_turn = _turn(before, at, after) / 2
        inward = bearing(before, at) + half_turn + math.pi / 2
        moved.append(shapes.polar(at, by / math.cos(half_turn), inward))
    return moved
