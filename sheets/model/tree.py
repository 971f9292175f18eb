"""The records of a sector as a tree, in which each has an id.

s07                 an entity has its own
s07/orbit/2         any other record in a list has its owner's, and its number from 1
/route/s01/s07      a route has its ends'
/sector  /rumour/3  the file's own id is empty
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from sheets.model.fields import Record
from sheets.model.keys import Key, keys_marked, keys_of, table_keys
from sheets.model.marks import Numbered
from sheets.model.records import Route, Sector
from sheets.support.errors import SheetsError, did_you_mean
from sheets.support.words import one_line


class Branch(NamedTuple):
    id: str
    record: Record
    owner: Record
    owner_id: str
    key: Key  # of the owner, under which the record stands
    number: int  # among those under that key, from 1


def branches(owner: Record, owner_id: str = "") -> Iterator[Branch]:
    """Every record under this one, each before those that it owns."""
    for key in table_keys(type(owner)):
        for number, record in enumerate(children(owner, key), 1):
            record_id = id_in(owner_id, key, number, partial(value_of, record))
            yield Branch(record_id, record, owner, owner_id, key, number)
            yield from branches(record, record_id)


def title_of(branch: Branch) -> str:
    """Its name or, without one, such as `rumour 3`."""
    name = one_line(getattr(branch.record, "name", ""))
    return name or (f"{branch.key.name} {branch.number}" if branch.key.item else branch.key.name)


def records_in(owner: Record) -> list[Record]:
    """This record, and all those under it."""
    records = [owner]
    for record in records:
        for key in table_keys(type(record)):
            records += children(record, key)
    return records


def children(owner: Record, key: Key) -> list[Any]:
    held: Any = getattr(owner, key.attribute)
    return held if key.item else [held]


def id_in(owner_id: str, key: Key, number: int, value: Callable[[str], Any]) -> str:
    """The id of a record, from its place and from its values under the keys of the file."""
    if key.id_pattern:
        return str(value("id"))
    if key.record is Route:
        return route_id(value("from"), value("to"))
    return part_id(owner_id, key.name, number) if key.item else f"{owner_id}/{key.name}"


def route_id(start: str, end: str) -> str:
    return f"/route/{start}/{end}"


def part_id(owner_id: str, heading: str, number: int) -> str:
    return f"{owner_id}/{heading}/{number}"


def entity_keys() -> list[Key]:
    return keys_marked(Sector, Numbered)


def entities(sector: Sector) -> list[Any]:
    """The records that have ids and names of their own, and that any text may mention."""
    return [each for key in entity_keys() for each in children(sector, key)]


def unknown_id(sector: Sector, record_id: str) -> SheetsError:
    advice = did_you_mean(record_id, [each.id for each in entities(sector)])
    return SheetsError(f"Nothing has the id `{one_line(record_id)}`.{advice}")


def headings(record: type[Record] = Sector, heading: str = "file") -> dict[type[Record], str]:
    """What a table of each sort is called, in the file and in messages."""
    found = {record: heading}
    for key in table_keys(record):
        found |= headings(key.record, key.name)
    return found


def value_of(record: Record, name: str) -> Any:
    return getattr(record, keys_of(type(record))[name].attribute)
