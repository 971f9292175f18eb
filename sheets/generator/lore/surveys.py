"""What a survey finds in each orbit of a system."""

from sheets.generator.bodies import UNDESCRIBED_HABITATS, UNDESCRIBED_OUTPOST
from sheets.generator.lore.traits import orbit_traits
from sheets.generator.lore.worlds import add_details, innermost_year, is_habitable_world
from sheets.generator.lore.writer import Writer
from sheets.model.records import Orbit, System

SURVEY_LENGTH = 62
_RUIN_CHANCE = 35
_YEAR_STEP = (1.08, 1.3)  # from one habitable world to the next


def survey_system(
    writer: Writer, system: System, system_facts: dict[str, str]
) -> list[dict[str, str]]:
    """Fill in the system's descriptions, and give the facts of each orbit for a hook to use."""
    rules = writer.rules
    if system.habitats == UNDESCRIBED_HABITATS:
        system.habitats = writer.unrepeated("habitats", system_facts) or system.habitats

    year = 0.0
    structure = ""
    found = []
    for orbit in system.orbits:
        facts = orbit_traits(rules, system_facts, orbit)
        if "given" not in facts and is_habitable_world(rules, orbit):
            further_out = year * writer.dice.between(*_YEAR_STEP)
            year = further_out or innermost_year(writer.dice, rules, system)
            add_details(writer, orbit, facts, year)
        if orbit.kind == "mega-structure":
            if structure:
                facts["continued"] = ""
            facts["structure"] = structure = structure or writer.phrase("structure-kind", facts)
        if orbit.outpost == UNDESCRIBED_OUTPOST:
            _describe_outpost(writer, orbit, facts)
        if not orbit.survey:
            orbit.survey = _survey(writer, orbit, facts)
        found.append(facts)
    return found


def _describe_outpost(writer: Writer, orbit: Orbit, facts: dict[str, str]) -> None:
    facts["ruin" if writer.dice.chance(_RUIN_CHANCE) else "staffed"] = ""
    if site := writer.phrase("outpost-site", facts):
        facts["site"] = site
    orbit.outpost = writer.unrepeated("outpost", facts, _fits) or orbit.outpost


def _survey(writer: Writer, orbit: Orbit, facts: dict[str, str]) -> str:
    table_id = f"survey-{orbit.kind}"
    if "given" in facts:
        table_id = "survey-from-orbit"
    elif table_id not in writer.rules.tables:
        if writer.rules.bodies[orbit.kind].text:
            return ""  # the sheet falls back on a house kind's own text, which knows it best
        table_id = "survey-from-orbit"
    return writer.unrepeated(table_id, facts, _fits)


def _fits(line: str) -> bool:
    return len(line) <= SURVEY_LENGTH
