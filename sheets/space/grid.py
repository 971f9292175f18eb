"""All the geometry of squares and hexes.

A cell is (column, row), from 1 at the top left. Points are measured from the top left of that
first cell, in units of the distance between neighbours. A map may start farther in.
"""

import itertools
import math
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

Cell = tuple[int, int]
Point = tuple[float, float]


class Window(NamedTuple):
    """A block of cells, ends included."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def columns(self) -> range:
        return range(self.left, self.right + 1)

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom + 1)

    def holds(self, cell: Cell) -> bool:
        return self.left <= cell[0] <= self.right and self.top <= cell[1] <= self.bottom

    def cells(self) -> Iterator[Cell]:
        return itertools.product(self.columns, self.rows)

    def among(self, cells: Collection[Cell]) -> Iterator[Cell]:
        """Those of a set that it holds, found by going through whichever is the smaller."""
        if len(self.columns) * len(self.rows) < len(cells):
            return filter(cells.__contains__, self.cells())
        return filter(self.holds, cells)


def block_at(corner: Cell, width: int, height: int) -> Window:
    left, top = corner
    return Window(left, top, left + width - 1, top + height - 1)


def block_around(cells: Iterable[Cell]) -> Window:
    columns, rows = zip(*cells, strict=True)
    return Window(min(columns), min(rows), max(columns), max(rows))


def widened(window: Window, cells: int) -> Window:
    left, top, right, bottom = window
    return Window(left - cells, top - cells, right + cells, bottom + cells)


def shared(one: Window, other: Window) -> Window:
    """The cells that are in both. There may be none."""
    left, top = max(one.left, other.left), max(one.top, other.top)
    return Window(left, top, min(one.right, other.right), min(one.bottom, other.bottom))


def extent_of(outline: Sequence[Cell]) -> int:
    """The cells along it and in the block around it, which is the work of filling it."""
    steps = itertools.pairwise(outline)
    length = sum(abs(x - to_x) + abs(y - to_y) for (x, y), (to_x, to_y) in steps)
    block = block_around(outline)
    return length + len(block.columns) * len(block.rows)


def _stretched(span: range, least: int, whole: range) -> tuple[int, int]:
    """Equally at both ends, except that what one edge of the map refuses goes to the other."""
    length = min(len(whole), max(least, len(span)))
    centred = span.start - (length - len(span)) // 2
    first = min(max(whole.start, centred), whole.stop - length)
    return first, first + length - 1


@dataclass(frozen=True)
class Grid(ABC):
    width: int
    height: int
    first_label: int = 1
    corner: Cell = (1, 1)  # at the top left

    cell_name: ClassVar[str]
    cells_name: ClassVar[str]
    column_pitch: ClassVar[float]

    @abstractmethod
    def centre(self, cell: Cell) -> Point: ...

    @abstractmethod
    def cell_at(self, point: Point) -> Cell: ...

    @abstractmethod
    def exact_distance(self, start: Cell, end: Cell) -> float: ...

    @abstractmethod
    def adjacent(self, cell: Cell) -> list[Cell]:
        """The cells that touch this one, on the map or off it."""

    @abstractmethod
    def corners(self, cell: Cell) -> list[Point]:
        """Clockwise, from the left end of its top side."""

    @abstractmethod
    def beyond_sides(self, cell: Cell) -> list[Cell]:
        """The cell across each of its sides, clockwise from the top."""

    @abstractmethod
    def lattice_of(self, cell: Cell) -> int:
        """Which of the tightest patterns of cells that don't touch has this cell in it."""

    @abstractmethod
    def bounds(self, window: Window) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of a block of cells."""

    @abstractmethod
    def reach(self, radius: float, angle: float) -> float:
        """How far an area of this radius extends from its centre in one direction."""

    @abstractmethod
    def grid_lines(self, window: Window) -> Iterator[tuple[list[Point], bool]]:
        """The lines between a block's cells, and whether each is a heavy one to count by."""

    @cached_property
    def full_window(self) -> Window:
        return block_at(self.corner, self.width, self.height)

    def holds(self, cell: Cell) -> bool:
        return self.full_window.holds(cell)

    def distance(self, start: Cell, end: Cell) -> int:
        return round(self.exact_distance(start, end))

    def covers(self, centre: Cell, radius: float, cell: Cell) -> bool:
        return self.exact_distance(centre, cell) <= radius

    def ring(self, centre: Cell, distance: int) -> list[Cell]:
        """The cells at this distance, on the map or off it."""
        columns = range(centre[0] - distance, centre[0] + distance + 1)
        upward = range(centre[1] - 1, centre[1] - distance - 2, -1)
        downward = range(centre[1], centre[1] + distance + 2)

        def stretch(column: int, rows: range) -> range:
            def distance_at(row: int) -> int:
                return self.distance(centre, (column, row))

            first = bisect_left(rows, distance, key=distance_at)
            return rows[first : bisect_left(rows, distance + 1, key=distance_at)]

        halves = itertools.product(columns, (upward, downward))
        return sorted((column, row) for column, rows in halves for row in stretch(column, rows))

    def around(self, cell: Cell, cells: int) -> Window:
        return self.around_all([cell], cells)

    def around_all(self, places: Iterable[Cell], cells: int) -> Window:
        """The block that reaches this far past every place, cut off at the map's edges."""
        return shared(widened(block_around(places), cells), self.full_window)

    def stretched(self, window: Window, across: int, down: int) -> Window:
        """The block, grown to at least this size if the map's edges allow."""
        left, right = _stretched(window.columns, across, self.full_window.columns)
        top, bottom = _stretched(window.rows, down, self.full_window.rows)
        return Window(left, top, right, bottom)

    def flight(self, start: Cell, end: Cell) -> list[Cell]:
        """Where a ship on the straight line is at the end of each day."""
        days = self.distance(start, end)
        # The nudge settles a line along a border between cells the same way in both directions.
        (x0, y0), (x1, y1) = self.centre(start), self.centre(end)
        x0, y0, x1, y1 = x0 + 1e-6, y0 + 2e-6, x1 + 1e-6, y1 + 2e-6
        shares = (day / days for day in range(1, days + 1))
        return [self.cell_at((x0 + (x1 - x0) * s, y0 + (y1 - y0) * s)) for s in shares]

    def flight_along(self, course: Iterable[Cell]) -> list[Cell]:
        """The same, for a ship that flies straight from each of these cells to the next."""
        return [cell for leg in itertools.pairwise(course) for cell in self.flight(*leg)]

    def enclosed_by(self, outline: Sequence[Cell]) -> set[Cell]:
        """The cells of a closed course, and those inside it. It may double back round a hole."""
        ring = [*outline[:1], *self.flight_along([*outline, *outline[:1]])]
        crossings = defaultdict(list)  # the rows at which it steps between a column and the next
        for step in itertools.pairwise(ring):
            (column, row), (other_column, _) = sorted(step)
            if column != other_column:
                crossings[column].append(row)
        cells = set(ring)
        for column, rows in crossings.items():
            rows.sort()
            for top, bottom in zip(rows[::2], rows[1::2], strict=True):
                cells.update((column, row) for row in range(top, bottom))
        return cells

    def length_of(self, course: Iterable[Cell]) -> int:
        return sum(self.distance(*leg) for leg in itertools.pairwise(course))

    def axis_label(self, index: int) -> str:
        digits = 3 if max(self.full_window) > 99 else 2
        return f"{index - 1 + self.first_label:0{digits}}"

    def label(self, cell: Cell) -> str:
        return self.axis_label(cell[0]) + self.axis_label(cell[1])

    def parse(self, label: str) -> Cell | None:
        """The cell that a coordinate such as `1412` names, if it is one."""
        if len(label) not in (4, 6) or not (label.isascii() and label.isdigit()):
            return None
        half = len(label) // 2
        shift = 1 - self.first_label
        return int(label[:half]) + shift, int(label[half:]) + shift


