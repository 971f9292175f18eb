"""What a survey finds in each orbit of a system."""

from sheets.generator.bodies import UNDESCRIBED_HABITATS, UNDESCRIBED_OUTPOST
from sheets.generator.lore.traits import orbit_traits
from sheets.generator.lore.worlds import (
    add_details,
    add_society,
    innermost_year,
    is_habitable_world,
)
from sheets.generator.lore.writer import Writer
from sheets.model.records import Orbit, System
from sheets.rules.facts import chief_world

_SURVEY_LENGTH = 62
_RUIN_CHANCE = 35
_YEAR_STEP = (1.08, 1.3)  # from one habitable world to the next


def survey_system(
    writer: Writer, system: System, system_facts: dict[str, str], for_setting: bool
) -> list[dict[str, str]]:
    """Fill in the system's descriptions, and give the facts of each orbit for a hook to use."""
    if system.habitats == UNDESCRIBED_HABITATS:
        system.habitats = writer.unrepeated("habitats", system_facts) or system.habitats
    found = [orbit_traits(writer.rules, system_facts, orbit) for orbit in system.orbits]
    _add_habitable_worlds(writer, system, found)
    chief = chief_world(writer.rules, system)

    structure = ""
    for orbit, facts in zip(system.orbits, found, strict=True):
        if orbit is chief and for_setting and orbit.known in (None, "surveyed"):
            facts["chief"] = ""
        if "settled" in facts and "given" not in facts:
            add_society(writer, orbit, facts, for_setting)
        if orbit.kind == "mega-structure":
            if structure:
                facts["continued"] = ""
            facts["structure"] = structure = structure or writer.phrase("structure-kind", facts)
        if orbit.outpost == UNDESCRIBED_OUTPOST:
            _describe_outpost(writer, orbit, facts)
        if not orbit.survey:
            orbit.survey = _survey(writer, orbit, facts)
    return found


def _add_habitable_worlds(writer: Writer, system: System, found: list[dict[str, str]]) -> None:
    year = 0.0
    for orbit, facts in zip(system.orbits, found, strict=True):
        if "given" not in facts and is_habitable_world(writer.rules, orbit):
            further_out = year * writer.dice.between(*_YEAR_STEP)
            year = further_out or innermost_year(writer.dice, writer.rules, system)
            add_details(writer, orbit, facts, year)


def _describe_outpost(writer: Writer, orbit: Orbit, facts: dict[str, str]) -> None:
    facts["ruin" if writer.dice.chance(_RUIN_CHANCE) else "staffed"] = ""
    if site := writer.phrase("outpost-site", facts):
        facts["site"] = site
    orbit.outpost = writer.unrepeated("outpost", facts, _fits) or orbit.outpost


def _survey(writer: Writer, orbit: Orbit, facts: dict[str, str]) -> str:
    table_id = f"survey-{orbit.kind}"
    has_table = table_id in writer.rules.tables
    if not has_table and writer.rules.bodies[orbit.kind].text:
        return ""  # the sheet falls back on a house kind's own text, which knows it best
    if "given" in facts or not has_table:
        table_id = "survey-from-orbit"
    return writer.unrepeated(table_id, facts, _fits)


def _fits(line: str) -> bool:
    return len(line) <= _SURVEY_LENGTH
