"""Systems changing hands."""

from collections.abc import Sequence

from sheets.model.records import Sector, System
from sheets.support.errors import note
from sheets.support.words import mid_sentence, one_line


def hand_over(system: System, faction_id: str) -> None:
    system.faction = faction_id
    system.claims = [claim for claim in system.claims if claim.faction != faction_id]


def give(sector: Sector, systems: Sequence[System], faction_id: str) -> None:
    """To nobody, if the id is blank."""
    changing = {system.id: system for system in systems if system.faction != faction_id}
    parties = {faction_id, *(system.faction for system in changing.values())} if changing else ()
    for faction in (each for each in sector.factions if each.id in parties):
        name = mid_sentence(one_line(faction.name))
        capital = changing.get(faction.capital)
        if capital and capital.faction == faction.id:
            text = f"{one_line(capital.name)} is the capital of {name}, which no longer holds it."
            note(text, id=faction.id, key="capital")
        if faction.borders:
            note(f"The border of {name} is drawn by hand, and stays as it was.", id=faction.id)
    for system in systems:
        hand_over(system, faction_id)
