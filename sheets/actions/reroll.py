"""Rolling systems, people, jobs or factions again."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.actions.change import ChangeRequest
from sheets.model.records import Sector, System
from sheets.model.setting import Faction, Job, Person
from sheets.play.find import described, find_named, setting_of
from sheets.play.reroll import reroll
from sheets.play.reroll_setting import reroll_entity
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of
from sheets.rules.schema import Rules
from sheets.store.draft import Draft
from sheets.support.errors import RequestError, SheetsError
from sheets.support.terms import advice, option
from sheets.support.words import abridged, counted, listed, one_line, uncapitalised


class Rerolled(NamedTuple):
    id: str  # which its notices have too
    title: str
    was: str
    now: str


class Reroll(ChangeRequest[list[Rerolled]], frozen=True):
    names: Sequence[str]
    settled: bool = False

    def apply(self, draft: Draft) -> tuple[str, list[Rerolled]]:
        sector, rules = draft.sector, rules_of(draft.sector)
        chosen = self._chosen(sector)
        systems = [each for each in chosen if isinstance(each, System)]
        rolled = []
        for each in chosen:
            if not isinstance(each, System):
                was = _in_a_word(each)
                reroll_entity(rules, sector, each)
                rolled.append(Rerolled(each.id, described(sector, each), was, _in_a_word(each)))
        rolled += [
            Rerolled(new.id, described(sector, new), _in_brief(rules, old), _in_brief(rules, new))
            for old, new in (reroll(sector, systems, self.settled) if systems else ())
        ]
        return f"reroll {abridged([each.title for each in rolled], 3)}", rolled

    def _chosen(self, sector: Sector) -> list[System | Faction | Person | Job]:
        setting = setting_of(sector)
        what = "system, person, job or faction" if setting else "system"
        candidates: list[System | Faction | Person | Job] = [*sector.systems, *setting]
        found = [find_named(sector, name, what, candidates) for name in self.names]
        # Lore is dealt in turn, so the order in which they were named must not count.
        chosen = sorted({each.id: each for each in found}.values(), key=lambda each: each.id)
        if locked := [described(sector, each) for each in chosen if each.locked]:
            cure = advice("delete the line `locked = true`", "untick “Locked”")
            raise SheetsError(
                f"{listed(locked)} {'is' if len(locked) == 1 else 'are'} locked, so nothing was "
                f"rolled. To allow it, {cure}."
            )
        if self.settled and not all(isinstance(each, System) for each in chosen):
            raise RequestError(f"{option('settled')} is for systems alone.")
        return chosen


def _in_a_word(each: Faction | Person | Job) -> str:
    sort = each.kind if isinstance(each, Faction) else getattr(each, "role", "")
    return one_line(", ".join(filter(None, (each.name, sort))))


def _in_brief(rules: Rules, system: System) -> str:
    """Such as `G6 main sequence and 1 companion; 7 orbits; settled`."""
    first, *companions = system.stars
    kind = uncapitalised(rules.stars[first.kind].label)
    stars = f"{first.spectrum or first.spectral_class} {kind}"
    if companions:
        stars += f" and {counted(len(companions), 'companion')}"
    orbits = counted(len(system.orbits), "orbit") if system.orbits else "nothing in orbit"
    return one_line(f"{stars}; {orbits}{'; settled' if is_settled(rules, system) else ''}")
