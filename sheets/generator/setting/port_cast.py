"""A port's people and job, from its two themes."""

from collections.abc import Container, Iterator
from functools import lru_cache, partial
from itertools import cycle, islice
from typing import NamedTuple

from sheets.generator.lore.traits import is_poor_contact
from sheets.generator.setting import jobs, people
from sheets.generator.setting.context import Context, suits
from sheets.model.mentions import mention
from sheets.model.records import Rumour, System
from sheets.model.setting import Job, Person
from sheets.rules.phrases import parsed
from sheets.rules.setting import Character, Theme, ThemeJob, texts_in

_FEWEST_PEOPLE = 3
_WILDS_CONSIDERED, _PORTS_CONSIDERED = 10, 3
_LATER_FACTS = {"@to": "", "@contact": "", "@other": "", "@abroad": ""}


class _Offer(NamedTuple):
    theme: str
    errand: ThemeJob
    to: System | None


class PortCast:
    """A port's people and job. All ports are cast before any is described, so ties can cross."""

    def __init__(self, context: Context, port: System, themes: dict[str, Theme]) -> None:
        self._context = context
        self.port = port
        self.themes = themes
        self._facts = context.facts(port)
        self._newcomers: list[tuple[Person, Character]] = []
        self._jobs: list[tuple[Job, _Offer]] = []
        self._parts: dict[tuple[str, str], Person] = {}  # by theme and character
        for person in context.people[port.id]:
            theme = self.themes.get(person.theme)
            for character in theme.characters if theme else ():
                if character.role == person.role:
                    self._parts[person.theme, character.id] = person

    def facts(self, theme: str) -> dict[str, str]:
        """With the names of those of the theme's people who are in the sector."""
        parts = self._parts.items()
        return self._facts | {f"@{part}": mention(p.id) for (of, part), p in parts if of == theme}

    def add_job(self, reachable: Container[str], stale: str = "") -> bool:
        """It may lead to these ports, which have people. `stale` names one to avoid."""
        context = self._context
        taken = {job.name for job in context.jobs[self.port.id]} | {stale}
        offers = [each for each in self._offers(reachable) if each.errand.name not in taken]
        errand = context.writer.least_used([each.errand for each in offers])
        if errand is None:
            return False
        chosen = next(each for each in offers if each.errand is errand)
        needed = {f"@{errand.patron}"} | _needs(errand)
        for character in self.themes[chosen.theme].characters:
            if f"@{character.id}" in needed:
                self._cast(chosen.theme, character)
        patron = self._parts[chosen.theme, errand.patron]
        job = jobs.offer(context, errand, self.port, patron, chosen.to)
        job.theme = chosen.theme
        self._jobs.append((job, chosen))
        return True

    def add_people(self) -> None:
        """Up to three, with somebody from each theme unless the port had its three already."""
        here = self._context.people[self.port.id]
        if not self._newcomers and self._has_enough(here) and self.port.arrival:
            return
        for name in self.themes:
            if not any(person.theme == name for person in here):
                self.cast_another(name)
        for name in islice(cycle(self.themes), 2 * len(here) + 2 * _FEWEST_PEOPLE):
            if not self._has_enough(here):
                self.cast_another(name)

    def describe(self) -> list[Rumour]:
        """Gives the rumours that lead to its new jobs."""
        context = self._context
        for person, character in self._newcomers:
            # Some are tied to the next port, so that the cast recurs.
            other = people.tie_for(context, person, at_home=not _is_tied_abroad(character))
            ties = dict.fromkeys(("@other", "@abroad"), mention(other.id)) if other else {}
            facts = self._facts | ties
            people.describe(context, person, character, facts)
        return [each for job, offer in self._jobs for each in self._describe_job(job, offer)]

    def _describe_job(self, job: Job, offer: _Offer) -> Iterator[Rumour]:
        context, errand = self._context, offer.errand
        facts = self.facts(offer.theme)
        if offer.to:
            facts["@to"] = mention(offer.to.id)
            there = context.dice.shuffled(context.people[offer.to.id])
            if contact := min(there, key=partial(is_poor_contact, context.rules), default=None):
                facts["@contact"] = mention(contact.id)
        jobs.describe(context, job, errand, facts)
        if text := context.writer.sentence(errand.rumour, facts):
            truth = context.writer.sentence(errand.rumour_truth, facts)
            yield Rumour(text=text, true=not truth, truth=truth, to=self.port.id, job=job.id)

    def _offers(self, reachable: Container[str]) -> Iterator[_Offer]:
        context, port = self._context, self.port
        ports = [p for p in context.nearest_ports(port, _PORTS_CONSIDERED) if p.id in reachable]
        wilds = context.nearest_wilds(port, _WILDS_CONSIDERED)
        for name, theme in self.themes.items():
            parts = {f"@{each.id}" for each in theme.characters}
            for errand in theme.jobs:
                if not _needs(errand) <= parts.union(self._facts, _LATER_FACTS):
                    continue
                if errand.to == "here":
                    yield _Offer(name, errand, None)
                elif errand.to == "port" and ports:
                    yield _Offer(name, errand, context.dice.pick(ports[:2]))
                elif errand.to == "wild":
                    # One with a hook by now is a thread's, and has story enough.
                    suitable = (each for each in wilds if suits(errand.wild, context.facts(each)))
                    if wild := min(islice(suitable, 3), key=_has_hook, default=None):
                        yield _Offer(name, errand, wild)

    def _has_enough(self, here: list[Person]) -> bool:
        return len(here) >= _FEWEST_PEOPLE and all(person.name for person in here)

    def cast_another(self, name: str, stale: str = "") -> None:
        """From this theme. `stale` is a role to avoid."""
        facts = self._facts | _LATER_FACTS
        characters = self.themes[name].characters
        uncast = [each for each in characters if (name, each.id) not in self._parts]
        spare = [each for each in uncast if each.role != stale and _needs(each) <= facts.keys()]
        # If all their ties stayed at home, two of three people would be tied to each other.
        if len(self._newcomers) > 1 and not any(_is_tied_abroad(c) for _, c in self._newcomers):
            spare = list(filter(_is_tied_abroad, spare)) or spare
        if character := self._context.writer.least_used(spare):
            self._cast(name, character)

    def _cast(self, theme: str, character: Character) -> None:
        if (theme, character.id) not in self._parts:
            person = self._parts[theme, character.id] = people.cast(
                self._context, character, self.port
            )
            person.theme = theme
            self._newcomers.append((person, character))


@lru_cache(maxsize=4096)
def _needs(entry: ThemeJob | Character) -> frozenset[str]:
    """The facts that any of its wordings print."""
    return frozenset(fact for text in texts_in(entry) for fact in parsed(text).needs)


def _is_tied_abroad(character: Character) -> bool:
    return "@abroad" in _needs(character)


def _has_hook(system: System) -> bool:
    return bool(system.hook)
