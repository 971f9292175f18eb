"""The bundled rules, with a sector's house rules laid over them."""

import pickle
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import tomli  # the standard library's parser, compiled: a third of the time for these 3 MB

from sheets.model.records import Sector
from sheets.rules.overlay import overlaid
from sheets.rules.schema import DiceTable, Rules
from sheets.rules.setting import Power
from sheets.support.cache import Cache

_DATA = Path(__file__).parent / "data"
_SETTING = ("themes", "plots", "powers", "goods")

_houses = Cache[Rules](4)


class _Tables(Mapping[str, DiceTable]):
    """Those of lore are nearly all of them, and are not read until one is wanted."""

    def __init__(self, others: Mapping[str, DiceTable]) -> None:
        self._others = others

    def __getitem__(self, table_id: str) -> DiceTable:
        return self._others.get(table_id) or _standard_lore().tables[table_id]

    def __iter__(self) -> Iterator[str]:
        return iter([*self._others, *_standard_lore().tables])

    def __len__(self) -> int:
        return len(self._others) + len(_standard_lore().tables)


@cache
def standard_rules() -> Rules:
    rules = _read(_DATA.glob("*.toml"))
    return msgspec.structs.replace(rules, tables=_Tables(rules.tables))


@cache
def _standard_lore() -> Rules:
    return _read(_DATA.glob("lore/*.toml"))


@cache
def standard_setting() -> Rules:
    """Themes, plots, powers and goods. They are most of the data, and few commands need them."""
    return _read(_DATA.glob("setting/**/*.toml"))


@cache
def _standard_powers() -> Rules:
    return _read([_DATA / "setting" / "powers.toml"])


def powers_in(rules: Rules) -> dict[str, Power]:
    """The kinds of faction, without the wait for the rest of the setting."""
    return _standard_powers().powers | rules.powers


def setting_rules(rules: Rules) -> Rules:
    """These rules, with the bundled setting under any that is the house's own."""
    bundled = standard_setting()
    merged = {name: getattr(bundled, name) | getattr(rules, name) for name in _SETTING}
    return msgspec.structs.replace(rules, **merged)


def is_replaced(rules: Rules, *table_ids: str) -> bool:
    """Whether the house has other rows for any of these tables."""
    standard = standard_rules().tables
    return any(rules.tables[each].rows != standard[each].rows for each in table_ids)


def _read(paths: Iterable[Path]) -> Rules:
    sections: dict[str, dict[str, Any]] = defaultdict(dict)
    for path in sorted(paths):
        for section, entries in tomli.loads(path.read_text(encoding="utf-8")).items():
            sections[section].update(entries)
    return msgspec.convert(sections, Rules)


def rules_of(sector: Sector) -> Rules:
    return rules_with(sector.house)


def rules_with(house: Mapping[str, Any], source: str = "House rules") -> Rules:
    """The standard rules under these house rules. `source` names their file in an error."""
    if not house:
        return standard_rules()
    # Keyed by content, since a program may change a sector's house rules between two calls.
    return _houses.get(pickle.dumps(house), lambda: overlaid(standard_rules(), house, source))
