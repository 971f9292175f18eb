"""Growing the map on one side, with all that is on it staying as far apart as it was."""

from statistics import median_low
from typing import Literal, cast

from sheets.model.keys import keys_of
from sheets.model.records import Label, Sector, SubsectorLetter
from sheets.model.tree import records_in
from sheets.space import subsectors
from sheets.space.grid import Cell, Window, shared
from sheets.support import limits
from sheets.support.errors import SheetsError, note
from sheets.support.words import counted, listed, one_line

MapSide = Literal["left", "right", "top", "bottom"]

_AXES = {"left": 0, "right": 0, "top": 1, "bottom": 1}
_LINES = ("column", "row")


def grow(sector: Sector, side: MapSide, cells: int) -> Window:
    """Gives the new strip, which may be wider than was asked."""
    header, axis = sector.header, _AXES[side]
    is_before = side in ("left", "top")
    # No cell has a number below 1, so whatever the corner has no room for is made by a shift.
    lacking = max(0, cells - (header.corner[axis] - 1)) if is_before else 0
    step, reason = _step(sector, axis)
    shift = lacking + -lacking % step
    added = cells + shift - lacking
    last = sector.grid.full_window[axis + 2] + (shift if is_before else added)
    if last > limits.MAP_SIDE:
        raise SheetsError(
            f"That would take the map to {_LINES[axis]} {last:,}, "
            f"past the limit of {limits.MAP_SIDE}."
        )
    digits = len(sector.grid.label((1, 1)))
    if added > cells:
        note(f"It grew by {lines(side, added)} and not {cells:,}, {reason}.")
    if shift:
        _shift(sector, _along(axis, shift))
        note(
            f"Every coordinate has changed: {_LINES[axis]}s are numbered {shift:,} higher. "
            "Those in the words of the log or of your notes have not, nor those already printed."
        )
    old = sector.grid.full_window
    header.width, header.height = _moved((header.width, header.height), _along(axis, added))
    if is_before:
        header.corner = _moved(header.corner, _along(axis, -added))
    if len(sector.grid.label((1, 1))) > digits:
        note("With more than 99 columns or rows, coordinates now have six digits.")
    whole = sector.grid.full_window
    return {
        "left": whole._replace(right=old.left - 1),
        "right": whole._replace(left=old.right + 1),
        "top": whole._replace(bottom=old.top - 1),
        "bottom": whole._replace(top=old.bottom + 1),
    }[side]


def lines(side: MapSide, count: int) -> str:
    """Such as `4 columns`."""
    return counted(count, _LINES[_AXES[side]])


def _step(sector: Sector, axis: int) -> tuple[int, str]:
    """What a shift must be a multiple of, and why."""
    if sector.subsectors:
        return (subsectors.WIDTH, subsectors.HEIGHT)[axis], "to keep the named subsectors whole"
    if sector.header.grid == "hex" and axis == 0:
        return 2, "since moving hexes by an odd number of columns would change their distances"
    return 1, ""


def _shift(sector: Sector, by: Cell) -> None:
    _reletter(sector, by)
    for record in records_in(sector):
        for key in keys_of(type(record)).values():
            value = getattr(record, key.attribute)
            if value and (key.item or key).shape == "cell":
                moved = [_moved(cell, by) for cell in value] if key.item else _moved(value, by)
                setattr(record, key.attribute, moved)


def _reletter(sector: Sector, by: Cell) -> None:
    """A name stays with its cells: under their new letter or, past the last, as a label."""
    blocks = dict(zip(subsectors.LETTERS, subsectors.subsectors_in(subsectors.SECTOR), strict=True))
    kept, labelled, lost = [], [], []
    for subsector in sector.subsectors:
        block = blocks[subsector.letter]
        shown = shared(block, sector.grid.full_window)
        if letter := subsectors.letter_at(_moved(block[:2], by)):
            subsector.letter = cast(SubsectorLetter, letter)
            kept.append(subsector)
        elif shown.columns and shown.rows:
            middle = median_low(shown.columns), median_low(shown.rows)
            sector.labels.append(Label(text=subsector.name, at=middle))
            labelled.append(one_line(subsector.name))
        else:
            lost.append(one_line(subsector.name))
    sector.subsectors = kept
    if kept:
        note("The subsectors keep their names, under new letters.")
    for names, fate in ((labelled, "now labels on the map"), (lost, "dropped, being off the map")):
        if names:
            note(f"Letters run out at four subsectors each way. These are {fate}: {listed(names)}.")


def _along(axis: int, cells: int) -> Cell:
    return (0, cells) if axis else (cells, 0)


def _moved(cell: Cell, by: Cell) -> Cell:
    return cell[0] + by[0], cell[1] + by[1]
