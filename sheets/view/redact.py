"""The sector as the players know it.

Everything for players is made from this copy, so what is not in it can't leak. Only the fields that
the model marks as public are copied. Ids and order are made afresh, since the file's own would show
where something was left out.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec.structs import astuple, replace

from sheets.model.fields import Record
from sheets.model.keys import Key, keys_marked, keys_of
from sheets.model.marks import Flag, Public, RefersTo
from sheets.model.mentions import UNCHARTED, reworded, unknown, with_names, with_worlds, world_names
from sheets.model.play import LogEntry
from sheets.model.records import FIRST_FORMAT, Audience, Chapter, Phenomenon, Sector, System
from sheets.model.setting import Event
from sheets.model.tree import children, entities, entity_keys, part_id, records_in
from sheets.play.find import Findable

R = TypeVar("R", bound=Record)
F = TypeVar("F", bound=Findable)

# These conditions are the presence of a body, and would give away one that is held back.
_EMBODIED_CONDITIONS = ("mega-planet", "mega-structure")


def known_to(audience: Audience, sector: Sector) -> Sector:
    return sector if audience == "referee" else known_to_players(sector)


def known_to_players(sector: Sector) -> Sector:
    return Redaction(sector).known


def ids_known_to(audience: Audience, sector: Sector) -> dict[str, str]:
    """By the referee's id, that audience's id for each entity that it knows."""
    if audience == "referee":
        return {each.id: each.id for each in entities(sector)}
    return {referees: copy.id for referees, copy in Redaction(sector).copies.items()}


def found_by(audience: Audience, sector: Sector, text: str, find: Callable[[Sector, str], F]) -> F:
    """An audience's copy of something, by its name, its coordinate or the referee's id for it.

    For players, not even a failed search hints at what is hidden.
    """
    if audience == "referee":
        return find(sector, text)
    referees_id = find(Redaction(sector, renumbered=False).known, text).id
    redaction = Redaction(sector)
    copies = redaction.copies
    steps = [referees_id] if referees_id in copies else referees_id.split("/")
    return find(redaction.known, "/".join(copies[s].id if s in copies else s for s in steps))


def waiting_for_reveal(sector: Sector) -> dict[str, Event | LogEntry]:
    """By id, the events and news that the players lack only because of what they mention."""
    names = _known_names(sector)
    told: dict[str, Sequence[Event | LogEntry]] = {"event": sector.events, "log": sector.log}
    return {
        part_id("", sort, number): record
        for sort, records in told.items()
        for number, record in enumerate(records, 1)
        if not _is_hidden(record) and _is_waiting(record, names)
    }


class Redaction:
    def __init__(self, sector: Sector, with_files: bool = False, renumbered: bool = True) -> None:
        """`with_files` keeps the names of their pictures, for a view that is to read them."""
        self._with_files = with_files
        self._today = sector.header.day
        self._known_names = _known_names(sector)
        self.names: dict[str, str] = {}  # what each of the referee's ids prints as
        for key in entity_keys():
            for each in children(sector, key):
                self.names[each.id] = self._known_names.get(each.id, unknown(each.id, key.name))
        self.copies: dict[str, Any] = {}  # of the entities, under the referee's ids

        self.known = self._copy(sector, self.names)
        self.known.format = FIRST_FORMAT  # a newer one may be for a key of the referee's
        if renumbered:
            for key in entity_keys():
                _renumber(children(self.known, key), key.id_pattern)
        else:
            for referees_id, copy in self.copies.items():
                copy.id = referees_id
        self._refer_by_new_ids()
        self.known.labels.sort(key=astuple)

    def _copy(self, record: R, names: Mapping[str, str]) -> R:
        """Mentions become names here, while the ids in them are still the referee's."""
        if isinstance(record, System):
            names = with_worlds(_known_world_names(record), names)
        known = getattr(record, "known", None)
        values = {}
        for key in keys_of(type(record)).values():
            if key.public is Public.CHARTED or (key.public and known != "charted"):
                values[key.attribute] = self._value(record, key, names)
            elif key.public and isinstance(record, System) and key.record:
                parts = filter(_is_revealed_alone, children(record, key))
                values[key.attribute] = [self._copy(each, names) for each in parts]
            elif key.required:
                values[key.attribute] = ""
        if known == "surveyed" and keys_of(type(record))["known"].default is None:
            values["known"] = None  # a part is as well known as its system, unless it says less
        copy = type(record)(**values)
        if isinstance(copy, System):
            _drop_embodied_condition(copy)
        if isinstance(copy, Phenomenon) and copy.hidden_mouth:
            _drop_hidden_mouth(copy)
        if isinstance(copy, Chapter) and "![" in copy.text:
            copy.text = ""  # it names the files of its pictures, so only their pages have it
        return copy

    def _value(self, record: Record, key: Key, names: Mapping[str, str]) -> Any:
        value = getattr(record, key.attribute)
        if Flag.FILE in key.marks and not self._with_files:
            return ""
        if not key.record:
            if value and Flag.MENTIONS in key.marks:
                return reworded(record, key, lambda text: with_names(text, names, unknown))
            return value
        if not key.item:
            return self._copy(value, names)
        shown = [each for each in value if self._is_shown(each)]
        copies = [self._copy(each, names) for each in shown]
        if key.id_pattern:
            self.copies.update(zip((each.id for each in shown), copies, strict=True))
        return copies

    def _is_shown(self, record: Record) -> bool:
        """A record goes with anything that it can't do without, as a route with its ends."""
        is_to_come = isinstance(record, LogEntry) and record.day > self._today
        if is_to_come or _is_waiting(record, self._known_names):
            return False
        needed = (key for key in keys_marked(type(record), RefersTo) if key.required)
        return not _is_hidden(record) and all(
            getattr(record, key.attribute) in self._known_names for key in needed
        )

    def _refer_by_new_ids(self) -> None:
        for record in records_in(self.known):
            for key in keys_marked(type(record), RefersTo):
                target = self.copies.get(getattr(record, key.attribute))
                setattr(record, key.attribute, target.id if target else key.default)
        for route in self.known.routes:
            if route.start > route.end:
                route.start, route.end, route.via = route.end, route.start, route.via[::-1]
        self.known.routes.sort(key=astuple)


