"""A column that lists where each system's routes go: by id, by name or by place."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from sheets.importers.columns import Row
from sheets.importers.draft import Entry, Link
from sheets.importers.positions import Positions
from sheets.importers.report import Report, quoted
from sheets.space.grid import Cell
from sheets.support.words import one_line, plain_name

_BETWEEN_ITEMS = re.compile(r"[;|\n]|(?<=\)),? ?(?=\()")
_WITHIN_AN_ITEM = re.compile(r",|(?<=\d) (?=\d)")
_WRAPPING = " '\"()[]{}"
_NOWHERE = ("", "-", "none", "no")


class LinkReader:
    def __init__(self, rows: Sequence[tuple[Row, Entry]], positions: Positions) -> None:
        self._rows = rows
        self._positions = positions
        self._by_id: dict[str, list[Entry]] = defaultdict(list)
        self._by_name: dict[str, list[Entry]] = defaultdict(list)
        self._by_plain_name: dict[str, list[Entry]] = defaultdict(list)
        self._by_place: dict[Cell | None, list[Entry]] = defaultdict(list)
        for row, entry in rows:
            self._by_id[_bare(row.cells.get("id", ""))].append(entry)
            self._by_name[_bare(entry.name)].append(entry)
            self._by_plain_name[plain_name(entry.name)].append(entry)
            self._by_place[entry.label].append(entry)

    def links(self, report: Report) -> list[Link]:
        links: dict[frozenset[Entry], Link] = {}  # either end may list a route, or both
        for row, entry in self._rows:
            lost = False
            for item in self._items(entry.links):
                ends = self._meant_by(item)
                if len(ends) == 1:
                    link = Link(where=row.where, start=entry, end=ends[0])
                    links.setdefault(frozenset((entry, *ends)), link)
                else:
                    which = f"could be any of {len(ends)} systems" if ends else "is no system here"
                    report.skip(row.where, f"the route to {quoted(item)}, which {which}")
                    lost = True
            if lost:
                entry.keep("Links", entry.links)
        return list(links.values())

    def _items(self, text: str) -> Iterator[str]:
        for item in _BETWEEN_ITEMS.split(text):
            parts = [part for part in _WITHIN_AN_ITEM.split(item) if _bare(part)]
            are_ids = all(_bare(part) in self._by_id for part in parts)
            for each in [item] if self._meant_by(item) and not are_ids else parts:
                if _bare(each) not in _NOWHERE:
                    yield each.strip(_WRAPPING)

    def _meant_by(self, item: str) -> list[Entry]:
        bare = _bare(item)
        place = self._positions.label_in(bare) if len(bare) > 2 else None
        return (
            self._by_id.get(bare)
            or self._by_name.get(bare)
            or self._by_plain_name.get(plain_name(bare))
            or self._by_place.get(place, [])
        )


def _bare(text: str) -> str:
    return one_line(text).strip(_WRAPPING).casefold()
