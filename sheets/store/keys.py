"""What each key of the sector file may hold: its type, from the model, and its bounds."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from msgspec.structs import fields

from sheets.model.records import (
    FORMAT,
    Feature,
    Header,
    Orbit,
    Phenomenon,
    PrintOptions,
    Record,
    Route,
    Rumour,
    Sector,
    Star,
    System,
)
from sheets.rules.facts import LEAST_STABILITY, MOST_STABILITY
from sheets.rules.schema import Rules
from sheets.support import limits

Shape = Literal["text", "whole", "number", "flag", "cell", "choice", "table", "tables", "free"]

# What a table of each sort is called, in the file and in messages.
HEADINGS: dict[type[Record], str] = {
    Sector: "file",
    Header: "sector",
    PrintOptions: "print",
    System: "system",
    Star: "star",
    Orbit: "orbit",
    Feature: "feature",
    Phenomenon: "phenomenon",
    Route: "route",
    Rumour: "rumour",
}

_MEASURE = (0, 10**9)
_NAME = (0, limits.NAME_LENGTH)
_PAGES = (0, limits.TEXT_LENGTH)

# The least and the most: of a number, of a text's length, or of how many tables there are.
_BOUNDS: dict[str, tuple[float, float]] = {
    "file.format": (1, FORMAT),
    "file.system": (0, limits.SYSTEMS),
    "file.phenomenon": (0, limits.PHENOMENA),
    "file.route": (0, limits.ROUTES),
    "file.rumour": (0, limits.RUMOURS),
    "sector.width": (1, limits.MAP_SIDE),
    "sector.height": (1, limits.MAP_SIDE),
    "sector.day": (0, limits.LAST_DAY),
    "system.stability": (LEAST_STABILITY, MOST_STABILITY),
    "system.star": (1, limits.STARS_IN_A_SYSTEM),
    "system.orbit": (0, limits.ORBITS_IN_A_SYSTEM),
    "star.size": (1, 100),
    "orbit.size": (0, 100),
    "orbit.moons": (0, limits.MOONS),
    "orbit.count": (0, limits.MOONS),
    "orbit.tilt": (0, 180),
    "orbit.population": (0, 10**18),
    "phenomenon.radius": (0, limits.MAP_SIDE),
    "feature": (0, limits.FEATURES),
    **dict.fromkeys(("id", "name", "seed", "kind", "spectrum", "from", "to"), _NAME),
    **dict.fromkeys(("notes", "secret", "hook"), _PAGES),
}

# Keys whose values are ids in the rules: the section that lists them, and what they are called.
_VOCABULARIES = {
    "star.kind": ("stars", "a kind of star"),
    "orbit.kind": ("bodies", "a kind of world or belt"),
    "phenomenon.kind": ("phenomena", "a kind of phenomenon"),
    "system.arrangement": ("arrangements", "an arrangement of stars"),
    "system.condition": ("conditions", "a condition"),
    "system.xray": ("xrays", "an X-ray level"),
    "phenomenon.xray": ("xrays", "an X-ray level"),
}

# The model insists on these, but someone typing may leave them for us to work out.
_INFERRED = ("orbit.zone", "star.kind")

_SHAPES: dict[Any, Shape] = {
    str: "text",
    int: "whole",
    float: "number",
    bool: "flag",
    tuple: "cell",
    dict: "free",
    list: "tables",
    Literal: "choice",
}


@dataclass(frozen=True, slots=True)
class Key:
    name: str
    shape: Shape
    required: bool
    least: float
    most: float
    choices: tuple[str | int, ...]
    record: type[Record] | None  # of a table, or of each table in a list
    rules_section: str
    meaning: str

    def vocabulary(self, rules: Rules) -> Collection[str]:
        ids: Collection[str] = getattr(rules, self.rules_section)
        return ids


@lru_cache(maxsize=64)
def keys_of(record: type[Record]) -> dict[str, Key]:
    return {
        each.encode_name: _key(HEADINGS[record], each.encode_name, each.type, each.required)
        for each in fields(record)
    }


def _key(heading: str, name: str, annotation: Any, required: bool) -> Key:
    full_name = f"{heading}.{name}"
    if get_origin(annotation) in (Union, UnionType):
        # Of `int | float | None`, the last real type is the widest.
        annotation = [each for each in get_args(annotation) if each is not NoneType][-1]
    shape = _SHAPES.get(get_origin(annotation) or annotation, "table")
    usual = (0, limits.LINE_LENGTH) if shape == "text" else _MEASURE
    least, most = _BOUNDS.get(full_name) or _BOUNDS.get(name, usual)
    inner = get_args(annotation)[0] if shape == "tables" else annotation
    rules_section, meaning = _VOCABULARIES.get(full_name, ("", ""))
    return Key(
        name=name,
        shape=shape,
        required=required and full_name not in _INFERRED,
        least=least,
        most=most,
        choices=get_args(annotation) if shape == "choice" else (),
        record=inner if shape in ("table", "tables") else None,
        rules_section=rules_section,
        meaning=meaning,
    )
