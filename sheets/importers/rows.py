"""From a table's rows to systems, whichever format the table came in."""

import re
from collections.abc import Mapping
from pathlib import Path

from sheets.importers import described, places
from sheets.importers.columns import Row
from sheets.importers.draft import (
    Entry,
    ImportDraft,
    UnusableError,
    World,
    named_world,
    paragraphs,
    quoted,
)
from sheets.importers.metadata import Metadata, metadata_beside
from sheets.importers.stars import StarReader
from sheets.importers.table import SourceTable
from sheets.importers.traveller import read_codes
from sheets.model.fields import Known
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.space.pace import Pace
from sheets.support.limits import NAME_LENGTH
from sheets.support.progress import tracked
from sheets.support.words import counted, listed, one_line

_TRAVELLER_PACE = Pace(days=7, jump=2)
_TRAVELLER_SIZE = (32, 40)
_NAME_IN_A_COMMENT = re.compile(r"[#$@] ?(?:name|sector) ?: ?([^(,;]+)", re.IGNORECASE)
_NOTHING = re.compile(r"[-–—?*]+|n/a|#n/a|null|unknown", re.IGNORECASE)
_TOTALS = re.compile("(?:grand |sub)?totals?:?|sum:?|average:?", re.IGNORECASE)
_KEPT_AS_TYPED = ("uwp", "name")
_WORLD_SEPARATOR = re.compile(r"[;|\n]")
_KIND_AFTER_NAME = re.compile(r"(.*?) ?\(([^()]+)\)")
_KNOWN: dict[str, Known] = {
    **dict.fromkeys(("hidden", "no", "false"), "hidden"),
    **dict.fromkeys(("charted", "yes", "true"), "charted"),
    "surveyed": "surveyed",
}


def draft_from(table: SourceTable, path: Path, rules: Rules) -> ImportDraft:
    report = table.report
    report.format = table.format
    draft = ImportDraft(report=report)
    metadata = Metadata()
    if table.is_traveller:
        metadata = metadata_beside(path, report)
        draft.unit, draft.size, draft.links = "parsec", _TRAVELLER_SIZE, metadata.links
        draft.pace = _TRAVELLER_PACE
    elif "hex" not in table.columns.heading_of("hex") + table.columns.heading_of("x"):
        draft.grid = "square"

    sector_column = _take_sector_column(table)
    in_comments = filter(None, map(_NAME_IN_A_COMMENT.match, table.prose))
    names = (metadata.name, *(match[1].strip() for match in in_comments), sector_column)
    draft.name = next(filter(None, names), "")[:NAME_LENGTH]

    reader = _RowReader(table, rules, metadata.allegiances)
    for row in tracked(table.rows, "Reading"):
        try:
            draft.add(reader.entry(row))
        except UnusableError as reason:
            name = f" ({quoted(row.cells['name'])})" if "name" in row.cells else ""
            report.skip(f"line {row.line}{name}", reason)
    if not table.is_traveller and any(0 in entry.label for entry in draft.entries):
        draft.first_label = 0
    _remark_on_the_rest(table)
    return draft


def _take_sector_column(table: SourceTable) -> str:
    """A column that names one sector throughout names this one. Any other is a note."""
    names = {row.cells["sector"] for row in table.rows if "sector" in row.cells}
    if len(names) == 1:
        return one_line(names.pop())
    for row in table.rows:
        if "sector" in row.cells:
            row.others["Sector"] = row.cells["sector"]
    return ""


def _remark_on_the_rest(table: SourceTable) -> None:
    remarks = table.report.remarks
    if headings := sorted({heading for row in table.rows for heading in row.others}):
        shown = [quoted(heading) for heading in headings[:10]] + ["more"] * (len(headings) > 10)
        remarks.append(f"Kept in the referee's secrets, having no other use: {listed(shown)}.")
    if table.prose:
        remarks.append(f"Passed over {counted(len(table.prose), 'line')} of titles and comments.")


