"""How a text names a place, person or power so that it follows a rename: `[[s07]]`."""

import re
from collections import ChainMap
from collections.abc import Callable, Container, Iterator, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from sheets.model.fields import Record
from sheets.model.keys import Key, keys_marked, table_keys
from sheets.model.marks import Flag
from sheets.model.records import Sector, System
from sheets.model.tree import Branch, branches, children, entities, entity_keys, title_of
from sheets.support.terms import advice
from sheets.support.words import capitalised, mid_sentence, one_line, roman

R = TypeVar("R", bound=Record)

LOST = "a place now lost from the charts"
# For players, whatever they don't know. Hidden and deleted must read alike.
UNCHARTED = "an uncharted place"
# The same two for what is no place, by its heading.
_STAND_INS = {
    "faction": ("a power now fallen", "an unknown power"),
    "person": ("someone now gone", "a stranger"),
    "job": ("a job now forgotten", "another job"),
    "thread": ("an affair now forgotten", "another affair"),
}

MENTION = re.compile(r"\[\[([^\[\]\n]{1,120})\]\]")
_ROLLED_ID = re.compile(r"[a-z][0-9]+")
# What comes before a mention. In Markdown that may be emphasis, a list's bullet or a table's bar.
_MID_SENTENCE = re.compile(r"[\w,;:][*_]* [*_]*\Z")
_NEW_SENTENCE = re.compile(r"(^|[.?!][*_]*\s|\n\r?\n|(^|\n) *[#>*+-]+ |\| )[*_]*\Z")
_LOOK_BACK = 16
_DESCRIPTIONS = {LOST, UNCHARTED}.union(*_STAND_INS.values())


class Mention(NamedTuple):
    typed: str
    branch: Branch  # and the key of the text that it is in
    key: Key

    @property
    def id(self) -> str:
        return self.typed.casefold()

    @property
    def title(self) -> str:
        """Such as `the hook of Tessaly`, or `rumour 3`."""
        owner, key = title_of(self.branch), advice(self.key.name, self.key.name.replace("_", " "))
        return owner if self.key.required else f"the {key} of {owner}"

    @property
    def complaint(self) -> str:
        """For one that leads nowhere."""
        typed = mention(one_line(self.typed))
        what = advice(typed, "A mention") if _could_be_an_id(self.typed) else typed
        return f"{what} in {self.title} {fate_of(self.typed)}"


def fate_of(typed: str) -> str:
    fault = advice("matches no id or name", "leads to nothing in the campaign")
    if _could_be_an_id(typed):
        return f"{fault}, so it prints as “{lost(typed.casefold())}”."
    return f"{fault}, so it prints as typed, brackets and all."


def lost(entity_id: str) -> str:
    """What a mention of something deleted prints as."""
    return _STAND_INS.get(_heading_of(entity_id), (LOST,))[0]


def unknown(entity_id: str, heading: str = "") -> str:
    """What a mention of something that they don't know prints as, for players."""
    return _STAND_INS.get(heading or _heading_of(entity_id), (UNCHARTED,))[-1]


def _heading_of(entity_id: str) -> str:
    """Going by its form, if it is one that we make."""
    letter = entity_id[0] if _ROLLED_ID.fullmatch(entity_id) else ""
    return next((key.name for key in entity_keys() if key.id_pattern[0] == letter), "")


def texts_of(record: Record, key: Key) -> list[str]:
    """The key's text, or each in its list."""
    value = getattr(record, key.attribute)
    return value if key.item else [value]


def has_brackets(record: Record) -> bool:
    """A quick way to pass over the many records that mention nothing."""
    return "[[" in str(_texts_getter(type(record))(record))


@lru_cache(maxsize=64)
def _texts_getter(sort: type[Record]) -> Callable[[Record], object]:
    attributes = [key.attribute for key in keys_marked(sort, Flag.MENTIONS)]
    return attrgetter(*attributes) if attributes else lambda _: ""


def reworded(record: Record, key: Key, reword: Callable[[str], str]) -> str | list[str]:
    texts = list(map(reword, texts_of(record, key)))
    return texts if key.item else texts[0]


def mention(place_id: str) -> str:
    return f"[[{place_id}]]"


def mentioned(text: str) -> list[str]:
    return [place_id.casefold() for place_id in MENTION.findall(text)]


def mentions_in(sector: Sector) -> Iterator[Mention]:
    return (each for each in bracketed_in(sector) if _could_be_an_id(each.typed))


def bracketed_in(sector: Sector) -> Iterator[Mention]:
    """A system's mentions of its own worlds are left out."""
    worlds: Container[str] = ()
    for branch in branches(sector):
        if branch.owner is sector:
            worlds = world_names(branch.record) if isinstance(branch.record, System) else ()
        if not has_brackets(branch.record):
            continue
        for key in keys_marked(type(branch.record), Flag.MENTIONS):
            texts = MENTION.findall("\n".join(texts_of(branch.record, key)))
            for text in dict.fromkeys(texts):
                if text.casefold() not in worlds:
                    yield Mention(text, branch, key)


def dangling_mentions(sector: Sector) -> list[Mention]:
    names = names_in(sector)
    return [each for each in mentions_in(sector) if each.id not in names]


def names_in(sector: Sector) -> dict[str, str]:
    return {each.id: each.name for each in entities(sector)}


def taken_ids(sector: Sector) -> set[str]:
    """With any that a text still mentions, or a newcomer would inherit its stories."""
    return names_in(sector).keys() | {each.id for each in mentions_in(sector)}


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


def with_names(
    text: str,
    names: Mapping[str, str],
    missing: Callable[[str], str] | None = lost,
    marked: Callable[[str, str], str] | None = None,
) -> str:
    """The text with each id replaced by its name or, if it has none, by what `missing` gives.

    Brackets around anything that is no id, such as `[[Session 3]]`, stay as they were typed.
    `marked` takes an id and its name, and gives what is to stand for them.
    """

    def name(match: re.Match[str]) -> str:
        found = names.get(match[1].casefold())
        if found is None:
            if not (missing and _could_be_an_id(match[1])):
                return match[0]
            found = missing(match[1].casefold())
        before = text[max(0, match.start() - _LOOK_BACK) : match.start()]
        if found.startswith("The ") and _MID_SENTENCE.search(before):
            found = mid_sentence(found)
        elif found in _DESCRIPTIONS and _NEW_SENTENCE.search(before):
            found = capitalised(found)
        return marked(match[1].casefold(), found) if marked else found

    return MENTION.sub(name, text)


def resolved(record: R, names: Mapping[str, str]) -> R:
    """The record with names for all its mentions. Whatever has none is shared, and not copied."""
    if isinstance(record, System):
        names = with_worlds(world_names(record), names)
    changes: dict[str, object] = {}
    if has_brackets(record):
        for key in keys_marked(type(record), Flag.MENTIONS):
            changes[key.attribute] = reworded(record, key, lambda text: with_names(text, names))
    for key in table_keys(type(record)):
        before = children(record, key)
        after = [resolved(each, names) for each in before]
        if after != before:
            changes[key.attribute] = after if key.item else after[0]
    return replace(record, **changes) if changes else record


def _could_be_an_id(text: str) -> bool:
    """Ours have no spaces or capitals, though `S07` may be typed for `s07`."""
    return text.split() == [text.casefold()] or bool(_ROLLED_ID.fullmatch(text.casefold()))
