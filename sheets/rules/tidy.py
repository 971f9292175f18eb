"""Forgiving what doesn't matter in a house file: letter case, line breaks, numbers for dice."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from sheets.rules.faults import Fault, advice, quoted, refuse
from sheets.rules.schema import Rules
from sheets.rules.sections import SECTIONS, tidy_id
from sheets.support import limits
from sheets.support.words import printable

_KEYS_OF_IDS = {
    *("origin", "gives", "table", "then", "rank", "condition", "symbol", "classes", "known"),
    *("xray_table", "weather_of", "suggestions", "companions", "drift", "weather"),
    *("topic", "motif", "traits", "id", "patron"),
}
_KEYS_OF_CAPITALS = {"letter", "xray"}
_KEYS_OF_DICE = {
    *("count", "stability", "size", "radius", "diameter", "length", "damage", "stars", "orbits")
}
_TOML_INTEGER_BITS = 64

House = dict[str, dict[str, Any]]


def tidied(typed: Mapping[str, Any], standard: Rules, source: str) -> House:
    refuse(source, _heading_faults(typed, standard))
    house: House = {}
    for heading, entries in typed.items():
        section = heading.strip().lower()
        tidy = house.setdefault(section, {})
        for typed_name, entry in entries.items():
            name = tidy_id(section, typed_name)
            if name in tidy:
                refuse(source, [Fault(section, name, "it is written twice.")])
            tidy[name] = _tidy_entry(section, name, entry, standard)
    return house


def _heading_faults(typed: Mapping[str, Any], standard: Rules) -> Iterator[Fault]:
    size = 0
    for heading, entries in typed.items():
        section = heading.strip().lower()
        if section not in SECTIONS:
            problem = f"house rules have no section {quoted(heading)}."
            yield Fault("", "", problem + _heading_advice(section, standard))
        elif not isinstance(entries, dict):
            problem = f"write each {section} under a heading of its own: `[{section}.its-name]`."
            yield Fault("", "", problem)
        else:
            size += sum(map(_size, entries.values()))
    if size > limits.HOUSE_ROWS:
        yield Fault("", "", f"it is past the limit of {limits.HOUSE_ROWS:,} rows and kinds.")


def _heading_advice(heading: str, standard: Rules) -> str:
    if heading in standard.tables:
        return f" Did you mean `[table.{heading}]`?"
    return advice(heading, SECTIONS)


def _size(entry: object) -> int:
    values = entry.values() if isinstance(entry, dict) else ()
    return 1 + sum(len(value) for value in values if isinstance(value, list))


def _tidy_entry(section: str, name: str, typed: object, standard: Rules) -> Any:
    entry = _tidy_value(typed)
    if section == "table" and isinstance(entry, dict):
        _tidy_results(entry, standard.tables[name].gives if name in standard.tables else "text")
    elif section == "star" and isinstance(entry, dict) and isinstance(entry.get("colour"), str):
        entry["colour"] = tidy_id("class", entry["colour"])
    return entry


def _tidy_value(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        keys = [each.strip().lower().replace("-", "_") for each in value]
        if len(set(keys)) < len(keys):
            keys = list(value)  # one is written twice; as typed, it is reported as unknown
        pairs = zip(keys, value.values(), strict=True)
        return {each: _tidy_value(inner, each) for each, inner in pairs}
    if isinstance(value, list | tuple):
        return [_tidy_value(each, key if key == "traits" else "") for each in value]
    if isinstance(value, str):
        return _tidy_text(value, key)
    if type(value) is int and value.bit_length() > _TOML_INTEGER_BITS:
        return math.inf  # no key takes it, and Python won't write out all its digits
    return str(value) if type(value) is int and key in _KEYS_OF_DICE else value


def _tidy_text(text: str, key: str) -> str:
    if not text.isprintable():
        text = printable(text).replace("\n", " ")
    if key in _KEYS_OF_IDS:
        return text.strip().lower()
    return text.strip().upper() if key in _KEYS_OF_CAPITALS else text


def _tidy_results(table: dict[str, Any], usually_gives: str) -> None:
    gives, rows = table.get("gives", usually_gives), table.get("rows")
    if gives in ("text", "zones") or not isinstance(rows, list):
        return
    for index, row in enumerate(rows):
        if isinstance(row, str):
            rows[index] = tidy_id(gives, row)
        elif isinstance(row, dict) and isinstance(row.get("result"), str):
            row["result"] = tidy_id(gives, row["result"])
