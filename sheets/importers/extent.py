"""The block of cells that an imported map covers. Its systems keep their own numbers."""

from sheets.importers.draft import ImportDraft
from sheets.space import subsectors
from sheets.space.grid import Cell, Window, block_around, block_at
from sheets.support.limits import MAP_SIDE

_USUAL_SIZES = {"hex": ((8, 10), (16, 20), (32, 40)), "square": ((10, 10), (20, 20), (36, 40))}
_ORIGIN = (1, 1)
_LARGEST = block_at(_ORIGIN, MAP_SIDE, MAP_SIDE)


def map_block(draft: ImportDraft, grid: str, asked_size: tuple[int, int] | None) -> Window:
    if draft.size and not asked_size:
        return block_at(_ORIGIN, *draft.size)
    cells = [draft.cell_of(entry.label) for entry in draft.entries]
    cells = list(filter(_LARGEST.holds, cells)) or [_ORIGIN]
    if draft.by_subsector:  # a hex beyond the sector is a slip, unless most are
        inside = list(filter(subsectors.SECTOR.holds, cells))
        cells = inside if 2 * len(inside) > len(cells) else cells
    taken = block_around(cells)
    corner = _round_corner(taken, _USUAL_SIZES[grid][0])
    if asked_size:
        sizes = [asked_size]
    elif draft.by_subsector:
        sizes = [_size_from(corner, subsectors.subsector_at(taken[2:]))]
    else:
        sizes = list(_USUAL_SIZES[grid])
    starts = (_ORIGIN, corner, taken[:2]) if asked_size else (_ORIGIN, corner)
    blocks = (block_at(start, *size) for size in sizes for start in starts)
    fitting = (each for each in blocks if each.holds(taken[2:]) and _LARGEST.holds(each[2:]))
    return next(fitting, block_at(_ORIGIN, *(asked_size or taken[2:])))


def _round_corner(taken: Window, step: tuple[int, int]) -> Cell:
    return taken.left - (taken.left - 1) % step[0], taken.top - (taken.top - 1) % step[1]


def _size_from(corner: Cell, last: Window) -> tuple[int, int]:
    return last.right - corner[0] + 1, last.bottom - corner[1] + 1