def _known_names(sector: Sector) -> dict[str, str]:
    public = (each for key in entity_keys() if key.public for each in children(sector, key))
    return {each.id: each.name for each in public if not _is_hidden(each)}


def _is_waiting(record: Record, known_names: Mapping[str, str]) -> bool:
    """Common knowledge of "an unknown power" would only advertise it."""
    match record:
        case Event(text=text) | LogEntry(news=True, text=text):
            return with_names(text, known_names, unknown) != with_names(text, known_names, None)
    return False


def _is_hidden(record: Record) -> bool:
    return getattr(record, "known", None) == "hidden"


def _is_revealed_alone(part: Record) -> bool:
    return getattr(part, "revealed", None) is not None and not _is_hidden(part)


def _drop_hidden_mouth(link: Phenomenon) -> None:
    """Whichever is left, it looks the same."""
    if link.hidden_mouth == "at" and link.ends:
        link.at = link.ends
    link.ends, link.hidden_mouth = None, "ends"


def _known_world_names(system: System) -> dict[str, str]:
    """A world without a name has a numeral, which must not count those that are held back."""
    orbits = [each for each in system.orbits if system.known != "hidden" and not _is_hidden(each)]
    if system.known == "charted":
        orbits = list(filter(_is_revealed_alone, orbits))
    uncharted = dict.fromkeys(world_names(system), UNCHARTED)
    return uncharted | world_names(replace(system, orbits=orbits))


def _drop_embodied_condition(system: System) -> None:
    bodies = {orbit.kind for orbit in system.orbits}
    if system.condition in _EMBODIED_CONDITIONS and system.condition not in bodies:
        system.condition = ""


def _renumber(copies: list[Any], pattern: str) -> None:
    """In order of coordinate, and then of what the players know of them."""
    cells = Counter(getattr(each, "at", ()) for each in copies)

    def order(copy: Record) -> tuple[object, str]:
        cell = getattr(copy, "at", ())
        return cell, repr(copy) if cells[cell] > 1 else ""

    copies.sort(key=order)
    for number, copy in enumerate(copies, 1):
        copy.id = pattern.format(number)
