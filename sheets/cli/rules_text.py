"""The bundled tables as `sheets rules` prints them: in a list, or each as a house file."""

import textwrap
from collections.abc import Iterator
from typing import Any

import msgspec

from sheets.cli.screen import BOLD, DIM, PLAIN, Screen
from sheets.rules.load import standard_rules
from sheets.rules.schema import BodyKind, DiceTable, Entry
from sheets.rules.sections import KIND_LISTS, KindList, entries_of
from sheets.store.toml.text import inline_text
from sheets.support.errors import SheetsError, did_you_mean
from sheets.support.words import one_line

_ORIGINS = {
    "source": "as its source prints it",
    "repaired": "from a source, with a ruling where that has a hole",
    "house": "our own",
}
_COMMENT_WIDTH = 96
_USE = "Edit it, then roll a sector with `sheets new --house THIS-FILE`."


def show_tables() -> None:
    screen = Screen()
    screen.title("The tables", "`sheets rules TABLE` prints one as a house file")
    screen.paragraphs("; ".join(f"{k}: {v}" for k, v in _ORIGINS.items()) + ".", DIM, depth=0)
    tables = standard_rules().tables.items()
    rows = [(name, table.origin, table.notation, table.title) for name, table in tables]
    texts = {name for name, table in tables if table.gives == "text"}
    groups = {
        "What is there": [row for row in rows if row[0] not in texts],
        "Kinds": [(name, each.origin, "", each.title) for name, each in KIND_LISTS.items()],
        "Names and descriptions": [row for row in rows if row[0] in texts],
    }
    for heading, group in groups.items():
        screen.heading(heading)
        screen.columns(group, BOLD, PLAIN, DIM)
    screen.show()


def house_file(typed_name: str) -> str:
    name = one_line(typed_name).lower()
    tables = standard_rules().tables
    if name in tables:
        lines = _table_lines(name, tables[name])
    elif name in KIND_LISTS:
        lines = _kind_list_lines(KIND_LISTS[name])
    else:
        advice = did_you_mean(name, [*tables, *KIND_LISTS]) or " `sheets rules` lists them."
        raise SheetsError(f"There is no table `{name}`.{advice}")
    return "\n".join(lines) + "\n\n"


def _table_lines(name: str, table: DiceTable) -> Iterator[str]:
    yield from _comment(f"Origin: {table.origin}, {_ORIGINS[table.origin]}. {table.note}")
    if table.dice:
        yield from _comment("Every roll of the dice needs one row, and no more than one.")
    else:
        yield from _comment("Every row is equally likely: add, delete or repeat them freely.")
    yield from _comment(_USE)
    keys = msgspec.to_builtins(table)
    rows = keys.pop("rows")
    yield f"\n[table.{name}]"
    yield from _pairs({key: value for key, value in keys.items() if key not in ("origin", "note")})
    yield "rows = ["
    yield from (f"    {inline_text(row)}," for row in rows)
    yield "]"


def _kind_list_lines(kinds: KindList) -> Iterator[str]:
    yield from _comment(f"{kinds.title}. Origin: {kinds.origin}, {_ORIGINS[kinds.origin]}.")
    yield from _comment("Each entry replaces ours whole. Delete those that you leave as they are.")
    yield from _comment(_USE)
    for name, kind in entries_of(standard_rules(), kinds.section).items():
        yield f"\n[{kinds.section}.{name}]"
        yield from _pairs(_keys_of(kind))


def _keys_of(kind: Entry) -> dict[str, Any]:
    keys: dict[str, Any] = msgspec.to_builtins(kind)
    if isinstance(kind, BodyKind):
        keys["planet"] = kind.planet  # left out, it would be borrowed with the symbol
    return keys


def _pairs(keys: dict[str, Any]) -> Iterator[str]:
    return (f"{key} = {inline_text(value)}" for key, value in keys.items())


def _comment(text: str) -> list[str]:
    return textwrap.wrap(text, _COMMENT_WIDTH, initial_indent="# ", subsequent_indent="# ")
