"""Names that no two places in a sector share."""

import re
from collections import Counter
from collections.abc import Iterator

from sheets.generator.lore.profanity import is_inoffensive
from sheets.generator.lore.traits import orbit_traits, phenomenon_traits
from sheets.generator.lore.writer import Writer
from sheets.model.records import Phenomenon, Sector, System
from sheets.rules.phrases import Facts
from sheets.support import limits
from sheets.support.words import one_line, roman

_ATTEMPTS = 30
_STRICT_ATTEMPTS = 12
_CROWDED = 2_000  # names in use, past which the tables turn to patterns with more variety
_SHORT_LENGTHS = {"system-name": 12, "world-name": 16, "belt-name": 19}  # for labels and columns
_SHORT_LENGTH = 26
_STUTTER = re.compile(r"(\w\w)\1|(\w)\2\2|[aeiou]{3}")
_LARGEST_NUMERAL = 39
_LONGEST = limits.NAME_LENGTH - len(" XXXVIII")


class Namer:
    def __init__(self, writer: Writer, sector: Sector) -> None:
        self._writer = writer
        self._taken = {_key(one_line(name)) for name in _names_in(sector)}
        self._systems = {_key(system.name) for system in sector.systems}
        self._numbered: Counter[str] = Counter()
        self._as_listed: dict[str, set[str]] = {}

    def sector_name(self) -> str:
        return self._name("sector-name", self.style())

    def style(self) -> dict[str, str]:
        """A way of coining names, for a system and its worlds to share."""
        return {self._writer.phrase("name-style", {}).lower(): ""}

    def name_system(self, system: System, style: Facts) -> None:
        system.name = system.name or self._name("system-name", style)
        self._systems.add(_key(system.name))

    def name_orbits(self, system: System, facts: dict[str, str]) -> None:
        rules, own_system = self._writer.rules, _key(system.name)
        for orbit in system.orbits:
            if not orbit.name:
                table_id = "world-name" if rules.bodies[orbit.kind].planet else "belt-name"
                orbit.name = self._name(table_id, orbit_traits(rules, facts, orbit), own_system)

    def name_phenomenon(self, phenomenon: Phenomenon) -> None:
        if not phenomenon.name:
            facts = self.style() | phenomenon_traits(self._writer.rules, phenomenon)
            phenomenon.name = self._name("phenomenon-name", facts)

    def _name(self, table_id: str, facts: Facts, own_system: str = "") -> str:
        if len(self._taken) > _CROWDED:
            facts = {**facts, "crowded": ""}
        spare = "Nameless"
        for attempt in range(_ATTEMPTS):
            name = one_line(self._writer.phrase(table_id, facts)[:_LONGEST])
            key = _key(name)
            if not name or (own_system and own_system in key):
                continue
            good_enough = attempt >= _STRICT_ATTEMPTS or _is_short_and_sayable(table_id, name)
            if name in self._listed(table_id) or (good_enough and self._is_allowed(name)):
                if self._claim(key):
                    return name
                spare = name
        return self._with_number(spare)

    def _is_allowed(self, name: str) -> bool:
        # `New Astis` would give away a hidden system called Astis.
        return self._systems.isdisjoint(name.casefold().split()) and is_inoffensive(name)

    def _listed(self, table_id: str) -> set[str]:
        """The names written out in full, which skip the checks on made-up names."""
        if table_id not in self._as_listed:
            rows = self._writer.rules.tables[table_id].numbered_rows
            self._as_listed[table_id] = {one_line(row.result) for row in rows}
        return self._as_listed[table_id]

    def _with_number(self, name: str) -> str:
        """When a short list runs out, it goes round again: `Vega II`."""
        while True:
            self._numbered[name] += 1
            number = self._numbered[name] + 1
            numbered = f"{name} {roman(number) if number <= _LARGEST_NUMERAL else number}"
            if self._claim(_key(numbered)):
                return numbered

    def _claim(self, key: str) -> bool:
        free = key not in self._taken
        self._taken.add(key)
        return free


def _is_short_and_sayable(table_id: str, name: str) -> bool:
    short = len(name) <= _SHORT_LENGTHS.get(table_id, _SHORT_LENGTH)
    return short and not _STUTTER.search(name.lower())


def _key(name: str) -> str:
    """`The Anvil` and `anvil` are one name, when spoken."""
    return name.casefold().removeprefix("the ")


def _names_in(sector: Sector) -> Iterator[str]:
    for phenomenon in sector.phenomena:
        yield phenomenon.name
    for system in sector.systems:
        yield system.name
        yield from (feature.name for feature in system.features)
        for orbit in system.orbits:
            yield orbit.name
            yield from (feature.name for feature in orbit.features)
