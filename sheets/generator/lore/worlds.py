"""A habitable world's air, calendar, life and people, each in keeping with what came before."""

import math

from sheets.generator.lore.traits import world_traits
from sheets.generator.lore.writer import Writer
from sheets.model.records import Orbit, System
from sheets.rules.facts import is_settled_world, letter_of
from sheets.rules.load import is_replaced
from sheets.rules.schema import Rules
from sheets.support.dice import Dice

_TERRAFORMED_CHANCE = 45  # under Frontier rules; under pulp rules every world has been
_LEFT_WILD = ("wilderness", "nature-preserve")
_ODD_MOTION_CHANCE = 35
_SLOW_SPIN_CHANCE = 12
_WILD_TILT_CHANCE = 12
_ECOLOGY_LENGTH, _ECOLOGY_LENGTH_BESIDE_PEOPLE = 104, 43  # to keep to one line of a sheet

_SMALLEST_GRAVITY, _GRAVITY_PER_SIZE = 0.15, 0.14  # which makes size 6 an Earth
_EARTH_YEAR, _SHORTEST_YEAR = 365, 40
_EARTH_ECOSPHERE = 18  # the middle of class G's
_FAINT_ECOSPHERE = 11  # for a star without a class

# The least and the most people, as powers of ten.
_USUAL_POPULATION = (3.5, 9.3)
_POPULATION = {
    "mesoplanet": (2.5, 5.0),
    "nature-preserve": (2.5, 3.9),
    "restricted-world": (2.3, 5.0),
    "reservation-world": (4.0, 6.7),
    "enclave-world": (3.3, 6.7),
}
_FEWEST_PEOPLE = 300  # a port needs this many


def is_habitable_world(rules: Rules, orbit: Orbit) -> bool:
    """Settled or not. Belts and oddities that stray into the zone have no size."""
    return is_settled_world(rules, orbit) or (orbit.zone == "habitable" and orbit.size is not None)


def innermost_year(dice: Dice, rules: Rules, system: System) -> float:
    """The hotter the star, the further out its habitable zone and the longer the year."""
    letter = letter_of(rules, system.stars[0])
    ecosphere = sum(rules.classes[letter].ecosphere) / 2 if letter else _FAINT_ECOSPHERE
    usual = _EARTH_YEAR * (ecosphere / _EARTH_ECOSPHERE) ** 3
    return max(_SHORTEST_YEAR, usual) * dice.between(0.7, 1.1)


def add_details(writer: Writer, orbit: Orbit, facts: dict[str, str], year: float) -> None:
    """Describe the world, and add to its facts whatever later lines must agree with."""
    _add_measures(writer.dice, orbit, year)
    if "settled" in facts:
        orbit.population = _population(writer.dice, orbit)
    facts |= world_traits(writer.rules, orbit)
    _add_nature(writer, orbit, facts)


def _add_measures(dice: Dice, orbit: Orbit, year: float) -> None:
    if orbit.size is not None:
        gravity = (_SMALLEST_GRAVITY + _GRAVITY_PER_SIZE * orbit.size) * dice.between(0.88, 1.12)
        if orbit.kind == "hollow-world":
            gravity /= 2
        orbit.gravity = max(0.1, round(gravity, 1))
    orbit.year = round(year)
    if orbit.kind == "one-face-world":
        return
    orbit.day = dice.roll("2d100+50" if dice.chance(_SLOW_SPIN_CHANCE) else "3d12+6")
    orbit.tilt = dice.roll("1d130+50" if dice.chance(_WILD_TILT_CHANCE) else "2d20-2")


def _add_nature(writer: Writer, orbit: Orbit, facts: dict[str, str]) -> None:
    dice = writer.dice
    if "pulp" in facts or (orbit.kind not in _LEFT_WILD and dice.chance(_TERRAFORMED_CHANCE)):
        facts["terraformed"] = ""
    chemistry = writer.phrase("world-chemistry", facts).lower()
    facts[chemistry] = ""
    if "terraformed" in facts or chemistry == "water":
        facts["breathable"] = ""
    draw_fact(writer, facts, "creature")
    orbit.atmosphere = writer.phrase("world-atmosphere", facts)
    longest = _ECOLOGY_LENGTH_BESIDE_PEOPLE if "settled" in facts else _ECOLOGY_LENGTH
    orbit.ecology = writer.unrepeated("world-ecology", facts, lambda text: len(text) <= longest)
    if dice.chance(_ODD_MOTION_CHANCE):
        orbit.motion = writer.phrase("world-motion", facts)


def add_society(writer: Writer, orbit: Orbit, facts: dict[str, str], for_setting: bool) -> None:
    """A setting has its own way with trade, and with the chief world, unless the house has one."""

    def is_wanted(fact: str, left_to_setting: bool) -> bool:
        tables = {f"world-{fact}", f"world-{fact}-anywhere"} & writer.rules.tables.keys()
        return not left_to_setting or is_replaced(writer.rules, *tables)

    if is_wanted("people", "chief" in facts and "closed" in facts):
        orbit.people = draw_fact(writer, facts, "people")
    if is_wanted("government", "chief" in facts):
        orbit.government = draw_fact(writer, facts, "government")
    if is_wanted("trade", for_setting):
        draw_fact(writer, facts, "export")
        draw_fact(writer, facts, "import")
        orbit.trade = writer.unrepeated("world-trade", facts)
    orbit.port = writer.phrase("world-port", facts)


def _population(dice: Dice, orbit: Orbit) -> int:
    least, most = _POPULATION.get(orbit.kind, _USUAL_POPULATION)
    if orbit.size is not None:
        most = min(most, 6 + orbit.size)  # a small world has no room for billions
    power = math.floor(dice.between(least, most))
    return max(_FEWEST_PEOPLE, int(dice.roll("1d9") * 10**power))


def draw_fact(writer: Writer, facts: dict[str, str], fact: str) -> str:
    """Draw a fact from its table, or from that table's stand-in for worlds that it leaves out."""
    text = writer.phrase(f"world-{fact}", facts)
    stand_in = f"world-{fact}-anywhere"
    if not text and stand_in in writer.rules.tables:
        text = writer.phrase(stand_in, facts)
    if text:
        facts[fact] = text
    return text
