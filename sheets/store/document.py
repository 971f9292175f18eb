"""A sector as the text of a new `sector.toml`."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from sheets.model.records import PrintOptions, Sector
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
#   secret  yours alone, as is the hook, where an id in double brackets prints as that place's name
#   locked  set it to true, and `sheets reroll` will leave the system alone
#
# To add a system, copy one and delete its id. All it needs is a name, a place and a star.
# A key belongs to the nearest heading above it, so a system's own keys go before its first star.

"""

# Written even at their defaults, so that there is a line to change.
_OPENING_KEYS = {
    "sector": ("name", "seed", "rules", "grid", "width", "height", "unit"),
    "system": ("id", "name", "at", "known", "notes", "secret"),
    "phenomenon": ("id", "kind", "name", "at", "known"),
    "route": ("from", "to", "known"),
}
_DEFAULTS = {"id": "", "known": "charted", "notes": "", "secret": "", "unit": "light-year"}


def document_text(sector: Sector) -> str:
    return _COMMENT + table_text(plain_data(sector))


def plain_data(sector: Sector) -> dict[str, Any]:
    """The sector as dicts and lists, with the keys that its file shows."""
    data: dict[str, Any] = msgspec.to_builtins(sector)
    # msgspec drops a default text only if it is the very same object, and that depends on where
    # the text came from. So each key that has one is settled here.
    data["sector"] = _opening("sector") | data["sector"]
    usual, chosen = asdict(PrintOptions()), asdict(sector.printing)
    data["print"] = {key: value for key, value in chosen.items() if value != usual[key]}
    for section in ("system", "phenomenon", "route"):
        opening = _opening(section)
        data[section] = [opening | table for table in data.get(section, ())]
    return {key: data[key] for key in Sector.__struct_encode_fields__ if data.get(key)}


def _opening(section: str) -> dict[str, Any]:
    return {key: _DEFAULTS.get(key) for key in _OPENING_KEYS[section]}
