"""Coordinates as people type them, and as spreadsheets mangle them."""

import re
import unicodedata
from collections.abc import Sequence

from sheets.importers.report import UnusableError, quoted
from sheets.space.grid import Cell
from sheets.support import limits

_WRAPPING = " '\"=()[]"  # people write '0101 and ="0101" to keep the zero
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(?:[.,][0-9]{1,20})?(?:[eE][+-]?[0-9]{1,2})?")
_DIGITS = re.compile("[0-9]{1,6}")
# A spreadsheet may have made 0412 into 412.00, or 1203 into 1,203.
_AS_A_NUMBER = re.compile(r"([1-9][0-9]{0,5})[.,]0{1,2}|([1-9])[,.' ]([0-9]{3})")
_PAIR = re.compile(r"([+-]?[0-9]{1,3})(?: ?[,;:/] ?| - |-| )([+-]?[0-9]{1,3})")


def number_in(text: str) -> float | None:
    plain = _plain(text)
    return float(plain.replace(",", ".")) if _NUMBER.fullmatch(plain) else None


def axis_number(text: str, axis: str) -> float:
    number = number_in(text)
    if number is None:
        raise UnusableError(
            f"its {axis}, {quoted(text)}, is not a number" if text else f"it has no {axis}"
        )
    if abs(number) > limits.MAP_SIDE:
        raise UnusableError(f"its {axis} is {number:g}, and the limit is {limits.MAP_SIDE}")
    return number


class LabelReader:
    """Reads `0101`, `101` when a spreadsheet has dropped the zero, or `1, 1`.

    `12,00` may be a pair, or 12 with decimals, so a label is read in the light of its column.
    """

    def __init__(self, column: Sequence[str] = ()) -> None:
        labels = [_plain(label) for label in column]
        pairs = [bool(_PAIR.fullmatch(label)) for label in labels]
        numbers = [bool(_digits(label)) for label in labels]
        self._prefers_numbers = sum(numbers) > sum(pairs)
        self._has_plain_pairs = sum(pairs) > sum(numbers)
        # A map with a side over 99 has three digits for each axis.
        self._is_long = 2 * sum(len(_digits(label)) > 4 for label in labels) > len(labels)

    def cell(self, label: str) -> Cell:
        plain = _plain(label)
        digits, pair = _digits(plain), _PAIR.fullmatch(plain)
        if pair and not (digits and self._is_number(*pair.groups())):
            return int(pair[1]), int(pair[2])
        if digits:
            digits = digits.zfill(6 if self._is_long else 4)
            half, odd = divmod(len(digits), 2)
            if not odd:
                return int(digits[:half]), int(digits[half:])
        if not label:
            raise UnusableError("it has no place")
        raise UnusableError(f"{quoted(label)} is not a place; write the column and row, like 0412")

    def _is_number(self, before: str, after: str) -> bool:
        reaches_100 = max(int(before), int(after)) > 99 and not self._has_plain_pairs
        return self._prefers_numbers or reaches_100


def _digits(plain: str) -> str:
    match = _AS_A_NUMBER.fullmatch(plain)
    return "".join(match.groups("")) if match else plain if _DIGITS.fullmatch(plain) else ""


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).strip(_WRAPPING).replace("−", "-").split())
