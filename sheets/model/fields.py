"""The base of every record, and the types and marks that records share."""

from typing import Annotated, Literal

import msgspec

from sheets.model.marks import Bounds, Flag, Public, RefersTo, Rolled, Since
from sheets.support import limits

CHARTED, SURVEYED = Public.CHARTED, Public.SURVEYED
DICE, LORE = Rolled.DICE, Rolled.LORE
INFERRED, PROMPT = Flag.INFERRED, Flag.PROMPT

Known = Literal["hidden", "charted", "surveyed"]  # least known first

Name = Annotated[str, Bounds(0, limits.NAME_LENGTH)]
Id = Annotated[Name, INFERRED, PROMPT]
Line = Annotated[str, Flag.MENTIONS]
Lines = Annotated[list[str], Bounds(0, limits.LINES), Flag.MENTIONS]
Prose = Annotated[str, Bounds(0, limits.TEXT_LENGTH), Flag.MENTIONS]
FileName = Annotated[str, Flag.FILE]
Day = Annotated[int, Bounds(0, limits.LAST_DAY)]
RevealedOn = Annotated[Day | None, CHARTED, Since(2)]  # when the players last learnt more of it

SystemId = Annotated[Name, RefersTo("system")]
RegionId = Annotated[Name, RefersTo("region")]
FactionId = Annotated[Name, RefersTo("faction")]
PersonId = Annotated[Name, RefersTo("person")]
JobId = Annotated[Name, RefersTo("job")]
ThreadId = Annotated[Name, RefersTo("thread")]


class Record(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A table in the file. Keys at their defaults are left out."""
