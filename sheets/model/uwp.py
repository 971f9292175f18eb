"""Traveller's Universal World Profile, such as `C430698-9`, as numbers."""

import re
from functools import lru_cache
from typing import NamedTuple

# The digits go on past 9 through the alphabet, without I and O.
DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
_TECH_LEVEL = "[012][0-9]|[0-9A-Z?]"  # some editions write 12 for C
PATTERN = rf"[A-HXY?][0-9A-Z?]{{6}}[-–—](?:{_TECH_LEVEL})"
_LOOSELY = re.compile(rf"([A-HXY?][0-9A-Z?]{{6}})(?:[-–—]({_TECH_LEVEL})|([0-9A-Z?]))")

TRADE_CODES = {
    "Ab": "data repository",
    "Ag": "agricultural",
    "An": "ancient site",
    "As": "asteroids",
    "Ba": "barren",
    "Co": "cold",
    "Cp": "subsector capital",
    "Cs": "sector capital",
    "Cx": "capital",
    "Cy": "colony",
    "Da": "dangerous",
    "De": "desert",
    "Di": "died back",
    "Ex": "exile camp",
    "Fa": "farming",
    "Fl": "fluid oceans",
    "Fo": "forbidden",
    "Fr": "frozen",
    "Ga": "garden",
    "He": "hell world",
    "Hi": "high population",
    "Ho": "hot",
    "Ht": "high technology",
    "Ic": "ice-capped",
    "In": "industrial",
    "Lk": "tidally locked",
    "Lo": "low population",
    "Lt": "low technology",
    "Mi": "mining",
    "Mr": "military rule",
    "Na": "non-agricultural",
    "Nh": "non-Hiver population",
    "Ni": "non-industrial",
    "Nk": "non-K'kree population",
    "Oc": "ocean",
    "Pa": "pre-agricultural",
    "Pe": "penal colony",
    "Ph": "pre-high population",
    "Pi": "pre-industrial",
    "Po": "poor",
    "Pr": "pre-rich",
    "Px": "prison or exile camp",
    "Pz": "puzzle",
    "Re": "reserve",
    "Ri": "rich",
    "Rs": "research station",
    "Sa": "satellite",
    "St": "steppeworld",
    "Tn": "terra-norm",
    "Tp": "terra-prime",
    "Tr": "tropical",
    "Tu": "tundra",
    "Tz": "twilight zone",
    "Va": "vacuum",
    "Wa": "water world",
    "Xb": "express boat station",
}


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
    return None if digit == "X" or digit not in DIGITS else DIGITS.index(digit)


def standard_form(code: str) -> str:
    """In capitals, with a hyphen and one last digit; or nothing, if this is no UWP."""
    match = _LOOSELY.fullmatch("".join(code.upper().split()))
    if not match:
        return ""
    level = match[2] or match[3]
    return f"{match[1]}-{DIGITS[int(level)] if level.isdigit() else level}"


@lru_cache(maxsize=2048)  # a map asks about each world several times
def profile_of(code: str) -> Profile | None:
    """The profile, or None if this is no UWP."""
    if not (code := standard_form(code)):
        return None
    port, digits = code[0], code[1:].replace("-", "")
    numbers = [digit_value(digit) for digit in digits]
    unsurveyed = port == "X" and all(number is None for number in numbers)
    return Profile(None if port == "?" or unsurveyed else port, *numbers)
