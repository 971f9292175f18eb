"""Adventure hooks: who wants what, and what stands in the way."""

from collections.abc import Mapping

from sheets.generator.lore.nearby import Surroundings
from sheets.generator.lore.traits import phenomenon_traits, world_traits
from sheets.generator.lore.writer import Writer
from sheets.model.mentions import mention, mentioned, with_names, with_worlds, world_names
from sheets.model.records import Orbit, Phenomenon, System
from sheets.rules.facts import chief_world, is_settled_world
from sheets.rules.load import is_replaced
from sheets.rules.phrases import Facts

_HOOK_LENGTH = 260
_ADVENTURE_SITES = ("ruins", "abandoned-world", "wilderness", "mega-planet", "mega-structure")


class HookWriter:
    def __init__(
        self, writer: Writer, surroundings: Surroundings, names: Mapping[str, str]
    ) -> None:
        self._writer = writer
        self._surroundings = surroundings
        self._names = names
        self._has_house_snags = is_replaced(writer.rules, "snag")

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
        facts = orbit_facts[index] | places
        if system.arrival:  # its themes and market have added to what the survey knew
            facts |= self._society(system, system.orbits[index])
        system.hook = self._hook_at(system, index, facts)

    def hook_further_worlds(self, system: System, orbit_facts: list[dict[str, str]]) -> None:
        """The settled ones but the chief, which has the port's job."""
        rules = self._writer.rules
        chief = chief_world(rules, system)
        places = self._surroundings.of_system(system)
        for index, orbit in enumerate(system.orbits):
            if orbit is not chief and not orbit.hook and is_settled_world(rules, orbit):
                facts = orbit_facts[index] | places | self._society(system, orbit)
                orbit.hook = self._hook_at(system, index, facts)

    def hook_phenomenon(self, phenomenon: Phenomenon, sector_facts: dict[str, str]) -> None:
        if not phenomenon.hook:
            facts = sector_facts | phenomenon_traits(self._writer.rules, phenomenon)
            facts |= self._surroundings.of_phenomenon(phenomenon)
            phenomenon.hook = self._hook("hook-phenomenon", facts, {})

    def _society(self, system: System, orbit: Orbit) -> dict[str, str]:
        facts = {}
        if orbit.people and orbit.population and not orbit.uwp:
            facts = world_traits(self._writer.rules, orbit) | {"people": orbit.people}
        for good in self._writer.dice.shuffled(system.goods):
            facts["export" if good.side == "sells" else "import"] = good.name
        return facts

    def _hook_at(self, system: System, index: int, facts: dict[str, str]) -> str:
        orbit = system.orbits[index]
        own_id = orbit.id
        orbit.id = own_id or self._free_id(system, index)
        facts = facts | {"world": mention(orbit.id)}
        hook = self._hook(_table_for(facts), facts, world_names(system))
        if orbit.id.casefold() not in mentioned(hook):
            orbit.id = own_id
        return hook

    def _hook(self, table_id: str, facts: Facts, worlds: dict[str, str]) -> str:
        def fits(text: str) -> bool:
            return len(with_names(text, with_worlds(worlds, self._names))) <= _HOOK_LENGTH

        job = self._writer.unrepeated(table_id, facts, fits)
        if ". " in job and not self._has_house_snags:  # it has a snag of its own
            return job
        # No place plays two parts in one hook.
        unused = {
            fact: text for fact, text in facts.items() if not (mentioned(text) and text in job)
        }
        snag = self._writer.unrepeated("snag", unused, lambda text: fits(f"{job} {text}"))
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
