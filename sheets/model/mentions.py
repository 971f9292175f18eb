"""How a text names a place so that it follows a rename: `[[s07]]`."""

import re
from collections import ChainMap
from collections.abc import Container, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from sheets.model.keys import Key, keys_marked, table_keys
from sheets.model.marks import Flag
from sheets.model.records import Record, Sector, System
from sheets.model.tree import Branch, branches, children, entities, title_of
from sheets.support.words import one_line, roman

R = TypeVar("R", bound=Record)

LOST = "a place now lost from the charts"
# For players, whatever they don't know. Hidden and deleted must read alike.
UNCHARTED = "an uncharted place"

_MENTION = re.compile(r"\[\[([^\[\]\n]{1,120})\]\]")
_ROLLED_ID = re.compile(r"[a-z][0-9]+")
_MID_SENTENCE = re.compile(r"[\w,;:] ")


class Mention(NamedTuple):
    id: str
    branch: Branch  # and the key of the text that it is in
    key: Key

    @property
    def title(self) -> str:
        """Such as `the hook of Tessaly`, or `rumour 3`."""
        owner = title_of(self.branch)
        return owner if self.key.required else f"the {self.key.name} of {owner}"

    @property
    def complaint(self) -> str:
        """For one that leads nowhere."""
        return f"[[{one_line(self.id)}]] in {self.title} is nothing's id, so it prints as “{LOST}”."


def mention(place_id: str) -> str:
    return f"[[{place_id}]]"


def mentioned(text: str) -> list[str]:
    return [place_id.casefold() for place_id in _MENTION.findall(text)]


def mentions_in(sector: Sector) -> Iterator[Mention]:
    """A system's mentions of its own worlds are left out."""
    worlds: Container[str] = ()
    for branch in branches(sector):
        if branch.owner is sector:
            worlds = world_names(branch.record) if isinstance(branch.record, System) else ()
        for key in keys_marked(type(branch.record), Flag.MENTIONS):
            texts = _MENTION.findall(getattr(branch.record, key.attribute))
            for text in dict.fromkeys(texts):
                if text.casefold() not in worlds and _could_be_an_id(text):
                    yield Mention(text.casefold(), branch, key)


def dangling_mentions(sector: Sector) -> list[Mention]:
    names = names_in(sector)
    return [each for each in mentions_in(sector) if each.id not in names]


def names_in(sector: Sector) -> dict[str, str]:
    return {each.id: each.name for each in entities(sector)}


def world_name(system: System, number: int) -> str:
    """Of the orbit with this number, from 1."""
    return one_line(system.orbits[number - 1].name) or f"{one_line(system.name)} {roman(number)}"


def world_names(system: System) -> dict[str, str]:
    """By the ids that only this system's texts can mention."""
    numbered = enumerate(system.orbits, 1)
    return {orbit.id.casefold(): world_name(system, n) for n, orbit in numbered if orbit.id}


def with_worlds(worlds: dict[str, str], names: Any) -> Mapping[str, str]:
    """The names that a system's texts see: its own worlds' come first."""
    return ChainMap(worlds, names)


def with_names(text: str, names: Mapping[str, str], missing: str | None = LOST) -> str:
    """The text with each id replaced by its name, or by `missing`, if any, where it has none.

    Brackets around anything that is no id, such as `[[Session 3]]`, stay as they were typed.
    """

    def name(match: re.Match[str]) -> str:
        found = names.get(match[1].casefold())
        if found is None:
            return missing if missing and _could_be_an_id(match[1]) else match[0]
        if found.startswith("The ") and _MID_SENTENCE.match(text, max(0, match.start() - 2)):
            return "the" + found.removeprefix("The")
        return found

    return _MENTION.sub(name, text)


def resolved(record: R, names: Mapping[str, str]) -> R:
    """The record with names for all its mentions. Whatever has none is shared, and not copied."""
    if isinstance(record, System):
        names = with_worlds(world_names(record), names)
    changes: dict[str, object] = {}
    for key in keys_marked(type(record), Flag.MENTIONS):
        if "[[" in (text := getattr(record, key.attribute)):
            changes[key.attribute] = with_names(text, names)
    for key in table_keys(type(record)):
        before = children(record, key)
        after = [resolved(each, names) for each in before]
        if after != before:
            changes[key.attribute] = after if key.item else after[0]
    return replace(record, **changes) if changes else record


def _could_be_an_id(text: str) -> bool:
    """Ours have no spaces or capitals, though `S07` may be typed for `s07`."""
    return text.split() == [text.casefold()] or bool(_ROLLED_ID.fullmatch(text.casefold()))
