"""Rolling systems again, under all that the referee has made of them."""

import copy
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import partial

from sheets.generator.lore.fill import add_lore, dice_for_lore
from sheets.generator.lore.recognise import Recogniser
from sheets.generator.lore.rumours import recheck_rumours
from sheets.generator.sector import roll_again, roll_until_settled
from sheets.model.fields import Record
from sheets.model.keys import Key, keys_marked, keys_of
from sheets.model.marks import Flag, Rolled
from sheets.model.mentions import (
    UNCHARTED,
    mentions_in,
    names_in,
    reworded,
    with_names,
    with_worlds,
    world_name,
    world_names,
)
from sheets.model.records import Feature, Orbit, Rumour, Sector, System
from sheets.model.tree import records_in
from sheets.play.reroll_setting import MENTIONS_LISTED, reroll_ports
from sheets.play.typed import note_typed_texts
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of
from sheets.rules.schema import Rules
from sheets.support import limits
from sheets.support.errors import note
from sheets.support.terms import advice, command, option
from sheets.support.words import abridged, counted, listed, one_line

_FORMER_WORLD = "former world"


def reroll(
    sector: Sector, systems: Sequence[System], settled: bool = False
) -> list[tuple[System, System]]:
    """Gives each as it was and as it is. Its people, jobs and rumours may change with it."""
    chosen = {system.id: system for system in systems}
    changed = sorted(chosen.values(), key=lambda system: system.at)
    rules = rules_of(sector)
    pairs = [(copy.copy(system), system) for system in chosen.values()]
    for old, system in pairs:
        _name_old_worlds(system)
        system.features = [*system.features, *_former_worlds(old)]
        roll_again(rules, sector.header, system)
        if settled:
            roll_until_settled(rules, sector.header, system, option("settled"))
    truths = {id(rumour): rumour.true for rumour in sector.rumours}
    rewritten = set(chosen)
    if sector.factions or any(old.themes for old, _ in pairs):
        rewritten |= reroll_ports(rules, sector, pairs)
    else:
        add_lore(rules, sector, changed)
    recheck_rumours(rules, sector, changed, dice_for_lore(sector, changed))

    recogniser = Recogniser(rules)
    routes = Counter(end for route in sector.routes for end in (route.start, route.end))
    mentions = _mentions(sector, truths, rewritten)
    names = names_in(sector)
    for old, new in pairs:
        old_names = with_worlds(world_names(old), names)
        for title, record, keys in _replaced(old, new):
            note_typed_texts(recogniser, record, keys, title, old_names, new.id)
        for sentence in _loose_ends(rules, old, new, routes[new.id], mentions[new.id]):
            note(sentence, id=new.id)
    return pairs


def _name_old_worlds(system: System) -> None:
    """In texts that are kept, an old world's id might come to mention a new one."""
    names = world_names(system)
    held_back = (orbit.id.casefold() for orbit in system.orbits if orbit.known == "hidden")
    public_names = names | dict.fromkeys(held_back, UNCHARTED)
    for record in records_in(system):
        for key in keys_marked(type(record), Flag.MENTIONS):
            if key.mark(Rolled):
                continue
            named = partial(with_names, names=public_names if key.public else names, missing=None)
            setattr(record, key.attribute, reworded(record, key, named))


def _former_worlds(system: System) -> Iterator[Feature]:
    """The worlds go, but what the referee wrote about them stays, as hidden features."""
    for number, world in enumerate(system.orbits, 1):
        kept = {key.attribute: getattr(world, key.attribute) for key in _kept_keys()}
        if any(kept.values()):
            name = world_name(system, number)[: limits.NAME_LENGTH]
            yield Feature(name=name, kind=_FORMER_WORLD, known="hidden", **kept)
        for feature in world.features:
            feature.known = "hidden"
            yield feature


def _kept_keys() -> list[Key]:
    """A world's texts that nothing rolls, and that a feature has room for."""
    shared = (key for name, key in keys_of(Orbit).items() if name in keys_of(Feature))
    return [key for key in shared if key.shape == "text" and not key.mark(Rolled)]


def _replaced(system: System, new: System) -> Iterator[tuple[str, Record, list[Key]]]:
    """Each record that a reroll replaces, with its title and the keys that are lost."""
    name = one_line(system.name)
    rolled = keys_marked(System, Rolled)
    yield name, system, [key for key in rolled if key.name != "hook" or new.hook != system.hook]
    for part in (*system.stars, *system.locations):
        yield getattr(part, "name", name), part, list(keys_of(type(part)).values())
    lost = [key for key in keys_of(Orbit).values() if key not in _kept_keys()]
    for number, world in enumerate(system.orbits, 1):
        yield f"a world of {name}", world, [key for key in lost if key.name == "name"]
        yield world_name(system, number), world, [key for key in lost if key.name != "name"]


def _loose_ends(
    rules: Rules, old: System, new: System, routes: int, mentions: list[str]
) -> Iterator[str]:
    added = new.features[len(old.features) :]
    if kept := [one_line(feature.name) for feature in added if feature.known == "hidden"]:
        where = advice("under [[system.feature]]", "among the system's features")
        yield f"What you had written of {listed(kept)} is kept {where}, hidden from the players."
    held_back = any(orbit.known in ("hidden", "charted") for orbit in old.orbits)
    if new.known == "surveyed" and held_back:
        means = advice(command("reveal"), "its “The players know” switch")
        yield f"A world was held back here. None of the new ones is: {means} can hide one."
    if routes and is_settled(rules, old) and not is_settled(rules, new):
        yield f"It is no longer settled, but keeps its {counted(routes, 'route')}."
    if not routes and is_settled(rules, new):
        cure = advice("add a [[route]] to the file", "draw it with “+ Route”")
        yield f"It is settled, but no route serves it. If one should, {cure}."
    if mentions:
        where = abridged(mentions, MENTIONS_LISTED)
        yield f"It is mentioned in {where}: see that the words still fit."


def _mentions(
    sector: Sector, old_truths: dict[int, bool], rewritten: Container[str]
) -> dict[str, list[str]]:
    """For each id, the texts from before the reroll that speak of it."""
    titles = defaultdict(list)
    for each in mentions_in(sector):
        record, title = each.branch.record, each.title
        if isinstance(record, Rumour) and record.true != old_truths.get(id(record), record.true):
            title += f" (now marked {'true' if record.true else 'false'})"
        is_new = each.branch.id.partition("/")[0] in rewritten and (
            each.key.mark(Rolled) is not None or each.branch.key.mark(Rolled) is not None
        )
        if not is_new and getattr(record, "job", "") not in rewritten:
            titles[each.id].append(title)
    return titles
