"""A whole sector, step by step."""

from itertools import islice

from sheets.generator.lore import add_lore
from sheets.generator.options import RollOptions
from sheets.generator.phenomena import roll_phenomena
from sheets.generator.places import place_systems, scaled_count
from sheets.generator.routes import lay_routes
from sheets.generator.system import dice_for, roll_system
from sheets.model.keys import keys_marked
from sheets.model.marks import Rolled
from sheets.model.records import Header, Sector, System
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of
from sheets.rules.schema import Rules
from sheets.support import limits
from sheets.support.dice import Dice
from sheets.support.errors import SheetsError, warn
from sheets.support.progress import tracked
from sheets.support.terms import option

_SETTLING_ATTEMPTS = 500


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
        phenomena = _capped(rolled, limits.PHENOMENA, "phenomena")

    cells = place_systems(Dice(header.seed, "places"), grid, systems)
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
    add_lore(rules, sector)
    return sector


def roll_again(rules: Rules, header: Header, system: System) -> None:
    """New stars and orbits, with no lore yet, under all that the referee has set."""
    for key in keys_marked(System, Rolled):
        setattr(system, key.attribute, [] if key.item else key.default)
    system.rerolls += 1
    roll_system(dice_for(header, system), rules, header, system)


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
        while not is_settled(rules, systems[index]):
            if systems[index].rerolls == _SETTLING_ATTEMPTS:
                raise SheetsError(
                    "These house rules hardly ever give a settled world. Put one in the "
                    f"`habitable` table, or leave out {option('min_settled')}."
                )
            roll_again(rules, sector.header, systems[index])
