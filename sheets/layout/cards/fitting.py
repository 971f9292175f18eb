"""Ways to set a card's facts, from the most generous to the most cramped."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.view.cards import Card
from sheets.view.clauses import whole_clauses
from sheets.view.entries.phrases import Fact, plain

# How much the type is enlarged, and the share of the card that this must leave for the picture.
_ENLARGEMENTS = ((1.4, 0.6), (1.3, 0.52), (1.2, 0.45), (1.1, 0.38))
_MOST_FACTS, _MOST_LETTERS = 24, 2400  # more would never fit, and isn't worth measuring
_SHORTER = 0.85
# A fact is dropped sooner than cut below so many letters. The first few may be cut further.
_BRIEF, _CURT, _CHIEF_FACTS = 400, 60, 3


class Fit(NamedTuple):
    facts: Sequence[Fact]
    scale: float = 1.0
    picture_share: float = 0.0
    is_abridged: bool = False
    is_cramped: bool = False  # so that the picture may lose a part or, for the referee, go


def fits(card: Card) -> Iterator[Fit]:
    """The type shrinks, the extras go, the longest facts are cut, and the least needed go."""
    facts, extras = card.facts, card.extras
    longest = max((len(plain(fact.phrase)) for fact in facts), default=0)
    if len(facts) <= _MOST_FACTS and longest <= _MOST_LETTERS:
        for scale, picture_share in _ENLARGEMENTS:
            yield Fit([*facts, *extras], scale, picture_share)
        for count in range(len(extras), -1, -1):
            yield Fit([*facts, *extras[:count]])
        yield Fit(facts, is_cramped=True)
    for fewer in _abridgements(facts, longest):
        yield Fit(fewer, is_abridged=True, is_cramped=True)


def _abridgements(facts: Sequence[Fact], longest: int) -> Iterator[list[Fact]]:
    count, letters = min(len(facts), _MOST_FACTS), min(longest, _MOST_LETTERS)
    while count:
        if letters > (_BRIEF if count > _CHIEF_FACTS else _CURT):
            letters = round(letters * _SHORTER)
        else:
            count -= 1
        yield [_cut(fact, letters) for fact in facts[:count]]


def _cut(fact: Fact, letters: int) -> Fact:
    """Its line breaks go too, since they take room."""
    text = plain(fact.phrase)
    start = whole_clauses(text, letters)
    is_unmarked = len(text) > letters and not start.endswith("…")
    return fact._replace(phrase=[f"{start}\u00a0…" if is_unmarked else start])
