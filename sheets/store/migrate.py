"""Bringing the data of an older file up to date."""

from collections.abc import Callable
from typing import Any

from sheets.model.records import NEWEST_FORMAT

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
