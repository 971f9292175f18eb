"""Replacing several parts of a text at once, by their offsets in the original."""

import math
from collections.abc import Iterable
from typing import NamedTuple


class Splice(NamedTuple):
    start: int
    end: int
    text: str
    depth: int | None = None  # of the tables that it inserts

    @property
    def order(self) -> tuple[int, int, float]:
        """At one spot, pairs go above new tables, and inner tables above outer ones."""
        return self.start, self.end, -(self.depth or math.inf)


def spliced(text: str, splices: Iterable[Splice], start: int = 0, end: int | None = None) -> str:
    pieces = []
    for splice in sorted(splices, key=lambda splice: splice.order):
        pieces += [text[start : splice.start], splice.text]
        start = splice.end
    return "".join((*pieces, text[start:end]))
