"""Rolling systems again, under all that the referee has made of them."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sheets.generator.lore import add_lore
from sheets.generator.sector import rolled_again
from sheets.model.mentions import mentioned
from sheets.model.records import Feature, Orbit, Sector, System
from sheets.play.find import Place, described, parts_of
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of
from sheets.rules.schema import Rules
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.words import counted, listed, one_line

_FORMER_WORLD = "former world"


class Rerolled(NamedTuple):
    old: System
    new: System
    loose_ends: list[str]  # sentences on what the referee may want to see to


def reroll(sector: Sector, systems: Sequence[System]) -> list[Rerolled]:
    """Replace each of these systems. All else stays, but for whether rumours of them are true."""
    old = {system.id: system for system in systems}
    if locked := [described(sector, system) for system in old.values() if system.locked]:
        raise SheetsError(
            f"{listed(locked)} {'is' if len(locked) == 1 else 'are'} locked, so nothing was "
            "rolled. To allow it, delete the line `locked = true`."
        )
    rules = rules_of(sector)
    new = {each.id: rolled_again(rules, sector.header, each) for each in old.values()}
    for each in new.values():
        each.features = [*each.features, *_keepsakes(old[each.id])]
    sector.systems = [new.get(system.id, system) for system in sector.systems]
    marks = [rumour.true for rumour in sector.rumours]
    add_lore(rules, sector, list(new.values()))

    routes = Counter(end for route in sector.routes for end in (route.start, route.end))
    mentions = _mentions(sector, marks, rewritten=new)
    return [
        Rerolled(was, now, list(_loose_ends(rules, was, now, routes[now.id], mentions[now.id])))
        for was, now in zip(old.values(), new.values(), strict=True)
    ]


def _loose_ends(
    rules: Rules, old: System, new: System, routes: int, mentions: list[str]
) -> Iterator[str]:
    if kept := [one_line(feature.name) for feature in new.features[len(old.features) :]]:
        yield (
            f"What you had written of {listed(kept)} is kept under [[system.feature]], "
            "hidden from the players."
        )
    if new.known == "surveyed" and any(
        orbit.known in ("hidden", "charted") for orbit in old.orbits
    ):
        yield "A world was held back here. None of the new ones is: `sheets reveal` can hide one."
    if routes and is_settled(rules, old) and not is_settled(rules, new):
        yield f"It is no longer settled, but keeps its {counted(routes, 'route')}."
    if not routes and is_settled(rules, new):
        yield "It is settled, but no route serves it. If one should, add a [[route]] to the file."
    if mentions:
        yield f"It is mentioned in {listed(mentions)}: see that the words still fit."


def _mentions(
    sector: Sector, old_marks: list[bool], rewritten: Container[str]
) -> dict[str, list[str]]:
    """For each id, the rumours and the old hooks that speak of it."""
    places: list[Place] = [*sector.systems, *sector.phenomena]
    tales = []
    for number, (rumour, was) in enumerate(zip(sector.rumours, old_marks, strict=True), 1):
        mark = "" if rumour.true == was else f" (now marked {'true' if rumour.true else 'false'})"
        tales.append((f"rumour {number}{mark}", rumour.text))
    tales += [
        (f"the hook of {each.name}", each.hook) for each in places if each.id not in rewritten
    ]
    mentions = defaultdict(list)
    for title, text in tales:
        for place_id in set(mentioned(text)):
            mentions[place_id].append(title)
    return mentions


def _keepsakes(system: System) -> Iterator[Feature]:
    """The worlds go, but nothing that the referee wrote about them does."""
    for part in parts_of(system):
        world = part.thing
        if not isinstance(world, Orbit):
            continue
        if world.notes or world.secret:
            yield Feature(
                name=part.name[: limits.NAME_LENGTH],
                kind=_FORMER_WORLD,
                known="hidden",
                notes=world.notes,
                secret=world.secret,
            )
        yield from (replace(feature, known="hidden") for feature in world.features)