class _RowReader:
    def __init__(self, table: SourceTable, rules: Rules, allegiances: Mapping[str, str]) -> None:
        self._table = table
        self._report = table.report
        self._allegiances = allegiances
        self._stars = StarReader(rules)
        self._bodies = {
            name.casefold(): kind_id
            for kind_id, kind in rules.bodies.items()
            for name in (kind_id, kind.label)
        }
        self._bodies |= {"gas giant": "cold-gas-giant", "belt": "asteroid-belt"}
        labels = [row.cells["hex"] for row in table.rows if "hex" in row.cells]
        self._long_labels = 2 * sum(map(places.is_long, labels)) > len(labels)

    def entry(self, row: Row) -> Entry:
        cells = {
            role: text
            for role, text in row.cells.items()
            if not _NOTHING.fullmatch(text) or (role in _KEPT_AS_TYPED and text.strip("-–—"))
        }
        if _TOTALS.fullmatch(cells.get("name", "")) and "stars" not in cells:
            raise UnusableError("it looks like a row of totals")
        where = f"line {row.line}"
        entry = Entry(
            where=where,
            label=self._label(where, row.cells),
            name=one_line(cells.get("name", "")),
            notes=cells.get("notes", ""),
        )
        unused = dict(row.others)
        readers = {
            "stars": self._read_stars,
            "worlds": self._read_worlds,
            "belts": self._read_belts,
            "gas giants": self._read_gas_giants,
            "known": self._read_known,
        }
        for role, read in readers.items():
            if role in cells and (doubt := read(entry, cells[role])):
                self._report.warn(where, doubt)
                unused[role.capitalize()] = cells[role]
        read_codes(entry, cells, self._allegiances, self._report)
        if any(fact in cells for fact in described.FACTS):
            entry.worlds = entry.worlds or [named_world(entry.name)]
            described.describe(entry.worlds[0], cells)
        kept = (f"{heading}: {text}" for heading, text in sorted(unused.items()))
        entry.secret = paragraphs(cells.get("secret", ""), *kept)
        return entry

    def _label(self, where: str, cells: Mapping[str, str]) -> Cell:
        has_axes = self._table.columns.has("x", "y") and not self._table.is_traveller
        by_hex = "hex" in cells and self._table.columns.heading_of("hex").startswith("hex")
        if by_hex or not has_axes or ("hex" in cells and "x" not in cells):
            return places.labelled_cell(cells.get("hex", ""), self._long_labels)
        x, y = (places.axis_number(cells.get(axis, ""), axis) for axis in "xy")
        cell = int(x + 0.5), int(y + 0.5)
        if cell != (x, y):
            self._report.warn(where, f"x {x:g}, y {y:g} is rounded to x {cell[0]}, y {cell[1]}")
        return cell

    # Each of these returns what it could not read, as a doubt for the user.

    def _read_stars(self, entry: Entry, text: str) -> str:
        entry.stars, unread = self._stars.read(text)
        if not entry.stars:
            return f"{quoted(text)} is no star that we know, so one is rolled"
        return f"{quoted(' '.join(unread))} is left out of its stars" if unread else ""

    def _read_worlds(self, entry: Entry, text: str) -> str:
        entry.planets = _count(text)
        if entry.planets is None:
            names = _WORLD_SEPARATOR.split(text) if _WORLD_SEPARATOR.search(text) else _listed(text)
            entry.worlds = [self._world(name) for name in map(one_line, names) if name]
            if not self._table.columns.has("uwp"):  # beside a UWP, it names only the main world
                entry.allow_no_more_orbits()
        return ""

    def _world(self, name: str) -> World:
        match = _KIND_AFTER_NAME.fullmatch(name)
        kind = match and self._bodies.get(match[2].casefold())
        return named_world(match[1], kind) if match and kind else named_world(name)

    def _read_belts(self, entry: Entry, text: str) -> str:
        entry.belts = _count(text)
        return "" if entry.belts is not None else f"{quoted(text)} is no number of belts"

    def _read_gas_giants(self, entry: Entry, text: str) -> str:
        entry.gas_giants = _count(text)
        return "" if entry.gas_giants is not None else f"{quoted(text)} is no number of gas giants"

    def _read_known(self, entry: Entry, text: str) -> str:
        entry.known = _KNOWN.get(text.casefold())
        if entry.known:
            return ""
        entry.known = "hidden"  # the mistake that gives nothing away
        return f"{quoted(text)} is not hidden, charted or surveyed, so the system is hidden"


def _count(text: str) -> int | None:
    if text.casefold() in ("none", "no", "false"):
        return 0
    if text.casefold() in ("yes", "true"):
        return 1
    number = places.number_in(text)
    return int(number) if number is not None and number >= 0 and number.is_integer() else None


def _listed(text: str) -> list[str]:
    return re.split(r",(?![^()]{0,120}\))", text)
