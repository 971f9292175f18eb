"""One system, from its stars to its moons."""

from sheets.generator import frontier, pulp
from sheets.generator.bodies import roll_extras
from sheets.model.records import Header, System
from sheets.rules.facts import clamp_stability, weather_kind
from sheets.rules.schema import Rules
from sheets.support.dice import Dice, Throw

_STARS = {"frontier": frontier.roll_stars, "pulp": pulp.roll_stars}
_ORBITS = {"frontier": frontier.roll_orbits, "pulp": pulp.roll_orbits}


def dice_for(header: Header, system: System, throws: list[Throw] | None = None) -> Dice:
    return Dice(header.seed, system.id, system.rerolls, throws=throws)


def roll_system(dice: Dice, rules: Rules, header: Header, system: System) -> None:
    """Roll the stars, stability and orbits of a system, each unless it has them already."""
    if not system.stars:
        _STARS[header.rules](dice.for_step("stars"), rules, system)
    given_stability = system.stability
    if given_stability is None and not system.xray:
        _roll_stability(dice.for_step("stability"), rules, system)
    if not system.orbits:
        _ORBITS[header.rules](dice.for_step("orbits"), rules, system)
        for number, orbit in enumerate(system.orbits, 1):
            roll_extras(dice.for_step(f"extras of orbit {number}"), rules, orbit)
    if system.stability is not None:
        system.stability = clamp_stability(given_stability or system.stability)


def _roll_stability(dice: Dice, rules: Rules, system: System) -> None:
    kind = weather_kind(rules, system.stars[0])
    if kind.stability:
        system.stability = dice.roll(kind.stability, "stability")
    elif kind.xray_table:
        system.xray = rules.roll(dice, kind.xray_table).result
    else:
        system.xray = kind.xray
