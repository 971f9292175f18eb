"""Cutting a map that is too large for a page into numbered blocks."""

import math
from typing import NamedTuple

from sheets.layout.chart.projection import extent
from sheets.layout.chart.scale import STANDARD_CELL
from sheets.space import subsectors
from sheets.space.grid import HexGrid, Window, shared, widened
from sheets.view.types import SectorView

_SUBSECTOR = (subsectors.WIDTH, subsectors.HEIGHT)  # the block that players of hex games know
_SUBSECTORS_FROM = 2 * STANDARD_CELL
_ALWAYS_PRINTED = 24  # in an atlas with more pages than this, the blank ones are left out


class Tile(NamedTuple):
    number: int
    own: Window
    shown: Window  # with the overlap
    letter: str = ""  # these two are a subsector's
    name: str = ""

    @property
    def anchor(self) -> str:
        return f"atlas-{self.number}"

    @property
    def title(self) -> str:
        return self.name or (
            f"Subsector {self.letter}" if self.letter else f"Atlas page {self.number}"
        )


Tiling = dict[tuple[int, int], Tile]  # by place, across and down


def tiling(
    view: SectorView, window: Window, needed: float, width: float, height: float
) -> tuple[Tiling, float]:
    """The tiles for pages with this much room for a chart, and the size of their cells."""
    grid = view.grid
    overlap = 2 if needed < 1.5 * STANDARD_CELL else 1
    spare_across, spare_down = (side - 1 for side in extent(grid, Window(1, 1, 1, 1)))
    columns = int((width / needed - spare_across - 1) / grid.column_pitch) + 1
    rows = int(height / needed - spare_down)
    across = _parts(window.columns, columns, overlap)
    down = _parts(window.rows, rows, overlap)
    fits_subsector = columns >= _SUBSECTOR[0] and rows >= _SUBSECTOR[1]
    if isinstance(grid, HexGrid) and needed >= _SUBSECTORS_FROM and fits_subsector:
        across, down = _steps(window.columns, _SUBSECTOR[0]), _steps(window.rows, _SUBSECTOR[1])

    places = [(x, y) for y in range(len(down)) for x in range(len(across))]
    if len(places) > _ALWAYS_PRINTED:
        places = _worth_printing(view, across, down) or places[:1]
    tiles = {}
    for number, (x, y) in enumerate(places, 1):
        own = Window(across[x][0], down[y][0], across[x][-1], down[y][-1])
        tiles[x, y] = Tile(number, own, shared(widened(own, overlap), window))

    if needed == STANDARD_CELL:
        return tiles, needed
    extents = [extent(grid, tile.shown) for tile in tiles.values()]
    return tiles, min(min(width / wide, height / high) for wide, high in extents)


def _parts(cells: range, capacity: int, overlap: int) -> list[range]:
    """The fewest equal parts that fit on a page, overlap included."""
    for count in range(1, len(cells)):
        size = math.ceil(len(cells) / count)
        if size + overlap * min(2, count - 1) <= capacity:
            return _steps(cells, size)
    return _steps(cells, 1)


def _steps(cells: range, size: int) -> list[range]:
    return [cells[first : first + size] for first in range(0, len(cells), size)]


def _worth_printing(
    view: SectorView, across: list[range], down: list[range]
) -> list[tuple[int, int]]:
    cells = [place.at for place in (*view.systems, *view.phenomena)]
    cells += [label.at for label in view.labels]
    cells += [each.ends for each in view.phenomena if each.ends]
    cells += [view.party.at] if view.party else []
    x_of = {column: x for x, part in enumerate(across) for column in part}
    y_of = {row: y for y, part in enumerate(down) for row in part}
    used = {(x_of[column], y_of[row]) for column, row in cells if column in x_of and row in y_of}
    return sorted(used, key=lambda place: place[::-1])
