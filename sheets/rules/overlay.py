"""House rules, from the data as typed to rules that are sure to roll."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from sheets.rules.check_kinds import SIZE_KEYS, WEATHER_KEYS, band_faults, kind_faults
from sheets.rules.check_phrases import phrase_faults
from sheets.rules.check_setting import setting_faults
from sheets.rules.check_shape import HouseCheck
from sheets.rules.check_tables import loop_faults, table_faults
from sheets.rules.faults import Fault, advice, quoted, refuse
from sheets.rules.schema import Rules
from sheets.rules.sections import SECTIONS, entries_of
from sheets.rules.tidy import House, tidied
from sheets.support.terms import command

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}")
# A kind that has none of these keys takes them from the kind whose symbol it borrows.
_LENT_WITH_A_SYMBOL = {
    "star": WEATHER_KEYS,
    "body": ("planet",),
    "phenomenon": (*SIZE_KEYS, "one_way"),
}


def overlaid(standard: Rules, typed: Mapping[str, Any], source: str) -> Rules:
    """The standard rules under these house rules. `source` names the file in an error."""
    house = _well_shaped(standard, tidied(typed, standard, source), source)
    completed = {
        section: {name: _completed(standard, section, name, each) for name, each in entries.items()}
        for section, entries in house.items()
    }
    own = msgspec.convert(completed, Rules)
    fields = Rules.__struct_fields__
    rules = Rules(**{name: {**getattr(standard, name), **getattr(own, name)} for name in fields})
    refuse(source, _changed_gives(standard, own))
    refuse(source, faults_in(rules))
    refuse(source, phrase_faults(rules))
    refuse(source, setting_faults(rules))
    return rules


def faults_in(rules: Rules) -> Iterator[Fault]:
    for table_id in rules.tables:
        yield from table_faults(rules, table_id)
    for section in SECTIONS:
        if section != "table":
            for kind_id in entries_of(rules, section):
                yield from kind_faults(rules, section, kind_id)
    yield from band_faults(rules)
    yield from loop_faults(rules)


def _well_shaped(standard: Rules, house: House, source: str) -> House:
    check = HouseCheck(source)
    clean: House = {section: {} for section in house}
    for section, entries in house.items():
        for name, typed in entries.items():
            at = section, name or '""'
            if not _ID.fullmatch(name):
                check.fault(at, "name it with up to 60 plain letters, digits and hyphens.")
                continue
            entry = clean[section][name] = check.entry(section, name, typed)
            if "symbol" in entry and entry["symbol"] not in _lenders(standard, section):
                check.fault(at, _unknown_symbol(standard, section, entry["symbol"]))
    refuse(source, check.faults)
    return clean


def _unknown_symbol(standard: Rules, section: str, symbol: str) -> str:
    pointer = f"See them with {command('rules', f'{section}-kinds')}."
    help_text = advice(symbol, _lenders(standard, section), pointer)
    return f"there is no symbol {quoted(symbol)} to borrow.{help_text}"


def _lenders(standard: Rules, section: str) -> dict[str, Any]:
    """For each symbol, the first kind that is drawn with it."""
    kinds = entries_of(standard, section)
    first_last = reversed(list(kinds.values()))
    return {kind.symbol: kinds.get(kind.symbol, kind) for kind in first_last}


def _completed(standard: Rules, section: str, name: str, typed: dict[str, Any]) -> dict[str, Any]:
    if section == "table":
        gives = standard.tables[name].gives if name in standard.tables else "text"
        return {"gives": gives} | typed | {"origin": "house"}
    lent = _LENT_WITH_A_SYMBOL.get(section, ())
    if not lent or any(key in typed for key in lent if key != "one_way"):
        return typed
    lender = _lenders(standard, section)[typed["symbol"]]
    return {key: getattr(lender, key) for key in lent} | typed


def _changed_gives(standard: Rules, own: Rules) -> Iterator[Fault]:
    for name, table in own.tables.items():
        replaced = standard.tables.get(name)
        if replaced and replaced.gives != table.gives:
            problem = f'it must keep `gives = "{replaced.gives}"`, like the table that it replaces.'
            yield Fault("table", name, problem)
