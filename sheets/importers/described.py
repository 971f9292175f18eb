"""A world that is described in words: `Breathable`, `Frozen`, `Several million inhabitants`."""

import re
from collections.abc import Mapping

from sheets.importers.draft import World
from sheets.importers.report import quoted
from sheets.support.words import one_line

FACTS = ("atmosphere", "temperature", "biosphere", "population", "government", "port")

_SCALES = {"": 1, "k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6}
_SCALES |= {"b": 10**9, "bn": 10**9, "billion": 10**9}
_WHOLE = re.compile(r"[0-9]{1,3}(?:[,.' ][0-9]{3}){1,4}|[0-9]{1,15}")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,12})?e\+(?:0?[0-9]|1[0-5])")  # as Excel shortens it
_SCALED = re.compile(r"([0-9]{1,6}(?:[.,][0-9]{1,2})?) ?([a-z]+)")
_NOBODY = re.compile(r"^(?:none|nil|no|nobody)$|uninhabited|unpopulated|barren")
_GONE = re.compile("failed|abandoned|extinct|ruin")
_NO_AIR = re.compile("airless|vacuum|^none$|^trace$")
_BAD_AIR = re.compile("corrosive|invasive|insidious|toxic|poison|inert|unbreath")
_LIVING = re.compile("miscible|hybrid|engineered")
# A fact is understood only if every word of it is, since one "not" would turn it round.
_JOINING = "a an and or of to very few several some gas gases mix"
_WORDS = {
    "atmosphere": "airless vacuum none trace corrosive invasive insidious toxic poisonous inert "
    "unbreathable breathable thin thick dense standard normal tainted earth like earthlike "
    "atmosphere air pressure mask with",
    "temperature": "frozen cold cool temperate mild warm hot burning variable",
    "biosphere": "none no native biosphere life microbial remnant human miscible immiscible hybrid "
    "engineered",
    "population": "none nil no nobody uninhabited unpopulated barren failed abandoned extinct ruin "
    "ruins ruined colony outpost fewer more less than dozens hundred hundreds thousand thousands "
    "million millions billion billions inhabitants people sapient alien aliens civilization",
}


def describe(world: World, facts: Mapping[str, str]) -> list[str]:
    """Put the facts on the world as they were typed, and narrow its kind to those that fit.

    Returns a doubt for each fact that is not understood.
    """
    given = {fact: one_line(facts.get(fact, "")) for fact in FACTS}
    if not any(given.values()):
        return []
    folded = {fact: text.casefold() for fact, text in given.items()}
    number = _number(folded["population"])
    strange = [fact for fact in _WORDS if not _is_understood(fact, folded[fact])]
    orbit = world.orbit
    orbit.atmosphere, orbit.ecology = (
        f"{noun}: {given[noun]}" if noun in strange else _with_noun(given[noun], noun)
        for noun in ("atmosphere", "biosphere")
    )
    orbit.government = given["government"]
    orbit.port = given["port"]
    if number is not None:
        orbit.population = number
    elif "population" in strange:
        orbit.people = f"population: {given['population']}"
    elif given["population"]:
        orbit.people = given["population"]
        if _NOBODY.search(folded["population"]) or _GONE.search(folded["population"]):
            orbit.population = 0
    if given["temperature"]:
        orbit.notes = f"Temperature: {given['temperature']}. {orbit.notes}".strip()
    has_people = bool(given["population"]) and "population" not in strange
    unclassed = ("settled-planet",) if has_people and orbit.population != 0 else ("planet",)
    world.kinds = world.kinds or (unclassed if strange else _kinds(folded))
    return [
        f"its {fact}, {quoted(given[fact])}, is not understood, and prints as typed"
        for fact in strange
    ]


def _is_understood(fact: str, text: str) -> bool:
    known = f"{_WORDS[fact]} {_JOINING}".split()
    words = re.findall(r"[^\W\d_]+", text)
    return all(word in known for word in words) or _number(text) is not None


def _with_noun(text: str, noun: str) -> str:
    """A sheet prints these with no heading, where `Thick` alone would say little."""
    if text.casefold() == "none":
        return f"No {noun}"
    is_adjective = text and " " not in text and text.casefold() not in ("airless", "vacuum")
    return f"{text} {noun}" if is_adjective else text


def _number(text: str) -> int | None:
    if _WHOLE.fullmatch(text):
        return int(re.sub("[^0-9]", "", text))
    if _SCIENTIFIC.fullmatch(text):
        return round(float(text.replace(",", ".")))
    scaled = _SCALED.fullmatch(text)
    if scaled and scaled[2] in _SCALES:
        return round(float(scaled[1].replace(",", ".")) * _SCALES[scaled[2]])
    return None


def _kinds(facts: Mapping[str, str]) -> tuple[str, ...]:
    air, heat = facts["atmosphere"], facts["temperature"]
    first_that_fits = (
        (_NO_AIR.search(air), ("airless-world",)),
        (_BAD_AIR.search(air), ("toxic-world",)),
        (_GONE.search(facts["population"]), ("abandoned-world", "ruins")),
        ("frozen" in heat, ("ice-world",)),
        ("burning" in heat, ("desert-world",)),
        (heat == "cold", ("ice-world", "rocky-world")),
        (_LIVING.search(facts["biosphere"]), ("verdant-world", "island-world", "pangaea")),
    )
    lifeless_too = ("rocky-world", "desert-world", "water-world")
    return next((kinds for fits, kinds in first_that_fits if fits), lifeless_too)
