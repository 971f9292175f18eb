"""The ports that matter most to a pilot, and what there is room to say of each."""

import re
from collections.abc import Iterable

from sheets.support.words import filing_key, uncapitalised
from sheets.view.bodies import in_round_numbers
from sheets.view.clauses import whole_clauses
from sheets.view.types import SectorView, SystemView
from sheets.view.wording import a_kind_of

_FUEL_PRICE = re.compile(r"[\d,]{1,15} credits a ton")
_FEW_WORDS = 30
_REMARKS = ("Port", "Trade", "People", "Life", "UWP", "World")  # the most useful first


def ports_of(view: SectorView) -> list[SystemView]:
    """The largest first."""
    return sorted((each for each in view.systems if each.is_port), key=importance, reverse=True)


def importance(system: SystemView) -> tuple[int, ...]:
    routes = len(system.routes)
    return system.is_port, system.population, system.is_capital, routes, system.has_sheet


def head_count(port: SystemView) -> str:
    """Such as `3 million`, or nothing if nobody has counted."""
    return in_round_numbers(port.population) if port.population else ""


def inhabitants(port: SystemView) -> str:
    """Such as `Promise, a water world: 3 million settlers under an abbess.`"""
    world = port.chief_world
    rule = f"under {port.government.removesuffix('.')}" if port.government else ""
    if not world:
        return f"A station {rule}." if rule else port.summary
    if world.population:
        who = f"{in_round_numbers(world.population)} {world.people or 'people'} {rule}".strip()
    else:
        who = uncapitalised(dict(world.details).get("Life", rule)).removesuffix(".")
    where = f"{world.name}, {a_kind_of(world)}"
    return f"{where}: {who}." if who else f"{where}."


def port_remarks(port: SystemView) -> dict[str, str]:
    """For a port with no law or fuel on record: whatever else is known of it, by heading."""
    world = port.chief_world
    details = dict(world.details if world else ())
    if world and world.population:
        details.pop("Life", None)  # it repeats the head count
    remarks = {heading: details[heading] for heading in _REMARKS if heading in details}
    return remarks | {"System": port.summary}


def fuel_price(port: SystemView) -> str:
    """Or the first few words about its fuel, if they don't start with one."""
    price = _FUEL_PRICE.match(port.fuel)
    return price[0] if price else whole_clauses(port.fuel, _FEW_WORDS)


def by_name(systems: Iterable[SystemView]) -> list[SystemView]:
    return sorted(systems, key=lambda system: filing_key(system.name))
