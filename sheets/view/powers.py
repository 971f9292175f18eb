"""A power in a few plain sentences."""

from collections.abc import Sequence

from sheets.support.words import abridged, capitalised
from sheets.view.entries.situation import attitude_of
from sheets.view.types import FactionView, SystemView

_MOST_NAMED = 8


def is_disputed(system: SystemView) -> bool:
    """One claimant is no dispute, and to call it one would give away a hidden rival."""
    return len(system.claims) + bool(system.faction) > 1


def seat_of(power: FactionView) -> str:
    """Such as `Trade league, at Norfield`."""
    seat = f"at {power.capital.name}" if power.capital else ""
    return capitalised(", ".join(filter(None, (power.kind, seat))))


def standing_of(power: FactionView) -> str:
    """What it holds and claims, and what it thinks of the others."""
    held = sorted(power.systems, key=lambda each: (not each.is_capital, not each.is_port))
    sentences = [_naming("Holds", held), _naming("Claims", power.claims)]
    sentences += map(attitude_of, power.stances)
    return " ".join(filter(None, sentences))


def _naming(verb: str, systems: Sequence[SystemView]) -> str:
    return f"{verb} {abridged([each.name for each in systems], _MOST_NAMED)}." if systems else ""
