"""Measuring a large file before it is parsed, which is far quicker and needs no memory."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sheets.model.fields import Record
from sheets.model.keys import table_keys
from sheets.model.records import Sector
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.files import check_value_count
from sheets.support.toml_tokens import COMMENT, STRING, TEXT_OR_COMMENT

_SOON_PARSED = 2_000_000  # characters
_NEXT_HEADING = re.compile(
    rf"(?:{STRING}|{COMMENT}|[^\"'#\n]++|\n(?![ \t]*+\[\[[ \t]*+[a-z]))*+"
    r"\n[ \t]*+\[\[[ \t]*+([a-z.]++)",
    re.DOTALL,
)
_LONGEST_ESCAPE = len(r"\U0001F680")


def check_size(text: str, path: Path) -> None:
    """A smaller file is left to the usual checks, which give its other mistakes too."""
    if len(text) <= _SOON_PARSED:
        return
    _check_table_counts(text, path)
    _check_text_lengths(text, path)
    check_value_count(text, path)


def _check_table_counts(text: str, path: Path) -> None:
    most = dict(_limits(Sector, ""))
    counts: Counter[str] = Counter()
    position = 0
    while match := _NEXT_HEADING.match(text, position):
        heading, position = match[1], match.end()
        owner = heading.rpartition(".")[0]
        counts[heading] += 1
        if heading in most and counts[heading] > most[heading] * max(1, counts[owner]):
            each = f" for each [[{owner}]]" if owner else ""
            raise SheetsError(
                f"{path} is over the limit of {most[heading]:,} [[{heading}]] tables{each}. "
                "Delete some, or split the sector."
            )


def _check_text_lengths(text: str, path: Path) -> None:
    for match in TEXT_OR_COMMENT.finditer(text):
        start, end = match.span()
        if end - start > (limits.TEXT_LENGTH + 1) * _LONGEST_ESCAPE and text[start] != "#":
            line = text.count("\n", 0, start) + 1
            raise SheetsError(
                f"{path}, line {line:,}: this text is over the limit of {limits.TEXT_LENGTH:,} "
                "characters. Shorten it, or close its quotation marks sooner."
            )


def _limits(owner: type[Record], prefix: str) -> Iterator[tuple[str, int]]:
    for key in table_keys(owner):
        yield prefix + key.name, key.most
        yield from _limits(key.record, f"{prefix}{key.name}.")
