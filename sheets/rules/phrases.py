"""The small language of the lore tables.

`{patron}` is a row of that table, or a fact about the place being described. `{a patron}` adds
the article and `{Patron}` a capital. `{if ringed}` and `{unless inner or outer}` print nothing,
and say where the row applies. Everything else is plain text: nothing is ever evaluated.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from sheets.rules.schema import Row, Rules
from sheets.rules.setting import texts_in

# What is known of a place, by name. A fact that is only true or false has no text.
Facts = Mapping[str, str]

WORLD_FACTS = frozenset(
    {"creature", "export", "government", "import", "people", "site", "structure"}
)
RUMOUR_FACTS = frozenset({"system", "phenomenon"})
NEARBY_FACTS = frozenset({"gate", "market", "nebula", "neighbour", "route", "shroud", "storm"})
# A setting's facts have a sign, which no table's name can have.
PORT_FACTS = frozenset(
    {"@here", "@holder", "@rival", "@port", "@export", "@import", "@hazard", "@nebula"}
)
PLOT_FACTS = frozenset({"@home", "@away", "@between", "@wild", "@power", "@rival", "@hazard"})
POWER_FACTS = PORT_FACTS | {"@power", "@seat"}
_TABLE_FACTS = frozenset({"@contact", "@other", "@places", "@first"})
SETTING_FACTS = PLOT_FACTS | POWER_FACTS | _TABLE_FACTS
TRIP_FACTS = frozenset(
    {"@here", "@bound", "@wanted", "@port", "@export", "@import", "@contact"}
    | {"@holder", "@power", "@capital", "@rival", "@disputed", "@claimant", "@challenger"}
    | {"phenomenon", "@uncharted", "@thread", "@clue", "@insider", "@insider-at"}
    | {"@job", "@patron", "@job-at", "@job-to"}
    | {"@clue-text", "@next-step", "@insider-secret", "@job-offer", "@job-truth", "@job-trouble"}
)
FACTS = WORLD_FACTS | RUMOUR_FACTS | NEARBY_FACTS | SETTING_FACTS | TRIP_FACTS | {"world"}

_PLACEHOLDER = re.compile(r"(?<!\{)\{([^{}]*)\}(?!\})")


class Slot(NamedTuple):
    name: str
    article: bool
    capital: bool

    @property
    def is_fact(self) -> bool:
        return self.name in FACTS or self.name.startswith("@")


class Condition(NamedTuple):
    any_of: frozenset[str]
    wanted: bool


class Phrase(Struct, frozen=True, gc=False):
    parts: tuple[str | Slot, ...]
    conditions: tuple[Condition, ...]
    needs: frozenset[str]  # the facts that its slots print

    def suits(self, facts: Facts) -> bool:
        known = facts.keys()
        for any_of, wanted in self.conditions:
            if known.isdisjoint(any_of) == wanted:
                return False
        return known >= self.needs


def phrase_of(row: Row) -> Phrase:
    return parsed(f"{{{row.table}}}" if row.table else row.result)


def setting_phrases(rules: Rules) -> list[Phrase]:
    """Every wording of every theme, plot and power."""
    entries = (*rules.themes.values(), *rules.plots.values(), *rules.powers.values())
    return list(map(parsed, texts_in(entries)))


@lru_cache(maxsize=32768)
def parsed(text: str) -> Phrase:
    parts: list[str | Slot] = []
    conditions, needs = [], []
    for index, piece in enumerate(_PLACEHOLDER.split(text)):
        part = _placeholder(piece) if index % 2 else piece
        if isinstance(part, Condition):
            conditions.append(part)
        elif part:
            parts.append(part)
            if isinstance(part, Slot) and part.is_fact:
                needs.append(part.name)
    return Phrase(tuple(parts), tuple(conditions), frozenset(needs))


@lru_cache(maxsize=2048)
def _placeholder(typed: str) -> Slot | Condition:
    inside = " ".join(typed.split())
    first, _, rest = inside.lower().partition(" ")
    if first in ("if", "unless"):
        return Condition(frozenset(rest.split(" or ")), wanted=first == "if")
    article = first in ("a", "an") and bool(rest)
    return Slot(rest if article else inside.lower(), article, inside[:1].isupper())
