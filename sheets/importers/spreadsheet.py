"""CSV and TSV, with any title above the header. Traveller's T5 tab format is one of these."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile, zip_longest
from typing import NamedTuple

from sheets.importers.columns import MOST_COLUMNS, Columns
from sheets.importers.secret_words import is_a_mark, is_private
from sheets.importers.table import MOST_LINES_ABOVE_HEADER, SourceTable, is_comment
from sheets.support.words import one_line

_SEPARATORS = "\t,;|"
_LONGEST_HEADER = 20_000  # a spreadsheet may save every one of its empty columns
_MOST_LINES_IN_A_ROW = 1_000


class _Record(NamedTuple):
    line: int
    cells: list[str]
    well_quoted: bool


class _Header(NamedTuple):
    columns: Columns
    separator: str
    line: int
    length: int  # a heading may have a line break in it
    narrowest: int = 0  # the fewest cells in any row under it

    @property
    def has_rows(self) -> bool:
        return self.narrowest > 0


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
    shape = _Shape(header)
    start = header.line - 1 + header.length
    for record in _records(lines, header.separator, start, header.columns):
        typed = lines[record.line - 1]
        if is_comment(typed) and (table.is_traveller or not any(record.cells[1:])):
            table.pass_over(typed)
        else:
            table.add(record.line, record.cells, shape.doubt_about(record, typed))
    return table


class _Shape:
    """Tells when a row's text may have slid into the next column."""

    def __init__(self, header: _Header) -> None:
        self._separator = header.separator
        headings = header.columns.headings
        self._headed = max(index for index, heading in enumerate(headings, 1) if heading)
        self._private = [index for index, heading in enumerate(headings) if is_private(heading)]
        self._usual_width = max(len(headings), header.narrowest)

    def doubt_about(self, record: _Record, typed: str) -> str:
        cells, mark = record.cells, self._separator
        if not record.well_quoted and mark != "\t":
            return "a quotation mark is not closed"
        if any(map(str.strip, cells[self._headed :])):
            return "it has more cells than headings (text with a comma needs quotation marks)"
        for secret, after in (cells[i : i + 2] for i in self._private if i + 1 < len(cells)):
            as_prose = f"{secret}{mark} {after}" in typed and f"{mark} {secret}" not in typed
            if secret and after and (as_prose or len(cells) > self._usual_width):
                return "its secret seems to run on into the next column"
        return ""


def _find_header(lines: list[str], separator: str) -> _Header | None:
    """The last possible header before the first system, since a title may name columns too."""
    short = takewhile(lambda line: len(line) < _LONGEST_HEADER, lines[:MOST_LINES_ABOVE_HEADER])
    header = None
    widths: list[int] = []
    for record in _records(list(short), separator, 0):
        cells = [one_line(cell) for cell in record.cells[:MOST_COLUMNS]]
        if header and header.columns.row(record.line, cells).seems_placed:
            widths.append(len(cells))
        elif widths or (header and is_comment(lines[record.line - 1])):
            continue
        elif (columns := Columns(cells)).give_places:
            length = 1 + "".join(record.cells).count("\n")
            above = lines[record.line - 2].split(separator) if record.line > 1 else []
            columns = Columns(_under(above, cells))
            header = _Header(columns, separator, record.line, length)
    return header and header._replace(narrowest=min(widths, default=0))


def _under(above: list[str], headings: list[str]) -> list[str]:
    """A line over the header may span some columns with the likes of `GM only`."""
    marked, span = headings[:1], ""
    for heading, over in zip_longest(headings[1:], above[1 : len(headings)], fillvalue=""):
        span = one_line(over) or span
        marked.append(f"{heading} ({span})" if heading and is_a_mark(span) else heading)
    return marked


def _records(
    lines: list[str], separator: str, start: int, columns: Columns | None = None
) -> Iterator[_Record]:
    """Each record is parsed afresh, so that a stray quotation mark can't swallow other rows."""
    while start < len(lines):
        ahead = range(start, min(len(lines), start + _MOST_LINES_IN_A_ROW))
        following = (lines[index] + "\n" for index in ahead)
        reader = csv.reader(following, delimiter=separator, skipinitialspace=True)
        cells = None
        with suppress(csv.Error):  # a quotation that runs on and on
            cells = next(reader)
        taken = lines[start : start + reader.line_num]
        if cells is None or _runs_on(cells, taken, separator, columns):
            yield _Record(start + 1, lines[start].split(separator), well_quoted=False)
            taken = taken[:1]
        elif any(cells):
            yield _Record(start + 1, cells, well_quoted=True)
        start += len(taken)


def _runs_on(cells: list[str], taken: list[str], separator: str, columns: Columns | None) -> bool:
    """Whether a cell of several lines has no proper end, or has a whole row in it."""
    typed = "\n".join(taken)
    doubled = (cell.rstrip(" ").replace('"', '""') for cell in cells if "\n" in cell)
    if any(f'"{cell}"' not in typed for cell in doubled):
        return True
    if columns is None or len(taken) == 1:
        return False
    rows = [line.split(separator) for line in taken]
    placed = [row for row in rows if columns.row(0, row).seems_placed]
    return len(placed) > 1 and len(placed[-1]) >= len(columns.headings)
