"""The factions, labels and subsectors that a file names, put on the sector's map."""

from collections import defaultdict
from collections.abc import Mapping
from typing import get_args

from sheets.importers.draft import Entry, ImportDraft
from sheets.importers.report import quoted
from sheets.importers.secret_words import has_an_aside
from sheets.model.records import Sector, Subsector, SubsectorLetter, System
from sheets.space import subsectors
from sheets.support import limits
from sheets.support.errors import SheetsError


def add_factions(draft: ImportDraft, sector: Sector, made: Mapping[Entry, System]) -> None:
    holdings: dict[str, list[Entry]] = defaultdict(list)
    for entry in made:
        holdings[entry.faction].append(entry)
    on_the_map = sector.grid.holds
    present = [
        faction
        for faction in draft.factions.values()
        if holdings[faction.name]
        or any(on_the_map(cell) for border in faction.borders for cell in border.cells)
    ]
    if len(present) > limits.FACTIONS:
        raise SheetsError(f"The file has more factions than the limit of {limits.FACTIONS:,}.")
    sector.factions = sorted(present, key=lambda each: (-len(holdings[each.name]), each.name))
    for number, faction in enumerate(sector.factions, 1):
        faction.id, held = f"f{number}", holdings[faction.name]
        for entry in held:
            made[entry].faction = faction.id
        faction.capital = next((made[entry].id for entry in held if entry.is_capital), "")
        if held and all(entry.known == "hidden" for entry in held):
            faction.known = "hidden"
        if faction.name_at and not on_the_map(faction.name_at):
            faction.name_at = None


def add_names_on_the_map(draft: ImportDraft, sector: Sector) -> None:
    grid = sector.grid
    hidden = {system.at for system in sector.systems if system.known == "hidden"}
    for caption in draft.labels:
        label, faction = caption.label, caption.faction
        if not grid.holds(label.at):
            draft.report.skip(caption.where, f"the label {quoted(label.text)} is off the map")
            continue
        if (
            has_an_aside(label.text)
            or label.at in hidden
            or (faction and faction.known == "hidden")
        ):
            label.known = "hidden"
            draft.report.warn(caption.where, f"{quoted(label.text)} may be a secret, so is hidden")
        sector.labels.append(label)
    shown = {subsectors.letter_at(each[:2]) for each in subsectors.subsectors_in(grid.full_window)}
    sector.subsectors = [
        Subsector(letter=letter, name=draft.subsectors[letter])
        for letter in get_args(SubsectorLetter)
        if letter in shown and draft.subsectors.get(letter)
    ]
