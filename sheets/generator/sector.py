"""A whole sector, step by step."""

from itertools import islice

from sheets.generator.detours import add_detours
from sheets.generator.fill import add_lore_and_setting
from sheets.generator.lore.fill import add_lore
from sheets.generator.options import RollOptions
from sheets.generator.phenomena import roll_phenomena
from sheets.generator.places import place_systems, scaled_count
from sheets.generator.routes import lay_routes
from sheets.generator.system import dice_for, roll_system
from sheets.model.formats import format_for
from sheets.model.keys import keys_marked
from sheets.model.marks import Rolled
from sheets.model.records import Header, Sector, System
from sheets.model.setting import Faction, Job, Person
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of
from sheets.rules.schema import Rules
from sheets.support import limits
from sheets.support.dice import Dice
from sheets.support.errors import SheetsError, warn
from sheets.support.progress import tracked
from sheets.support.terms import option

_SETTLING_ATTEMPTS = 500
_PHENOMENA_IN_A_VOID = 30  # past this many, they never outnumber the systems unless asked to


def roll_sector(options: RollOptions) -> Sector:
    sector = options.empty_sector()
    header, grid = sector.header, sector.grid
    rules = rules_of(sector)
    systems, phenomena = options.systems, options.phenomena
    if systems is None:
        rolled = scaled_count(Dice(header.seed, "system count"), "10d10", grid)
        systems = _capped(max(1, rolled, options.min_settled), limits.SYSTEMS, "systems")
    if phenomena is None:
        rolled = scaled_count(Dice(header.seed, "phenomenon count"), "1d6+3", grid)
        in_proportion = min(rolled, max(systems, _PHENOMENA_IN_A_VOID))
        phenomena = _capped(in_proportion, limits.PHENOMENA, "phenomena")

    cells = place_systems(Dice(header.seed, "places"), grid, systems, options.spread)
    for number, cell in enumerate(tracked(cells, "Rolling systems"), 1):
        system = System(id=f"s{number:02}", name="", at=cell, stars=[])
        roll_system(dice_for(header, system), rules, header, system)
        sector.systems.append(system)
    _settle_at_least(rules, sector, options.min_settled)

    settled = [system for system in sector.systems if is_settled(rules, system)]
    for system in settled:
        system.known = "surveyed"
    sector.routes = lay_routes(grid, settled)
    sector.phenomena = roll_phenomena(rules, sector, phenomena)
    add_detours(rules, sector)
    if options.setting:
        add_lore_and_setting(rules, sector, options.factions)
        _survey_the_start(sector)
    else:
        add_lore(rules, sector)
    sector.format = format_for(sector)
    return sector


def roll_again(rules: Rules, header: Header, system: System) -> None:
    """New stars and orbits, with no lore yet, under all that the referee has set."""
    clear_rolled(system)
    roll_system(dice_for(header, system), rules, header, system)


def clear_rolled(record: System | Faction | Person | Job) -> None:
    """Make room for a reroll, and count it."""
    for key in keys_marked(type(record), Rolled):
        setattr(record, key.attribute, [] if key.item else "" if key.required else key.default)
    record.rerolls += 1


def _survey_the_start(sector: Sector) -> None:
    """It may be a station, in a system that nobody has settled."""
    for system in sector.systems:
        if system.at == sector.party.at:
            system.known = "surveyed"


def _capped(count: int, limit: int, what: str) -> int:
    if count > limit:
        warn(f"A map of this size rolls {count:,} {what}; keeping to the limit of {limit:,}.")
    return min(count, limit)


def _settle_at_least(rules: Rules, sector: Sector, wanted: int) -> None:
    systems = sector.systems
    unsettled = [index for index, system in enumerate(systems) if not is_settled(rules, system)]
    missing = max(0, wanted - (len(systems) - len(unsettled)))
    chosen = list(islice(Dice(sector.header.seed, "settlers").shuffled(unsettled), missing))
    for index in tracked(chosen, "Settling systems"):
        roll_until_settled(rules, sector.header, systems[index], option("min_settled"))


def roll_until_settled(rules: Rules, header: Header, system: System, asked_by: str) -> None:
    for _ in range(_SETTLING_ATTEMPTS):
        if is_settled(rules, system):
            return
        roll_again(rules, header, system)
    raise SheetsError(
        "These house rules hardly ever give a settled world. Put one in the "
        f"`habitable` table, or leave out {asked_by}."
    )