class SquareGrid(Grid):
    cell_name = "square"
    cells_name = "squares"
    column_pitch = 1.0

    def centre(self, cell: Cell) -> Point:
        return cell[0] - 0.5, cell[1] - 0.5

    def cell_at(self, point: Point) -> Cell:
        return math.floor(point[0]) + 1, math.floor(point[1]) + 1

    def exact_distance(self, start: Cell, end: Cell) -> float:
        return math.sqrt((start[0] - end[0]) ** 2 + (start[1] - end[1]) ** 2)

    def adjacent(self, cell: Cell) -> list[Cell]:
        column, row = cell
        left, right, above, below = column - 1, column + 1, row - 1, row + 1
        return [
            (left, above), (left, row), (left, below),
            (column, above), (column, below),
            (right, above), (right, row), (right, below),
        ]  # fmt: skip

    def corners(self, cell: Cell) -> list[Point]:
        column, row = cell
        return [(column - 1, row - 1), (column, row - 1), (column, row), (column - 1, row)]

    def beyond_sides(self, cell: Cell) -> list[Cell]:
        column, row = cell
        return [(column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)]

    def lattice_of(self, cell: Cell) -> int:
        return 2 * (cell[0] % 2) + cell[1] % 2

    def bounds(self, window: Window) -> tuple[float, float, float, float]:
        return window.left - 1, window.top - 1, window.right, window.bottom

    def reach(self, radius: float, angle: float) -> float:
        return radius

    def grid_lines(self, window: Window) -> Iterator[tuple[list[Point], bool]]:
        left, top, right, bottom = self.bounds(window)
        for x in window.columns[:-1]:
            yield [(x, top), (x, bottom)], x % 5 == 0
        for y in window.rows[:-1]:
            yield [(left, y), (right, y)], y % 5 == 0


