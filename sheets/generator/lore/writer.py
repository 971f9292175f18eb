"""Turning the lore tables into text, without repeating ourselves."""

from collections import deque
from collections.abc import Callable, Iterable

from sheets.rules.phrases import FACTS, Facts, Phrase, phrase_of
from sheets.rules.schema import DiceTable, Rules
from sheets.support import limits
from sheets.support.dice import Dice
from sheets.support.words import capitalised, with_article

MEMORY = 24  # systems that pass before a sentence is welcome again: three crowded pages
_ATTEMPTS = 16
_ROUNDS_TO_A_SHUFFLE = 3


class _Deck:
    """Rows dealt like cards, so that none comes round again before the others have had a turn."""

    def __init__(self, dice: Dice, table: DiceTable, particular_first: bool) -> None:
        self._dice = dice
        phrases = [phrase_of(row) for row in dice.shuffled(table.numbered_rows)]
        if particular_first:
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


class _Rolled:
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
        self._sources: dict[str, _Deck | _Rolled] = {}
        self._said_at: dict[str, int] = {}

    def phrase(self, table_id: str, facts: Facts) -> str:
        """The table's next row that suits the facts, filled in; or nothing, if none does."""
        return (self._filled(table_id, facts) or "").strip()

    def fresh(
        self, table_id: str, facts: Facts, fits: Callable[[str], bool] = lambda _: True
    ) -> str:
        """A phrase that fits and has not been said lately or, failing that, the next best."""
        best, best_merit = "", (False, -1)
        # To pick among several rolls would bend the odds of a table that has dice.
        for _ in range(1 if self.rules.tables[table_id].dice else _ATTEMPTS):
            text = self.phrase(table_id, facts)
            merit = fits(text), self._rest(text)
            if text and merit > best_merit:
                best, best_merit = text, merit
            if best_merit == (True, MEMORY):
                break
        self.hear([best])
        return best

    def hear(self, sentences: Iterable[str]) -> None:
        """Take these as just said."""
        self._said_at.update(dict.fromkeys(sentences, self.position))

    def _rest(self, sentence: str) -> int:
        said_at = self._said_at.get(sentence)
        return MEMORY if said_at is None else min(MEMORY, self.position - said_at)

    def _filled(self, table_id: str, facts: Facts) -> str | None:
        source = self._sources.get(table_id) or self._open(table_id)
        phrase = source.draw(facts)
        if phrase is None:
            return None
        text = ""
        for part in phrase.parts:
            if isinstance(part, str):
                text += part
                continue
            filling = facts[part.name] if part.name in FACTS else self._filled(part.name, facts)
            if filling is None:
                return None
            if part.article:
                filling = with_article(filling)
            text += capitalised(filling) if part.capital else filling
        # House rows can nest into more than the sector file may hold.
        return text if len(text) <= limits.LINE_LENGTH else None

    def _open(self, table_id: str) -> _Deck | _Rolled:
        table, dice = self.rules.tables[table_id], self.dice.for_step(table_id)
        # A hook written for this very kind of place beats one that would do anywhere.
        particular_first = table_id.startswith("hook-")
        source = _Rolled(dice, table) if table.dice else _Deck(dice, table, particular_first)
        self._sources[table_id] = source
        return source
