"""How the powers stand towards one another."""

from collections.abc import Collection
from itertools import combinations

from sheets.generator.setting.context import Context
from sheets.model.mentions import mention
from sheets.model.records import System
from sheets.model.setting import FRIENDLY, Attitude, Faction, Stance
from sheets.support import limits

_AT_ODDS: tuple[Attitude, ...] = ("rival", "hostile")
_AT_PEACE: tuple[Attitude, ...] = ("allied", "friendly", "friendly", "neutral", "wary", "wary")

Pair = frozenset[str]


def add_stances(
    context: Context, factions: list[Faction], region: list[System], opposed: Collection[Pair]
) -> None:
    """Those that a thread or a claim sets against each other are at odds."""
    at_odds = {*opposed, *map(claimants, region)}
    for one, other in combinations(factions, 2):
        is_at_odds = frozenset((one.id, other.id)) in at_odds
        if not is_at_odds and len(factions) > limits.FACTIONS_IN_A_REGION:
            continue
        typed = _stance(one, other) or _stance(other, one)
        rolled = context.dice.pick(_AT_ODDS if is_at_odds else _AT_PEACE)
        for power, rival in ((one, other), (other, one)):
            if not _stance(power, rival) and len(power.stances) < limits.STANCES:
                attitude = typed.attitude if typed else rolled
                facts = context.tone | {"@power": mention(power.id), "@rival": mention(rival.id)}
                text = context.writer.phrase(f"stance-{attitude}", facts)
                power.stances.append(Stance(towards=rival.id, attitude=attitude, text=text))


def claimants(system: System) -> Pair:
    return frozenset(claim.faction for claim in system.claims)


def may_be_opposed(one: Faction, other: Faction) -> bool:
    stance = _stance(one, other) or _stance(other, one)
    return one is not other and not (stance and stance.attitude in FRIENDLY)


def _stance(faction: Faction, towards: Faction) -> Stance | None:
    return next((each for each in faction.stances if each.towards == towards.id), None)
