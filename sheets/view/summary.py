"""One sentence that is true of a system. It is made from the view alone, so it cannot leak."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple
from zlib import crc32

from sheets.model.records import Tone
from sheets.support.dice import formula
from sheets.support.prose import say_each
from sheets.support.words import capitalised, mid_sentence, uncapitalised, with_article
from sheets.view.types import BodyView, SystemView
from sheets.view.weather import is_flaring
from sheets.view.wording import a_kind_of

SUMMARY_LENGTH = 100
SYSTEMS_ON_A_PAGE = 12
_CROSSROADS = 3

# Most remarkable first.
_SIGHTS = (
    *("mega-structure", "mega-planet", "ruins", "abandoned-world", "wilderness", "living-world"),
    *("derelict-ark", "clockwork-world", "world-tree", "cube-world", "torus-world"),
    *("phantom-planet", "mirror-sphere", "giant-crystal", "crystal-planetoid", "hollow-moon"),
    *("antimatter-asteroid", "carbon-monoxide-planet", "rogue-planet"),
)
_TOLD_BY_A_REMARK = ("shattered", "mega-planet")
_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
)

Subject = tuple[str, dict[str, str]]  # the macro that words it, and the facts that it needs


class _Wording(NamedTuple):
    macro: str
    line: int
    text: str


class _Dealer:
    """Deals each macro's wordings in turn, passing over any that are too long."""

    def __init__(self, tone: Tone) -> None:
        self._is_pulp = tone == "pulp"
        self._position = 0
        self._used_at: dict[tuple[str, int], int] = {}

    def summary(self, system: SystemView) -> str:
        macro, facts = _subject(system)
        name = mid_sentence(system.name)
        if facts.get("world") == name:  # an imported system often goes by its main world's name
            name = "this system"
        openings = self._in_turn(system, macro, pulp=self._is_pulp, name=name, **facts)
        macro, facts = _setting(system)
        clauses = self._in_turn(system, macro, **facts) if macro else []

        chosen: tuple[_Wording, ...]
        if macro == "damaging":
            chosen = min(product(openings, clauses), key=self._faults)
        else:  # any other setting is told only if there is room
            chosen = min(product(openings), key=self._faults)
            fuller = ((*chosen, clause) for clause in clauses)
            chosen = next((each for each in fuller if not any(self._faults(each))), chosen)

        for wording in chosen:
            self._used_at[wording.macro, wording.line] = self._position
        self._position += 1
        return _sentence(chosen)

    def _in_turn(self, system: SystemView, macro: str, /, **facts: object) -> list[_Wording]:
        """Longest unused first. The place breaks ties, so that no two books open alike."""
        texts = say_each("summary", macro, **facts)
        return sorted(
            (_Wording(macro, line, text) for line, text in enumerate(texts)),
            key=lambda each: (self._last_use(each), crc32(f"{each.line} {system.at}".encode())),
        )

    def _last_use(self, wording: _Wording) -> int:
        return self._used_at.get((wording.macro, wording.line), -SYSTEMS_ON_A_PAGE)

    def _faults(self, parts: tuple[_Wording, ...]) -> list[int]:
        """By how much it is too long, and then by how much each part comes too soon."""
        excess = len(_sentence(parts)) - SUMMARY_LENGTH
        waits = (self._last_use(part) + SYSTEMS_ON_A_PAGE - self._position for part in parts)
        return [max(0, fault) for fault in (excess, *waits)]


def add_summaries(systems: Iterable[SystemView], tone: Tone) -> None:
    """The systems come in the order of the book."""
    dealer = _Dealer(tone)
    for system in systems:
        if system.has_sheet:
            system.summary = dealer.summary(system)


def _sentence(parts: Iterable[_Wording]) -> str:
    return capitalised("; ".join(part.text for part in parts)) + "."


def _setting(system: SystemView) -> Subject:
    """What a pilot most needs to know of where it lies, or no macro if there is nothing."""
    around = [
        hazard.phenomenon
        for hazard in system.hazards
        if hazard.distance == 0 and hazard.phenomenon.radius is not None
    ]
    if damaging := [area for area in around if area.damage]:
        worst = max(damaging, key=lambda area: formula(area.damage).highest)
        return "damaging", {"area": mid_sentence(worst.name)}
    routes = sum(neighbour.by_route for neighbour in system.neighbours)
    if routes >= _CROSSROADS:
        return "crossroads", {"routes": _spelt(routes)}
    if is_flaring(system):
        return "flaring", {}
    return ("inside", {"area": mid_sentence(around[0].name)}) if around else ("", {})


def _subject(system: SystemView) -> Subject:
    """What is most worth saying."""
    if inhabitants := _inhabitants(system):
        return inhabitants
    worlds = [body for body in system.bodies if body.planet]
    is_one_group = len(worlds) == 1 and worlds[0].count
    if is_one_group or system.condition in _TOLD_BY_A_REMARK:
        return "stars", {"stars": _stars(system)}
    if sights := [body for body in worlds if body.kind in _SIGHTS]:
        return "sight", _described(min(sights, key=lambda body: _SIGHTS.index(body.kind)))
    if outposts := [body for body in system.bodies if body.outpost]:
        return "outpost", _described(outposts[0])
    if worlds and (worlds[0].count or worlds[-1].count):  # a group is no first or last world
        return "stars", {"stars": _stars(system)}
    if len(worlds) > 1:
        return "worlds", _described(worlds[0]) | _described(worlds[-1], prefix="last_")
    if worlds:
        return "lone", _described(worlds[0])
    if system.has_habitats or system.features:
        site = mid_sentence(system.features[0].name) if system.features else "artificial habitats"
        return "built", {"stars": _stars(system), "site": site}
    has_debris = any(body.kind != "empty" for body in system.bodies)
    return ("rubble" if has_debris else "barren"), {"stars": _stars(system)}


def _inhabitants(system: SystemView) -> Subject | None:
    settled = [body for body in system.bodies if body.settled]
    if len(settled) > 1:
        named = system.port_world or settled[0]
        return "crowded", _described(named) | {"count": _spelt(len(settled))}
    if settled and settled[0].people:
        return "peopled", _described(settled[0]) | {"people": settled[0].people}
    chief = settled or [body for body in system.bodies if _may_be_inhabited(body)]
    return ("chief", _described(chief[0])) if chief else None


def _may_be_inhabited(body: BodyView) -> bool:
    """An imported or edited world can have people, whatever its kind and zone."""
    has_profile = any(heading in ("UWP", "Port") for heading, _ in body.details)
    return has_profile or bool(body.people or body.features)


def _described(body: BodyView, prefix: str = "") -> dict[str, str]:
    kind = a_kind_of(body)
    if not body.planet:
        kind = "a belt of debris"
    return {f"{prefix}world": mid_sentence(body.name), f"{prefix}kind": kind}


def _stars(system: SystemView) -> str:
    """Such as `a yellow sun`, `a pulsar` or `three stars`."""
    if len(system.stars) > 1:
        return f"{_spelt(len(system.stars))} stars"
    star = system.stars[0]
    noun = "sun" if star.label == "Main sequence" else uncapitalised(star.label)
    return with_article(f"{star.colour_name} {noun}".strip())


def _spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)
