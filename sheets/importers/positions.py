"""Where each row of a table lies. Coordinates that are centred on zero are moved onto the map."""

import math
import re
from contextlib import suppress

from sheets.importers.columns import Row
from sheets.importers.coordinates import LabelReader, axis_number, number_in
from sheets.importers.draft import Entry, ImportDraft
from sheets.importers.report import UnusableError, quoted
from sheets.importers.table import SourceTable
from sheets.space.grid import Cell, Point
from sheets.support.terms import advice, option
from sheets.support.words import one_line

_IN_PARSECS = re.compile(r"\b(?:pc|parsecs?)\b", re.IGNORECASE)


class Positions:
    def __init__(self, table: SourceTable) -> None:
        self._table = table
        self._labels = LabelReader(table.texts_of("hex"))
        hex_heading, self._x_heading = (table.columns.heading_of(role) for role in ("hex", "x"))
        self._has_axes = table.columns.has("x", "y") and not table.is_traveller
        self._by_hex = "hex" in hex_heading.casefold()
        self._on_hexes = table.is_traveller or self._by_hex or "hex" in self._x_heading.casefold()
        self._shift = self._shift_for_all()

    def describe_map(self, draft: ImportDraft) -> None:
        remarks = draft.report.remarks
        draft.grid = "hex" if self._on_hexes else "square"
        if _IN_PARSECS.search(self._x_heading):
            draft.unit = "parsec"
        if any(self._shift):
            remarks.append(
                f"Some coordinates are negative, so {self._shift[0]} is added to each x and "
                f"{self._shift[1]} to each y, which runs down the map. Each system's notes have "
                f"its own. A step is one {draft.unit}; to change that, "
                + advice(f"give {option('unit')}.", "edit the sector.")
            )
        if self._table.texts_of("z"):
            remarks.append("The map is flat: z is in each system's notes, and in no distance.")

    def entry_for(self, row: Row) -> Entry:
        point = self._point(row)
        cell = _rounded(point)
        entry = Entry(where=row.where, label=self._shifted(cell))
        self._check_other_place(entry, row, cell)
        if any(self._shift) or "z" in row.cells:
            entry.notes = f"Position: x {point[0]:g}, y {point[1]:g}{self._height(entry, row)}."
        elif cell != point:
            doubt = f"x {point[0]:g}, y {point[1]:g} is rounded to x {cell[0]}, y {cell[1]}"
            self._table.report.warn(row.where, doubt)
        return entry

    def _height(self, entry: Entry, row: Row) -> str:
        typed = "" if row.doubt else one_line(row.cells.get("z", ""))
        if typed and number_in(typed) is None:
            self._table.report.warn(row.where, f"its z, {quoted(typed)}, is not a number")
            entry.keep("Z", typed)
            return ""
        return f", z {typed}" if typed else ""

    def _check_other_place(self, entry: Entry, row: Row, cell: Cell) -> None:
        """A row may have both a label and axes, of which one is used."""
        cells, warn = row.cells, self._table.report.warn
        label, axes = cells.get("hex", ""), ", ".join(cells[each] for each in "xy" if each in cells)
        if label and axes and self.label_in(label) != self.label_in(axes):
            warn(row.where, f"{quoted(label)} and {quoted(axes)} are not the same place")
            entry.keep("Places", f"{label} and {axes}")
        elif label.isdigit() and len(label) < 3 and cell[1]:
            warn(row.where, f"{quoted(label)} is read as column 0, row {cell[1]}")

    def label_in(self, text: str) -> Cell | None:
        with suppress(UnusableError):
            return self._shifted(self._labels.cell(text))
        return None

    def _shifted(self, cell: Cell) -> Cell:
        return cell[0] + self._shift[0], cell[1] + self._shift[1]

    def _point(self, row: Row) -> Point:
        cells = row.cells
        if not self._has_axes or ("hex" in cells and (self._by_hex or "x" not in cells)):
            return self._labels.cell(cells.get("hex", ""))
        return axis_number(cells.get("x", ""), "x"), axis_number(cells.get("y", ""), "y")

    def _shift_for_all(self) -> Cell:
        left = top = 1
        for row in self._table.rows:
            with suppress(UnusableError):
                column, line = _rounded(self._point(row))
                left, top = min(left, column), min(top, line)
        if min(left, top) >= 0:
            return 0, 0
        across = 1 - left
        # Every second column of hexes lies lower, so an odd shift would change who is next to whom.
        return across + (across % 2 if self._on_hexes else 0), 1 - top


def _rounded(point: Point) -> Cell:
    return math.floor(point[0] + 0.5), math.floor(point[1] + 0.5)
