"""Keys that refer to an entity, which may be typed as its id or as its name."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

from sheets.model.fields import Record
from sheets.model.keys import Address, Key, keys_marked, table_keys
from sheets.model.marks import RefersTo
from sheets.model.records import Sector
from sheets.model.tree import entity_keys
from sheets.store.findings import Findings
from sheets.store.toml.origins import TomlTable
from sheets.support.errors import did_you_mean
from sheets.support.words import listed, one_line, plain_name

# Each suggestion compares a name with every other.
_SUGGESTIONS = 10


def resolve_references(sector: TomlTable, findings: Findings) -> None:
    """Give each an id. One that leads nowhere is left out, and with it a table that needs it."""
    directories = {
        key.name: _Directory(key.name, sector.get(key.name, ()), findings)
        for key in entity_keys()
        # If its list couldn't be read, every reference would look stranded.
        if key.name in sector or key.name not in findings.data
    }
    for at, table, key in _references(Sector, sector, ()):
        target = key.mark(RefersTo)
        if target and target.heading in directories:
            table[key.name] = directories[target.heading].id_for(table[key.name], at, key)
            if key.required and not table[key.name]:
                findings.dropped.add(at)


def _references(
    record: type[Record], table: TomlTable, at: Address
) -> Iterator[tuple[Address, TomlTable, Key]]:
    for key in keys_marked(record, RefersTo):
        if table.get(key.name) or (key.required and key.name in table):
            yield at, table, key
    for key in _lists_with_references(record):
        for number, each in enumerate(table.get(key.name, ())):
            yield from _references(key.record, each, (*at, key.name, number))


@lru_cache(maxsize=64)
def _lists_with_references(record: type[Record]) -> list[Key]:
    return [
        key
        for key in table_keys(record)
        if keys_marked(key.record, RefersTo) or _lists_with_references(key.record)
    ]


class _Directory:
    """The entities under one heading."""

    def __init__(self, heading: str, entities: list[TomlTable], findings: Findings) -> None:
        self._heading = heading
        self._findings = findings
        self._entities = entities
        self._ids = {each["id"] for each in entities}
        self._lost = 0

    @cached_property
    def _names(self) -> list[str]:
        """Most files refer by id alone, and never need these."""
        return [one_line(each.get("name", "")) for each in self._entities]

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        by_name = defaultdict(list)
        for name, each in zip(self._names, self._entities, strict=True):
            by_name[name.casefold()].append(each["id"])
        return by_name

    @cached_property
    def _by_plain_name(self) -> dict[str, list[str]]:
        by_plain_name: dict[str, list[str]] = defaultdict(list)
        for name, ids in self._by_name.items():
            by_plain_name[plain_name(name)] += ids
        return by_plain_name

    def id_for(self, typed: str, table_at: Address, key: Key) -> str:
        wanted = typed if typed in self._ids else one_line(typed).casefold()
        if wanted in self._ids:
            return wanted
        at, heading = (*table_at, key.name), self._heading
        namesakes = self._by_name.get(wanted) or self._by_plain_name.get(plain_name(wanted), [])
        if len(namesakes) > 1:
            ids = listed([f"`{each}`" for each in namesakes[:_SUGGESTIONS]], "or")
            plural = "people" if heading == "person" else f"{heading}s"
            self._findings.wrong(at, f"is the name of {len(namesakes)} {plural}. Use an id: {ids}.")
            return ""
        if namesakes:
            return namesakes[0]
        self._lost += 1
        guess = did_you_mean(wanted, self._names) if self._lost <= _SUGGESTIONS else ""
        what = table_at[-2] if key.required else "line"
        self._findings.warn(
            at,
            f"{self._findings.quoted(at)} is no {heading}'s id or name, so the {what} is dropped."
            f"{guess or f' If you deleted the {heading}, delete the {what} too.'}",
        )
        return ""
