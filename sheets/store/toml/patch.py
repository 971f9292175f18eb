"""Changing the data of a TOML text, and leaving every other character as it was typed.

tomlkit would do this for the whole file, but it needs minutes for a large sector.

A table is known by the dict that it was read into, and never by its position. So a table that
moves takes its comments along, and its neighbours keep their own. No comment is ever removed: those
of a table that is deleted, or that moves into or out of an inline array, stay where it stood, under
a line that says whose they were.
"""

from collections import Counter
from difflib import SequenceMatcher
from typing import Any

from sheets.model.keys import Address
from sheets.store.toml.inline import edited_inline
from sheets.store.toml.origins import Origins, TomlTable
from sheets.store.toml.outline import Outline, Pair, Section, comment_lines, comments_in, outline_of
from sheets.store.toml.splices import Splice, spliced
from sheets.store.toml.text import (
    Keys,
    has_heading,
    heading_text,
    inline_text,
    is_table_array,
    key_text,
    table_text,
    value_text,
)


class TomlDocument:
    """Change `data` in place, and then ask for the text."""

    def __init__(self, text: str, data: TomlTable) -> None:
        self.data = data
        self._text = text
        self._origins = Origins(data)

    def is_changed(self) -> bool:
        return not self._origins.is_unchanged(self.data)

    def text(self) -> str:
        typed = self._text
        if not self.is_changed():
            return typed
        newline = "\r\n" if typed.partition("\n")[0].endswith("\r") else "\n"
        whole_lines = typed if typed.endswith("\n") else typed + newline
        return _Patch(outline_of(whole_lines), self._origins, newline).text(self.data)


