"""Adventure hooks: one sentence of who wants what, and one of what stands in the way."""

from collections.abc import Mapping

from sheets.generator.lore.nearby import Surroundings
from sheets.generator.lore.traits import phenomenon_traits
from sheets.generator.lore.writer import Writer
from sheets.model.mentions import mention, mentioned, with_names, with_worlds, world_names
from sheets.model.records import Phenomenon, System
from sheets.rules.phrases import Facts

HOOK_LENGTH = 210
_JOB_LENGTH = 135  # leaves room for a snag
_ADVENTURE_SITES = ("ruins", "abandoned-world", "wilderness", "mega-planet", "mega-structure")


class HookWriter:
    def __init__(
        self, writer: Writer, surroundings: Surroundings, names: Mapping[str, str]
    ) -> None:
        self._writer = writer
        self._surroundings = surroundings
        self._names = names

    def hook_system(
        self, system: System, system_facts: dict[str, str], orbit_facts: list[dict[str, str]]
    ) -> None:
        if system.hook or not (system.orbits or system.habitats):
            return
        places = self._surroundings.of_system(system)
        if not system.orbits:
            system.hook = self._hook("hook-habitats", system_facts | places, {})
            return

        index = self._most_promising(system, orbit_facts)
        orbit, facts = system.orbits[index], orbit_facts[index]
        own_id = orbit.id
        orbit.id = own_id or self._free_id(system, index)
        facts = facts | places | {"world": mention(orbit.id)}
        system.hook = self._hook(_table_for(facts), facts, world_names(system))
        if orbit.id.casefold() not in mentioned(system.hook):
            orbit.id = own_id

    def hook_phenomenon(self, phenomenon: Phenomenon) -> None:
        if not phenomenon.hook:
            facts = phenomenon_traits(self._writer.rules, phenomenon)
            facts |= self._surroundings.of_phenomenon(phenomenon)
            phenomenon.hook = self._hook("hook-phenomenon", facts, {})

    def _hook(self, table_id: str, facts: Facts, worlds: dict[str, str]) -> str:
        def length(text: str) -> int:
            return len(with_names(text, with_worlds(worlds, self._names)))

        job = self._writer.unrepeated(table_id, facts, lambda text: length(text) <= _JOB_LENGTH)
        longest = HOOK_LENGTH - length(job) - len(" ")
        # No place plays two parts in one hook.
        unused = {
            fact: text for fact, text in facts.items() if not (mentioned(text) and text in job)
        }
        snag = self._writer.unrepeated("snag", unused, lambda text: length(text) <= longest)
        return f"{job} {snag}".strip()

    def _most_promising(self, system: System, orbit_facts: list[dict[str, str]]) -> int:
        def promise(index: int) -> int:
            orbit, facts = system.orbits[index], orbit_facts[index]
            kind = self._writer.rules.bodies[orbit.kind]
            if "settled" in facts or "given" in facts:
                return 4
            if orbit.kind in _ADVENTURE_SITES:
                return 3
            if "site" in facts or (kind.exotic and kind.planet):
                return 2
            return 0 if orbit.kind == "empty" else 1

        return max(self._writer.dice.shuffled(range(len(system.orbits))), key=promise)

    def _free_id(self, system: System, index: int) -> str:
        taken = {orbit.id.casefold() for orbit in system.orbits}
        world_id = f"w{index + 1}"
        while world_id in taken or world_id in self._names:
            world_id += "a"
        return world_id


def _table_for(facts: Facts) -> str:
    if "people" in facts:
        return "hook-settled"
    if "site" in facts:
        return "hook-outpost"
    return "hook-given" if "given" in facts or "settled" in facts else "hook-world"
