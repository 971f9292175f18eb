"""Rolling more places into a sector that has been made, and changing nothing that it has."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from sheets.generator.detours import add_detours
from sheets.generator.fill import fill_systems, worth_a_route
from sheets.generator.lore.fill import add_lore, add_lore_of_phenomena
from sheets.generator.phenomena import occupied_cells, roll_phenomenon
from sheets.generator.routes import lay_routes
from sheets.generator.sector import roll_until_settled
from sheets.generator.system import dice_for, roll_system
from sheets.model.keys import keys_of
from sheets.model.mentions import taken_ids
from sheets.model.records import Phenomenon, Sector, System
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.support.dice import Dice
from sheets.support.errors import SheetsError, note
from sheets.support.progress import tracked
from sheets.support.terms import option


def add_system(rules: Rules, sector: Sector, at: Cell, holder: str, settled: bool) -> System:
    (system,) = roll_systems(rules, sector, [at], {at: holder})
    if settled:
        roll_until_settled(rules, sector.header, system, option("settled"))
    complete_systems(rules, sector, [system])
    return system


def add_phenomenon(rules: Rules, sector: Sector, at: Cell, kind_id: str) -> Phenomenon:
    check_room(sector, "phenomenon", 1)
    occupied = occupied_cells(sector)
    if kind_id:  # only the dice keep a mouth out of a cell that has something
        occupied.discard(at)
    new_id = next(next_ids(sector, "phenomenon"))
    dice = Dice(sector.header.seed, new_id, *at)
    cell = replace(sector.grid, corner=at, width=1, height=1)
    phenomenon = roll_phenomenon(dice, rules, sector, cell, occupied, kind_id)
    phenomenon.id = new_id
    sector.phenomena.append(phenomenon)
    add_lore_of_phenomena(rules, sector, [phenomenon])
    return phenomenon


def roll_systems(
    rules: Rules, sector: Sector, cells: Sequence[Cell], holders: Mapping[Cell, str]
) -> list[System]:
    """Stars and orbits. Each goes to whoever holds its cell, or it would hole their territory."""
    check_room(sector, "system", len(cells))
    ids, systems = next_ids(sector, "system"), []
    for cell in tracked(cells, "Rolling systems"):
        system = System(id=next(ids), name="", at=cell, stars=[], faction=holders.get(cell, ""))
        roll_system(dice_for(sector.header, system), rules, sector.header, system)
        systems.append(system)
    sector.systems += systems
    return systems


def complete_systems(rules: Rules, sector: Sector, systems: list[System]) -> None:
    """Routes and lore and, in a sector that has a setting, a night's play for each port."""
    _join_up(rules, sector, {system.id for system in systems})
    if sector.factions or any(system.themes for system in sector.systems):
        fill_systems(rules, sector, systems)
    else:
        add_lore(rules, sector, systems)
    if any(orbit.uwp for system in sector.systems for orbit in system.orbits):
        note("Rolled systems have no world profile. To give one a UWP, add it to its main world.")


def next_ids(sector: Sector, heading: str) -> Iterator[str]:
    """On from the highest. Dice are keyed on ids, so one from a gap would bring back its stars."""
    pattern = keys_of(Sector)[heading].id_pattern
    ours = re.compile(pattern[0] + "([0-9]+)")
    matches = filter(None, map(ours.fullmatch, taken_ids(sector)))
    highest = max((int(match[1]) for match in matches), default=0)
    return map(pattern.format, itertools.count(highest + 1))


def check_room(sector: Sector, heading: str, count: int) -> None:
    key = keys_of(Sector)[heading]
    total = len(getattr(sector, key.attribute)) + count
    if total > key.most:
        raise SheetsError(
            f"That would make {total:,} {key.attribute}, over the limit of {key.most:,}."
        )


def _join_up(rules: Rules, sector: Sector, new: set[str]) -> None:
    ports = worth_a_route(rules, sector)
    old_ports = sum(port.id not in new for port in ports)
    does_without_routes = old_ports > 1 and not sector.routes
    if old_ports == len(ports) or does_without_routes:
        return
    first_new = len(sector.routes)
    sector.routes += [
        each for each in lay_routes(sector.grid, ports) if {each.start, each.end} & new
    ]
    add_detours(rules, sector, first_new)
