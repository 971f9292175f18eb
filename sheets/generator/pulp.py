"""Stars and orbits by the pulp rules."""

from itertools import islice, pairwise
from typing import cast, get_args

from sheets.generator.bodies import UNDESCRIBED_HABITATS, roll_body
from sheets.generator.conditions import apply_condition
from sheets.generator.frontier import roll_letter
from sheets.model.records import Orbit, Rank, Star, System, Zone
from sheets.rules.schema import Row, Rules
from sheets.support.dice import Dice

_RANKS: tuple[Rank, ...] = get_args(Rank)
_SIZE_DICE = {None: "1d10", "primary": "1d10+1d4", "secondary": "1d10-1d2", "tertiary": "1d10-1d4"}
_LARGEST = 10
_ARRANGEMENT_BY_STARS = {1: "solitary", 2: "binary", 3: "trinary"}
_SORTED_ZONES = ("inner", "habitable", "outer")
_HABITAT_CHANCE = 30


def roll_stars(dice: Dice, rules: Rules, system: System) -> None:
    first_type = rules.roll(dice, "pulp-star")
    company = rules.roll(dice, "pulp-company")
    arrangement = rules.arrangements[company.result]
    system.arrangement = company.result

    how_many = arrangement.stars
    if company.then:
        formation = rules.roll(dice, company.then)
        system.formation = formation.result
        how_many = formation.count or how_many
    count = dice.roll(how_many or "1", "how many stars")

    free_ranks = list(_RANKS[:count]) if arrangement.ranked else []
    if company.rank in free_ranks:
        free_ranks.sort(key=lambda rank: rank != company.rank)
    ranks = iter(free_ranks)
    stars = [_sized_star(dice, rules, first_type, next(ranks, None))]
    for _ in range(count - 1):
        star_type = rules.roll(dice, arrangement.companions)
        stars.append(_sized_star(dice, rules, star_type, next(ranks, None)))
    system.stars = sorted(stars, key=lambda star: (*_RANKS, None).index(star.rank))


def _sized_star(dice: Dice, rules: Rules, star_type: Row, rank: Rank | None) -> Star:
    roll = dice.roll(_SIZE_DICE[rank])
    size = max(1, roll)
    if not rules.stars[star_type.result].exotic:
        size = min(size, _LARGEST)
    letter = roll_letter(dice, rules, star_type)
    spectral_class = f"{letter}{min(size, _LARGEST) - 1}" if letter else ""
    outcome = f"size {size}, so class {spectral_class}" if letter else f"size {size}"
    dice.record(f"{rank or 'star'}'s size", _SIZE_DICE[rank], roll, outcome)
    return Star(kind=star_type.result, spectral_class=spectral_class, size=size, rank=rank)


def roll_orbits(dice: Dice, rules: Rules, system: System) -> None:
    system.orbits = []
    layout = rules.roll(dice, "pulp-zones")
    if not layout.then:
        if dice.chance(_HABITAT_CHANCE, "artificial habitats"):
            system.habitats = UNDESCRIBED_HABITATS
        return

    count = dice.roll(_orbit_dice(rules, system), "how many orbits")
    condition_at = 0
    for index, zone in enumerate(_roll_zones(dice, rules, layout, count)):
        may_change_system = zone == "exotic" and not system.condition
        row = roll_body(dice.for_step(f"orbit {index + 1}"), rules, zone, may_change_system)
        system.orbits.append(Orbit(zone=zone, kind=row.result))
        if row.condition and may_change_system:
            system.condition = row.condition
            condition_at = index
    apply_condition(dice.for_step("condition"), rules, system, condition_at)


def _orbit_dice(rules: Rules, system: System) -> str:
    own = rules.arrangements[system.arrangement].orbits if system.arrangement else ""
    by_number = _ARRANGEMENT_BY_STARS.get(len(system.stars), "cluster")
    return own or rules.arrangements[by_number].orbits


def _roll_zones(dice: Dice, rules: Rules, layout: Row, orbits: int) -> list[Zone]:
    """The zone of each orbit, innermost first."""
    count = max(1, min(orbits, dice.roll(layout.count or "1", "how many zones")))
    cuts = sorted(islice(dice.shuffled(range(1, orbits)), count - 1))
    for cut in cuts:
        dice.record("where a zone ends", f"d{orbits - 1}", cut, f"after orbit {cut}")
    lengths = [end - start for start, end in pairwise([0, *cuts, orbits])]
    runs = [(cast(Zone, rules.roll(dice, layout.then).result), length) for length in lengths]

    movable = [run for run in runs if run[0] in _SORTED_ZONES]
    in_order = iter(sorted(movable, key=lambda run: _SORTED_ZONES.index(run[0])))
    runs = [next(in_order) if run[0] in _SORTED_ZONES else run for run in runs]
    if count > 1:
        order = ", ".join(f"{length} {zone}" for zone, length in runs)
        dice.record_rule("zones, once sorted", order)
    return [zone for zone, length in runs for _ in range(length)]
