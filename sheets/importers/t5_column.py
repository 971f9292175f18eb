"""Traveller's T5 column format: a header, a row of dashes that gives the widths, and the worlds."""

import re
from itertools import pairwise

from sheets.importers.columns import Columns
from sheets.importers.table import MOST_LINES_ABOVE_HEADER, SourceTable, is_comment
from sheets.model import uwp

_UWP = re.compile(rf"(?<!\S){uwp.PATTERN}(?!\S)")


def read_t5_column(lines: list[str]) -> SourceTable | None:
    """The table, if a row of dashes lies under a header that names a place."""
    filled = [(number, line.expandtabs()) for number, line in enumerate(lines, 1) if line.strip()]
    for index, ((_, header), (_, ruler)) in enumerate(pairwise(filled[:MOST_LINES_ABOVE_HEADER])):
        if ruler.strip("- "):
            continue
        starts = [run.start() for run in re.finditer("-+", ruler)]
        columns = Columns(_cut(header, starts))
        if not columns.give_places:
            continue
        table = SourceTable("a table in columns", columns)
        if table.is_traveller:
            table.format = "Traveller T5 column"
        for _, line in filled[:index]:
            table.pass_over(line)
        for number, line in filled[index + 2 :]:
            if is_comment(line) or line == ruler:
                table.pass_over(line)
            else:
                cuts = _realigned(line, starts, columns)
                is_astray = any(_cuts_a_word(line, at) for at in cuts[1:])
                table.add(number, _cut(line, cuts), "it is out of line with the dashes" * is_astray)
        return table
    return None


def _cut(line: str, starts: list[int]) -> list[str]:
    return [line[start:end].strip() for start, end in pairwise([0, *starts[1:], len(line)])]


def _cuts_a_word(line: str, at: int) -> bool:
    return 0 < at < len(line) and line[at - 1 : at + 1].isalnum()


def _realigned(line: str, starts: list[int], columns: Columns) -> list[int]:
    """A name too long or short for its column moves the rest. The UWP shows by how much."""
    index = next((index for index, role in columns.roles.items() if role == "uwp"), 0)
    found = _UWP.search(line, starts[index - 1]) if index else None
    if not found:
        return starts
    shift = found.start() - starts[index]
    return starts[:index] + [start + shift for start in starts[index:]]
