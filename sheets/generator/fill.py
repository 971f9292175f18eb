"""Giving a sector whatever it lacks, and changing nothing that it has."""

from sheets.generator.detours import add_detours
from sheets.generator.lore.fill import Lore
from sheets.generator.routes import lay_routes
from sheets.generator.setting.context import Context
from sheets.generator.setting.fill import Setting
from sheets.generator.setting.ports import fill_ports
from sheets.generator.system import dice_for, roll_system
from sheets.model.records import Sector, System
from sheets.rules.facts import is_settled
from sheets.rules.schema import Rules


def fill_sector(rules: Rules, sector: Sector) -> None:
    _roll_typed_systems(rules, sector, sector.systems)
    if not sector.routes:
        sector.routes = lay_routes(sector.grid, worth_a_route(rules, sector))
        add_detours(rules, sector)
    add_lore_and_setting(rules, sector, None)


def worth_a_route(rules: Rules, sector: Sector) -> list[System]:
    """The settled systems that the players know of, one to a cell."""
    known = (each for each in sector.systems if each.known != "hidden")
    return list({each.at: each for each in known if is_settled(rules, each)}.values())


def fill_systems(rules: Rules, sector: Sector, systems: list[System]) -> None:
    """Each port among them gets its night's play. The sector gets no powers or threads."""
    _roll_typed_systems(rules, sector, systems)
    lore = Lore(rules, sector, systems)
    lore.describe(for_setting=True)
    context = Context(rules, sector, lore.dice.for_step("setting"))
    fill_ports(context, list(filter(context.is_port, systems)))
    lore.add_hooks()


def add_lore_and_setting(rules: Rules, sector: Sector, factions: int | None) -> None:
    lore = Lore(rules, sector, None)
    lore.describe(for_setting=True)
    lore.describe_phenomena()
    setting = Setting(Context(rules, sector, lore.dice.for_step("setting")))
    setting.add(factions)
    lore.add_hooks()
    setting.add_rumours()


def _roll_typed_systems(rules: Rules, sector: Sector, systems: list[System]) -> None:
    """Rolling always stores the weather, so a system with that and no orbits is meant as bare."""
    for system in systems:
        if system.stability is None and not (system.xray or system.orbits):
            roll_system(dice_for(sector.header, system), rules, sector.header, system)
