"""A campaign that is being changed: change its records or its tables, and the file follows."""

import codecs
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from sheets.model.fields import Record
from sheets.model.formats import format_for
from sheets.model.keys import Address, Key, keys_marked, keys_of, table_keys
from sheets.model.marks import Flag, RefersTo
from sheets.model.mentions import mentioned, names_in, texts_of
from sheets.model.records import Orbit, Sector
from sheets.model.tree import children
from sheets.store.read import SectorFile, sector_with_findings
from sheets.store.serialise import is_written, keys_in_order, table_of
from sheets.store.toml.origins import TomlTable
from sheets.store.toml.patch import TomlDocument
from sheets.store.toml.pieces import parse_in_pieces
from sheets.store.validate import validated
from sheets.support.errors import SheetsError, notify


class Draft:
    """Reading tidies letter case and fills gaps. None of that reaches the user's file."""

    def __init__(self, file: SectorFile) -> None:
        self._file = file
        text = file.text
        self._document = TomlDocument(text, parse_in_pieces(text, Path(file.path)))
        self.sector, findings = sector_with_findings(self._document.data, file.path, text)
        self._dropped = findings.dropped
        self._names = names_in(self.sector)
        self._warned_of = {(each.id, each.key) for each in findings.notices("warning", "", "")}
        # By the `id` of each record that was read: itself, a copy as it was, and its table.
        self._read: dict[int, tuple[Record, Record, TomlTable]] = {}
        # The lists that hold a table which the sector does without, as they were typed.
        self._partly_read: dict[tuple[int, Key], list[TomlTable]] = {}
        self._unread: set[int] = set()
        copy = msgspec.convert(msgspec.to_builtins(self.sector), Sector)
        self._pair(self.sector, copy, self._document.data, ())

    def table(self, record: Record) -> TomlTable:
        """What was typed for a record. It is checked with all the rest, when the draft is done."""
        return self._read[id(record)][2]

    def set(self, record: Record, values: dict[str, Any]) -> None:
        """Put values in a record's table as if they had been typed. None takes a key out."""
        table = self.table(record)
        # Left unsaid, these would follow the change: an id would follow a name.
        inferred = {
            key.name: getattr(record, key.attribute)
            for key in keys_marked(type(record), Flag.INFERRED)
            if not table.get(key.name)
        }
        # A new key is written under the one that comes before it here.
        order = dict.fromkeys(key.name for key in keys_in_order(type(record)))
        changed = _without_blanks(order | table | inferred | values)
        table.clear()
        table.update(changed)

    def insert(self, owner: Record, key: Key, index: int, table: TomlTable) -> None:
        """Put a new table among the owner's, as if it had been typed there."""
        order = dict.fromkeys(each.name for each in keys_in_order(key.record))
        tables = [self.table(each) for each in children(owner, key)]
        tables.insert(index, _without_blanks(order | table))
        self.set(owner, {key.name: self._with_unread(owner, key, tables)})

    def refer_by_id(self, ids: Collection[str]) -> None:
        """Write these ids wherever their owners' names were typed, since those are to change."""
        for record, before, table in self._read.values() if ids else ():
            for key in _pointing_keys(type(record)):
                value = getattr(before, key.attribute)
                if table.get(key.name) != value and any(each in ids for each in _ids(before, key)):
                    self.set(record, {key.name: value})

    def finished(self) -> bytes:
        """The content of the file, if it is still sound."""
        self.refer_by_id({each for each, _ in self._names.items() - names_in(self.sector).items()})
        data = self._follow(self.sector)
        if not self._document.is_changed():
            return self._file.content
        data["format"] = format_for(self._checked(data))
        mark = codecs.BOM_UTF8 if self._file.content.startswith(codecs.BOM_UTF8) else b""
        return mark + self._document.text().encode()

    def _checked(self, data: TomlTable) -> Sector:
        path = self._file.path
        sector, findings = validated(data)
        warnings = findings.notices("warning", path, "")
        new_warnings = [each for each in warnings if (each.id, each.key) not in self._warned_of]
        if sector and len(findings.dropped) <= len(self._dropped):
            for notice in new_warnings:
                notify(notice)
            return sector
        mistakes = findings.notices("mistake", path, "") or new_warnings or warnings
        error = SheetsError(
            f"{path} was left as it is, because the change would put a mistake in it: "
            f"{mistakes[0].text}"
        )
        error.notices = [replace(each, level="mistake") for each in mistakes]
        raise error

    def _pair(self, record: Record, copy: Record, table: TomlTable, at: Address) -> None:
        self._read[id(record)] = record, copy, table
        for key in table_keys(type(record)):
            typed = table.get(key.name, []) if key.item else [table.get(key.name, {})]
            pairs = zip(children(record, key), children(copy, key), strict=True)
            for number, child_table in enumerate(typed):
                if (*at, key.name, number) in self._dropped:
                    self._partly_read[id(record), key] = typed
                    self._unread.add(id(child_table))
                else:
                    self._pair(*next(pairs), child_table, (*at, key.name, number))

    def _follow(self, record: Record) -> TomlTable:
        """A record's table, changed wherever the record has been."""
        if id(record) not in self._read:
            inner = {key.name: self._typed(record, key) for key in table_keys(type(record))}
            return table_of(record) | {name: tables for name, tables in inner.items() if tables}
        _, before, table = self._read[id(record)]
        if record != before:
            keys = keys_of(type(record)).values()
            changed = (key for key in keys if _differs(record, before, key))
            self.set(record, {key.name: self._typed(record, key) for key in changed})
        return table

    def _typed(self, record: Record, key: Key) -> Any:
        value = getattr(record, key.attribute)
        if not key.record:
            return msgspec.to_builtins(value) if is_written(key, value) else None
        if not key.item:
            return self._follow(value)
        return self._with_unread(record, key, list(map(self._follow, value))) or None

    def _with_unread(self, owner: Record, key: Key, tables: list[TomlTable]) -> list[TomlTable]:
        """A table that was dropped is still the user's. It stays above the next that is kept."""
        kept = set(map(id, tables))
        above: dict[int, list[TomlTable]] = {}
        waiting: list[TomlTable] = []
        for table in self._partly_read.get((id(owner), key), ()):
            if id(table) in self._unread:
                waiting.append(table)
            elif id(table) in kept:
                above[id(table)], waiting = waiting, []
        return [each for table in tables for each in (*above.get(id(table), ()), table)] + waiting


@lru_cache(maxsize=64)
def _pointing_keys(sort: type[Record]) -> list[Key]:
    """With a world's id, which it may have been given only because its name was typed."""
    own_id = [keys_of(Orbit)["id"]] if sort is Orbit else []
    return [*keys_marked(sort, RefersTo), *keys_marked(sort, Flag.MENTIONS), *own_id]


def _ids(record: Record, key: Key) -> list[str]:
    texts = texts_of(record, key)
    return mentioned("\n".join(texts)) if Flag.MENTIONS in key.marks else texts


def _without_blanks(table: TomlTable) -> TomlTable:
    return {name: value for name, value in table.items() if value is not None}


def _differs(record: Record, before: Record, key: Key) -> bool:
    return bool(getattr(record, key.attribute) != getattr(before, key.attribute))
