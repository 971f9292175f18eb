"""Rumours. Each table makes one claim, and the sector's facts say whether it is true."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sheets.generator.lore.nearby import NEAR, Surroundings
from sheets.generator.lore.traits import is_flaring, is_harmful, sector_traits
from sheets.generator.lore.writer import Writer
from sheets.model.mentions import mention, mentioned, with_names
from sheets.model.records import Phenomenon, Place, Rumour, Sector, System
from sheets.rules.facts import is_settled
from sheets.rules.phrases import Slot, phrase_of
from sheets.rules.schema import Rules
from sheets.support.dice import Dice

_RUMOUR_LENGTH = 120
VERDICTS = 12 * (True,) + 8 * (False,)  # one for each face of a d20
_PLACES_CONSIDERED = 100
_MANY_MOONS = 8
# Where a system came with profiles or stations, the kinds of its worlds can't settle these.
_UNCERTAIN_TOPICS = ("settled", "outpost", "dead-world", "ocean")
_DULL_TOPICS = ("barren", "comets", "flares", "giant", "moons", "rings")  # no reason for a trip
_OF_PEOPLE = ("settled", "outpost")
_OF_DEBRIS = ("comets", "barren")
_DEBRIS_FIELDS = ("asteroid-field", "magnetic-asteroid-field", "oort-cloud")

_CLAIMED_KINDS = {
    "giant": {"cold-gas-giant", "hot-gas-giant", "ice-giant", "mega-planet"},
    "comets": {"oort-cloud", "kuiper-belt"},
    "ocean": {"water-world", "island-world"},
    "dead-world": {"ruins", "abandoned-world"},
    "unstable-world": {"unstable-world"},
    "antimatter": {"antimatter-asteroid"},
    "crystal": {"crystal-planetoid", "giant-crystal"},
    "monster": {"living-world", "world-tree"},
    "artefact": {"mega-structure", "derelict-ark", "clockwork-world"},
}


class _Claim(NamedTuple):
    topic: str
    role: str  # "system" or "phenomenon"
    place_id: str
    true: bool


def write_rumours(
    writer: Writer,
    sector: Sector,
    surroundings: Surroundings,
    places: Sequence[Place],
    verdicts: Sequence[bool] = VERDICTS,
) -> list[Rumour]:
    claims = list(writer.dice.shuffled(list(_claims(writer, places, surroundings))))
    if not claims:
        return []
    names = {place.id: place.name for place in places}
    topics: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    made: Counter[_Claim] = Counter()

    def fits(text: str) -> bool:
        return len(with_names(text, names)) <= _RUMOUR_LENGTH

    def least_used(verdict: bool) -> _Claim:
        def order(claim: _Claim) -> tuple[int, ...]:
            is_dull = claim.topic in _DULL_TOPICS
            is_pointless = is_dull and not claim.true
            is_off = claim.true != verdict  # which is as bad as one more use of a topic
            staleness = topics[claim.topic] + is_off
            return made[claim], is_pointless, staleness, is_off, is_dull, uses[claim.place_id]

        return min(claims, key=order)

    rumours = []
    for verdict in writer.dice.shuffled(verdicts):
        claim = least_used(verdict)
        topics[claim.topic] += 1
        uses[claim.place_id] += 1
        made[claim] += 1
        facts = sector_traits(sector.header) | {claim.role: mention(claim.place_id)}
        if text := writer.unrepeated(f"rumour-{claim.topic}", facts, fits):
            rumours.append(Rumour(text=text, true=claim.true))
    return rumours


def recheck_rumours(rules: Rules, sector: Sector, changed: list[System], dice: Dice) -> None:
    """Correct whether rumours about these systems are true, except the referee's own."""
    surroundings = Surroundings(rules, sector)
    by_id = {system.id.casefold(): system for system in changed}
    writer = Writer(rules, dice.for_step("rumours"))
    for rumour in sector.rumours:
        for place_id in by_id.keys() & mentioned(rumour.text):
            for topic, true in _truths(rules, surroundings, by_id[place_id]).items():
                if true != rumour.true and _comes_from(rules, f"rumour-{topic}", rumour.text):
                    rumour.true = true
                    if true:
                        rumour.truth = ""
                    elif rumour.to and not rumour.truth:  # as under a setting
                        facts = sector_traits(sector.header)
                        rumour.truth = writer.phrase("mistaken-rumour", facts)


def _claims(
    writer: Writer, places: Sequence[Place], surroundings: Surroundings
) -> Iterator[_Claim]:
    rules, dice = writer.rules, writer.dice
    systems = [place for place in places if isinstance(place, System)]
    phenomena = [place for place in places if isinstance(place, Phenomenon)]
    for system in islice(dice.shuffled(systems), _PLACES_CONSIDERED):
        for topic, true in _truths(rules, surroundings, system).items():
            if not _is_arguable(surroundings, system, topic, true):
                yield _Claim(topic, "system", system.id, true)
    for phenomenon in islice(dice.shuffled(phenomena), _PLACES_CONSIDERED):
        harmful = is_harmful(rules, phenomenon)
        yield _Claim("harmful", "phenomenon", phenomenon.id, harmful)
        yield _Claim("harmless", "phenomenon", phenomenon.id, not harmful)


def _is_arguable(surroundings: Surroundings, system: System, topic: str, true: bool) -> bool:
    """Whether something other than its orbits would make a referee dispute the mark."""
    if topic in _OF_PEOPLE:
        return not true and bool(system.hook or system.habitats)
    if topic == "gate":
        return not true and surroundings.gate_near(system, NEAR + 1) is not None
    if topic in _OF_DEBRIS:
        areas = surroundings.areas_near(system)
        return any(is_inside and area.kind in _DEBRIS_FIELDS for area, is_inside in areas)
    return False


def _truths(rules: Rules, surroundings: Surroundings, system: System) -> dict[str, bool]:
    orbits = system.orbits
    kinds = {orbit.kind for orbit in orbits}
    truths = {topic: not kinds.isdisjoint(claimed) for topic, claimed in _CLAIMED_KINDS.items()} | {
        "settled": is_settled(rules, system),
        "barren": not (orbits or system.habitats or system.features),
        "outpost": any(orbit.outpost for orbit in orbits),
        "rings": any(orbit.rings for orbit in orbits),
        "moons": any(orbit.moons >= _MANY_MOONS for orbit in orbits),
        "flares": is_flaring(rules, system),
        "gate": surroundings.gate_near(system) is not None,
    }
    if system.xray:  # a star without weather is neither steady nor flaring
        del truths["flares"]
    if system.features or any(orbit.uwp or orbit.features for orbit in orbits):
        return {topic: true for topic, true in truths.items() if topic not in _UNCERTAIN_TOPICS}
    return truths


def _comes_from(rules: Rules, table_id: str, text: str) -> bool:
    """Whether the text has all the fixed words of one of the table's rows, in order."""
    for row in rules.tables[table_id].numbered_rows:
        pieces = [part.strip() for part in phrase_of(row).parts if not isinstance(part, Slot)]
        # Atomic groups never backtrack, however many placeholders a house row has.
        pattern = "".join(f"(?>.*?{re.escape(piece)})" for piece in pieces)
        if any(piece.strip(".") for piece in pieces) and re.match(pattern, text, re.IGNORECASE):
            return True
    return False
