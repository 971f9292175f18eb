"""Coordinates as people type them, and as spreadsheets mangle them."""

import re
import unicodedata

from sheets.importers.draft import UnusableError, quoted
from sheets.space.grid import Cell
from sheets.support import limits

_WRAPPING = " '\"=()[]"  # people write '0101 and ="0101" to keep the zero
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(?:[.,][0-9]{1,20})?(?:[eE][+-]?[0-9]{1,2})?")
_LABEL = re.compile(r"([0-9]{1,6})(?:[.,]0{1,2})?|([0-9])[,.' ]([0-9]{3})")
_PAIR = re.compile(r"([0-9]{1,3})(?: ?[-,;:/] ?| )([0-9]{1,3})")


def number_in(text: str) -> float | None:
    plain = _plain(text)
    return float(plain.replace(",", ".")) if _NUMBER.fullmatch(plain) else None


def axis_number(text: str, axis: str) -> float:
    number = number_in(text)
    if number is None:
        raise UnusableError(
            f"its {axis}, {quoted(text)}, is not a number" if text else f"it has no {axis}"
        )
    if number < 0:
        raise UnusableError(
            f"its {axis} is {number:g}, and a map starts at 0 or 1; add the same number to every "
            f"{axis}"
        )
    if number > limits.MAP_SIDE:
        raise UnusableError(f"its {axis} is {number:g}, and the limit is {limits.MAP_SIDE}")
    return number


def is_long(label: str) -> bool:
    """Whether it has three digits for each axis, as on a map with a side over 99."""
    return len(_digits(label)) > 4


def labelled_cell(label: str, among_long: bool = False) -> Cell:
    """`0101`, `101` when a spreadsheet has dropped the zero, or `1, 1`."""
    if digits := _digits(label):
        digits = digits.zfill(6 if among_long else 4)
        half, odd = divmod(len(digits), 2)
        if not odd:
            return int(digits[:half]), int(digits[half:])
    elif pair := _PAIR.fullmatch(_plain(label)):
        return int(pair[1]), int(pair[2])
    if not label:
        raise UnusableError("it has no place")
    raise UnusableError(f"{quoted(label)} is not a place; write the column and row, like 0412")


def _digits(label: str) -> str:
    match = _LABEL.fullmatch(_plain(label))
    return "".join(match.groups("")) if match else ""


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).strip(_WRAPPING).replace("−", "-").split())
