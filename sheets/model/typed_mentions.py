"""Mentions as a referee types them: by name as well as by id, and sometimes of nothing."""

import re
from collections.abc import Iterator
from functools import cached_property, partial

from sheets.model.fields import Record
from sheets.model.keys import keys_marked, table_keys
from sheets.model.marks import Flag
from sheets.model.mentions import (
    MENTION,
    Mention,
    bracketed_in,
    fate_of,
    has_brackets,
    mention,
    names_in,
    reworded,
    world_name,
    world_names,
)
from sheets.model.records import Sector, System
from sheets.model.tree import children, entities
from sheets.support.errors import closest
from sheets.support.words import folded, numbered_from, one_line, plain_name, slug

_SUGGESTIONS = 10  # each compares a name with every other


class TypedMentions:
    def __init__(self, sector: Sector) -> None:
        self._sector = sector
        self._names = names_in(sector)

    def resolve(self) -> None:
        """Put ids in place of names throughout the sector, so that all else deals in ids alone."""
        self._resolve(self._sector, None)

    def with_ids(self, text: str, system: System | None = None) -> str:
        """A system's texts can name its worlds too."""

        def by_id(match: re.Match[str]) -> str:
            if match[1].casefold() in self._names:
                return match[0]
            found = self._id_for(folded(match[1]), system)
            return mention(found) if found and found != match[1].casefold() else match[0]

        return MENTION.sub(by_id, text)

    def lost_in_sector(self) -> Iterator[tuple[Mention, str]]:
        """Those that lead nowhere, each with a sentence about it."""
        lost = (each for each in bracketed_in(self._sector) if each.id not in self._names)
        for number, each in enumerate(lost):
            name = closest(each.typed, self._names.values()) if number < _SUGGESTIONS else None
            guess = f" Did you mean {mention(one_line(name))}?" if name else ""
            yield each, each.complaint + guess

    def lost_in(self, text: str) -> Iterator[tuple[str, str]]:
        """Each as it was typed, with the rest of a sentence about it."""
        for typed in MENTION.findall(self.with_ids(text)):
            if typed.casefold() not in self._names:
                yield mention(typed), fate_of(typed)

    def _resolve(self, record: Record, system: System | None) -> None:
        system = record if isinstance(record, System) else system
        if has_brackets(record):
            with_ids = partial(self.with_ids, system=system)
            for key in keys_marked(type(record), Flag.MENTIONS):
                setattr(record, key.attribute, reworded(record, key, with_ids))
        for key in table_keys(type(record)):
            for child in children(record, key):
                self._resolve(child, system)

    def _id_for(self, typed: str, system: System | None) -> str:
        if typed in self._names or (system and typed in world_names(system)):
            return typed
        name = plain_name(typed)
        entity_id, is_known = self._by_name.get(name, ("", False))
        return entity_id if is_known or not system else self._world_id(system, name) or entity_id

    def _world_id(self, system: System, name: str) -> str:
        """A world that has no id is given one."""
        for number, world in enumerate(system.orbits, 1):
            if plain_name(world_name(system, number)) == name:
                taken = self._names.keys() | world_names(system).keys()
                free = (each for each in numbered_from(folded(slug(name))) if each not in taken)
                world.id = world.id or next(free)
                return world.id.casefold()
        return ""

    @cached_property
    def _by_name(self) -> dict[str, tuple[str, bool]]:
        """A namesake that the players know comes first, so a hidden one can't alter their pages."""
        by_name: dict[str, tuple[str, bool]] = {}
        for each in entities(self._sector):
            name, is_known = plain_name(each.name), getattr(each, "known", "hidden") != "hidden"
            if name not in by_name or is_known > by_name[name][1]:
                by_name[name] = each.id, is_known
        return by_name
