"""Traveller's Universal World Profile, such as `C430698-9`, as numbers."""

import re
from typing import NamedTuple

# The digits go on past 9 through the alphabet, without I and O.
_DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
PATTERN = r"[A-HXY?][0-9A-Z?]{6}[-–—][0-9A-Z?]"
_LOOSELY = re.compile(r"([A-HXY?])([0-9A-Z?]{6})[-–—]?([0-9A-Z?])")


class Profile(NamedTuple):
    """What the code leaves open, with a `?` or an `X`, is None."""

    starport: str | None = None
    size: int | None = None
    atmosphere: int | None = None
    water: int | None = None
    population: int | None = None
    government: int | None = None
    law: int | None = None
    technology: int | None = None


def digit_value(digit: str) -> int | None:
    return None if digit == "X" or digit not in _DIGITS else _DIGITS.index(digit)


def profile_of(code: str) -> Profile | None:
    """The profile, or None if this is no UWP."""
    match = _LOOSELY.fullmatch("".join(code.upper().split()))
    if not match:
        return None
    numbers = [digit_value(digit) for digit in match[2] + match[3]]
    unsurveyed = match[1] == "X" and all(number is None for number in numbers)
    return Profile(None if match[1] == "?" or unsurveyed else match[1], *numbers)
