"""From cells to points on a chart, whose top left corner is the origin."""

from collections.abc import Hashable

from sheets.layout.scene import Box
from sheets.space.grid import Cell, Grid, Point, Window
from sheets.space.index import Bounds
from sheets.view.types import LabelView, SectorView, SystemView


class Projection:
    def __init__(self, grid: Grid, window: Window, cell: float) -> None:
        self.grid = grid
        self.window = window
        self.cell = cell  # points between the centres of neighbours
        self.bounds: Bounds = grid.bounds(window)
        self._left, self._top, right, bottom = self.bounds
        self.frame = Box(0, 0, (right - self._left) * cell, (bottom - self._top) * cell)

    @property
    def likeness(self) -> Hashable:
        return self.grid, self.window, self.cell

    def point(self, on_grid: Point) -> Point:
        return (on_grid[0] - self._left) * self.cell, (on_grid[1] - self._top) * self.cell

    def centre(self, cell: Cell) -> Point:
        return self.point(self.grid.centre(cell))

    def cell_at(self, point: Point) -> Cell:
        x, y = point
        return self.grid.cell_at((x / self.cell + self._left, y / self.cell + self._top))

    def box(self, window: Window) -> Box:
        left, top, right, bottom = self.grid.bounds(window)
        return Box(*self.point((left, top)), *self.point((right, bottom)))


def extent(grid: Grid, window: Window) -> tuple[float, float]:
    """The width and height of a block, in cells."""
    left, top, right, bottom = grid.bounds(window)
    return right - left, bottom - top


def fitting(grid: Grid, window: Window, width: float, height: float) -> Projection:
    across, down = extent(grid, window)
    return Projection(grid, window, min(width / across, height / down))


def labels_in(view: SectorView, window: Window) -> list[LabelView]:
    labels = (label for label in view.labels if label.text and window.holds(label.at))
    return sorted(labels, key=lambda label: (label.at, label.text, label.known))


def systems_in(view: SectorView, window: Window) -> list[SystemView]:
    near = view.system_index.inside(view.grid.bounds(window))
    return [system for system in near if window.holds(system.at)]
