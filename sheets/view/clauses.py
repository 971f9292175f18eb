"""Shortening a text where a reader would pause."""

import re

from sheets.support.words import one_line, shortened

_SENTENCE_END = re.compile(r"(?<=\w{3}[.!?]) ")  # not after the likes of "St." or "No."
_CLAUSE_END = re.compile(rf"{_SENTENCE_END.pattern}|(?<=;) ")


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(one_line(text))


def first_sentence(text: str) -> tuple[str, str]:
    """And the rest."""
    first, *rest = sentences(text)
    return first, " ".join(rest)


def whole_clauses(text: str, letters: int) -> str:
    """As many whole clauses as fit in so many letters, or else the start of the first."""
    text = one_line(text)
    if len(text) <= letters or not letters:
        return text[:letters]
    ends = [match.start() for match in _CLAUSE_END.finditer(text[: letters + 1])]
    return re.sub(";$", ".", text[: ends[-1]]) if ends else shortened(text, letters)
