"""The records of play: where the party is, and what has happened."""

from typing import Annotated

from msgspec import field

from sheets.model.fields import CHARTED, Day, Known, Prose, Record, RevealedOn
from sheets.model.marks import Bounds
from sheets.space.grid import Cell
from sheets.support import limits


class Party(Record, kw_only=True):
    at: Annotated[Cell | None, CHARTED] = None
    sight: Annotated[int, Bounds(0, limits.SIGHT)] = 1  # in cells
    # A trip that has stopped on the way.
    under_way: Annotated[bool, CHARTED] = False  # between two of its stops
    start: Cell | None = field(default=None, name="from")
    end: Cell | None = field(default=None, name="to")
    by_way_of: Cell | None = None  # the end of the leg that it was on when it changed course
    flown: Day = 0
    direct: bool = False


class LogEntry(Record, kw_only=True):
    day: Annotated[Day, CHARTED]
    known: Annotated[Known, CHARTED] = "charted"
    revealed: RevealedOn = None  # if it was held back past its day
    news: Annotated[bool, CHARTED] = False  # of the sector, and not of the party
    text: Annotated[Prose, CHARTED]
    course: Annotated[list[Cell], Bounds(0, limits.WAYPOINTS + 2), CHARTED] = field(
        default_factory=list
    )
