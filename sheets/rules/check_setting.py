"""Themes, plots and powers: each line names only what its place can know."""

from collections.abc import Iterator, Set
from typing import Any

from sheets.model.keys import keys_of
from sheets.rules.check_phrases import known_traits, word_problems
from sheets.rules.entry import Entry
from sheets.rules.faults import Fault, advice, quoted
from sheets.rules.phrases import PLOT_FACTS, PORT_FACTS, POWER_FACTS, Slot, parsed
from sheets.rules.schema import Rules
from sheets.rules.setting import Character, Plot, Power, Theme, ThemeJob, texts_in
from sheets.rules.traits import MOODS, POWER_TRAITS

_CONDITIONS = ("where", "power", "rival", "home", "away", "between", "wild", "hazard")
# Players read most of these, and meet the people later.
_WITHOUT_PEOPLE = ("sights", "greetings", "laws", "notes", "event", "manner", "premise", "news")
_TIES = {"@other", "@abroad"}
_PLAIN = ("label", "name", "role", "topic", "people", "sells", "buys")


def setting_faults(rules: Rules) -> Iterator[Fault]:
    check = _Check(rules)
    sections: dict[str, dict[str, Any]] = {
        "theme": rules.themes,
        "plot": rules.plots,
        "power": rules.powers,
    }
    for section, entries in sections.items():
        for name, entry in entries.items():
            for problem in check.problems(entry):
                yield Fault(section, name, problem)


class _Check:
    def __init__(self, rules: Rules) -> None:
        self._tables = {name for name, table in rules.tables.items() if table.gives == "text"}
        self._traits = known_traits(rules)

    def problems(self, entry: Theme | Plot | Power) -> Iterator[str]:
        if isinstance(entry, Power):
            yield from _unknown_traits(entry.traits, POWER_TRAITS)
            yield from self._lines(entry, POWER_FACTS, set())
            return
        ids = [each.id for each in entry.characters]
        facts = PORT_FACTS
        if isinstance(entry, Theme):
            yield from _unknown_traits(entry.traits, MOODS.keys())
        else:
            facts = PLOT_FACTS if entry.hazard else PLOT_FACTS - {"@hazard"}
            yield from _effect_problems(entry)
        for each in ids:
            if ids.count(each) > 1 or f"@{each}" in facts | _TIES | {"@to", "@contact"}:
                yield f"the id {quoted(each)} is taken. Give that person another."
            elif each.split() != [each]:
                yield f"write the id {quoted(each)} as one word."
        for number, job in enumerate(entry.jobs, 1):
            if job.patron not in ids:
                help_text = advice(job.patron, ids)
                yield f"job {number}: no person has the id {quoted(job.patron)}.{help_text}"
        yield from self._lines(entry, facts, {f"@{each}" for each in ids})

    def _lines(self, entry: Entry, facts: Set[str], people: Set[str]) -> Iterator[str]:
        for key in keys_of(type(entry)).values():
            value = getattr(entry, key.attribute)
            if key.record:
                for number, part in enumerate(value, 1):
                    for problem in self._lines(part, *_known_to(part, facts, people)):
                        yield f"{key.name} {number}: {problem}"
                continue
            known = facts | people
            if key.name == "tie" and "@here" in facts:
                known |= _TIES
            for text in texts_in(value):
                problems = list(self._text_problems(key.name, text, known))
                if key.name in _WITHOUT_PEOPLE:
                    problems += map(_unmet, sorted(parsed(text).needs & people))
                for problem in problems:
                    yield f"in `{key.name}`, {problem}"

    def _text_problems(self, key: str, text: str, facts: Set[str]) -> Iterator[str]:
        phrase = parsed(text)
        if key in _CONDITIONS and any(str(part).strip() for part in phrase.parts):
            yield "write conditions alone, such as `{if open}{unless sparse}`."
        elif key in _PLAIN and (phrase.conditions or Slot in map(type, phrase.parts)):
            yield "write plain text, with no placeholders."
        else:
            yield from word_problems(phrase, self._tables | facts, self._traits)


def _unmet(person: str) -> str:
    return f"`{{{person}}}` is someone whom the players may not have met. Write their role instead."


def _effect_problems(plot: Plot) -> Iterator[str]:
    last = len(plot.steps)
    for number, effect in enumerate(plot.effects, 1):
        if effect.step > last:
            yield f"effect {number}: `step` is {effect.step}, but the plot's last step is {last}."
        if effect.faction and not effect.system:
            yield f'effect {number}: say what that faction takes, such as `system = "home"`.'
        elif not (effect.news or effect.system):
            yield f"effect {number}: give it `news`, or a `system` that changes hands."


def _known_to(part: Entry, facts: Set[str], people: Set[str]) -> tuple[Set[str], Set[str]]:
    if type(part) is Character:
        return facts, set()  # the others of the theme may not be cast
    if isinstance(part, ThemeJob) and part.to != "here":
        return facts | ({"@to", "@contact"} if part.to == "port" else {"@to"}), people
    return facts, people


def _unknown_traits(traits: tuple[str, ...], known: Set[str]) -> Iterator[str]:
    for trait in traits:
        if trait not in known:
            yield f"{quoted(trait)} can't be one of its `traits`.{advice(trait, sorted(known))}"
