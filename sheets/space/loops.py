"""Closed lines round groups of cells. What a loop encloses is on its right."""

import math
from collections.abc import Iterator, Sequence

from sheets.space.grid import Cell, Grid, Point
from sheets.space.segments import Segment, bearing

Loop = list[Point]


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


def sides_of(loop: Sequence[Point]) -> Iterator[Segment]:
    return zip(loop, [*loop[1:], loop[0]], strict=True)


def inset(loop: Loop, by: float) -> Loop:
    """Every side moved this far inwards."""
    headings = [bearing(*side) for side in sides_of(loop)]
    moved = []
    for number, (x, y) in enumerate(loop):
        arriving, leaving = headings[number - 1], headings[number]
        half_turn = math.remainder(leaving - arriving, math.tau) / 2
        inward, away = arriving + half_turn + math.pi / 2, by / math.cos(half_turn)
        moved.append((x + away * math.cos(inward), y + away * math.sin(inward)))
    return moved
