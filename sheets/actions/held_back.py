"""News and history that reach the players late, once they know of all that it mentions."""

from collections.abc import Iterator
from contextlib import contextmanager

from sheets.model.play import LogEntry
from sheets.model.records import Sector
from sheets.support.errors import note
from sheets.support.words import counted
from sheets.view.redact import waiting_for_reveal


@contextmanager
def releasing(sector: Sector) -> Iterator[None]:
    """Whatever the change inside lets through is new today, or no news-sheet would have it."""
    before = waiting_for_reveal(sector)
    yield
    released = [before[each] for each in before.keys() - waiting_for_reveal(sector).keys()]
    released = [each for each in released if each.known != "hidden"]
    for each in released:
        each.revealed = sector.header.day
    news = sum(isinstance(each, LogEntry) for each in released)
    for count, what in ((news, "news item"), (len(released) - news, "past event")):
        if count:
            note(f"No longer held back from the players, and new today: {counted(count, what)}.")
