"""A Traveller UWP, spelled out."""

from collections.abc import Sequence

from sheets.model.uwp import Profile, profile_of
from sheets.support.words import capitalised

_STARPORTS = {
    "A": "excellent starport",
    "B": "good starport",
    "C": "routine starport",
    "D": "poor starport",
    "E": "frontier starport",
    "X": "no starport",
    "F": "good spaceport",
    "G": "poor spaceport",
    "H": "primitive spaceport",
    "Y": "no spaceport",
}
_KILOMETRES_A_SIZE = 1_600
_ATMOSPHERES = (
    "no atmosphere",
    "trace atmosphere",
    "very thin, tainted atmosphere",
    "very thin atmosphere",
    "thin, tainted atmosphere",
    "thin atmosphere",
    "standard atmosphere",
    "standard, tainted atmosphere",
    "dense atmosphere",
    "dense, tainted atmosphere",
    "exotic atmosphere",
    "corrosive atmosphere",
    "insidious atmosphere",
    "very dense atmosphere, breathable high up",
    "thin atmosphere, breathable low down",
    "unusual atmosphere",
)
_WITHOUT_WATER = range(10, 13)  # under these atmospheres, the seas are of something else
_POPULATIONS = (
    "uninhabited",
    "tens of people",
    "hundreds of people",
    "thousands of people",
    "tens of thousands of people",
    "hundreds of thousands of people",
    "millions of people",
    "tens of millions of people",
    "hundreds of millions of people",
    "billions of people",
    "tens of billions of people",
    "hundreds of billions of people",
    "trillions of people",
)
_GOVERNMENTS = (
    "no government",
    "company rule",
    "participatory democracy",
    "self-perpetuating oligarchy",
    "representative democracy",
    "feudal technocracy",
    "ruled from another world",
    "rival governments",
    "civil service bureaucracy",
    "impersonal bureaucracy",
    "charismatic dictator",
    "non-charismatic leader",
    "charismatic oligarchy",
    "religious dictatorship",
    "religious autocracy",
    "totalitarian oligarchy",
)
# The last of each of these stands for all that are higher.
_LAWS = (
    "nothing banned",
    "bombs and poisons banned",
    "energy weapons banned",
    "military weapons banned",
    "light assault weapons banned",
    "concealable guns banned",
    "all guns but shotguns banned",
    "all guns banned",
    "long blades controlled",
    "no weapons outside the home",
    "all weapons banned",
    "a police state",
)
_TECHNOLOGIES = (
    "stone age",
    "bronze and iron",
    "sail and printing",
    "early steam",
    "industrial",
    "radio and motors",
    "atomic age",
    "early spaceflight",
    "interplanetary",
    "first starships",
    "early interstellar",
    *["average interstellar"] * 4,
    "high interstellar",
    "beyond the known",
)


def spelled_out(code: str, people: str = "") -> list[tuple[str, str]]:
    """The code and what it says, each line under a heading. What is no UWP is shown as typed.

    `people` is a closer account of the population than the code's, where there is one.
    """
    profile = profile_of(code) or Profile()
    port = _STARPORTS.get(profile.starport or "", "")
    technology = _level("tech level", profile.technology, _TECHNOLOGIES)
    if profile.population == 0 and not profile.technology:
        technology = ""
    meaning = "unknown" if profile_of(code) == Profile() else _joined(port, technology)
    lines = [
        ("UWP", f"{code}: {meaning}." if meaning else code),
        ("World", _sentence(_world(profile))),
        ("People", _sentence(_people(profile, people))),
    ]
    return [(heading, line) for heading, line in lines if line]


def _world(profile: Profile) -> str:
    size = water = ""
    if profile.size is not None:
        kilometres = profile.size * _KILOMETRES_A_SIZE
        size = f"{kilometres:,} km across" if kilometres else "asteroids, or a very small world"
    if profile.water is not None:
        liquid = "liquid" if profile.atmosphere in _WITHOUT_WATER else "water"
        water = f"{min(profile.water, 10) * 10}% {liquid}" if profile.water else f"no open {liquid}"
    return _joined(size, _named("atmosphere", profile.atmosphere, _ATMOSPHERES), water)


def _people(profile: Profile, people: str) -> str:
    people = people or _named("population", profile.population, _POPULATIONS)
    if profile.population == 0 and not (profile.government or profile.law):
        return people
    government = _named("government", profile.government, _GOVERNMENTS)
    return _joined(people, government, _level("law level", profile.law, _LAWS))


def _named(what: str, value: int | None, names: Sequence[str]) -> str:
    if value is None:
        return ""
    return names[value] if value < len(names) else f"{what} code {value}"


def _level(what: str, value: int | None, names: Sequence[str]) -> str:
    return "" if value is None else f"{what} {value} ({names[min(value, len(names) - 1)]})"


def _sentence(facts: str) -> str:
    return capitalised(f"{facts}.") if facts else ""


def _joined(*facts: str) -> str:
    return "; ".join(filter(None, facts))
