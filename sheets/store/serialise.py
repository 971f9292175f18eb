"""A sector as plain data, and as the text of a new `sector.toml`."""

from functools import lru_cache
from typing import Any

import msgspec

from sheets.model.fields import Record
from sheets.model.formats import format_for
from sheets.model.keys import Key, keys_of
from sheets.model.marks import Flag
from sheets.model.records import Sector
from sheets.store.toml.text import table_text

_COMMENT = """\
# A Star Sheets campaign. Keep this file safe: all the others can be made again from it.
#
# Rename, move, add or delete anything below, and write comments of your own. Afterwards,
# `sheets check FOLDER` finds mistakes and `sheets build FOLDER` prints the sector again.
#
#   at      column and row, from 1 at the top left
#   known   what the players know: hidden, charted (name, place and stars) or surveyed (the sheet)
#   notes   players read these once the place is surveyed; paragraphs go between triple quotes
#   secret  yours alone, as is the hook, where an id in double brackets prints as its owner's name
#   locked  set it to true, and `sheets reroll` will leave the system, person or job alone
#
# To add a system, copy one and delete its id. All it needs is a name, a place and a star,
# and `sheets fill FOLDER` rolls the rest. Factions, history, threads and people follow the routes.
# A key belongs to the nearest heading above it, so a system's own keys go before its first star.

"""


def sector_text(sector: Sector) -> str:
    return _COMMENT + table_text(plain_data(sector))


def plain_data(sector: Sector) -> dict[str, Any]:
    """The sector as dicts and lists, with the keys that its file shows."""
    return table_of(sector) | {"format": format_for(sector)}


def table_of(record: Record) -> dict[str, Any]:
    table = {}
    for key in keys_in_order(type(record)):
        value = getattr(record, key.attribute)
        if is_written(key, value):
            table[key.name] = _plain(key, value)
    return table


def is_written(key: Key, value: object) -> bool:
    return value != key.default or Flag.PROMPT in key.marks


@lru_cache(maxsize=64)
def keys_in_order(record: type[Record]) -> list[Key]:
    """In a table with prompts, they and the required keys come first."""
    keys = list(keys_of(record).values())
    if not any(Flag.PROMPT in key.marks for key in keys):
        return keys
    opening = [key for key in keys if Flag.PROMPT in key.marks or (key.required and not key.record)]
    return opening + [key for key in keys if key not in opening]


def _plain(key: Key, value: Any) -> Any:
    if not key.record:
        return msgspec.to_builtins(value)
    return [table_of(each) for each in value] if key.item else table_of(value)
