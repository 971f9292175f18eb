"""The sections of the rule data: the tables, and the kinds of thing that they give."""

from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

import msgspec

from sheets.rules.entry import Entry
from sheets.rules.schema import Origin, Rules

_FIELDS = {field.encode_name: field for field in msgspec.structs.fields(Rules)}

SECTIONS: dict[str, type[Entry]] = {key: get_args(each.type)[1] for key, each in _FIELDS.items()}


class KindList(NamedTuple):
    """A section of kinds, which `sheets rules` lists beside the tables that are rolled on."""

    section: str
    origin: Origin
    title: str


KIND_LISTS = {
    "star-kinds": KindList("star", "repaired", "Companions, stability, planets and belts"),
    "body-kinds": KindList("body", "repaired", "What can be in an orbit"),
    "phenomenon-kinds": KindList("phenomenon", "repaired", "Size, X-ray level and damage"),
    "zone-kinds": KindList("zone", "repaired", "Size, moons, rings and outposts, by zone"),
    "arrangement-kinds": KindList("arrangement", "repaired", "Stars and orbits, by company"),
    "condition-kinds": KindList("condition", "repaired", "What changes a whole system"),
    "spectral-classes": KindList("class", "source", "Colours and ecospheres"),
    "stability-bands": KindList("band", "source", "Terms and X-ray levels, by stability"),
    "activity-kinds": KindList("activity", "source", "Hull damage from star weather"),
    "goods": KindList("good", "house", "The usual price of each good"),
    "xray-levels": KindList("xray", "house", "What each level means for crews and sensors"),
}


def entries_of(rules: Rules, section: str) -> Mapping[str, Any]:
    entries: Mapping[str, Any] = getattr(rules, _FIELDS[section].name)
    return entries


def tidy_id(section: str, typed: str) -> str:
    """An id in the letter case of its section: `G`, `VIII`, `main-sequence`."""
    return typed.strip().upper() if section in ("class", "xray") else typed.strip().lower()
