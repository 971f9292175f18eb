"""The borders of the territories in one window, as loops along the edges of cells."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import chain
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.geometry import bounding
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box, Outline
from sheets.space.grid import Cell, Window, widened
from sheets.space.loops import Loop, inset, loops_round, sides_of
from sheets.space.segments import Segment
from sheets.support.memory import remembered
from sheets.view.territory import territory_of
from sheets.view.types import FactionView, SectorView

_BEYOND_THE_FRAME = 2  # cells; a loop that the window cuts is closed out there, unseen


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

    @property
    def box(self) -> Box:
        return bounding(chain.from_iterable(self.loops))

    @property
    def sides(self) -> Iterator[Segment]:
        return chain.from_iterable(map(sides_of, self.loops))

    @property
    def outline(self) -> Outline:
        return shapes.joined(shapes.polygon(*loop) for loop in self.loops)

    def inset(self, by: float) -> "Border":
        return Border(self.faction, [inset(loop, by) for loop in self.loops])

    def scaled(self, by: float) -> "Border":
        return Border(self.faction, [[(x * by, y * by) for x, y in loop] for loop in self.loops])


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
