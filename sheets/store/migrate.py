"""Formats: bringing an older file up to date, and the oldest format that can hold a sector.

A file keeps its number until it has a key that needs a newer one, so that the release which wrote
it can go on opening it.
"""

from collections.abc import Callable
from typing import Any

from sheets.model.keys import keys_marked
from sheets.model.marks import Since
from sheets.model.records import FIRST_FORMAT, NEWEST_FORMAT, Sector
from sheets.model.tree import records_in

Step = Callable[[dict[str, Any]], bool]  # true if it found anything to rewrite

# For each format but the newest, what to rewrite in its data, in place, to reach the next.
STEPS: dict[int, list[Step]] = {
    1: [],  # format 2 only adds keys
}


def migrate(data: dict[str, Any]) -> None:
    """The data is not yet checked, so a step must pass over whatever has the wrong shape."""
    typed = data.get("format")
    if isinstance(typed, int) and typed in STEPS:
        for older in range(typed, NEWEST_FORMAT):
            for step in STEPS[older]:
                if step(data):
                    data["format"] = older + 1


def format_for(sector: Sector) -> int:
    needed = [
        key.since
        for record in records_in(sector)
        for key in keys_marked(type(record), Since)
        if getattr(record, key.attribute) != key.default
    ]
    return max(FIRST_FORMAT, sector.format, *needed)
