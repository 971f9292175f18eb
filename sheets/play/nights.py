"""Game nights. Each but the first begins with a secret entry in the log."""

from sheets.model.play import LogEntry
from sheets.model.records import Sector

_OPENING = "A new game night begins."


def open_night(sector: Sector) -> None:
    sector.log.append(LogEntry(day=sector.header.day, known="hidden", text=_OPENING))


def last_night_began(sector: Sector) -> int:
    """The day. A night counts once the players' log has an entry from it."""
    began = opened = 0
    for entry in sector.log:
        if entry.day > sector.header.day:
            continue
        if entry.text.startswith(_OPENING):
            opened = entry.day
        elif entry.known != "hidden" and entry.day >= opened:
            began = opened
    return began
