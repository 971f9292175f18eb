"""A table of systems, however it was laid out in the file."""

from dataclasses import dataclass, field

from sheets.importers.columns import MOST_COLUMNS, Columns, Row
from sheets.importers.report import Report
from sheets.importers.secret_words import is_private
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.words import one_line, printable

_COMMENT_MARKS = ("#", "$", "@")
MOST_LINES_ABOVE_HEADER = 1_000
_MOST_ROWS = 2 * limits.SYSTEMS  # leaves room for a sector at the limit to have odd rows too


@dataclass
class SourceTable:
    format: str
    columns: Columns
    report: Report = field(default_factory=Report)
    rows: list[Row] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)  # titles and comments
    _section_mark: str = ""

    @property
    def is_traveller(self) -> bool:
        return self.columns.has("hex", "uwp")

    def add(self, line: int, raw_cells: list[str], doubt: str = "") -> None:
        if not has_words("".join(raw_cells)) or self.columns.are_repeated_in(raw_cells):
            return
        if len(filled := [cell for cell in raw_cells if cell.strip()]) == 1:
            self._start_section(filled[0])
        if any(raw_cells[MOST_COLUMNS:]):
            self.report.skip(f"line {line}", f"it runs past the limit of {MOST_COLUMNS} columns")
        elif max(map(len, raw_cells)) > limits.TEXT_LENGTH:
            limit = f"the limit of {limits.TEXT_LENGTH:,} characters"
            self.report.skip(f"line {line}", f"it has a cell over {limit}")
        else:
            cells = [printable(cell) for cell in raw_cells[:MOST_COLUMNS]]
            self.rows.append(self.columns.row(line, cells))
            self.rows[-1].doubt, self.rows[-1].section_mark = doubt, self._section_mark
        if len(self.rows) > _MOST_ROWS:
            raise SheetsError(
                f"The file has over {_MOST_ROWS:,} rows, and the limit is {limits.SYSTEMS:,} "
                "systems. Split it into several sectors."
            )

    def texts_of(self, role: str) -> list[str]:
        return [row.cells[role] for row in self.rows if role in row.cells]

    def set_aside(self, role: str) -> None:
        """For a column that turns out not to mean what its heading usually does."""
        for row in self.rows:
            if role in row.cells:
                row.others[self.columns.heading_of(role)] = row.cells.pop(role)

    def pass_over(self, text: str) -> None:
        if has_words(text):
            self.prose.append(one_line(text))
            if self.rows:
                self._start_section(text)

    def _start_section(self, title: str) -> None:
        """A few words among the rows may be a heading for those that follow."""
        if any(map(str.isalpha, title)) and not any(map(str.isdigit, title)):
            self._section_mark = one_line(title) if is_private(title) else ""


def has_words(text: str) -> bool:
    """Whether this is more than a blank line, or a rule drawn across the table."""
    return any(character.isalnum() for character in text)


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(_COMMENT_MARKS)
