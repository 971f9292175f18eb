"""Turning the lore tables into text, without repeating ourselves."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from sheets.rules.phrases import Facts, Phrase, parsed, phrase_of
from sheets.rules.schema import DiceTable, Rules
from sheets.rules.setting import Text, wordings
from sheets.support import limits
from sheets.support.dice import Dice
from sheets.support.words import capitalised, with_article

T = TypeVar("T")

REPEAT_DISTANCE = 24  # systems that pass before a sentence may be used again: three crowded pages
_ATTEMPTS = 16
_ROUNDS_TO_A_SHUFFLE = 3


class _Deck:
    """Rows dealt like cards, so that none comes round again before the others have had a turn."""

    def __init__(self, dice: Dice, table: DiceTable, specific_first: bool) -> None:
        self._dice = dice
        phrases = [phrase_of(row) for row in dice.shuffled(table.numbered_rows)]
        if specific_first:
            phrases.sort(key=lambda phrase: not any(each.wanted for each in phrase.conditions))
        self._cards = deque(phrases)
        self._dealt = 0

    def draw(self, facts: Facts) -> Phrase | None:
        for place, phrase in enumerate(self._cards):
            if phrase.suits(facts):
                del self._cards[place]
                self._cards.append(phrase)
                self._dealt += 1
                if self._dealt % (_ROUNDS_TO_A_SHUFFLE * len(self._cards)) == 0:
                    self._shuffle()
                return phrase
        return None

    def _shuffle(self) -> None:
        """Each half by itself, which keeps the rows just dealt away from the top."""
        cards = list(self._cards)
        middle = len(cards) // 2
        self._cards = deque(self._dice.shuffled(cards[:middle]))
        self._cards.extend(self._dice.shuffled(cards[middle:]))


class _DiceSource:
    """A table with dice of its own, whose odds are kept."""

    def __init__(self, dice: Dice, table: DiceTable) -> None:
        self._dice = dice
        self._table = table

    def draw(self, facts: Facts) -> Phrase | None:
        for _ in range(_ATTEMPTS):
            phrase = phrase_of(self._table.row_for(self._dice.roll(self._table.dice)))
            if phrase.suits(facts):
                return phrase
        return None


class Writer:
    def __init__(self, rules: Rules, dice: Dice) -> None:
        self.rules = rules
        self.dice = dice
        self.position = 0  # of the system in hand, in the order of the booklet
        self._sources: dict[str, _Deck | _DiceSource] = {}
        self._used_at: dict[str, int] = {}
        self._dealt: Counter[int] = Counter()  # by identity, since the data is never changed

    def phrase(self, table_id: str, facts: Facts) -> str:
        """The table's next row that suits the facts, filled in; or nothing, if none does."""
        return (self._filled(table_id, facts) or "").strip()

    def wording(self, text: Text, facts: Facts) -> str:
        """One of the text's wordings that suits the facts, filled in; or nothing, if none does."""
        choice = self.least_used([each for each in wordings(text) if parsed(each).suits(facts)])
        return (self._joined(parsed(choice or ""), facts) or "").strip()

    def sentence(self, text: Text, facts: Facts) -> str:
        return capitalised(self.wording(text, facts))

    def least_used(self, choices: Sequence[T]) -> T | None:
        """Any of those that have been chosen least often."""
        choice = min(self.dice.shuffled(choices), key=lambda c: self._dealt[id(c)], default=None)
        self._dealt[id(choice)] += 1
        return choice

    def unrepeated(
        self, table_id: str, facts: Facts, fits: Callable[[str], bool] = lambda _: True
    ) -> str:
        """A phrase that fits and has not been used lately or, failing that, the next best."""
        best, best_score = "", (False, -1)
        # To pick among several rolls would bend the odds of a table that has dice.
        for _ in range(1 if self.rules.tables[table_id].dice else _ATTEMPTS):
            text = self.phrase(table_id, facts)
            score = fits(text), self._age(text)
            if text and score > best_score:
                best, best_score = text, score
            if best_score == (True, REPEAT_DISTANCE):
                break
        self.mark_used([best])
        return best

    def mark_used(self, sentences: Iterable[str]) -> None:
        """Treat these as used at the current position."""
        self._used_at.update(dict.fromkeys(sentences, self.position))

    def _age(self, sentence: str) -> int:
        used_at = self._used_at.get(sentence)
        return REPEAT_DISTANCE if used_at is None else min(REPEAT_DISTANCE, self.position - used_at)

    def _filled(self, table_id: str, facts: Facts) -> str | None:
        source = self._sources.get(table_id) or self._new_source(table_id)
        phrase = source.draw(facts)
        return None if phrase is None else self._joined(phrase, facts)

    def _joined(self, phrase: Phrase, facts: Facts) -> str | None:
        text = ""
        for part in phrase.parts:
            if isinstance(part, str):
                text += part
                continue
            filling = facts[part.name] if part.is_fact else self._filled(part.name, facts)
            if filling is None:
                return None
            if part.article:
                filling = with_article(filling)
            text += capitalised(filling) if part.capital else filling
        # House rows can nest into more than the sector file may hold.
        return text if len(text) <= limits.LINE_LENGTH else None

    def _new_source(self, table_id: str) -> _Deck | _DiceSource:
        table, dice = self.rules.tables[table_id], self.dice.for_step(table_id)
        # A hook written for this very kind of place beats one that would do anywhere.
        specific_first = table_id.startswith("hook-")
        source = _DiceSource(dice, table) if table.dice else _Deck(dice, table, specific_first)
        self._sources[table_id] = source
        return source
