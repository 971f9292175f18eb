"""Where the systems lie."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import chain, islice

from sheets.generator.spread import densest_first
from sheets.model.records import Spread
from sheets.space.grid import Cell, Grid
from sheets.support.dice import Dice

_STANDARD_AREA = 36 * 40
_JITTER_ROUNDS = 8


def scaled_count(dice: Dice, notation: str, grid: Grid) -> int:
    """A count rolled for the standard map, scaled to this one's area."""
    return round(dice.roll(notation) * grid.width * grid.height / _STANDARD_AREA)


def shuffled_cells(dice: Dice, grid: Grid) -> Iterator[Cell]:
    for index in dice.shuffled(range(grid.width * grid.height)):
        column, row = divmod(index, grid.height)
        yield column + grid.corner[0], row + grid.corner[1]


def place_systems(
    dice: Dice, grid: Grid, count: int, spread: Spread = "even", shunned: Container[Cell] = ()
) -> list[Cell]:
    """Cells with an empty one between them, and none shunned, for as long as the density allows."""
    cells: Iterator[Cell] = (cell for cell in shuffled_cells(dice, grid) if cell not in shunned)
    if spread != "even":
        cells = densest_first(dice.for_step(spread), grid, cells, spread, count)
    scattered = list(islice(_spaced(grid, cells), count))
    if len(scattered) == count:
        return sorted(scattered)

    # A random scatter jams before the map is full, so pack in order if that would do.
    packed = _tightest_packing(grid)
    if count <= len(packed):
        return sorted(_jittered(dice, grid, list(islice(dice.shuffled(packed), count))))
    taken = set(scattered)
    gaps = (cell for cell in shuffled_cells(dice, grid) if cell not in taken)
    return sorted(islice(chain(scattered, gaps), count))


def _tightest_packing(grid: Grid) -> list[Cell]:
    lattices = defaultdict(list)
    for cell in grid.full_window.cells():
        lattices[grid.lattice_of(cell)].append(cell)
    # On a narrow map of hexes, taking each cell that fits does better than any lattice.
    return max(*lattices.values(), list(_spaced(grid, grid.full_window.cells())), key=len)


def _jittered(dice: Dice, grid: Grid, cells: list[Cell]) -> list[Cell]:
    """The same number of spaced cells, jittered out of their rows wherever there is room."""
    taken = set(cells)
    for _ in range(_JITTER_ROUNDS):
        for index, cell in enumerate(cells):
            taken.remove(cell)
            step = dice.pick(grid.adjacent(cell))
            if grid.holds(step) and taken.isdisjoint(grid.adjacent(step)):
                cells[index] = step
            taken.add(cells[index])
    return cells


def _spaced(grid: Grid, cells: Iterable[Cell]) -> Iterator[Cell]:
    too_close: set[Cell] = set()
    for cell in cells:
        if cell not in too_close:
            too_close.update(grid.adjacent(cell))
            yield cell
