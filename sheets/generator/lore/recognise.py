"""Telling the tables' words from the referee's, since the sector file marks neither.

A text is the tables' if some row could give it. So a typed text passes for rolled only if it is
one of the tables' own sentences, and a rolled one passes for typed once its row has gone.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from sheets.generator.bodies import UNDESCRIBED_HABITATS, UNDESCRIBED_OUTPOST
from sheets.rules.load import setting_rules
from sheets.rules.phrases import WORLD_FACTS, Phrase, Slot, phrase_of, setting_phrases
from sheets.rules.schema import Rules
from sheets.support import limits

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
_SETTING = "@setting"  # stands for every wording of every theme, plot and power
# What else may write a key, in up to three sentences.
_JOINED = {
    "hook": f"hook-.*|snag|{_SETTING}",
    "arrival": f"arrival-.*|{_SETTING}",
    "encounters": f"encounter-.*|{_SETTING}",
    "description": f"power-off-the-map|{_SETTING}",
    **dict.fromkeys(("law", "services", "fuel"), f"port-.*|{_SETTING}"),
    **dict.fromkeys(("manner", "want", "secret", "tie"), f"person-.*|{_SETTING}"),
    "government": f"world-government.*|{_SETTING}",
    **dict.fromkeys(("name", "notes", "people", "role", "kind", "aim", "means"), _SETTING),
    **dict.fromkeys(("situation", "offer", "truth", "trouble", "if_done", "if_ignored"), _SETTING),
}
_MOST_JOINED = 3
# These come from the market or the map, which may have changed since, so any few words will do.
_WORDS, _LONGEST_WORDS = ("@export", "@import", "export", "import", "@seat"), 3
_WORD_END = re.compile(r"\w\b")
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
        if len(self._text) in self._match(_tables_for(key), 0):
            return True
        return key in _JOINED and self._is_rows_of(_JOINED[key])

    def _is_rows_of(self, tables: str) -> bool:
        """Whether the text is one row after another, each of these tables or of the setting."""
        starts = {0}
        for _ in range(_MOST_JOINED):
            ends = {end for start in starts for end in self._match(tables, start)}
            if len(self._text) in ends:
                return True
            starts = {end + len(" ") for end in ends}
        return False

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
        if part.name in _WORDS:
            ends = _WORD_END.finditer(self._text, start, start + limits.NAME_LENGTH)
            return {end.end() for end in islice(ends, _LONGEST_WORDS)}
        if part.name in WORLD_FACTS:
            return self._match(_tables_for(part.name), start)
        if part.is_fact:
            place = _PLACE.match(self._text, start)
            return {place.end()} if place else set()
        return self._match(re.escape(part.name), start)

    def _rows_of(self, tables: str) -> dict[str, list[Phrase]]:
        """By their first letter, or under no letter if they start with a placeholder."""
        if tables not in self._rows:
            rows = self._rows[tables] = defaultdict(list)
            for phrase in dict.fromkeys(self._phrases_of(re.compile(tables))):
                first = phrase.parts[0] if phrase.parts else ""
                rows[first[:1].lower() if isinstance(first, str) else ""].append(phrase)
        return self._rows[tables]

    def _phrases_of(self, tables: re.Pattern[str]) -> Iterator[Phrase]:
        for table_id in filter(tables.fullmatch, self._rules.tables):
            yield from map(phrase_of, self._rules.tables[table_id].typed_rows)
        if tables.fullmatch(_SETTING):
            yield from self._setting

    @cached_property
    def _setting(self) -> list[Phrase]:
        return setting_phrases(setting_rules(self._rules))


def _tables_for(key: str) -> str:
    return _TABLES.get(key, f"world-{key}(-anywhere)?")
