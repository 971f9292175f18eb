"""What is in an orbit, with its size, moons, rings and outpost."""

from sheets.model.records import Orbit, Zone
from sheets.rules.schema import Row, Rules
from sheets.support.dice import Dice

# The dice say only that these are there. The lore step goes on to say what they are.
UNDESCRIBED_OUTPOST = "An outpost, installation or ruin."
UNDESCRIBED_HABITATS = "There are artificial habitats here."


def roll_body(dice: Dice, rules: Rules, zone: Zone, may_change_system: bool = False) -> Row:
    row = rules.roll(dice, zone)
    if row.condition and not may_change_system:
        dice.record_rule(row.condition, "can't change this system, so roll on oddity")
        return rules.roll(dice, "oddity")
    return row


def roll_extras(dice: Dice, rules: Rules, orbit: Orbit) -> None:
    kind = rules.bodies[orbit.kind]
    zone = rules.zones[orbit.zone]
    if kind.count:
        orbit.count = dice.roll(kind.count, "how many")
    if kind.exotic or not kind.planet:
        return

    moon_checks = 1
    if zone.size:
        orbit.size = moon_checks = dice.roll(kind.size or zone.size, "size")
    moons = kind.moons or zone.moons
    orbit.moons = sum(moons.roll(dice, "moons") for _ in range(moon_checks))
    orbit.rings = dice.chance(zone.rings if kind.rings is None else kind.rings, "rings")
    if dice.chance(zone.outpost, "outpost"):
        orbit.outpost = UNDESCRIBED_OUTPOST
