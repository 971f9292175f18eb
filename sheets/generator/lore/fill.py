"""The order in which a sector gets its lore: names, then surveys and hooks, then rumours."""

from collections.abc import Iterator

from sheets.generator.lore.hooks import HookWriter
from sheets.generator.lore.names import Namer
from sheets.generator.lore.nearby import Surroundings
from sheets.generator.lore.rumours import recheck_rumours, write_rumours
from sheets.generator.lore.surveys import survey_system
from sheets.generator.lore.traits import system_traits
from sheets.generator.lore.writer import REPEAT_DISTANCE, Writer
from sheets.model.records import Sector, System
from sheets.rules.schema import Rules
from sheets.support.dice import Dice
from sheets.support.progress import tracked


def add_lore(rules: Rules, sector: Sector, systems: list[System] | None = None) -> None:
    """Fill in whatever is blank: in the whole sector, or in these systems alone."""
    whole_sector = systems is None
    chosen = sector.systems if systems is None else systems
    key = "" if whole_sector else " ".join(sorted(f"{each.id}/{each.rerolls}" for each in chosen))
    # The key is hashed for every eight throws, so a long one is hashed down to a number first.
    dice = Dice(sector.header.seed, "lore", Dice(key).below(2**63))

    _add_names(Writer(rules, dice.for_step("names")), sector, chosen, whole_sector)
    names = {system.id: system.name for system in sector.systems}
    names |= {phenomenon.id: phenomenon.name for phenomenon in sector.phenomena}

    surroundings = Surroundings(rules, sector)
    writer = Writer(rules, dice.for_step("prose"))
    hooks = HookWriter(writer, surroundings, names)
    for system in _in_reading_order(writer, sector, chosen):
        facts = system_traits(rules, system) | {sector.header.rules: ""}
        hooks.hook_system(system, facts, survey_system(writer, system, facts))

    if not whole_sector:
        recheck_rumours(rules, sector, surroundings, chosen)
        return
    for phenomenon in sorted(sector.phenomena, key=lambda phenomenon: phenomenon.at):
        hooks.hook_phenomenon(phenomenon)
        writer.position += 1
    sector.rumours = sector.rumours or write_rumours(writer, sector, surroundings, names)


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
    job, stop, snag = system.hook.partition(". ")
    yield from (job + stop.strip(), snag)
    for orbit in system.orbits:
        yield from (orbit.survey, orbit.outpost, orbit.ecology, orbit.trade)
