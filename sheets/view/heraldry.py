"""A colour, shield and emblem for each faction that was typed without its own."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar, get_args

from sheets.model.setting import Emblem, Faction, FactionColour, Shield
from sheets.support.dice import Dice
from sheets.support.words import folded

T = TypeVar("T", bound=str)


def looks_of(factions: Sequence[Faction]) -> dict[str, tuple[FactionColour, Shield, Emblem]]:
    """By each faction's id."""
    colours = _shared_out(factions, get_args(FactionColour), lambda each: each.colour)
    shields = _shared_out(factions, get_args(Shield), lambda each: each.shield)
    emblems = _shared_out(factions, get_args(Emblem), lambda each: each.emblem)
    return {each.id: (colours[each.id], shields[each.id], emblems[each.id]) for each in factions}


def _shared_out(
    factions: Sequence[Faction], choices: Sequence[T], typed: Callable[[Faction], T | None]
) -> dict[str, T]:
    """Each takes its name's favourite among the least used.

    Hidden factions choose last, so that the rest look the same to both audiences.
    """
    used: Counter[T | None] = Counter()
    chosen: dict[str, T] = {}
    for hidden in (False, True):
        group = [each for each in factions if (each.known == "hidden") == hidden]
        used.update(map(typed, group))
        by_name: dict[str, T] = {}
        for name in sorted({folded(each.name) for each in group if not typed(each)}):
            favourites = Dice("heraldry", name).shuffled(choices)
            by_name[name] = min(favourites, key=lambda choice: used[choice])
            used[by_name[name]] += 1
        chosen.update({each.id: typed(each) or by_name[folded(each.name)] for each in group})
    return chosen
