"""Telling the tables' words from the referee's, since the sector file marks neither.

A text is the tables' if some row could give it. So a typed text passes for rolled only if it is
one of the tables' own sentences, and a rolled one passes for typed once its row has gone.
"""

import re
from collections import defaultdict

from sheets.generator.bodies import UNDESCRIBED_HABITATS, UNDESCRIBED_OUTPOST
from sheets.rules.phrases import FACTS, WORLD_FACTS, Phrase, Slot, phrase_of
from sheets.rules.schema import Rules

# The tables that write a key or a fact. Any other is written by `world-KEY`, if by any.
_TABLES = {
    "name": "(world|belt)-name",
    "survey": "survey-.*",
    "outpost": "outpost",
    "habitats": "habitats",
    "formation": "special-arrangement",
    "hook": "hook-.*",
    "site": "outpost-site",
    "structure": "structure-kind",
}
_ARTICLE = re.compile("an? ")
_PLACE = re.compile(r"\[\[[^\[\]]+\]\]|\{system\}")  # a formation is stored unfilled


class Recogniser:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._rows: dict[str, dict[str, list[Phrase]]] = {}
        self._text = ""
        self._ends: dict[tuple[str, int], set[int]] = {}

    def could_write(self, key: str, text: str) -> bool:
        if text in (UNDESCRIBED_HABITATS, UNDESCRIBED_OUTPOST):
            return True
        self._text, self._ends = text.lower(), {}
        ends = self._match(_tables_for(key), 0)
        if key == "hook":
            ends = ends.union(*(self._match("snag", end + len(" ")) for end in ends))
        return len(self._text) in ends

    def _match(self, tables: str, start: int) -> set[int]:
        """Where a row of the tables that this pattern names can end, if it starts here."""
        if (tables, start) not in self._ends:
            ends = self._ends[tables, start] = set()  # stored first, in case a row leads back here
            rows = self._rows_of(tables)
            for phrase in (*rows.get(self._text[start : start + 1] or " ", ()), *rows[""]):
                ends |= self._phrase_ends(phrase, start)
        return self._ends[tables, start]

    def _phrase_ends(self, phrase: Phrase, start: int) -> set[int]:
        ends = {start}
        for part in phrase.parts:
            ends = {end for position in ends for end in self._part_ends(part, position)}
            if not ends:
                break
        return ends

    def _part_ends(self, part: str | Slot, start: int) -> set[int]:
        if isinstance(part, str):
            words = part.lower()
            return {start + len(words)} if self._text.startswith(words, start) else set()
        if part.article and (article := _ARTICLE.match(self._text, start)):
            start = article.end()
        if part.name in WORLD_FACTS:
            return self._match(_tables_for(part.name), start)
        if part.name in FACTS:
            place = _PLACE.match(self._text, start)
            return {place.end()} if place else set()
        return self._match(re.escape(part.name), start)

    def _rows_of(self, tables: str) -> dict[str, list[Phrase]]:
        """By their first letter, or under no letter if they start with a placeholder."""
        if tables not in self._rows:
            rows = self._rows[tables] = defaultdict(list)
            for table_id in filter(re.compile(tables).fullmatch, self._rules.tables):
                for phrase in dict.fromkeys(
                    map(phrase_of, self._rules.tables[table_id].typed_rows)
                ):
                    first = phrase.parts[0] if phrase.parts else ""
                    rows[first[:1].lower() if isinstance(first, str) else ""].append(phrase)
        return self._rows[tables]


def _tables_for(key: str) -> str:
    return _TABLES.get(key, f"world-{key}(-anywhere)?")
