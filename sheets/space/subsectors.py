"""Traveller's subsectors: sixteen blocks of 8 × 10 hexes, lettered across and then down."""

from collections.abc import Iterator
from itertools import product

from sheets.space.grid import Cell, Window, block_at

WIDTH, HEIGHT = 8, 10
SECTOR = Window(1, 1, 32, 40)
LETTERS = "ABCDEFGHIJKLMNOP"
_ACROSS = 4


def subsector_at(cell: Cell) -> Window:
    column, row = cell
    return block_at((column - (column - 1) % WIDTH, row - (row - 1) % HEIGHT), WIDTH, HEIGHT)


def subsectors_in(window: Window) -> Iterator[Window]:
    """Each that has a cell in the window, whole, and in the order of their letters."""
    first = subsector_at(window[:2])
    tops = range(first.top, window.bottom + 1, HEIGHT)
    lefts = range(first.left, window.right + 1, WIDTH)
    return (subsector_at((left, top)) for top, left in product(tops, lefts))


def letter_at(cell: Cell) -> str:
    """Beyond the usual sector they have none."""
    column, row = cell
    number = (row - 1) // HEIGHT * _ACROSS + (column - 1) // WIDTH
    return LETTERS[number] if SECTOR.holds(cell) else ""
