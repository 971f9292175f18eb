"""The exotic results that change a whole system."""

from sheets.model.records import System
from sheets.rules.schema import Rules
from sheets.support.dice import Dice


def apply_condition(dice: Dice, rules: Rules, system: System, rolled_at: int) -> None:
    """Rewrite what the orbits hold. Their number and zones stay as they are."""
    orbits = system.orbits
    planets = [orbit for orbit in orbits if rules.bodies[orbit.kind].planet]
    match system.condition:
        case "shattered":
            for planet in planets:
                planet.kind = "planet-remains"
        case "mega-planet":
            for planet in planets:
                if planet is not orbits[rolled_at]:
                    planet.kind = "empty"
        case "mega-structure":
            outward_then_inward = orbits[rolled_at:] + orbits[:rolled_at][::-1]
            for orbit in outward_then_inward[: dice.roll("1d6", "orbits that it fills")]:
                orbit.kind = "mega-structure"
