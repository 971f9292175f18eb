"""Traveller's letters for bases and travel zones."""

import re

from sheets.importers.draft import Entry, paragraphs
from sheets.importers.report import quoted
from sheets.model.records import TravelZone

_NAVAL, _SCOUT, _MILITARY = "naval base", "scout base", "military base"
_DEPOT, _WAY_STATION = "naval depot", "way station"
_CORSAIR, _CLAN, _TLAUKHU = "corsair base", "clan base", "Tlaukhu base"
BASES = {
    "C": (_CORSAIR,),
    "D": (_DEPOT,),
    "E": ("embassy",),
    "K": (_NAVAL,),
    "M": (_MILITARY,),
    "N": (_NAVAL,),
    "R": (_CLAN,),
    "S": (_SCOUT,),
    "T": (_TLAUKHU,),
    "V": ("exploration base",),
    "W": (_WAY_STATION,),
}
# Older files have room for one letter, which may stand for two bases.
_LONE_LETTERS = {
    "A": (_NAVAL, _SCOUT),
    "B": (_NAVAL, _WAY_STATION),
    "F": (_NAVAL, _MILITARY),
    **dict.fromkeys("GJLP", (_NAVAL,)),
    "H": (_NAVAL, _CORSAIR),
    "O": ("naval outpost",),
    "Q": ("military garrison",),
    "U": (_TLAUKHU, _CLAN),
    "X": ("relay station",),
    "Y": (_DEPOT,),
    "Z": (_NAVAL, _MILITARY),
}
_IN_WORDS = {"naval": "N", "navy": "N", "scout": "S", "military": "M", "base": "", "and": ""}
VARYING_BASES = {letter: BASES[letter][0] for letter in "CRT"}  # between editions

_ZONES: dict[str, TravelZone | None] = {
    **dict.fromkeys(("a", "amber", "yellow", "u"), "amber"),
    **dict.fromkeys(("r", "red", "f"), "red"),
    **dict.fromkeys(("g", "green", "none"), None),
}
_ZONE_NOTES = {"f": "Forbidden by the Zhodani.", "u": "Not yet absorbed by the Zhodani."}


def read_bases(entry: Entry, text: str) -> str:
    """Like `read_zone`, it returns its doubt, if it has one."""
    words = re.findall(r"[^\s,;/&+]+", text)
    letters = "".join(_IN_WORDS.get(word.casefold(), word) for word in words)
    if letters in _LONE_LETTERS:
        entry.bases = list(_LONE_LETTERS[letters])
    elif all(letter in BASES for letter in letters):
        entry.bases = list(dict.fromkeys(base for letter in letters for base in BASES[letter]))
    else:
        return f"{quoted(text)} is no code for bases that we know"
    return ""


def is_zone(text: str) -> bool:
    return _zone_word(text) in _ZONES


def read_zone(entry: Entry, text: str) -> str:
    if not is_zone(text):
        return f"{quoted(text)} is no travel zone that we know; write amber or red"
    entry.travel_zone = _ZONES[_zone_word(text)]
    entry.notes = paragraphs(entry.notes, _ZONE_NOTES.get(_zone_word(text), ""))
    return ""


def _zone_word(text: str) -> str:
    return text.casefold().removesuffix(" zone")
