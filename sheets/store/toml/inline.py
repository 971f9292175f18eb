"""Changes inside `{ inline = "tables" }`, and arrays of them."""

import re
from typing import Any, NamedTuple

from sheets.model.keys import Address
from sheets.store.toml.origins import Origins, TomlTable
from sheets.store.toml.outline import comments_in, items_of_array
from sheets.store.toml.splices import Splice, spliced
from sheets.store.toml.text import inline_text, is_table_array

_COMMENT_BESIDE = re.compile(r"[ \t,]*(#[^\n]*)")


class _Row(NamedTuple):
    """A table in an array, with the comments above it and the one beside it."""

    text: str
    above: tuple[str, ...] = ()
    beside: str = ""


def edited_inline(origins: Origins, at: Address, typed: str, old: Any, new: Any) -> str | None:
    """The typed value, changed to the new one. None if it has to be written afresh."""
    if isinstance(old, dict) and isinstance(new, dict):
        return _edited_table(origins, at, typed, old, new)
    if is_table_array(old) and is_table_array(new):
        return _edited_array(origins, at, typed, new)
    return None


def _edited_table(origins: Origins, at: Address, typed: str, old: TomlTable, new: TomlTable) -> str:
    import tomlkit  # slow to import, and few files have inline tables

    if origins.is_same(at, old, new):
        return typed
    table: Any = tomlkit.value(typed)
    for key in old.keys() - new.keys():
        del table[key]
    for key, value in new.items():
        if not origins.is_same((*at, key), old.get(key), value):
            inner = table.item(key).as_string() if is_table_array(old.get(key)) else ""
            edited = inner and edited_inline(origins, (*at, key), inner, old[key], value)
            table[key] = tomlkit.value(edited or inline_text(value))
    return str(table.as_string())


def _edited_array(origins: Origins, at: Address, typed: str, tables: list[TomlTable]) -> str:
    spans = items_of_array(typed)
    addresses = origins.addresses_in(at)
    old_rows = dict(zip(addresses, _rows(typed, spans), strict=True))
    rows = []
    for table in tables:
        origin = origins.of(table)
        if origin in old_rows:
            old, row = origins.as_read(origin), old_rows[origin]
            rows.append(row._replace(text=_edited_table(origins, origin, row.text, old, table)))
        else:
            rows.append(_Row(inline_text(table)))

    if list(map(origins.of, tables)) == addresses:
        splices = (Splice(*span, row.text) for span, row in zip(spans, rows, strict=True))
        return spliced(typed, splices)
    if "\n" not in typed:
        return f"[{', '.join(row.text for row in rows)}]"
    lines = [line for row in rows for line in (*row.above, f"{row.text},  {row.beside}".rstrip())]
    return "[\n" + "".join(f"    {line}\n" for line in lines) + "]"


def _rows(typed: str, spans: list[tuple[int, int]]) -> list[_Row]:
    rows, position = [], 0
    for start, end in spans:
        above = tuple(comments_in(typed[position:start]))
        beside = _COMMENT_BESIDE.match(typed, end)
        rows.append(_Row(typed[start:end], above, beside[1] if beside else ""))
        position = beside.end() if beside else end
    return rows
