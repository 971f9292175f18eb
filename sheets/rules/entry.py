"""The base of everything in the rule data."""

from typing import Annotated

import msgspec

from sheets.model.marks import Bounds
from sheets.support import limits

Label = Annotated[str, Bounds(1, limits.NAME_LENGTH)]


class Entry(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Anything in the rule data."""
