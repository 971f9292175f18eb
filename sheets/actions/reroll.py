"""Rolling systems again."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.actions.change import ChangeRequest
from sheets.model.records import System
from sheets.play.find import described, find_system
from sheets.play.reroll import reroll
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of
from sheets.rules.schema import Rules
from sheets.store.draft import Draft
from sheets.support.words import abridged, counted, one_line


class Rerolled(NamedTuple):
    id: str  # which its notices have too
    title: str
    was: str
    now: str


class Reroll(ChangeRequest[list[Rerolled]], frozen=True):
    systems: Sequence[str]

    def apply(self, draft: Draft) -> tuple[str, list[Rerolled]]:
        sector, rules = draft.sector, rules_of(draft.sector)
        pairs = reroll(sector, [find_system(sector, name) for name in self.systems])
        rolled = [
            Rerolled(new.id, described(sector, new), _in_brief(rules, old), _in_brief(rules, new))
            for old, new in pairs
        ]
        return f"reroll {abridged([each.title for each in rolled], 3)}", rolled


def _in_brief(rules: Rules, system: System) -> str:
    """Such as `G6 main sequence and 1 companion; 7 orbits; settled`."""
    first, *companions = system.stars
    stars = f"{first.spectrum or first.spectral_class} {rules.stars[first.kind].label.lower()}"
    if companions:
        stars += f" and {counted(len(companions), 'companion')}"
    orbits = counted(len(system.orbits), "orbit") if system.orbits else "nothing in orbit"
    return one_line(f"{stars}; {orbits}{'; settled' if is_settled(rules, system) else ''}")
