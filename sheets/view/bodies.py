"""What is in each orbit, in words."""

from itertools import takewhile

from sheets.model.mentions import world_name
from sheets.model.records import Feature, Orbit, System
from sheets.model.tree import part_id
from sheets.model.uwp import TRADE_CODES
from sheets.rules.facts import GAS_GIANTS, is_peopled
from sheets.rules.schema import Rules
from sheets.support.words import capitalised, one_line, printable
from sheets.view.types import BodyView, FeatureView
from sheets.view.uwp import spelled_out

_LARGE_NUMBERS = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))


def body_view(rules: Rules, system: System, number: int, orbit: Orbit) -> BodyView:
    kind = rules.bodies[orbit.kind]
    orbit_id = part_id(system.id, "orbit", number)
    return BodyView(
        id=orbit_id,
        number=number,
        name=world_name(system, number),
        zone=orbit.zone,
        kind=orbit.kind,
        label=one_line(kind.label),
        symbol=kind.symbol,
        planet=kind.planet,
        settled=is_peopled(rules, orbit),
        held_back=orbit.known == "hidden",
        only_charted=orbit.known == "charted",
        revealed=orbit.revealed,
        distance=orbit.distance,
        size=orbit.size,
        moons=orbit.moons,
        rings=orbit.rings,
        count=orbit.count,
        outpost=one_line(orbit.outpost),
        survey=one_line(orbit.survey or kind.text),
        details=_details(orbit),
        # Without a number, it may be any words: an import gives the likes of "Outpost".
        people=one_line(orbit.people) if orbit.population else "",
        population=orbit.population,
        uwp=one_line(orbit.uwp),
        trade_codes=_trade_codes(orbit),
        is_gas_giant=orbit.kind in GAS_GIANTS,
        notes=printable(orbit.notes),
        secret=printable(orbit.secret),
        hook=printable(orbit.hook),
        features=feature_views(orbit_id, orbit.features),
    )


def feature_views(owner_id: str, features: list[Feature]) -> list[FeatureView]:
    numbered = enumerate(features, 1)
    return [_feature_view(part_id(owner_id, "feature", n), each) for n, each in numbered]


def _feature_view(feature_id: str, feature: Feature) -> FeatureView:
    return FeatureView(
        id=feature_id,
        name=one_line(feature.name),
        kind=one_line(feature.kind),
        held_back=feature.known == "hidden",
        only_charted=feature.known == "charted",
        revealed=feature.revealed,
        notes=printable(feature.notes),
        secret=printable(feature.secret),
    )


def _trade_codes(orbit: Orbit) -> list[str]:
    """Those that its `trade` opens with, as in `Ag Ni (agricultural, non-industrial)`."""
    return list(takewhile(TRADE_CODES.__contains__, orbit.trade.split())) if orbit.uwp else []


def _details(orbit: Orbit) -> list[tuple[str, str]]:
    society = _society(orbit)
    lines = spelled_out(one_line(orbit.uwp), society) if orbit.uwp else []
    own = [
        ("World", _line(orbit.atmosphere, _measures(orbit), orbit.motion)),
        ("Life", _line("" if lines else society, orbit.ecology)),
        ("Port" if orbit.port else "Trade", _line(orbit.port, orbit.trade)),
    ]
    return lines + [(heading, line) for heading, line in own if line]


def _line(*clauses: str) -> str:
    said = [one_line(clause).rstrip(".;") for clause in clauses]
    line = "; ".join(filter(None, said))
    return capitalised(line if not line or line.endswith(("!", "?")) else f"{line}.")


def _measures(orbit: Orbit) -> str:
    measures = []
    if orbit.gravity is not None:
        measures.append(f"{orbit.gravity:,g} g")
    if orbit.day is not None:
        measures.append(f"{orbit.day:,g}-hour day")
    elif orbit.kind == "one-face-world" and orbit.year is not None:
        measures.append("no day or night")
    if orbit.year is not None:
        measures.append(f"{orbit.year:,g}-day year")
    if orbit.tilt is not None:
        measures.append(f"{orbit.tilt:g}° tilt" if orbit.tilt else "no tilt")
    return ", ".join(measures)


def _society(orbit: Orbit) -> str:
    """Such as `4 million pearl divers under a council of widows`."""
    who = one_line(orbit.people)
    if orbit.population == 0:
        who = who or "uninhabited"
    elif orbit.population is not None:
        who = f"{in_round_numbers(orbit.population)} {who or 'people'}"
    government = one_line(orbit.government)
    if government:
        return f"{who} under {government}" if who else f"ruled by {government}"
    return who


def in_round_numbers(number: int) -> str:
    """From a million up, to three figures."""
    rounded = round(number, 3 - len(str(number)))
    for size, word in _LARGE_NUMBERS:
        if rounded >= size:
            return f"{rounded / size:,.7g} {word}"
    return f"{number:,}"
