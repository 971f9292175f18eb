"""Rolling systems again, under all that the referee has made of them."""

import copy
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import partial

from sheets.generator.lore import add_lore
from sheets.generator.lore.recognise import Recogniser
from sheets.generator.sector import roll_again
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
from sheets.play.find import described
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of
from sheets.rules.schema import Rules
from sheets.support import limits
from sheets.support.errors import SheetsError, note
from sheets.support.terms import command
from sheets.support.words import counted, listed, one_line, shortened

_FORMER_WORLD = "former world"
_QUOTED_LENGTH = 200


def reroll(sector: Sector, systems: Sequence[System]) -> list[tuple[System, System]]:
    """Gives each as it was and as it is. Of the rest, only the truth of rumours changes."""
    chosen = {system.id: system for system in systems}
    if locked := [described(sector, system) for system in chosen.values() if system.locked]:
        raise SheetsError(
            f"{listed(locked)} {'is' if len(locked) == 1 else 'are'} locked, so nothing was "
            "rolled. To allow it, delete the line `locked = true`."
        )
    rules = rules_of(sector)
    pairs = [(copy.copy(system), system) for system in chosen.values()]
    for old, system in pairs:
        _name_old_worlds(system)
        system.features = [*system.features, *_former_worlds(old)]
        roll_again(rules, sector.header, system)
    truths = [rumour.true for rumour in sector.rumours]
    add_lore(rules, sector, list(chosen.values()))

    recogniser = Recogniser(rules)
    routes = Counter(end for route in sector.routes for end in (route.start, route.end))
    mentions = _mentions(sector, truths, rewritten=chosen)
    names = names_in(sector)
    for old, new in pairs:
        old_names = with_worlds(world_names(old), names)
        for title, key, text in _typed_texts(recogniser, old):
            quoted = shortened(one_line(with_names(text, old_names, None)), _QUOTED_LENGTH)
            note(f"Replaced what was typed as the {key.name} of {title}: “{quoted}”", id=new.id)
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


def _typed_texts(recogniser: Recogniser, system: System) -> Iterator[tuple[str, Key, str]]:
    """Those that a reroll replaces, and that the tables can't have written."""
    name = one_line(system.name)
    lost_of_a_world = [key for key in keys_of(Orbit).values() if key not in _kept_keys()]
    replaced: list[tuple[str, Record, list[Key]]] = [(name, system, keys_marked(System, Rolled))]
    replaced += [(name, star, list(keys_of(type(star)).values())) for star in system.stars]
    for number, world in enumerate(system.orbits, 1):
        replaced.append((world_name(system, number), world, lost_of_a_world))
    for title, record, keys in replaced:
        for key in filter(_is_free_text, keys):
            text = getattr(record, key.attribute)
            if text and not recogniser.could_write(key.name, text):
                yield (f"a world of {name}" if key.name == "name" else title), key, text


def _is_free_text(key: Key) -> bool:
    is_code = key.one_of or key.name == "id" or Flag.SPECTRAL_CLASS in key.marks
    return key.shape == "text" and not is_code


def _loose_ends(
    rules: Rules, old: System, new: System, routes: int, mentions: list[str]
) -> Iterator[str]:
    if kept := [one_line(feature.name) for feature in new.features[len(old.features) :]]:
        yield (
            f"What you had written of {listed(kept)} is kept under [[system.feature]], "
            "hidden from the players."
        )
    held_back = any(orbit.known in ("hidden", "charted") for orbit in old.orbits)
    if new.known == "surveyed" and held_back:
        yield (
            "A world was held back here. None of the new ones is: "
            f"{command('reveal')} can hide one."
        )
    if routes and is_settled(rules, old) and not is_settled(rules, new):
        yield f"It is no longer settled, but keeps its {counted(routes, 'route')}."
    if not routes and is_settled(rules, new):
        yield "It is settled, but no route serves it. If one should, add a [[route]] to the file."
    if mentions:
        yield f"It is mentioned in {listed(mentions)}: see that the words still fit."


def _mentions(
    sector: Sector, old_truths: list[bool], rewritten: Container[str]
) -> dict[str, list[str]]:
    """For each id, the texts from before the reroll that speak of it."""
    titles = defaultdict(list)
    for each in mentions_in(sector):
        record, title = each.branch.record, each.title
        if isinstance(record, Rumour) and record.true != old_truths[each.branch.number - 1]:
            title += f" (now marked {'true' if record.true else 'false'})"
        if not (each.branch.id in rewritten and each.key.mark(Rolled) is not None):
            titles[each.id].append(title)
    return titles
