"""Counting a large file's tables before it is parsed, which is far quicker and needs no memory."""

import re
from collections import Counter
from pathlib import Path

from sheets.model.fields import Record
from sheets.model.keys import table_keys
from sheets.model.records import Sector
from sheets.support.errors import SheetsError
from sheets.support.files import check_value_count
from sheets.support.toml_tokens import COMMENT, STRING

_SOON_PARSED = 2_000_000  # characters
_NEXT_HEADING = re.compile(
    rf"(?:{STRING}|{COMMENT}|[^\"'#\n]++|\n(?![ \t]*+\[\[[ \t]*+[a-z]))*+"
    r"\n[ \t]*+\[\[[ \t]*+([a-z.]++)",
    re.DOTALL,
)


def check_table_counts(text: str, path: Path) -> None:
    """A smaller file is left to the usual checks, which give its other mistakes too."""
    if len(text) <= _SOON_PARSED:
        return
    counts: Counter[str] = Counter()
    position = 0
    while heading := _NEXT_HEADING.match(text, position):
        counts[heading[1]] += 1
        position = heading.end()
    _check_within(Sector, "", 1, counts, path)
    check_value_count(text, path)


def _check_within(
    owner: type[Record], prefix: str, owners: int, counts: Counter[str], path: Path
) -> None:
    for key in table_keys(owner):
        heading = prefix + key.name
        if counts[heading] > owners * key.most:
            each = f" for each [[{prefix[:-1]}]]" if prefix else ""
            raise SheetsError(
                f"{path} has {counts[heading]:,} [[{heading}]] tables, over the limit of "
                f"{key.most:,}{each}. Delete some, or split the sector."
            )
        if counts[heading]:
            _check_within(key.record, f"{heading}.", counts[heading], counts, path)
