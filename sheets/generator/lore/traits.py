"""What is true of a place, in the words that the lore tables put after `if`."""

import re

from sheets.model.records import Header, Orbit, Phenomenon, System
from sheets.model.setting import Person
from sheets.model.uwp import Profile, profile_of
from sheets.rules.facts import (
    FLARING_BELOW,
    damage_of,
    is_peopled,
    is_settled_world,
    letter_of,
    stability_of,
    tone_of,
)
from sheets.rules.schema import Rules
from sheets.support.dice import formula

_LIGHTLESS_CLASS = "X"
_ROCKY_SYMBOLS = ("asteroid-field", "magnetic-asteroid-field", "oort-cloud")

_SPARSE_BELOW, _TEEMING_FROM = 50_000, 20_000_000
_LOW_GRAVITY, _HIGH_GRAVITY = 0.4, 1.4
CLOSED_KINDS = ("nature-preserve", "restricted-world", "reservation-world", "enclave-world")
_WITH_SEAS = ("water-world", "island-world", "pangaea", "verdant-world")
_ROOFED = ("underground-world", "hollow-world", "mesoplanet")
_BAD_AIR = re.compile(
    r"mask|suit|vacuum|toxic|poison|corrosive|invasive|inert|airless$|^no\b", re.I
)
_GOOD_AIR_CODES, _YARD_CODES = (5, 6, 8), ("A", "B", "C")

_GIANTS = {"cold-gas-giant", "hot-gas-giant"}
_SOLID = {
    *("cinder", "mesoplanet", "captured-asteroid", "rogue-moon", "planetesimal", "dwarf-planet"),
    *("mesoplanets", "ruins", "abandoned-world", "wilderness"),
}
_THIN_BELTS = {"empty", "dust", "ice-and-dust", "dust-rings", "disk-remnant", "oort-cloud"}


def true_traits(**traits: object) -> dict[str, str]:
    """Those of the traits that are true, as facts."""
    return {trait.replace("_", "-"): "" for trait, true in traits.items() if true}


def is_contested(system: System) -> bool:
    return not system.faction and len(system.claims) > 1


def _has_sun(rules: Rules, system: System) -> bool:
    """Whether its ruling star shines."""
    return letter_of(rules, system.stars[0]) not in ("", _LIGHTLESS_CLASS)


def is_flaring(rules: Rules, system: System) -> bool:
    stability = stability_of(rules, system)
    return stability is not None and stability < FLARING_BELOW


def is_unusual(rules: Rules, person: Person) -> bool:
    """A ghost, a computer or a prisoner, who would be absurd in other people's stories."""
    theme = rules.themes.get(person.theme)
    return bool(theme and any(c.unusual and c.role == person.role for c in theme.characters))


def is_poor_contact(rules: Rules, person: Person) -> bool:
    return bool(person.thread) or is_unusual(rules, person)


def sector_traits(header: Header) -> dict[str, str]:
    return {header.rules: ""} | true_traits(sober=tone_of(header) == "sober")


def contents_traits(rules: Rules, system: System) -> dict[str, str]:
    """What is in orbit, apart from worlds with people, and any that are held back."""
    orbits = [
        orbit for orbit in system.orbits if orbit.known != "hidden" and not is_peopled(rules, orbit)
    ]
    kinds = {orbit.kind for orbit in orbits}
    wildernesses = (world_traits(rules, orbit) for orbit in orbits if orbit.kind == "wilderness")
    # A kind that can be settled is a trait only of the port that is on it.
    plain = {kind: "" for kind in sorted(kinds) if not rules.bodies[kind].settled}
    return plain | true_traits(
        belts=any(not rules.bodies[kind].planet for kind in kinds - _THIN_BELTS),
        gas_giant=kinds & _GIANTS,
        solid=kinds & _SOLID,
        comets=kinds & {"kuiper-belt", "oort-cloud"},
        dead_world=kinds & {"ruins", "abandoned-world"},
        garden=any("breathable" in each for each in wildernesses),
        barren=not (system.orbits or system.habitats or system.features),
    )


def world_traits(rules: Rules, orbit: Orbit) -> dict[str, str]:
    """Those that follow from what is stored, so that they hold of a typed world too."""
    kind, people, gravity = orbit.kind, orbit.population, orbit.gravity
    profile = profile_of(orbit.uwp) or Profile()
    is_open = is_settled_world(rules, orbit) and kind not in CLOSED_KINDS
    is_sparse = people and people < _SPARSE_BELOW
    breathable = orbit.atmosphere and not _BAD_AIR.search(orbit.atmosphere)
    return true_traits(
        open=is_open,
        closed=kind in CLOSED_KINDS,
        sparse=is_sparse,
        teeming=people and people >= _TEEMING_FROM,
        land=is_open and kind not in (*_ROOFED, "water-world"),
        sea=kind in _WITH_SEAS,
        days=is_open and kind not in (*_ROOFED, "one-face-world"),
        breathable=profile.atmosphere in _GOOD_AIR_CODES if orbit.uwp else breathable,
        low_gravity=gravity is not None and gravity <= _LOW_GRAVITY,
        high_gravity=gravity is not None and gravity >= _HIGH_GRAVITY,
        yard=profile.starport in _YARD_CODES if orbit.uwp else is_open and not is_sparse,
        moon=orbit.moons,
        ringed=orbit.rings,
    )


def system_traits(rules: Rules, system: System) -> dict[str, str]:
    traits = true_traits(
        sun=_has_sun(rules, system),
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
    # These two are true of a whole system. Here they must mean this orbit, or why it is empty.
    if orbit.kind != "empty":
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
        nebula_like=not (phenomenon.ends or is_harmful(rules, phenomenon)),
    )


def is_harmful(rules: Rules, phenomenon: Phenomenon) -> bool:
    return bool(damage_of(rules, phenomenon))


def worst_damage(rules: Rules, phenomenon: Phenomenon) -> int:
    return formula(damage_of(rules, phenomenon) or "0").highest
