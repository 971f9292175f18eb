"""Traveller's remarks and extensions, in words."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from sheets.model.uwp import TRADE_CODES, digit_value
from sheets.support.words import listed

WORD = re.compile(r"(?:Di)?[(\[{][^)\]}]{1,80}[)\]}][0-9W]?|[^\s,]+")

_PEOPLE = re.compile(r"(?P<extinct>Di)?[(\[](?P<name>[^\W\d][^)\]:]*)[)\]](?P<share>[0-9W]?)")
_MINORITY = re.compile(r"(?P<code>[A-Z][A-Za-z']{3})(?P<share>[0-9W])")
_OWNER = re.compile(r"O:(?:(?P<sector>\w{4})-)?(?P<hex>[0-9]{4})")
_RULER = re.compile(r"Mr\((?P<code>\w{2,4})\)")
_STATION = re.compile("Rs(?P<letter>[ABGDEZHT])")
_GREEK = {"A": "Alpha", "B": "Beta", "G": "Gamma", "D": "Delta"}
_GREEK |= {"E": "Epsilon", "Z": "Zeta", "H": "Eta", "T": "Theta"}
_SPECIES = {"Asla": "Aslan", "Chir": "Chirper", "Droy": "Droyne", "Hive": "Hiver"}
_SPECIES |= {"Huma": "human", "K'kr": "K'kree", "Varg": "Vargr", "Zhod": "Zhodani"}

_NOBLES = {"B": "knight", "c": "baronet", "C": "baron", "D": "marquis", "e": "viscount"}
_NOBLES |= {"E": "count", "f": "duke", "F": "subsector duke", "G": "archduke", "H": "emperor"}
_DIGIT = "([0-9A-HJ-NP-W])"
_EXTENSIONS = {
    "importance": (r"\{? ?([+-]?[0-9]) ?\}?", "Importance {}."),
    "economy": (
        rf"\(?{_DIGIT * 3}([+-][0-9])\)?",
        "Economy: resources {}, labour {}, infrastructure {}, efficiency {}.",
    ),
    "culture": (
        rf"\[?{_DIGIT * 4}\]?",
        "Culture: heterogeneity {}, acceptance {}, strangeness {}, symbols {}.",
    ),
    "resources": ("(-?[0-9]{1,6})", "Resource units: {}."),
}


class Remarks(NamedTuple):
    trade_codes: list[str]
    sentences: list[str]
    unread: list[str]


def read_remarks(text: str) -> Remarks:
    remarks = Remarks([], [], [])
    words = WORD.findall(text)
    if all(len(word) == 2 for word in words):
        words = [word.capitalize() for word in words]
    for word in words:
        if word in TRADE_CODES:
            remarks.trade_codes.append(word)
        elif sentence := _in_words(word):
            remarks.sentences.append(sentence)
        elif word != "-":
            remarks.unread.append(word)
    is_prose = any(word[0].islower() for word in remarks.unread)
    return Remarks([], [], words) if is_prose else remarks


def _in_words(word: str) -> str:
    match = _PEOPLE.fullmatch(word)
    if match and not any(each.islower() for each in match["name"].split()):
        if match["extinct"]:
            return f"Once home to the {match['name']}, now extinct."
        share = f", who are {_share(match['share'])} of its people" if match["share"] else ""
        return f"Home world of the {match['name']}{share}."
    if match := _MINORITY.fullmatch(word):
        species = _SPECIES.get(match["code"], f"of the species listed as {match['code']}")
        return f"Of its people, {_share(match['share'])} are {species}."
    if match := _OWNER.fullmatch(word):
        sector = f" of the sector listed as {match['sector']}" if match["sector"] else ""
        return f"Owned by the world at {match['hex']}{sector}."
    if match := _RULER.fullmatch(word):
        return f"Under the military rule of {match['code']}."
    if match := _STATION.fullmatch(word):
        return f"Research Station {_GREEK[match['letter']]} is here."
    return ""


def _share(tenths: str) -> str:
    return {"W": "all", "0": "under 10%"}.get(tenths, f"about {tenths}0%")


def read_extensions(cells: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """Sentences for those that can be read, and the roles of those that can't."""
    sentences, unread = [], []
    for role, (pattern, sentence) in _EXTENSIONS.items():
        if match := re.fullmatch(pattern, cells.get(role, "")):
            numbers = (digit_value(each) if each.isalpha() else each for each in match.groups())
            sentences.append(sentence.format(*numbers))
        elif any(map(str.isalnum, cells.get(role, ""))):
            unread.append(role)
    if nobility := cells.get("nobility", ""):
        if all(letter in _NOBLES for letter in nobility):
            sentences.append(f"Nobility: {listed([_NOBLES[letter] for letter in nobility])}.")
        else:
            unread.append("nobility")
    return sentences, unread
