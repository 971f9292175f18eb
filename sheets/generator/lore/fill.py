"""The order in which a sector gets its lore: names, then surveys and hooks, then rumours."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from sheets.generator.lore.hooks import HookWriter
from sheets.generator.lore.names import Namer
from sheets.generator.lore.nearby import Surroundings
from sheets.generator.lore.rumours import write_rumours
from sheets.generator.lore.surveys import survey_system
from sheets.generator.lore.traits import sector_traits, system_traits
from sheets.generator.lore.writer import REPEAT_DISTANCE, Writer
from sheets.model.mentions import names_in
from sheets.model.records import Phenomenon, Place, Sector, System
from sheets.rules.load import is_replaced
from sheets.rules.schema import Rules
from sheets.support.dice import Dice
from sheets.support.progress import tracked


def add_lore(rules: Rules, sector: Sector, systems: list[System] | None = None) -> None:
    """Fill in whatever is blank, with no setting: in the whole sector, or in these systems."""
    lore = Lore(rules, sector, systems)
    lore.describe(for_setting=False)
    lore.add_hooks()
    if systems is None and not sector.rumours:
        sector.rumours = write_rumours(lore.writer, sector, lore.surroundings, sector.places)


def add_lore_of_phenomena(rules: Rules, sector: Sector, phenomena: list[Phenomenon]) -> None:
    """A name, a description and a hook for each of these, and no change to any other."""
    dice = dice_for_lore(sector, phenomena)
    writer = Writer(rules, dice)
    writer.mark_used(text for each in sector.phenomena for text in _sentences_about(each))
    namer = Namer(Writer(rules, dice.for_step("names")), sector)
    for phenomenon in phenomena:
        namer.name_phenomenon(phenomenon)
    _describe_phenomena(writer, sector, phenomena)
    hooks = HookWriter(writer, Surroundings(rules, sector), names_in(sector))
    for phenomenon in phenomena:
        hooks.hook_phenomenon(phenomenon, sector_traits(sector.header))


def dice_for_lore(sector: Sector, places: Sequence[Place] | None) -> Dice:
    key = " ".join(sorted(f"{each.id}/{getattr(each, 'rerolls', 0)}" for each in places or ()))
    # The key is hashed for every eight throws, so a long one is hashed down to a number first.
    return Dice(sector.header.seed, "lore", Dice(key).below(2**63))


class Lore:
    """In two steps, so that a setting can come between them and the hooks can point to it."""

    def __init__(self, rules: Rules, sector: Sector, systems: list[System] | None) -> None:
        self._rules = rules
        self._sector = sector
        self._is_whole = systems is None
        self._chosen = sector.systems if systems is None else systems
        self.dice = dice_for_lore(sector, systems)
        self.writer = Writer(rules, self.dice.for_step("prose"))
        self._orbit_facts: dict[str, list[dict[str, str]]] = {}

    @cached_property
    def surroundings(self) -> Surroundings:
        return Surroundings(self._rules, self._sector)

    def describe(self, for_setting: bool) -> None:
        namer = Writer(self._rules, self.dice.for_step("names"))
        _add_names(namer, self._sector, self._chosen, self._is_whole)
        for system in _in_reading_order(self.writer, self._sector, self._chosen):
            facts = self._facts(system)
            self._orbit_facts[system.id] = survey_system(self.writer, system, facts, for_setting)

    def describe_phenomena(self) -> None:
        _describe_phenomena(self.writer, self._sector, self._sector.phenomena)

    def add_hooks(self) -> None:
        sector = self._sector
        writer = Writer(self._rules, self.dice.for_step("hooks"))
        hooks = HookWriter(writer, self.surroundings, names_in(sector))
        # A port has a job instead, unless the house has written hooks for it.
        ports_have_hooks = is_replaced(self._rules, "hook-settled")
        for system in _in_reading_order(writer, sector, self._chosen):
            if system.themes:
                hooks.hook_further_worlds(system, self._orbit_facts[system.id])
            if not system.themes or ports_have_hooks:
                hooks.hook_system(system, self._facts(system), self._orbit_facts[system.id])
        phenomena = sector.phenomena if self._is_whole else []
        for phenomenon in sorted(phenomena, key=lambda phenomenon: phenomenon.at):
            hooks.hook_phenomenon(phenomenon, sector_traits(sector.header))
            writer.position += 1

    def _facts(self, system: System) -> dict[str, str]:
        return system_traits(self._rules, system) | sector_traits(self._sector.header)


def _add_names(writer: Writer, sector: Sector, chosen: list[System], whole_sector: bool) -> None:
    """Systems come first, so that in a crowded sector the short names go on the map."""
    namer = Namer(writer, sector)
    styles = [namer.style() for _ in chosen]
    for system, style in zip(chosen, styles, strict=True):
        namer.name_system(system, style)
    for system, style in zip(tracked(chosen, "Naming worlds"), styles, strict=True):
        namer.name_orbits(system, style | system_traits(writer.rules, system))
    if whole_sector:
        for phenomenon in sector.phenomena:
            namer.name_phenomenon(phenomenon)
        sector.header.name = sector.header.name or namer.sector_name()


def _describe_phenomena(writer: Writer, sector: Sector, phenomena: list[Phenomenon]) -> None:
    for phenomenon in phenomena:
        table_id = f"describe-{phenomenon.kind}"
        if table_id in writer.rules.tables and not phenomenon.description:
            phenomenon.description = writer.phrase(table_id, sector_traits(sector.header))


def _in_reading_order(writer: Writer, sector: Sector, chosen: list[System]) -> Iterator[System]:
    """The chosen systems, each once the sentences on the pages near it are marked as used."""
    wanted = {id(system) for system in chosen}
    others = [system for system in sector.systems if id(system) not in wanted]
    book = sorted([*chosen, *others], key=lambda system: system.at)
    marked_up_to = 0
    for position, system in enumerate(tracked(book, "Describing worlds")):
        if id(system) not in wanted:
            continue
        writer.position = position
        start, end = position - REPEAT_DISTANCE, position + REPEAT_DISTANCE // 2
        for near in book[max(marked_up_to, start) : end]:
            writer.mark_used(_sentences_of(near))
        marked_up_to = end
        yield system


def _sentences_of(system: System) -> Iterator[str]:
    yield system.habitats
    yield from _parts_of_hook(system.hook)
    for orbit in system.orbits:
        yield from (orbit.survey, orbit.outpost, orbit.ecology, orbit.trade, orbit.hook)


def _sentences_about(phenomenon: Phenomenon) -> tuple[str, ...]:
    return phenomenon.description, *_parts_of_hook(phenomenon.hook)


def _parts_of_hook(hook: str) -> tuple[str, ...]:
    job, stop, snag = hook.partition(". ")
    return hook, job + stop.strip(), snag
