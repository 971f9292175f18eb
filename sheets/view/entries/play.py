"""The log."""

from sheets.view.entries.phrases import Fact, phrase_of
from sheets.view.types import LogView, SectorView


def log_fact(view: SectorView, entry: LogView) -> Fact:
    marks = ["Secret: "] if entry.held_back else ["News: "] if entry.news else []
    return Fact(f"Day {entry.day:,}", [*marks, *phrase_of(view, entry.text)], entry.held_back)
