"""The account of what became of a file: what was read, rolled, skipped and doubted."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.words import listed, one_line

_QUOTED_LENGTH = 60
_MOST_QUOTED = 10
_SHOWN_OF_A_KIND = 5
_PLACES_SHOWN = 40
_PARTICULARS = re.compile(r"`[^`]*`|line \d+|[-\d.]+")


class UnusableError(Exception):
    """Why one row can't be used. The rest of the file goes on without it."""


def quoted(text: str) -> str:
    """The user's own words, cut short enough for a message."""
    text = one_line(text[: 4 * _QUOTED_LENGTH])
    return f"`{text}`" if len(text) <= _QUOTED_LENGTH else f"`{text[:_QUOTED_LENGTH]}…`"


def all_quoted(texts: Iterable[str]) -> str:
    shown = [quoted(text) for text in sorted(set(texts))]
    return listed(shown[:_MOST_QUOTED] + ["more"] * (len(shown) > _MOST_QUOTED))


@dataclass
class Report:
    format: str = ""
    read: Counter[str] = field(default_factory=Counter)
    rolled: Counter[str] = field(default_factory=Counter)
    skipped: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    _doubts: dict[str, list[tuple[str, str]]] = field(default_factory=lambda: defaultdict(list))

    def skip(self, where: str, reason: object) -> None:
        self.skipped.append(f"{where}: {reason}.")
        if len(self.skipped) > limits.ROUTES:
            raise SheetsError(
                f"More than {limits.ROUTES:,} rows can't be used. The first is {self.skipped[0]}"
            )

    def warn(self, where: str, doubt: str) -> None:
        self.warnings.append(f"{where}: {doubt}.")
        self._doubts[_PARTICULARS.sub("", doubt)].append((where, self.warnings[-1]))

    def summed_warnings(self) -> Iterator[str]:
        """The first few of each kind, and then only where the others are."""
        for of_a_kind in self._doubts.values():
            yield from (warning for _, warning in of_a_kind[:_SHOWN_OF_A_KIND])
            if rest := [where for where, _ in of_a_kind[_SHOWN_OF_A_KIND:]]:
                places = ", ".join(rest[:_PLACES_SHOWN]).replace(", line ", ", ")
                ending = "…" if len(rest) > _PLACES_SHOWN else "."
                yield f"{len(rest):,} more like that: {places}{ending}"
