"""Sectors that the lore tests share. They are cached, so tests must not change them."""

import re
from functools import cache

from sheets.model.keys import keys_marked
from sheets.model.marks import Flag
from sheets.model.mentions import names_in, resolved, texts_of
from sheets.model.tree import headings, records_in
from sheets.view.sector import view_of
from tests.sectors import rolled

_SEEDS = 6

SURVEY_LINE = re.compile(
    r"orbit\.(?!hook|notes|secret)\w+|system\.(formation|habitats)|phenomenon\.(description|anomaly)"
)


@cache
def _sectors(setting):
    """The last under each rule set is in the tone that it doesn't take by itself."""
    return [
        rolled(f"lore {seed} {setting}", rules=rules, setting=setting, tone=tone)
        for rules, other_tone in (("frontier", "pulp"), ("pulp", "sober"))
        for seed, tone in enumerate([None] * (_SEEDS - 1) + [other_tone])
    ]


def without_settings():
    return _sectors(False)


def with_settings():
    return _sectors(True)


def sectors():
    return without_settings() + with_settings()


def named(sector):
    """With names in place of its mentions."""
    return resolved(sector, names_in(sector))


@cache
def views():
    return [view_of(sector, "referee") for sector in sectors()]


def orbits(*kinds):
    every = (orbit for each in sectors() for system in each.systems for orbit in system.orbits)
    found = [orbit for orbit in every if orbit.kind in kinds or not kinds]
    assert found
    return found


def prose_in(owner):
    """Each text in it but a survey's lines, after a label such as `job.offer`."""
    heading_of = headings()
    for record in records_in(owner):
        for key in keys_marked(type(record), Flag.MENTIONS):
            label = f"{heading_of[type(record)]}.{key.name}"
            if not SURVEY_LINE.fullmatch(label):
                yield from ((label, text) for text in texts_of(record, key) if text)


def sentences(text):
    return re.findall(r"[^ ].*?[.!?]”?(?= |$)", text)


def house(**tables):
    """House rules that replace tables, with `_` for `-` in their names."""
    return {"table": {name.replace("_", "-"): {"rows": rows} for name, rows in tables.items()}}
