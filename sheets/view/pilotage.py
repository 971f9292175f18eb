"""The ports that matter most to a pilot, and what there is room to say of each."""

import re
from collections import Counter
from collections.abc import Iterable

from sheets.space.grid import Window
from sheets.support.words import (
    filing_key,
    one_line,
    shortened,
    uncapitalised,
    with_article,
)
from sheets.view.bodies import in_round_numbers
from sheets.view.types import BodyView, FactionView, SectorView, SystemView

_CLAUSE_END = re.compile(r"(?<=\w{3}[.!?;]) ")  # not after the likes of "St." or "No."
_FUEL_PRICE = re.compile(r"[\d,]{1,15} credits a ton")
_FEW_WORDS = 30


def ports_of(view: SectorView) -> list[SystemView]:
    """The largest first."""
    return sorted((each for each in view.systems if each.is_port), key=_importance, reverse=True)


def home_waters(view: SectorView, most: int) -> list[SystemView]:
    """The chief port and those nearest to it. Other systems stand in where ports are too few."""
    if not view.systems:
        return []
    chief = max(view.systems, key=_importance)

    def remoteness(system: SystemView) -> tuple[bool, bool, float]:
        return (
            not system.is_port,
            not system.has_sheet,
            view.grid.exact_distance(chief.at, system.at),
        )

    nearest = sorted(view.systems, key=remoteness)[:most]
    ports = [system for system in nearest if system.is_port]
    return ports if len(ports) > 2 else nearest


def powers_in(view: SectorView, window: Window) -> list[FactionView]:
    """Those that hold most of it first. Any that hold nothing anywhere come last."""
    held = Counter(each.faction for each in view.systems if window.holds(each.at))
    powers = [each for each in view.factions if held[each] or not each.systems]
    return sorted(powers, key=lambda each: -held[each])


def _importance(system: SystemView) -> tuple[bool, int, bool]:
    return system.is_port, system.population, system.has_sheet


def main_world(port: SystemView) -> BodyView | None:
    peopled = [body for body in port.bodies if body.settled or body.population]
    return port.port_world or max(peopled, key=lambda body: body.population or 0, default=None)


def head_count(port: SystemView) -> str:
    """Such as `3 million`, or nothing if nobody has counted."""
    return in_round_numbers(int(float(f"{port.population:.2g}"))) if port.population else ""


def inhabitants(port: SystemView) -> str:
    """Such as `Promise, a water world: 3 million settlers under an abbess.`"""
    world = main_world(port)
    rule = f"under {port.rule.removesuffix('.')}" if port.rule else ""
    if not world:
        return f"A station {rule}." if rule else port.summary
    count = in_round_numbers(world.population) if world.population else ""
    who = " ".join(filter(None, (count, count and (world.people or "people"), rule)))
    where = f"{world.name}, {with_article(uncapitalised(world.label))}"
    return f"{where}: {who}." if who else f"{where}."


def port_remarks(port: SystemView) -> str:
    """For a port with no law or fuel on record: whatever else is known of it."""
    world = main_world(port)
    details = [line for _, line in reversed(world.details)] if world else []
    return " ".join(details) or port.summary


def fuel_price(port: SystemView) -> str:
    """Or the first few words about its fuel, if they don't start with one."""
    price = _FUEL_PRICE.match(port.fuel)
    return price[0] if price else gist(port.fuel, _FEW_WORDS)


def gist(text: str, letters: int) -> str:
    """As many whole clauses as fit in so many letters, or else the start of the first."""
    text = one_line(text)
    if len(text) <= letters or not letters:
        return text[:letters]
    ends = [match.start() for match in _CLAUSE_END.finditer(text[: letters + 1])]
    return re.sub(";$", ".", text[: ends[-1]]) if ends else shortened(text, letters)


def by_name(systems: Iterable[SystemView]) -> list[SystemView]:
    return sorted(systems, key=lambda system: filing_key(system.name))
