"""A power in a few plain sentences."""

from collections import defaultdict
from collections.abc import Sequence

from sheets.model.setting import Attitude
from sheets.support.words import abridged, capitalised, listed, mid_sentence
from sheets.view.types import FactionView, SystemView

_MOST_NAMED = 8
_ATTITUDES: dict[Attitude, str] = {
    "hostile": "hostile to",
    "rival": "a rival of",
    "wary": "wary of",
    "neutral": "neutral towards",
    "friendly": "friendly to",
    "allied": "allied with",
}


def seat_of(power: FactionView) -> str:
    """Such as `Trade league, at Norfield`."""
    seat = f"at {power.capital.name}" if power.capital else ""
    return capitalised(", ".join(filter(None, (power.kind, seat))))


def standing_of(power: FactionView) -> str:
    """What it holds and claims, and what it thinks of the others."""
    held = sorted(power.systems, key=lambda each: (not each.is_capital, not each.is_port))
    sentences = [_naming("Holds", held), _naming("Claims", power.claims), _stances(power)]
    return " ".join(filter(None, sentences))


def _naming(verb: str, systems: Sequence[SystemView]) -> str:
    return f"{verb} {abridged([each.name for each in systems], _MOST_NAMED)}." if systems else ""


def _stances(power: FactionView) -> str:
    others = defaultdict(list)
    for stance in power.stances:
        others[stance.attitude].append(mid_sentence(stance.towards.name))
    clauses = [
        f"{words} {listed(others[each])}" for each, words in _ATTITUDES.items() if others[each]
    ]
    return capitalised("; ".join(clauses)) + "." if clauses else ""
