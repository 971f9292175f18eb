"""Sectors that the lore tests share. They are cached, so tests must not change them."""

import re
from functools import cache

from sheets.view.sector import view_of
from tests.sectors import rolled

_SEEDS = 12


@cache
def sectors():
    return [
        rolled(f"lore {seed}", rules=rules)
        for rules in ("frontier", "pulp")
        for seed in range(_SEEDS)
    ]


@cache
def views():
    return [view_of(sector, "referee") for sector in sectors()]


def orbits(*kinds):
    every = (orbit for each in sectors() for system in each.systems for orbit in system.orbits)
    found = [orbit for orbit in every if orbit.kind in kinds or not kinds]
    assert found
    return found


def sentences(text):
    return re.findall(r"[^ ].*?[.!?](?= |$)", text)


def house(**tables):
    """House rules that replace tables, with `_` for `-` in their names."""
    return {"table": {name.replace("_", "-"): {"rows": rows} for name, rows in tables.items()}}
