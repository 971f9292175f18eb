"""A Sectors Without Number JSON export: a table for each type of entity, linked by `parent`.

The export loses the marks on secret attributes. So systems start as charted, and tags and
situations, which give plots away, stay secret even once they are surveyed.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeGuard

from sheets.importers import coordinates, described
from sheets.importers.draft import Entry, ImportDraft, World, named_world, paragraphs
from sheets.importers.report import Report, UnusableError, quoted
from sheets.importers.secret_words import has_an_aside
from sheets.model.fields import Known
from sheets.model.records import Feature, Orbit, Star
from sheets.space.pace import Pace
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.words import capitalised, counted, listed, one_line, printable

_DRIVE_1 = Pace(days=6, jump=1)
_SYSTEMS = ("system", "blackHole")
_ORBITS = ("planet", "asteroidBelt")
_PUBLIC = ("description", "content")
_SURVEYED = ("techLevel",)
# The rest of a custom tag is the site's own bookkeeping, such as its author's account.
_TAG_LISTS = ("enemies", "friends", "complications", "things", "places")
_GAS_GIANTS = ("cold-gas-giant", "hot-gas-giant")
_ORDER: dict[tuple[str, ...], int] = {(): 1, ("asteroid-belt",): 2, _GAS_GIANTS: 3}


@dataclass(eq=False)
class _Entity:
    type: str
    id: str
    data: dict[str, Any]

    @property
    def name(self) -> str:
        return one_line(_text(self.data.get("name")))

    @property
    def where(self) -> str:
        return f"{_words(self.type)} {quoted(self.name or self.id)}"

    @property
    def hidden(self) -> bool:
        return _text(self.data.get("isHidden")).casefold() not in ("", "false", "0")

    @property
    def attributes(self) -> dict[str, Any]:
        attributes = self.data.get("attributes")
        return attributes if isinstance(attributes, dict) else {}


def is_export(data: object) -> TypeGuard[dict[str, Any]]:
    if not isinstance(data, dict):
        return False
    return any(isinstance(data.get(table), dict) for table in _SYSTEMS)


def read_export(data: dict[str, Any]) -> ImportDraft:
    report = Report("Sectors Without Number")
    entities = sorted(_entities(data, report), key=lambda each: (each.name, each.id))
    sectors = [entity for entity in entities if entity.type == "sector"]
    if len(sectors) > 1:
        raise SheetsError(f"The file holds {len(sectors)} sectors. Export one at a time.")

    draft = ImportDraft(report=report, first_label=0, pace=_DRIVE_1)
    tree = _Tree(entities, report)
    for entity in entities:
        if entity.type in _SYSTEMS:
            try:
                draft.add(tree.entry(entity))
            except UnusableError as reason:
                report.skip(entity.where, reason)
    for sector in sectors:
        draft.name = sector.name[: limits.NAME_LENGTH]
        draft.size = _size(sector)
        draft.secret = tree.sector_notes(sector)
    for entity in entities:
        if entity not in tree.placed and entity.type not in _SYSTEMS:
            report.skip(entity.where, "what it belongs to is not in the sector")
    _report_dropped_texts(entities, report)
    return draft


def _report_dropped_texts(entities: list[_Entity], report: Report) -> None:
    """The site writes null where there was a text."""
    dropped = {
        "note": sum(each.type == "note" and not _text(each.attributes) for each in entities),
        "description": sum(each.attributes.get("description", "") is None for each in entities),
    }
    if amounts := [counted(count, what) for what, count in dropped.items() if count]:
        report.skip(listed(amounts), "the export has no text for them")
        doubt = "the site leaves such texts out of its export, so copy them into the sector file"
        report.warn(listed(amounts), doubt)


def _entities(data: dict[str, Any], report: Report) -> Iterator[_Entity]:
    for entity_type, table in data.items():
        if not isinstance(table, dict):
            if table:
                report.skip(quoted(entity_type), "it is not a table of entities")
            continue
        for entity_id, entity in table.items():
            if isinstance(entity, dict):
                yield _Entity(entity_type, entity_id, entity)
            else:
                report.skip(f"{_words(entity_type)} {quoted(entity_id)}", "it has no details")


def _size(sector: _Entity) -> tuple[int, int] | None:
    columns, rows = (
        coordinates.number_in(_text(sector.data.get(key))) for key in ("columns", "rows")
    )
    if columns is None or rows is None or min(columns, rows) < 1:
        return None
    if max(columns, rows) > limits.MAP_SIDE:
        raise SheetsError(f"The sector is over the limit of {limits.MAP_SIDE} hexes a side.")
    return int(columns), int(rows)


class _Tree:
    def __init__(self, entities: list[_Entity], report: Report) -> None:
        self._report = report
        self.placed: set[_Entity] = set()
        self._children: dict[str, list[_Entity]] = defaultdict(list)
        for entity in entities:
            if entity.type not in (*_SYSTEMS, "sector"):
                self._children[_text(entity.data.get("parent"))].append(entity)

    def _adopt(self, parent: _Entity, *only: str) -> list[_Entity]:
        children = [
            child
            for child in self._children[parent.id]
            if child not in self.placed
            and child.data.get("parentEntity") in (parent.type, None)
            and (not only or child.type in only)
        ]
        self.placed.update(children)
        return children

    def sector_notes(self, sector: _Entity) -> str:
        self.placed.add(sector)
        notes = paragraphs(*self._texts(sector))
        if len(notes) > limits.TEXT_LENGTH:
            raise SheetsError(
                f"The sector's notes are over the limit of {limits.TEXT_LENGTH:,} characters."
            )
        return notes

    def entry(self, system: _Entity) -> Entry:
        x, y = (coordinates.axis_number(_text(system.data.get(axis)), axis) for axis in "xy")
        entry = Entry(
            where=system.where,
            label=(int(x) - 1, int(y) - 1),
            name=system.name,
            known="hidden" if system.hidden else "charted",
            stars=[Star(kind="black-hole")] if system.type == "blackHole" else [],
        )
        entry.allow_no_more_orbits()
        entry.notes, entry.secret = self._texts(system)
        # The export has no order of orbits: the worlds that it says most about go innermost.
        worlds = [self._world(child) for child in self._adopt(system, *_ORBITS)]
        entry.worlds = sorted(worlds, key=lambda world: _ORDER.get(world.kinds, 0))
        entry.features = self._features(system)
        return entry

    def _world(self, entity: _Entity) -> World:
        world = named_world(entity.name)
        orbit = world.orbit
        orbit.known = "hidden" if entity.hidden else None
        orbit.notes, orbit.secret = self._texts(entity, described.FACTS)
        orbit.features = self._features(entity)
        _count_moons(orbit)
        world.moons_given = True
        if entity.type == "asteroidBelt":
            world.kinds = ("asteroid-belt",)
        facts = {key: _text(value) for key, value in entity.attributes.items()}
        for doubt in described.describe(world, facts):
            self._report.warn(entity.where, doubt)
        if not world.kinds and any(each.kind == "gas giant mine" for each in orbit.features):
            world.kinds = _GAS_GIANTS
        return world

    def _features(self, parent: _Entity) -> list[Feature]:
        """All that hangs below an entity, in one list. What is on a hidden thing is hidden."""
        features = []
        waiting = [(child, "", False) for child in reversed(self._adopt(parent))]
        while waiting:
            entity, host, host_hidden = waiting.pop()
            hidden = host_hidden or entity.hidden
            known: Known | None = "hidden" if hidden else None
            kind = _words(entity.type)
            name = entity.name or capitalised(kind)
            notes, secret = self._texts(entity)
            notes = paragraphs(f"At {host}." if host else "", notes)
            features.append(Feature(name=name, kind=kind, known=known, notes=notes, secret=secret))
            waiting += [(child, name, hidden) for child in reversed(self._adopt(entity))]
        return features

    def _texts(self, entity: _Entity, elsewhere: tuple[str, ...] = ()) -> tuple[str, str]:
        """What players may read of an entity and its notes, and what they may not."""
        public: list[str] = []
        secret: list[str] = []
        surveyed: list[str] = []
        plot: list[str] = []
        for key, value in sorted(entity.attributes.items()):
            if key == "tags" and isinstance(value, list):
                secret += map(_tag, value)
            elif key in _PUBLIC:
                (secret if self._is_aside(entity, _text(value)) else public).append(_text(value))
            elif key not in elsewhere:
                (surveyed if key in _SURVEYED else plot).append(_labelled(key, value))
        for note in self._adopt(entity, "note"):
            content = paragraphs(*map(_text, note.attributes.values()))
            if content:
                (secret if note.hidden or self._is_aside(note, content) else public).append(
                    f"{note.name or 'Note'}: {content}"
                )
            else:
                secret.append(_labelled("a note that lost its text", note.name))
        return paragraphs(_run_on(surveyed), *public), paragraphs(_run_on(plot), *secret)

    def _is_aside(self, entity: _Entity, text: str) -> bool:
        if is_aside := has_an_aside(text):
            self._report.warn(entity.where, f"{quoted(text)} seems meant for you, so is secret")
        return is_aside


def _count_moons(orbit: Orbit) -> None:
    # Players see the count, so it leaves out the moons that are hidden from them.
    orbit.moons = sum(each.kind == "moon" and each.known is None for each in orbit.features)


def _tag(tag: object) -> str:
    if not isinstance(tag, dict):
        return _labelled("tag", tag)
    opening = ": ".join(filter(None, (_text(tag.get(key)) for key in ("name", "description"))))
    lists = (_labelled(key, tag.get(key)) for key in _TAG_LISTS)
    return _run_on([_sentence(opening), *lists])


def _run_on(sentences: list[str]) -> str:
    return " ".join(filter(None, sentences))


def _labelled(key: str, value: object) -> str:
    text = _text(value)
    return _sentence(f"{capitalised(_words(key))}: {text}") if text else ""


def _sentence(text: str) -> str:
    return text if not text or text.endswith(tuple(".!?…")) else f"{text}."


def _text(value: object) -> str:
    if isinstance(value, dict):
        value = [value[key] for key in sorted(value)]
    if isinstance(value, list):
        return "; ".join(filter(None, map(_text, value)))
    return "" if value is None else printable(str(value))


def _words(camel_case: str) -> str:
    return one_line(
        re.sub("(?<=[a-z])(?=[A-Z])", " ", camel_case[: limits.NAME_LENGTH // 2]).lower()
    )