class HexGrid(Grid):
    """Flat-topped hexes, with the even columns half a hex lower."""

    cell_name = "hex"
    cells_name = "hexes"
    column_pitch = math.sqrt(3) / 2
    _SIDE = 1 / math.sqrt(3)

    def centre(self, cell: Cell) -> Point:
        column, row = cell
        return self._SIDE + (column - 1) * self.column_pitch, row - 0.5 * (column % 2)

    def cell_at(self, point: Point) -> Cell:
        left = math.floor((point[0] - self._SIDE) / self.column_pitch) + 1
        candidates = [(column, round(point[1] + 0.5 * (column % 2))) for column in (left, left + 1)]
        return min(candidates, key=lambda cell: math.dist(self.centre(cell), point))

    def exact_distance(self, start: Cell, end: Cell) -> float:
        across = abs(start[0] - end[0])
        down = abs(self.centre(start)[1] - self.centre(end)[1])
        return across + max(0.0, down - across / 2)

    def adjacent(self, cell: Cell) -> list[Cell]:
        column, row = cell
        upper = row - column % 2
        beside = [(column + side, upper + down) for side in (-1, 1) for down in (0, 1)]
        return [(column, row - 1), (column, row + 1), *beside]

    def corners(self, cell: Cell) -> list[Point]:
        x, y = self.centre(cell)
        near, far = self._SIDE / 2, self._SIDE
        steps = (-near, -0.5), (near, -0.5), (far, 0), (near, 0.5), (-near, 0.5), (-far, 0)
        return [(x + across, y + down) for across, down in steps]

    def beyond_sides(self, cell: Cell) -> list[Cell]:
        above, below, upper_left, lower_left, upper_right, lower_right = self.adjacent(cell)
        return [above, upper_right, lower_right, below, lower_left, upper_left]

    def lattice_of(self, cell: Cell) -> int:
        return (cell[1] + cell[0] % 2) % 3

    def bounds(self, window: Window) -> tuple[float, float, float, float]:
        left = (window.left - 1) * self.column_pitch
        right = (window.right - 1) * self.column_pitch + 2 * self._SIDE
        return left, window.top - 1, right, window.bottom + 0.5

    def reach(self, radius: float, angle: float) -> float:
        # The hexes within a count make a larger hexagon, with its points up and down.
        off_side = (angle + math.pi / 6) % (math.pi / 3) - math.pi / 6
        return math.floor(radius) * self.column_pitch / math.cos(off_side)

    def grid_lines(self, window: Window) -> Iterator[tuple[list[Point], bool]]:
        for column, row in window.cells():
            x, y = self.centre((column, row))
            near, far = self._SIDE / 2, self._SIDE
            # Each hex draws its upper three sides, and leaves the rest to its neighbours.
            yield [(x - far, y), (x - near, y - 0.5), (x + near, y - 0.5), (x + far, y)], False
            lower_row = row + 1 - column % 2
            for side in (-1, 1):
                if not window.holds((column + side, lower_row)):
                    yield [(x + side * far, y), (x + side * near, y + 0.5)], False
            if row == window.bottom:
                yield [(x - near, y + 0.5), (x + near, y + 0.5)], False


GRIDS: dict[str, type[Grid]] = {"square": SquareGrid, "hex": HexGrid}
