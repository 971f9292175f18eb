"""What a body looks like. The sector file keeps much of that only in the words of its survey."""

import re
from typing import NamedTuple

from sheets.layout.orbits.belts import BELTS
from sheets.layout.orbits.globe import Drawing
from sheets.layout.orbits.mega_structures import MEGA_STRUCTURES, unknown_structure
from sheets.layout.scene import Colour
from sheets.layout.theme import Theme, mix
from sheets.view.types import BodyView

# Each as a mixture of two of the theme's colours.
_HUES = {
    "amber": ("gold", "lava", 0.35),
    "black": ("soot", "shadow", 0.2),
    "blue": ("sea", "ice", 0.25),
    "crimson": ("lava", "violet", 0.35),
    "golden": ("gold", "sand", 0.4),
    "green": ("grass", "shallows", 0.25),
    "grey": ("metal", "rock", 0.4),
    "indigo": ("violet", "sea", 0.4),
    "ochre": ("sand", "rust", 0.3),
    "orange": ("lava", "gold", 0.25),
    "pink": ("flesh", "cloud", 0.3),
    "red": ("rust", "lava", 0.2),
    "scarlet": ("lava", "flesh", 0.3),
    "violet": ("violet", "flesh", 0.15),
    "white": ("cloud", "sand", 0.2),
}
# The ways to say that all of a world is one hue, and the colours in its drawing that take it.
_ALL_OVER = {
    "{} (?:grass|forests|mould)": ("grass", "forest"),
    "dunes of {}": ("sand",),
    "glaciers of {}": ("ice",),
    "{} from pole to pole": ("ice", "rust"),
    "waste of {}|coated in {}|{} from end to end|{} all the way|long {} shard": ("rock",),
    "plains of {} glass": ("soot",),
    "smooth {} ball|its {} haze|^sea {}": ("shallows", "sea"),
    "^{} clouds": ("gold",),
    "^{}er than coal": ("lava",),
    "{} and cream stripes": ("rust",),
    "{} fur": ("violet",),
    "{} hide": ("flesh",),
    "unknown {} metal|{} as soot": ("metal",),
}
_HUE = re.compile(rf"\b(?:\w+-)?({'|'.join(_HUES)})")
_FEATURELESS = re.compile(
    "smooth \\S+ ball|featureless|utterly blank|hides its bands|only in infrared"
)


class Looks(NamedTuple):
    """All that a portrait is drawn from. Both books can share one without sharing a secret."""

    # The seed would give a whole sector away, so a face depends on these public facts instead.
    system_key: str
    name: str
    symbol: str
    survey: str
    rings: bool
    moons: int
    bodies: int | None  # in a group of small ones
    population: int


def looks_of(body: BodyView, system_key: str) -> Looks:
    return Looks(
        system_key,
        body.name,
        body.symbol,
        body.survey,
        body.rings,
        body.moons,
        body.count,
        body.population or 0,
    )


def is_ringed(body: BodyView | Looks) -> bool:
    """As a whole: of two contra-worlds, only one has the rings."""
    return body.rings and body.symbol not in BELTS and body.symbol != "contra-worlds"


def dyes_of(body: Looks, theme: Theme) -> dict[str, Colour]:
    survey = body.survey.lower()
    found = _HUE.search(survey)
    if not (found and theme.tints):
        return {}
    wording = survey.replace(found[0], "HUE")
    first, second, share = _HUES[found[1]]
    hue = mix(theme[f"body.{first}"], theme[f"body.{second}"], share)
    for pattern, colours in _ALL_OVER.items():
        if re.search(pattern.replace("{}", "HUE"), wording):
            return {name: mix(hue, theme["body.shadow"], 0.3 * n) for n, name in enumerate(colours)}
    return {}


def is_featureless(body: Looks) -> bool:
    return bool(_FEATURELESS.search(body.survey.lower()))


def structure_of(body: BodyView | Looks) -> Drawing:
    """The drawing of the sort of mega-structure that is named in its survey, if any is."""
    survey = body.survey.lower()
    named = (
        each for words, each in MEGA_STRUCTURES.items() if re.search(rf"\b({words})\b", survey)
    )
    return next(named, unknown_structure)
