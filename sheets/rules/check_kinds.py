"""Kinds: their dice keep within the limits, and what they name exists."""

import re
from collections.abc import Callable, Iterator
from typing import Any, get_args

from sheets.model.records import STABILITY, Zone
from sheets.rules.faults import Fault, advice, dice_problems, kind_problems, quoted, table_problems
from sheets.rules.schema import Odds, PhenomenonKind, Rules, SpectralClass, StarKind
from sheets.rules.sections import entries_of
from sheets.support import limits
from sheets.support.dice import formula
from sheets.support.words import listed

_STARS, _ORBITS = limits.STARS_IN_A_SYSTEM, limits.ORBITS_IN_A_SYSTEM
_LARGEST_WORLD = 10
_MOONS_A_CHECK = limits.MOONS // _LARGEST_WORLD  # a world checks once for each point of size
_DAMAGE = (0, limits.DICE_THROWN * limits.DICE_SIDES)

# By section and key: the least and most that dice may roll, what a table must give, and the
# section that a kind must be in.
_DICE = {
    "star": {
        "multiple": (0, _STARS - 1),
        "planets": (0, _ORBITS),
        "belts": (0, _ORBITS),
        "stability": (-1000, 1000),  # whatever is rolled is then kept within 1 to 99
    },
    "body": {"size": (0, _LARGEST_WORLD), "count": (1, limits.MOONS), "moons": (0, _MOONS_A_CHECK)},
    "zone": {"size": (0, _LARGEST_WORLD), "moons": (0, _MOONS_A_CHECK)},
    "phenomenon": {
        "radius": (1, limits.MAP_SIDE),
        "diameter": (1, limits.MAP_SIDE),
        "length": (1, limits.MAP_SIDE),
        "damage": _DAMAGE,
    },
    "arrangement": {"stars": (1, _STARS), "orbits": (1, _ORBITS)},
    "activity": {"damage": _DAMAGE},
}
_TABLES = {
    "star": {"classes": "class", "xray_table": "xray"},
    "phenomenon": {"suggestions": "text"},
    "arrangement": {"companions": "star"},
    "band": {"drift": "drift", "weather": "activity"},
}
_KINDS = {
    "star": {"colour": "class", "xray": "xray", "weather_of": "star"},
    "phenomenon": {"xray": "xray"},
    "band": {"xray": "xray"},
}
WEATHER_KEYS = ("stability", "xray", "xray_table", "weather_of")
SIZE_KEYS = ("radius", "diameter", "length")
_LINK_SYMBOLS = ("wormhole", "vortex")
_PLAIN_ARRANGEMENTS = ("solitary", "binary", "trinary", "cluster")


def kind_faults(rules: Rules, section: str, kind_id: str) -> Iterator[Fault]:
    kind = entries_of(rules, section)[kind_id]
    problems = list(_key_problems(rules, section, kind))
    if not problems and section in _WHOLE_CHECKS:
        problems += _WHOLE_CHECKS[section](rules, kind_id, kind)
    for problem in problems:
        yield Fault(section, kind_id, problem)


def tables_named(rules: Rules) -> set[str]:
    """The tables that kinds roll on."""
    return {
        getattr(kind, key)
        for section, keys in _TABLES.items()
        for kind in entries_of(rules, section).values()
        for key in keys
    }


def _key_problems(rules: Rules, section: str, kind: Any) -> Iterator[str]:
    for key, (least, most) in _DICE.get(section, {}).items():
        if value := getattr(kind, key):
            notation = value.count if isinstance(value, Odds) else value
            yield from dice_problems(key, notation, least, most)
    # A band and an arrangement can't do without what they name.
    required = section in ("band", "arrangement")
    for key, gives in _TABLES.get(section, {}).items():
        if required or getattr(kind, key):
            yield from table_problems(rules, key, getattr(kind, key), gives)
    for key, named_section in _KINDS.get(section, {}).items():
        if required or getattr(kind, key):
            for problem in kind_problems(rules, named_section, getattr(kind, key)):
                yield f"in `{key}`, {problem}"


def _one_of(kind: object, keys: tuple[str, ...]) -> Iterator[str]:
    if sum(bool(getattr(kind, key)) for key in keys) != 1:
        yield f"give it just one of {listed([quoted(key) for key in keys], 'or')}."


def _star_problems(rules: Rules, _: str, star: StarKind) -> Iterator[str]:
    yield from _one_of(star, WEATHER_KEYS)
    if star.weather_of and rules.stars[star.weather_of].weather_of:
        yield (
            f"`weather_of` must name a star with weather of its own, and {quoted(star.weather_of)} "
            "has a `weather_of` too, which could make a loop."
        )
    most = formula(star.planets.count).highest + formula(star.belts.count).highest
    if most > _ORBITS:
        yield f"its planets and belts may number {most}, past the limit of {_ORBITS} orbits."


def _phenomenon_problems(_: Rules, __: str, phenomenon: PhenomenonKind) -> Iterator[str]:
    yield from _one_of(phenomenon, SIZE_KEYS)
    if bool(phenomenon.length) != (phenomenon.symbol in _LINK_SYMBOLS):
        yield "a `length` goes with the symbols `wormhole` and `vortex`, and with no other."


def _arrangement_problems(_: Rules, kind_id: str, arrangement: Any) -> Iterator[str]:
    if kind_id in _PLAIN_ARRANGEMENTS and not arrangement.orbits:
        yield "it needs `orbits`, the dice for how many it has."


def _zone_problems(_: Rules, kind_id: str, __: object) -> Iterator[str]:
    if kind_id not in get_args(Zone):
        yield f"zones can be changed, but not added.{advice(kind_id, get_args(Zone))}"


def _class_problems(_: Rules, letter: str, spectral_class: SpectralClass) -> Iterator[str]:
    if not re.fullmatch("[A-Z]", letter):
        yield "a class is one letter, from A to Z."
    if spectral_class.ecosphere[0] > spectral_class.ecosphere[1]:
        yield "write the near end of its `ecosphere` first."


_WHOLE_CHECKS: dict[str, Callable[[Rules, str, Any], Iterator[str]]] = {
    "star": _star_problems,
    "phenomenon": _phenomenon_problems,
    "arrangement": _arrangement_problems,
    "zone": _zone_problems,
    "class": _class_problems,
}


def band_faults(rules: Rules) -> Iterator[Fault]:
    """Every stability lies in one band."""
    covered, by_band = STABILITY.least - 1, ""
    for band_id, band in sorted(rules.bands.items(), key=lambda each: each[1].stability):
        low, high = band.stability
        if not STABILITY.least <= low <= high <= STABILITY.most:
            problem = f"its `stability` must run upwards, within 1 to {STABILITY.most}."
            yield Fault("band", band_id, problem)
            return
        if low <= covered:
            yield Fault("band", band_id, f"it overlaps {quoted(by_band)}, at stability {low}.")
        elif low > covered + 1:
            yield Fault("band", band_id, f"there is a gap below it, at stability {low - 1}.")
        if high > covered:
            covered, by_band = high, band_id
    if covered < STABILITY.most:
        yield Fault("band", by_band, f"there is a gap above it, at stability {covered + 1}.")
