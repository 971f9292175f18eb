"""Rolling a system again with the same dice, to explain it and to see what has been edited."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from sheets.generator.system import dice_for, roll_system
from sheets.model.fields import Record
from sheets.model.keys import keys_marked
from sheets.model.marks import Rolled
from sheets.model.records import Header, Orbit, Star, System
from sheets.rules.schema import Rules
from sheets.support.dice import Throw

_ROLLED_ID = re.compile(r"s[0-9]+")

Facts = dict[str, object]


class Edit(NamedTuple):
    """One difference between the dice and the file. None stands for nothing."""

    where: str  # "orbit 3, moons"
    rolled: object
    stored: object


class Replay(NamedTuple):
    steps: dict[str, list[Throw]]
    edits: list[Edit]


def replay(rules: Rules, header: Header, stored: System) -> Replay | None:
    """None for a system that these dice never rolled."""
    came_from_the_seed = _ROLLED_ID.fullmatch(stored.id) and not header.imported
    if not (came_from_the_seed or stored.rerolls):
        return None
    account: list[Throw] = []
    rolled = System(id=stored.id, name="", at=stored.at, rerolls=stored.rerolls, stars=[])
    roll_system(dice_for(header, rolled, account), rules, header, rolled)
    if not _have_anything_in_common(rolled, stored):
        return None

    steps = defaultdict(list)
    for throw in account:
        steps[throw.step.removeprefix("extras of ")].append(throw)
    edits = [
        *_list_edits("star", rolled.stars, stored.stars),
        *_key_edits("", _facts(rolled), _facts(stored)),
        *_list_edits("orbit", rolled.orbits, stored.orbits),
    ]
    return Replay(dict(steps), edits)


def _have_anything_in_common(rolled: System, stored: System) -> bool:
    def marks(system: System) -> set[object]:
        # Rolling always stores the weather. Without it, a matching star is just a coincidence.
        weather = system.stability or system.xray
        parts = [*system.stars, *system.orbits] if weather else [*system.orbits]
        return {weather, *map(_fingerprint, parts)}

    return not marks(rolled).isdisjoint(marks(stored))


def _facts(record: Record) -> Facts:
    """By the keys of the file."""
    facts: Facts = {}
    for key in keys_marked(type(record), Rolled.DICE):
        value = getattr(record, key.attribute)
        if not key.record:
            # Of a line that lore goes on to write, the dice decide only whether there is one.
            facts[key.name] = bool(value) if Rolled.LORE in key.marks else value
    return facts


def _fingerprint(record: Record) -> tuple[object, ...]:
    return tuple(_facts(record).values())


def _key_edits(prefix: str, rolled: Facts, stored: Facts) -> Iterator[Edit]:
    for key, value in rolled.items():
        if value != stored[key]:
            yield Edit(prefix + key, value, stored[key])


def _list_edits(
    what: str, rolled: Sequence[Star | Orbit], stored: Sequence[Star | Orbit]
) -> Iterator[Edit]:
    """Lined up first, so that one added or deleted orbit doesn't make all the rest look edited."""
    matcher = SequenceMatcher(None, [*map(_fingerprint, rolled)], [*map(_fingerprint, stored)])
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        for old, new in zip_longest(range(old_start, old_end), range(new_start, new_end)):
            if new is None:
                yield Edit(f"rolled {what} {old + 1}", rolled[old].kind, None)
            elif old is None:
                yield Edit(f"{what} {new + 1}", None, stored[new].kind)
            else:
                prefix = f"{what} {new + 1}, "
                yield from _key_edits(prefix, _facts(rolled[old]), _facts(stored[new]))
