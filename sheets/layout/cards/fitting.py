"""Ways to set a card's facts, from the most generous to the most cramped."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.view.clauses import whole_clauses
from sheets.view.entries.phrases import Fact, plain

# How much the type is enlarged, and the share of the card that this must leave for the picture.
_ENLARGEMENTS = ((1.4, 0.6), (1.3, 0.52), (1.2, 0.45), (1.1, 0.38), (1.0, 0.0))
_MOST_FACTS, _MOST_LETTERS = 24, 2400  # more would never fit, and isn't worth measuring
_SHORTER = 0.85
_BRIEF = 300  # letters; facts are dropped sooner than cut below this


class Setting(NamedTuple):
    facts: Sequence[Fact]
    scale: float = 1.0
    picture_share: float = 0.0
    is_abridged: bool = True


def settings(facts: Sequence[Fact]) -> Iterator[Setting]:
    """The type shrinks, then the longest facts are cut, and then the least needed go."""
    longest = max((len(plain(fact.phrase)) for fact in facts), default=0)
    if len(facts) <= _MOST_FACTS and longest <= _MOST_LETTERS:
        for scale, picture_share in _ENLARGEMENTS:
            yield Setting(facts, scale, picture_share, is_abridged=False)
    facts = facts[:_MOST_FACTS]
    letters = min(longest, _MOST_LETTERS)
    while letters > _BRIEF:
        letters = max(_BRIEF, round(letters * _SHORTER))
        yield Setting([_cut(fact, letters) for fact in facts])
    brief = [_cut(fact, _BRIEF) for fact in facts]
    for count in range(len(brief), -1, -1):
        yield Setting(brief[:count])


def _cut(fact: Fact, letters: int) -> Fact:
    """Its line breaks go too, since they take room."""
    text = plain(fact.phrase)
    start = whole_clauses(text, letters)
    is_unmarked = len(text) > letters and not start.endswith("…")
    return fact._replace(phrase=[f"{start}\u00a0…" if is_unmarked else start])
