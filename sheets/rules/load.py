"""The bundled rules, with a sector's house rules laid over them."""

import pickle
import tomllib
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from sheets.model.records import Sector
from sheets.rules.faults import refuse
from sheets.rules.overlay import faults_in, overlaid
from sheets.rules.schema import Rules

_DATA = Path(__file__).parent / "data"
_HOUSES_REMEMBERED = 4

_recent: dict[bytes, Rules] = {}


@cache
def standard_rules() -> Rules:
    sections: dict[str, dict[str, Any]] = defaultdict(dict)
    for path in sorted([*_DATA.glob("*.toml"), *_DATA.glob("lore/*.toml")]):
        for section, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            sections[section].update(entries)
    rules = msgspec.convert(sections, Rules)
    refuse(str(_DATA), faults_in(rules))
    return rules


def rules_of(sector: Sector) -> Rules:
    return rules_with(sector.house)


def rules_with(house: Mapping[str, Any], source: str = "House rules") -> Rules:
    """The standard rules under these house rules. `source` names their file in an error."""
    if not house:
        return standard_rules()
    # Keyed by content, since a program may change a sector's house rules between two calls.
    content = pickle.dumps(house)
    rules = _recent.get(content)
    if rules is None:
        rules = overlaid(standard_rules(), house, source)
        if len(_recent) >= _HOUSES_REMEMBERED:
            _recent.clear()
        _recent[content] = rules
    return rules
