"""Placeholders: each names something real, in a table where it can be known, and all end."""

from collections.abc import Iterator, Set
from graphlib import CycleError, TopologicalSorter
from typing import get_args

from sheets.model.records import RuleSet
from sheets.rules.faults import Fault, advice, quoted
from sheets.rules.phrases import (
    FACTS,
    RUMOUR_FACTS,
    TRIP_FACTS,
    WORLD_FACTS,
    Phrase,
    Slot,
    phrase_of,
)
from sheets.rules.schema import Rules
from sheets.rules.traits import TRAIT_TABLES, TRAITS
from sheets.support import limits
from sheets.support.terms import command

_MOST_PLACEHOLDERS = 100  # in one row, counting those of the tables that it draws on

Phrases = dict[str, list[Phrase]]


def phrase_faults(rules: Rules) -> Iterator[Fault]:
    phrases = {
        table_id: [phrase_of(row) for row in table.typed_rows]
        for table_id, table in rules.tables.items()
        if table.gives == "text"
    }
    all_known = not any(_unknown_words(rules, phrases))
    yield from _nesting_faults(phrases) if all_known else _unknown_words(rules, phrases)
    yield from _never_filled(rules)


def _unknown_words(rules: Rules, phrases: Phrases) -> Iterator[Fault]:
    fillings = FACTS | phrases.keys()
    traits = known_traits(rules)
    for table_id, rows in phrases.items():
        if table_id in FACTS:
            yield Fault("table", table_id, "that name is kept for a fact. Choose another.")
        for number, phrase in enumerate(rows, 1):
            for problem in word_problems(phrase, fillings, traits):
                yield Fault("table", table_id, problem, number)


def word_problems(phrase: Phrase, fillings: Set[str], traits: Set[str]) -> Iterator[str]:
    for name in _slots(phrase):
        if name not in fillings:
            help_text = advice(name, fillings, f"List the tables with {command('rules')}.")
            yield f"the placeholder {_braced(name)} is no text table or fact.{help_text}"
    for condition in phrase.conditions:
        for word in sorted(condition.any_of - traits):
            help_text = advice(word, traits, "Use a kind, a zone or a trait such as `ringed`.")
            yield f"{quoted(word)} is nothing that `if` or `unless` can ask about.{help_text}"


def _never_filled(rules: Rules) -> Iterator[Fault]:
    """Anomalies and arrangements of stars are stored just as they are rolled."""
    allowed: dict[str, list[str]] = {
        kind.suggestions: [] for kind in rules.phenomena.values() if kind.suggestions
    }
    allowed["sober-anomaly"] = []
    for table in rules.tables.values():
        if table.gives == "arrangement":
            allowed |= {row.then: ["system"] for row in table.typed_rows if row.then}
    for table_id, names in allowed.items():
        for number, row in enumerate(rules.tables[table_id].typed_rows, 1):
            phrase = phrase_of(row)
            if not row.table and (phrase.conditions or set(_slots(phrase)).difference(names)):
                exception = "".join(f" but {_braced(name)}" for name in names)
                yield Fault("table", table_id, f"it can have no placeholders{exception}.", number)


def known_traits(rules: Rules) -> set[str]:
    kinds = (rules.stars, rules.bodies, rules.phenomena, rules.zones, rules.conditions)
    traits = {kind_id for section in kinds for kind_id in section}
    for table_id in TRAIT_TABLES:
        traits.update(_fixed_words(phrase_of(row)) for row in rules.tables[table_id].typed_rows)
    return traits | FACTS | TRAITS | set(get_args(RuleSet))


def _nesting_faults(phrases: Phrases) -> Iterator[Fault]:
    drawn_on = {
        table_id: {name for phrase in rows for name in _slots(phrase)} - FACTS
        for table_id, rows in phrases.items()
    }
    try:
        innermost_first = list(TopologicalSorter(drawn_on).static_order())
    except CycleError as error:
        loop = error.args[1][::-1]
        path = " > ".join(map(quoted, loop[: limits.NESTING]))
        row = next(n for n, phrase in enumerate(phrases[loop[0]], 1) if loop[1] in _slots(phrase))
        yield Fault("table", loop[0], f"its placeholders make a loop ({path}).", row)
        return

    filled = dict.fromkeys(FACTS, 0)
    facts_used = {fact: {fact} for fact in FACTS}
    for table_id in innermost_first:
        filled[table_id], facts_used[table_id] = 0, set()
        for number, phrase in enumerate(phrases[table_id], 1):
            count = sum(1 + filled[name] for name in _slots(phrase))
            used = {fact for name in _slots(phrase) for fact in facts_used[name]}
            filled[table_id] = max(filled[table_id], count)
            facts_used[table_id] |= used
            if problem := _row_problem(table_id, count, used):
                yield Fault("table", table_id, problem, number)
                return


def _row_problem(table_id: str, placeholders: int, facts_used: set[str]) -> str:
    if placeholders > _MOST_PLACEHOLDERS:
        return f"it leads to more than {_MOST_PLACEHOLDERS} placeholders. Use fewer."
    if strangers := facts_used - _facts_known_to(table_id):
        return f"it leads to {_braced(min(strangers))}, which is not known when this table is used."
    return ""


def _facts_known_to(table_id: str) -> frozenset[str]:
    """What players can read is never told of other places, so it cannot give one away."""
    if table_id.endswith("-name"):
        return frozenset()
    if table_id.startswith(("survey-", "world-", "outpost", "habitats", "structure-")):
        return WORLD_FACTS
    if table_id.startswith("trip-"):
        return TRIP_FACTS
    return RUMOUR_FACTS if table_id.startswith("rumour-") else FACTS


def _slots(phrase: Phrase) -> list[str]:
    return [part.name for part in phrase.parts if isinstance(part, Slot)]


def _fixed_words(phrase: Phrase) -> str:
    return "".join(part for part in phrase.parts if isinstance(part, str)).strip().lower()


def _braced(name: str) -> str:
    return quoted("{" + name + "}")
