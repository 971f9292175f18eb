"""A Traveller UWP, spelled out."""

from collections.abc import Sequence

from sheets.model.uwp import Profile, profile_of, standard_form
from sheets.support.words import capitalised

STARPORTS = {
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
_KILOMETRES_A_SIZE, _LARGEST_SIZE = 1_600, 15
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
    "non-charismatic dictator",
    "charismatic oligarchy",
    "religious dictatorship",
    "religious autocracy",
    "totalitarian oligarchy",
    "small station or facility",
    "split clan control",
    "one clan, of this world alone",
    "one clan, of several worlds",
    "major clan",
    "vassal clan",
    "major vassal clan",
    "small station or facility",
    "ruled for an absent steppelord",
    "ruled by a steppelord",
    "sept",
    "unsupervised anarchy",
    "supervised anarchy",
    "",
    "committee",
)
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
    "movement controlled",
    "no privacy",
    "paramilitary police",
    "a police state",
    "daily life controlled",
    "petty crime harshly punished",
    "oppression by law",
    "routine oppression",
    "extreme oppression",
    "total oppression",
    *[""] * 5,
    "special or variable",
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
    "robots",
    "artificial minds",
    "disintegrators",
    "plastic metals",
    "as if by magic",
)


def spelled_out(code: str, people: str = "") -> list[tuple[str, str]]:
    """The code and what it says, each line under a heading. What is no UWP is shown as typed.

    `people` is a closer account of the population than the code's, where there is one.
    """
    if profile_of(code) == Profile():  # such as `???????-?`
        return []
    profile = profile_of(code) or Profile()
    port = STARPORTS.get(profile.starport or "", "")
    technology = _level("tech level", profile.technology, _TECHNOLOGIES)
    if profile.population == 0 and not profile.technology:
        technology = ""
    meaning = _joined(port, technology)
    is_droyne = standard_form(code)[5:6] == "X" and profile.law is not None  # else X is a blank
    lines = [
        ("UWP", f"{code}: {meaning}." if meaning else code),
        ("World", _sentence(_world(profile))),
        ("People", _sentence(_people(profile, people, is_droyne))),
    ]
    return [(heading, line) for heading, line in lines if line]


def in_brief(profile: Profile) -> str:
    """The world and how it is run, in one line."""
    if not profile.population:
        return _sentence(_world(profile))
    levels = ((profile.government, _GOVERNMENTS), (profile.law, _LAWS))
    society = [_name_of(value, names) for value, names in levels if value is not None]
    technology = "" if profile.technology is None else f"tech level {profile.technology}"
    return _sentence(_joined(_world(profile), *society, technology))


def meanings_of(digit: int) -> dict[str, str]:
    """What it stands for in each place of a profile. In some it may stand for nothing."""
    air = _name_of(digit, _ATMOSPHERES).replace(" atmosphere", "")
    size = f"{digit * _KILOMETRES_A_SIZE:,} km" if digit else "asteroids"
    return {
        "Size": size if digit <= _LARGEST_SIZE else "",
        "Atmosphere": air if digit else "none",
        "Water": f"{digit * 10}%" if digit <= 10 else "",
        "People": _name_of(digit, _POPULATIONS).removesuffix(" of people"),
        "Government": _name_of(digit, _GOVERNMENTS),
        "Law": _name_of(digit, _LAWS),
        "Technology": _name_of(digit, _TECHNOLOGIES),
    }


def _world(profile: Profile) -> str:
    size = water = ""
    if profile.size is not None:
        kilometres = profile.size * _KILOMETRES_A_SIZE
        size = f"{kilometres:,} km across" if kilometres else "asteroids, or a very small world"
    if profile.water is not None:
        liquid = "liquid" if profile.atmosphere in _WITHOUT_WATER else "water"
        water = f"{min(profile.water, 10) * 10}% {liquid}" if profile.water else f"no open {liquid}"
    return _joined(size, _named("atmosphere", profile.atmosphere, _ATMOSPHERES), water)


def _people(profile: Profile, people: str, is_droyne: bool) -> str:
    people = people or _named("population", profile.population, _POPULATIONS)
    if profile.population == 0 and not (profile.government or profile.law):
        return people
    government = _named("government", profile.government, _GOVERNMENTS)
    if is_droyne:
        government = "Droyne hierarchy"
    return _joined(people, government, _level("law level", profile.law, _LAWS))


def _named(what: str, value: int | None, names: Sequence[str]) -> str:
    if value is None:
        return ""
    return _name_of(value, names) or f"{what} code {value}"


def _level(what: str, value: int | None, names: Sequence[str]) -> str:
    if value is None:
        return ""
    name = _name_of(value, names)
    return f"{what} {value} ({name})" if name else f"{what} {value}"


def _name_of(value: int, names: Sequence[str]) -> str:
    return names[value] if value < len(names) else ""


def _sentence(facts: str) -> str:
    return capitalised(f"{facts}.") if facts else ""


def _joined(*facts: str) -> str:
    return "; ".join(filter(None, facts))
