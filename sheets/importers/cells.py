"""What the cells of one row say of its system."""

import re
from collections.abc import Mapping
from typing import get_args

from sheets.importers import bases_and_zones, coordinates, described
from sheets.importers.allegiances import Allegiances
from sheets.importers.columns import Row
from sheets.importers.draft import Entry, World, named_world, paragraphs
from sheets.importers.report import UnusableError, quoted
from sheets.importers.secrecy import Secrecy
from sheets.importers.stars import StarReader
from sheets.importers.table import SourceTable
from sheets.importers.traveller import read_codes
from sheets.model.records import Starport
from sheets.rules.schema import Rules
from sheets.support.words import one_line

_NOTHING = re.compile(r"[-–—?*]+|n/a|#n/a|null|unknown", re.IGNORECASE)
_TOTALS = re.compile("(?:grand |sub)?totals?:?|sum:?|average:?", re.IGNORECASE)
_KEPT_AS_TYPED = ("uwp", "name")
_NO_NAME = re.compile(r"[\W_]*|[A-P]-[0-9]{1,2}")  # Traveller's stand-ins: `.`, or `A-12`
_DIGIT = re.compile("[0-9A-HJ]|1[0-5]")
_A_COUNT = re.compile(r"\b[0-9]+ (?:planet|world|belt|moon|gas giant)", re.IGNORECASE)
_WORLD_SEPARATOR = re.compile(r"[;|\n]")
_KIND_AFTER_NAME = re.compile(r"(.*?) ?\(([^()]+)\)")


class RowReader:
    def __init__(self, table: SourceTable, rules: Rules, allegiances: Allegiances) -> None:
        self._table = table
        self._report = table.report
        self._allegiances = allegiances
        self._secrecy = Secrecy((row.others for row in table.rows if not row.doubt), table.report)
        self._stars = StarReader(rules, in_traveller=table.columns.has("uwp"))
        self._bodies = {
            name.casefold(): kind_id
            for kind_id, kind in rules.bodies.items()
            for name in (kind_id, kind.label)
        }
        self._bodies |= {"gas giant": "cold-gas-giant", "belt": "asteroid-belt"}
        self.kept_headings: set[str] = set()

    def fill(self, entry: Entry, row: Row) -> None:
        cells = {
            role: text
            for role, text in row.cells.items()
            if not _NOTHING.fullmatch(text) or (role in _KEPT_AS_TYPED and text.strip("-–—"))
        }
        if _TOTALS.fullmatch(cells.get("name", "")) and "stars" not in cells:
            raise UnusableError("it looks like a row of totals")
        entry.name = self._name(cells)
        if row.doubt:
            doubt = "so the system is hidden, and the whole row is its secret"
            self._report.warn(row.where, f"{row.doubt}, {doubt}")
            entry.known = "hidden"
            entry.keep("As typed", " | ".join(filter(None, row.typed)))
            return
        for heading, text in sorted(row.others.items()):
            if heading not in self._secrecy.questions:
                entry.keep(heading, text)
                self.kept_headings.add(heading)
        cells = self._secrecy.apply(entry, cells, row)
        entry.links = cells.get("links", "")
        entry.notes = paragraphs(cells.get("notes", ""), entry.notes)
        self._read_facts(entry, cells)

    def _name(self, cells: Mapping[str, str]) -> str:
        name = one_line(cells.get("name", ""))
        if not self._table.is_traveller:
            return name
        return "" if _NO_NAME.fullmatch(name) or name == cells.get("hex") else name

    def _read_facts(self, entry: Entry, cells: Mapping[str, str]) -> None:
        readers = {
            "stars": self._read_stars,
            "worlds": self._read_worlds,
            "belts": self._read_belts,
            "gas giants": self._read_gas_giants,
            "bases": bases_and_zones.read_bases,
            "zone": bases_and_zones.read_zone,
        }
        for role, read in readers.items():
            if role in cells and (doubt := read(entry, cells[role])):
                self._report.warn(entry.where, doubt)
                entry.keep(role.capitalize(), cells[role])
        if "faction" in cells:
            self._allegiances.assign(entry, cells["faction"])
        read_codes(entry, cells, self._report)
        self._describe(entry, {fact: cells[fact] for fact in described.FACTS if fact in cells})

    def _describe(self, entry: Entry, facts: Mapping[str, str]) -> None:
        classes = (each for each in get_args(Starport) if each == facts.get("port"))
        entry.starport = entry.starport or next(classes, None)
        if any(_DIGIT.fullmatch(facts.get(fact, "")) for fact in ("atmosphere", "government")):
            doubt = "its world is described in digits, which are read only in a column headed UWP"
            self._report.warn(entry.where, doubt)
            for fact, text in facts.items():
                entry.keep(fact.capitalize(), text)
        elif facts:
            entry.worlds = entry.worlds or [named_world(entry.name)]
            for doubt in described.describe(entry.worlds[0], facts):
                self._report.warn(entry.where, doubt)

    # Each of these returns what it could not read, as a doubt for the user.

    def _read_stars(self, entry: Entry, text: str) -> str:
        entry.stars, unread = self._stars.read(text)
        if not entry.stars:
            return f"{quoted(text)} is no star that we know, so one is rolled"
        return f"{quoted(' '.join(unread))} is left out of its stars" if unread else ""

    def _read_worlds(self, entry: Entry, text: str) -> str:
        if _A_COUNT.search(text):
            return f"{quoted(text)} is neither a number nor a list of names, so they are rolled"
        entry.planets = _count(text)
        if entry.planets is None:
            names = _WORLD_SEPARATOR.split(text) if _WORLD_SEPARATOR.search(text) else _listed(text)
            entry.worlds = [self._world(name) for name in map(one_line, names) if name]
            if not self._table.columns.has("uwp"):  # beside a UWP, it names only the main world
                entry.allow_no_more_orbits()
        return ""

    def _world(self, name: str) -> World:
        match = _KIND_AFTER_NAME.fullmatch(name)
        kind = match and self._bodies.get(match[2].casefold())
        return named_world(match[1], kind) if match and kind else named_world(name)

    def _read_belts(self, entry: Entry, text: str) -> str:
        entry.belts = _count(text)
        return "" if entry.belts is not None else f"{quoted(text)} is no number of belts"

    def _read_gas_giants(self, entry: Entry, text: str) -> str:
        entry.gas_giants = _count(text)
        return "" if entry.gas_giants is not None else f"{quoted(text)} is no number of gas giants"


def _count(text: str) -> int | None:
    if text.casefold() in ("none", "no", "n", "false"):
        return 0
    if text.casefold() in ("yes", "y", "true", "x", "g"):
        return 1
    number = coordinates.number_in(text)
    return int(number) if number is not None and number >= 0 and number.is_integer() else None


def _listed(text: str) -> list[str]:
    return re.split(r",(?![^()]{0,120}\))", text)
