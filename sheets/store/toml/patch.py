"""Changing the values in a TOML text, and leaving every other character as it was typed.

tomlkit would do this for the whole file, but it needs minutes for a large sector. Here it is
called only for changes inside inline tables.
"""

import math
from itertools import zip_longest
from typing import Any, NamedTuple

from sheets.store.toml.outline import Outline, Pair, comments_in
from sheets.store.toml.text import (
    Address,
    inline_text,
    is_table_array,
    key_text,
    table_text,
    value_text,
)


def patched(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """The text, which says `old`, made to say `new`. No comment is ever removed."""
    newline = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
    patch = _Patch(text if text.endswith("\n") else text + newline)
    patch.change_table((), old, new)
    return patch.applied(newline)


class _Splice(NamedTuple):
    start: int
    end: int
    text: str
    depth: float = math.inf  # of a new table

    @property
    def order(self) -> tuple[int, int, float]:
        """At one spot, pairs go above new tables, and inner tables above outer ones."""
        return self.start, self.end, -self.depth


class _Patch:
    """None stands for a value that is absent, as TOML has no use for it."""

    def __init__(self, text: str) -> None:
        self._outline = Outline(text)
        self._splices: list[_Splice] = []

    def applied(self, newline: str) -> str:
        text, pieces, position = self._outline.text, [], 0
        for splice in sorted(self._splices, key=lambda splice: splice.order):
            pieces += [text[position : splice.start], splice.text.replace("\n", newline)]
            position = splice.end
        return "".join((*pieces, text[position:]))

    def change_table(self, at: Address, old: dict[str, Any], new: dict[str, Any]) -> None:
        previous = None
        for key in new | old:
            if old.get(key) != new.get(key):
                self._change((*at, key), old.get(key), new.get(key), previous)
            if key in old and key in new:
                previous = self._outline.pair_at((*at, key)) or previous

    def _change(self, at: Address, old: Any, new: Any, previous: Pair | None) -> None:
        pair = self._outline.pair_at(at)
        if pair and new is None:
            self._remove(pair.start, pair.end)
        elif pair:
            self._replace(pair, old, new)
        elif isinstance(old, dict) and isinstance(new, dict):
            self.change_table(at, old, new)
        elif is_table_array(old) or (is_table_array(new) and at[:-1] in self._outline.sections):
            self._change_tables(at, old or [], new or [])
        else:
            self._add_pair(at, new, previous)

    def _change_tables(self, at: Address, old: list[Any], new: list[Any]) -> None:
        for number, (before, after) in enumerate(zip_longest(old, new)):
            if before is None:
                self._add_table(at, after)
            elif after is None:
                self._remove_table((*at, number))
            elif before != after:
                self.change_table((*at, number), before, after)

    def _add_pair(self, at: Address, value: Any, previous: Pair | None) -> None:
        section = self._outline.holder(at)
        dotted = ".".join(key_text(str(key)) for key in at[len(section.address) :])
        position = previous.end if previous else section.body_start
        self._splices.append(_Splice(position, position, f"{dotted} = {value_text(value)}\n"))

    def _add_table(self, array: Address, table: dict[str, Any]) -> None:
        within = self._outline.within
        position = (within.get(array) or within[array[:-1]])[-1].end
        keys = tuple(step for step in array if isinstance(step, str))
        text = table_text(table, keys, in_array=True)
        self._splices.append(_Splice(position, position, text, len(keys)))

    def _remove_table(self, at: Address) -> None:
        text = self._outline.text
        for section in self._outline.within[at]:
            line_above = text.rfind("\n", 0, max(0, section.start - 1)) + 1
            after_gap = not text[line_above : section.start].strip()
            self._remove(line_above if after_gap else section.start, section.end)

    def _remove(self, start: int, end: int) -> None:
        self._splices.append(_Splice(start, end, _comment_lines(self._outline.text[start:end])))

    def _replace(self, pair: Pair, old: Any, new: Any) -> None:
        typed = self._outline.text[pair.value_start : pair.value_end]
        replacement = _edited_inline(typed, old, new) if _alike(old, new) else value_text(new)
        kept = comments_in(replacement)
        displaced = "".join(f"{each}\n" for each in comments_in(typed) if each not in kept)
        self._splices.append(_Splice(pair.start, pair.start, displaced))
        self._splices.append(_Splice(pair.value_start, pair.value_end, replacement))


def _comment_lines(text: str) -> str:
    return "".join(f"{comment}\n" for comment in comments_in(text))


def _is_nested(value: Any) -> bool:
    return isinstance(value, dict) or is_table_array(value)


def _alike(old: Any, new: Any) -> bool:
    return _is_nested(old) and _is_nested(new) and type(old) is type(new)


def _edited_inline(typed: str, old: Any, new: Any) -> str:
    import tomlkit

    def edit(item: Any, old: Any, new: Any) -> None:
        before, after = (dict(enumerate(v)) if isinstance(v, list) else v for v in (old, new))
        for key in reversed(before):
            if key not in after:
                del item[key]
        for key, value in after.items():
            if before.get(key) == value:
                continue
            if _alike(before.get(key), value):
                edit(item[key], before[key], value)
            elif isinstance(key, int) and key not in before:
                item.append(tomlkit.value(inline_text(value)))
            else:
                item[key] = tomlkit.value(inline_text(value))

    item = tomlkit.value(typed.replace("\r\n", "\n"))
    edit(item, old, new)
    return item.as_string()
