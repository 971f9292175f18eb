"""Stars and orbits by the Frontier rules."""

from itertools import islice

from sheets.generator.bodies import roll_body
from sheets.model.records import Orbit, Star, System, Zone
from sheets.rules.facts import ecosphere_of
from sheets.rules.schema import Row, Rules
from sheets.support.dice import Dice

_DISTANCES = range(1, 101)
_DIGIT = "1d10-1"
_BELT_PENALTY = 10


def roll_stars(dice: Dice, rules: Rules, system: System) -> None:
    first = _roll_star(dice, rules)
    kind = rules.stars[first.kind]
    binary = dice.chance(kind.binary, "binary")
    companions = 1 if binary else kind.multiple.roll(dice, "companions")
    system.stars = [first, *(_roll_star(dice, rules) for _ in range(companions))]


def _roll_star(dice: Dice, rules: Rules) -> Star:
    row = rules.roll(dice, "frontier-star")
    star = Star(kind=row.result)
    if letter := roll_letter(dice, rules, row):
        digit = dice.roll(_DIGIT)
        star.spectral_class = f"{letter}{digit}"
        dice.record("class digit", _DIGIT, digit, star.spectral_class)
    return star


def roll_letter(dice: Dice, rules: Rules, row: Row) -> str:
    """The letter of a star's class: its row's own, one from its kind's table, or none."""
    classes = rules.stars[row.result].classes
    return rules.roll(dice, classes).result if classes and not row.letter else row.letter


def roll_orbits(dice: Dice, rules: Rules, system: System) -> None:
    kind = rules.stars[system.stars[0].kind]
    planets = kind.planets.roll(dice, "planets")
    belts = kind.belts.roll(dice, "belts")
    if belts > planets and system.stability is not None:
        system.stability -= _BELT_PENALTY
        dice.record_rule("more belts than planets", f"stability falls by {_BELT_PENALTY}")

    ecosphere = ecosphere_of(rules, system.stars[0])
    dice.record_rule("ecosphere", _ecosphere_sum(rules, system.stars[0]))
    zones: dict[int, Zone] = {}
    for number, distance in enumerate(islice(dice.shuffled(_DISTANCES), planets + belts)):
        is_planet = number < planets
        zones[distance] = zone_at(distance, ecosphere) if is_planet else "debris"
        purpose = "planet's distance" if is_planet else "belt's distance"
        dice.record(purpose, "d100", distance, zones[distance])

    system.orbits = []
    for number, (distance, zone) in enumerate(sorted(zones.items()), 1):
        kind_id = roll_body(dice.for_step(f"orbit {number}"), rules, zone).result
        system.orbits.append(Orbit(zone=zone, kind=kind_id, distance=distance))


def _ecosphere_sum(rules: Rules, star: Star) -> str:
    if not (ecosphere := ecosphere_of(rules, star)):
        return "none, so every planet is outer"
    letter, digit = star.spectral_class[0], star.spectral_class[1]
    near, far = rules.classes[letter].ecosphere
    added = f"factor {rules.stars[star.kind].ecosphere} × digit {digit}"
    return f"{near} to {far} for class {letter}, plus {added}: {ecosphere[0]} to {ecosphere[1]}"


def zone_at(distance: int, ecosphere: tuple[int, int] | None) -> Zone:
    if ecosphere is None or distance > ecosphere[1]:
        return "outer"
    return "inner" if distance < ecosphere[0] else "habitable"
