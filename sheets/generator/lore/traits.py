"""What is true of a place, in the words that the lore tables put after `if`."""

from sheets.model.records import Orbit, Phenomenon, System
from sheets.rules.facts import FLARING_BELOW, is_settled_world, stability_of
from sheets.rules.schema import Rules

_LIGHTLESS_CLASS = "X"
_ROCKY_SYMBOLS = ("asteroid-field", "magnetic-asteroid-field", "oort-cloud")


def true_traits(**traits: object) -> dict[str, str]:
    """Those of the traits that are true, as facts."""
    return {trait: "" for trait, true in traits.items() if true}


def has_sun(rules: Rules, system: System) -> bool:
    """Whether its ruling star shines."""
    star = system.stars[0]
    letter = star.spectral_class[:1] or rules.stars[star.kind].colour
    return letter not in ("", _LIGHTLESS_CLASS)


def is_flaring(rules: Rules, system: System) -> bool:
    stability = stability_of(rules, system)
    return stability is not None and stability < FLARING_BELOW


def system_traits(rules: Rules, system: System) -> dict[str, str]:
    traits = true_traits(
        sun=has_sun(rules, system),
        companions=len(system.stars) > 1,
        flaring=is_flaring(rules, system),
    )
    return traits | dict.fromkeys(filter(None, (system.stars[0].kind, system.condition)), "")


def orbit_traits(rules: Rules, system_facts: dict[str, str], orbit: Orbit) -> dict[str, str]:
    kind = rules.bodies[orbit.kind]
    facts = system_facts | true_traits(
        belt=not kind.planet,
        settled=is_settled_world(rules, orbit),
        moon=orbit.moons,
        moons=orbit.moons > 1,
        ringed=orbit.rings,
    )
    # As conditions these two are true of a whole system, but here they must mean this orbit.
    facts.pop("mega-planet", None)
    facts.pop("mega-structure", None)
    facts[orbit.zone] = ""
    # What someone has already said of a world outranks whatever its kind suggests.
    facts["given" if _is_described(orbit) else orbit.kind] = ""
    return facts


def _is_described(orbit: Orbit) -> bool:
    nature = (orbit.uwp, orbit.survey, orbit.notes, orbit.atmosphere, orbit.motion, orbit.ecology)
    society = (orbit.people, orbit.government, orbit.port, orbit.trade)
    numbers = {orbit.gravity, orbit.day, orbit.year, orbit.tilt, orbit.population}
    return any(nature) or any(society) or numbers != {None}


def phenomenon_traits(rules: Rules, phenomenon: Phenomenon) -> dict[str, str]:
    kind = rules.phenomena[phenomenon.kind]
    return {phenomenon.kind: ""} | true_traits(
        link=phenomenon.ends,
        rocky=kind.symbol in _ROCKY_SYMBOLS,
        harmful=is_harmful(rules, phenomenon),
    )


def is_harmful(rules: Rules, phenomenon: Phenomenon) -> bool:
    return bool(phenomenon.damage or rules.phenomena[phenomenon.kind].damage)