class _Patch:
    """None stands for a value that is absent, as TOML has no use for it."""

    def __init__(self, outline: Outline, origins: Origins, newline: str) -> None:
        self._outline = outline
        self._origins = origins
        self._newline = newline
        self._splices: list[Splice] = []
        self._cut: list[Address] = []  # tables that are no longer where they stood
        self._pasted: dict[Address, int] = {}  # those that stand elsewhere, and their text's start

    def text(self, data: TomlTable) -> str:
        self._change_table((), self._origins.as_read(()), data)
        for address in self._cut:
            for section in self._outline.within[address]:
                self._clear(section)
        return spliced(self._outline.text, self._splices)

    def _splice(self, start: int, end: int, text: str, depth: int | None = None) -> None:
        lines = text.replace("\r\n", "\n").replace("\n", self._newline)
        self._splices.append(Splice(start, end, lines, depth))

    def _change_table(self, at: Address, old: TomlTable, new: TomlTable) -> None:
        previous = None
        for key in new | old:
            if not self._origins.is_same((*at, key), old.get(key), new.get(key)):
                self._change((*at, key), old.get(key), new.get(key), previous)
            if key in old and key in new:
                previous = self._outline.pair_at((*at, key)) or previous

    def _change(self, at: Address, old: Any, new: Any, previous: Pair | None) -> None:
        pair = self._outline.pair_at(at)
        takes_headings = at[:-1] in self._outline.sections and has_heading(new, _keys(at[:-1]))
        if pair and new is None:
            self._remove_pair(pair, _row_title(at, old))
        elif pair:
            self._replace(at, pair, old, new)
        elif isinstance(old, dict) and isinstance(new, dict):
            self._change_table(at, old, new)
        elif is_table_array(old) and is_table_array(new):
            self._change_array(at, new)
        else:
            self._remove(at)
            if takes_headings:
                self._insert(self._outline.within[at[:-1]][-1].end, at, new)
            elif new is not None:
                self._add_pair(at, new, previous)

    def _change_array(self, at: Address, tables: list[TomlTable]) -> None:
        """As many tables as can stay where they are do so, and the rest are put among them."""
        within = self._outline.within
        old = self._origins.addresses_in(at)
        new = [self._origins.of(table) or id(table) for table in tables]
        for verdict, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
            if verdict == "equal":
                for address, table in zip(old[start:end], tables[first:last], strict=True):
                    if not self._origins.is_unchanged(table):
                        self._change_table(address, self._origins.as_read(address), table)
                continue
            self._cut += old[start:end]
            position = within[old[start - 1]][-1].end if start else within[at][0].lead
            self._insert(position, at, tables[first:last])

    def _insert(self, position: int, at: Address, value: Any) -> None:
        self._splice(position, position, self._tables_text(_keys(at), value), depth=len(at))

    def _tables_text(self, keys: Keys, value: Any) -> str:
        if isinstance(value, dict):
            return table_text(value, keys)
        return "".join(self._table_text(keys, table) for table in value)

    def _table_text(self, keys: Keys, table: TomlTable) -> str:
        """A table of an array for a new place, as it was typed if it had a heading before."""
        origin = self._origins.of(table)
        section = self._outline.sections.get(origin) if origin else None
        inner = {
            key: value
            for key, value in table.items()
            if has_heading(value, keys) and not (section and (key,) in section.pairs)
        }
        own = {key: value for key, value in table.items() if key not in inner}
        text = self._lifted(section, keys, own) if section else table_text(own, keys, in_array=True)
        return text + "".join(self._tables_text((*keys, key), inner[key]) for key in inner)

    def _lifted(self, section: Section, keys: Keys, pairs: TomlTable) -> str:
        """A section's text, with these pairs, under the heading of its new place."""
        # A comment that stands apart, between two parts of a table, goes where that table does.
        owner_goes_too = section.address[:-2] in self._pasted
        start = section.previous_end if owner_goes_too else section.lead
        self._pasted[section.address] = start
        old = self._origins.as_read(section.address)
        patch = _Patch(self._outline, self._origins, "\n")
        old_pairs = {key: old[key] for key in old if (key,) in section.pairs}
        patch._change_table(section.address, old_pairs, pairs)
        if keys != _keys(section.address):
            patch._splice(section.start, section.heading_end, heading_text(keys, in_array=True))
        text = spliced(self._outline.text, patch._splices, start, section.end)
        return "\n" + text.lstrip("\r\n")

    def _clear(self, section: Section) -> None:
        text = self._outline.text
        if section.address in self._pasted:
            self._splice(self._pasted[section.address], section.end, "")
            return
        if comments := comment_lines(text[section.lead : section.end]):
            # Without a blank line under them, they would seem to be the next table's.
            gap = "\n" if text[section.end : section.end + 1].strip() else ""
            comments = f"\n{_left_behind(self._title(section), comments)}{gap}"
        self._splice(section.lead, section.end, comments)

    def _title(self, section: Section) -> str:
        name = self._origins.as_read(section.address).get("name")
        heading = key_text(_keys(section.address)[-1])
        return f"{heading} {inline_text(name)}" if name else heading

    def _add_pair(self, at: Address, value: Any, previous: Pair | None) -> None:
        section = self._outline.holder(at)
        dotted = ".".join(key_text(str(key)) for key in at[len(section.address) :])
        position = previous.end if previous else section.body_start
        self._splice(position, position, f"{dotted} = {value_text(value)}\n")

    def _remove(self, at: Address) -> None:
        """A value that stands under headings of its own or in dotted keys, if there is one."""
        if at in self._outline.within:
            self._cut.append(at)
        section = self._outline.holder(at)
        start = at[len(section.address) :]
        for keys, pair in section.pairs.items():
            if keys[: len(start)] == start:
                self._remove_pair(pair)

    def _remove_pair(self, pair: Pair, title: str = "") -> None:
        comments = comment_lines(self._outline.text[pair.start : pair.end])
        self._splice(pair.start, pair.end, _left_behind(title, comments))

    def _replace(self, at: Address, pair: Pair, old: Any, new: Any) -> None:
        typed = self._outline.text[pair.value_start : pair.value_end].replace("\r\n", "\n")
        replacement = edited_inline(self._origins, at, typed, old, new) or value_text(new)
        displaced = Counter(comments_in(typed)) - Counter(comments_in(replacement))
        comments = "".join(f"{each}\n" for each in displaced.elements())
        self._splice(pair.start, pair.start, _left_behind(_row_title(at, old), comments))
        self._splice(pair.value_start, pair.value_end, replacement)


def _left_behind(title: str, comments: str) -> str:
    return f"# From the {title} that stood here:\n{comments}" if title and comments else comments


def _row_title(at: Address, value: Any) -> str:
    return key_text(str(at[-1])) if is_table_array(value) else ""


def _keys(address: Address) -> Keys:
    return tuple(step for step in address if isinstance(step, str))
