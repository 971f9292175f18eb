"""The bundled tables: in a list, or each as a house file."""

import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from sheets.actions.request import Request, Response
from sheets.documents.output import OutputFile
from sheets.rules.entry import Entry
from sheets.rules.load import setting_rules, standard_rules, standard_setting
from sheets.rules.schema import BodyKind, DiceTable
from sheets.rules.sections import KIND_LISTS, KindList, entries_of
from sheets.store.toml.text import inline_text, table_text
from sheets.support.errors import SheetsError, did_you_mean
from sheets.support.terms import command, option
from sheets.support.words import capitalised, one_line

ORIGINS = {
    "source": "with the odds that its source gives",
    "repaired": "from a source, with a ruling where that has a hole",
    "house": "our own",
}
_COMMENT_WIDTH = 96
_SETTING_HEADINGS = {"theme": "World themes", "plot": "Plots", "power": "Kinds of faction"}


class ListedTable(NamedTuple):
    name: str
    origin: str
    dice: str
    title: str


class ListTables(Request[dict[str, list[ListedTable]]], frozen=True):
    """Gives them in groups, under headings."""

    def run(self) -> Response[dict[str, list[ListedTable]]]:
        things: list[ListedTable] = []
        texts: list[ListedTable] = []
        for name, table in standard_rules().tables.items():
            group = texts if table.gives == "text" else things
            group.append(ListedTable(name, table.origin, table.notation, table.title))
        kinds = [
            ListedTable(name, each.origin, "", each.title) for name, each in KIND_LISTS.items()
        ]
        groups = {"What is there": things, "Kinds": kinds, "Names and descriptions": texts}
        for name, entry in _setting_entries().items():
            group = groups.setdefault(_SETTING_HEADINGS[name.partition(".")[0]], [])
            group.append(ListedTable(name, "house", "", capitalised(entry.label)))
        return Response(groups)


class ExportTable(Request[None], frozen=True):
    """Makes a house file of one table."""

    name: str

    def run(self) -> Response[None]:
        name = one_line(self.name).lower()
        tables = standard_rules().tables
        if name in tables:
            lines = _table_lines(name, tables[name])
        elif name in KIND_LISTS:
            lines = _kind_list_lines(KIND_LISTS[name])
        elif name in (entries := _setting_entries()):
            lines = _entry_lines(name, entries[name])
        else:
            names = [*tables, *KIND_LISTS, *entries]
            advice = did_you_mean(name, names) or f" {command('rules')} lists them."
            raise SheetsError(f"There is no table `{name}`.{advice}")
        text = "\n".join(lines) + "\n\n"
        return Response(None, [OutputFile(f"{name}.toml", text.encode())])


def _setting_entries() -> dict[str, Any]:
    """Under their headings, such as `theme.breakers-yard`."""
    return {
        f"{section}.{name}": entry
        for section in _SETTING_HEADINGS
        for name, entry in entries_of(standard_setting(), section).items()
    }


def _entry_lines(heading: str, entry: Entry) -> Iterator[str]:
    yield from _comment("Under this name it replaces ours. Under another, it is added to them.")
    yield from _how_to_use()
    keys = msgspec.json.decode(msgspec.json.encode(entry))
    yield table_text(keys, tuple(heading.split("."))).rstrip()


def _table_lines(name: str, table: DiceTable) -> Iterator[str]:
    yield from _comment(f"Origin: {table.origin}, {ORIGINS[table.origin]}. {table.note}")
    if table.dice:
        yield from _comment("Every roll of the dice needs one row, and no more than one.")
    else:
        yield from _comment("Every row is equally likely: add, delete or repeat them freely.")
    yield from _how_to_use()
    keys = msgspec.to_builtins(table)
    rows = keys.pop("rows")
    yield f"\n[table.{name}]"
    yield from _pairs({key: value for key, value in keys.items() if key not in ("origin", "note")})
    yield "rows = ["
    yield from (f"    {inline_text(row)}," for row in rows)
    yield "]"


def _kind_list_lines(kinds: KindList) -> Iterator[str]:
    yield from _comment(f"{kinds.title}. Origin: {kinds.origin}, {ORIGINS[kinds.origin]}.")
    yield from _comment("Each entry replaces ours whole. Delete those that you leave as they are.")
    yield from _how_to_use()
    for name, kind in entries_of(setting_rules(standard_rules()), kinds.section).items():
        yield f"\n[{kinds.section}.{name}]"
        yield from _pairs(_keys_of(kind))


def _keys_of(kind: Entry) -> dict[str, Any]:
    keys: dict[str, Any] = msgspec.to_builtins(kind)
    if isinstance(kind, BodyKind):
        keys["planet"] = kind.planet  # left out, it would be borrowed with the symbol
    return keys


def _pairs(keys: dict[str, Any]) -> Iterator[str]:
    return (f"{key} = {inline_text(value)}" for key, value in keys.items())


def _how_to_use() -> list[str]:
    return _comment(
        f"Edit it, then roll a sector with {command('new', option('house', 'THIS-FILE'))}."
    )


def _comment(text: str) -> list[str]:
    return textwrap.wrap(text, _COMMENT_WIDTH, initial_indent="# ", subsequent_indent="# ")
