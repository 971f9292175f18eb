"""CSV and TSV, with any title above the header. Traveller's T5 tab format is one of these."""

import csv
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from sheets.importers.columns import MOST_COLUMNS, Columns
from sheets.importers.table import MOST_LINES_ABOVE_HEADER, SourceTable, is_comment
from sheets.support.words import one_line

_SEPARATORS = "\t,;|"
_LONGEST_HEADER = 20_000  # a spreadsheet may save every one of its empty columns


class _Record(NamedTuple):
    line: int
    cells: list[str]
    well_quoted: bool


class _Header(NamedTuple):
    columns: Columns
    separator: str
    line: int
    length: int  # a heading may have a line break in it
    has_rows: bool = False


def read_spreadsheet(lines: list[str]) -> SourceTable | None:
    """The table, if the file has a header that names a place."""
    found = filter(None, (_find_header(lines, separator) for separator in _SEPARATORS))
    header = max(found, key=lambda each: (each.has_rows, len(each.columns.roles)), default=None)
    if header is None:
        return None

    table = SourceTable("a spreadsheet", header.columns)
    if table.is_traveller:
        table.format = "Traveller T5 tab" if header.separator == "\t" else "a Traveller spreadsheet"
    for line in lines[: header.line - 1]:
        table.pass_over(line)
    for record in _records(lines, header.separator, header.line - 1 + header.length):
        typed = lines[record.line - 1]
        if is_comment(typed) and (table.is_traveller or not any(record.cells[1:])):
            table.pass_over(typed)
            continue
        if not record.well_quoted and header.separator != "\t":
            doubt = "a quotation mark is astray, so check this system"
            table.report.warn(f"line {record.line}", doubt)
        table.add(record.line, record.cells)
    return table


def _find_header(lines: list[str], separator: str) -> _Header | None:
    """The last possible header before the first system, since a title may name columns too."""
    short = takewhile(lambda line: len(line) < _LONGEST_HEADER, lines[:MOST_LINES_ABOVE_HEADER])
    header = None
    for record in _records(list(short), separator, 0):
        cells = [one_line(cell) for cell in record.cells[:MOST_COLUMNS]]
        if header and header.columns.row(record.line, cells).seems_placed:
            return header._replace(has_rows=True)
        columns = Columns(cells)
        if columns.give_places and not (header and is_comment(lines[record.line - 1])):
            length = 1 + "".join(record.cells).count("\n")
            header = _Header(columns, separator, record.line, length)
    return header


def _records(lines: list[str], separator: str, start: int) -> Iterator[_Record]:
    """Each record is parsed afresh, so that a stray quotation mark can't swallow other rows."""
    while start < len(lines):
        line, length = lines[start], 1
        cells, well_quoted = line.split(separator), True
        if '"' in line:
            rest = (lines[index] + "\n" for index in range(start, len(lines)))
            reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                cells, length = next(reader), reader.line_num
            except csv.Error:
                cells, well_quoted = _loosely_split(line, separator)
        if any(cells):
            yield _Record(start + 1, cells, well_quoted)
        start += length


def _loosely_split(line: str, separator: str) -> tuple[list[str], bool]:
    """A quoted cell may have spaces around it. Any other quotation mark is part of the text."""
    pieces = line.split(separator)
    cells, well_quoted = [], True
    start = 0
    while start < len(pieces):
        end = _closing_piece(pieces, start)
        if end is None:
            well_quoted = well_quoted and not pieces[start].lstrip().startswith('"')
            cells.append(pieces[start])
            start += 1
        else:
            cells.append(separator.join(pieces[start : end + 1]).strip()[1:-1].replace('""', '"'))
            start = end + 1
    return cells, well_quoted


def _closing_piece(pieces: list[str], start: int) -> int | None:
    if not pieces[start].lstrip().startswith('"'):
        return None
    for end in range(start, len(pieces)):
        piece = pieces[end].lstrip()[1:] if end == start else pieces[end]
        _, mark, after = piece.replace('""', "").partition('"')
        if mark:
            return None if after.strip() else end
    return None
