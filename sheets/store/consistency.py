"""What depends on more than one key: places on the map, ids, routes, and what is inferred.

This works on the copy that `validate.py` makes, from which wrong values are missing.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import get_args

from sheets.model.keys import Address
from sheets.model.records import Known, Zone
from sheets.model.tree import entity_keys
from sheets.rules.schema import PhenomenonKind, Rules
from sheets.space.grid import Cell
from sheets.store.findings import Findings
from sheets.store.toml.origins import TomlTable
from sheets.support import limits
from sheets.support.dice import formula
from sheets.support.errors import did_you_mean
from sheets.support.words import folded, listed, one_line, slug

_KNOWLEDGE: tuple[Known, ...] = get_args(Known)
# Each suggestion compares a name with every system's.
_ROUTE_SUGGESTIONS = 10


def check_consistency(sector: TomlTable, rules: Rules | None, findings: Findings) -> TomlTable:
    """Fills in what is inferred, and gives the sector without the routes that are dropped."""
    _check_cells(sector, findings)
    _infer_ids(sector, findings)
    _resolve_routes(sector, findings)
    for at, system in _tables(sector, "system"):
        for star_at, star in _tables(system, "star", at):
            _infer_star_kind(star, star_at, findings)
        for orbit in system.get("orbit", ()):
            if rules and "zone" not in orbit:
                orbit["zone"] = _usual_zone(rules, orbit.get("kind", ""))
    for at, phenomenon in _tables(sector, "phenomenon"):
        if rules and "kind" in phenomenon:
            _infer_extent(phenomenon, rules.phenomena[phenomenon["kind"]], at, findings)
    routes = [route for at, route in _tables(sector, "route") if at not in findings.dropped]
    return sector | {"route": routes}


def _tables(
    owner: TomlTable, heading: str, at: Address = ()
) -> Iterator[tuple[Address, TomlTable]]:
    for number, table in enumerate(owner.get(heading, ())):
        yield (*at, heading, number), table


def _entities(sector: TomlTable) -> list[tuple[Address, TomlTable]]:
    return [each for key in entity_keys() for each in _tables(sector, key.name)]


def _check_cells(sector: TomlTable, findings: Findings) -> None:
    header = sector.get("sector", {})
    width, height = (header.get(side, limits.MAP_SIDE) for side in ("width", "height"))
    occupants: dict[Cell, str] = {}
    for at, place in _entities(sector):
        if "at" not in place:
            continue
        column, row = cell = place["at"]
        if not (1 <= column <= width and 1 <= row <= height):
            findings.wrong(
                (*at, "at"),
                f"is off the map. Columns run from 1 to {width}, and rows from 1 to {height}.",
            )
        elif at[0] == "system" and cell in occupants:
            findings.warn(
                (*at, "at"),
                f"{findings.quoted((*at, 'at'))} is also where {occupants[cell]} is, "
                "so the two share a cell.",
            )
        elif at[0] == "system":
            occupants[cell] = one_line(place.get("name", "another system"))


def _infer_ids(sector: TomlTable, findings: Findings) -> None:
    owners: dict[str, str] = {}
    without_id = []
    for at, place in _entities(sector):
        place["id"] = folded(place.get("id", ""))
        if not place["id"]:
            without_id.append(place)
        elif place["id"] in owners:
            findings.wrong(
                (*at, "id"),
                f"is also the id of {owners[place['id']]}. "
                "Give the newer one another, or just delete its `id` line.",
            )
        else:
            owners[place["id"]] = one_line(place.get("name", "another place"))

    # Made from the name, not counted on from the last: a count would change with the order of
    # the file, and could hand a deleted system's routes and hooks to a new one.
    names = Counter(_stem(place) for _, place in _entities(sector)) if without_id else Counter()
    numbered: Counter[str] = Counter()
    for place in sorted(without_id, key=lambda place: place.get("at", (0, 0))):
        stem = place["id"] = _stem(place)
        # A bare name that others share would settle, unasked, which of them a route means.
        while place["id"] in owners or (place["id"] == stem and names[stem] > 1):
            numbered[stem] += 1
            place["id"] = f"{stem}-{numbered[stem]}"
        owners[place["id"]] = stem


def _stem(place: TomlTable) -> str:
    return folded(slug(place.get("name", "")))


def _resolve_routes(sector: TomlTable, findings: Findings) -> None:
    """Give each route ids for its ends, and drop those that lead nowhere or repeat another."""
    if "system" in findings.data and "system" not in sector:
        return  # the systems couldn't be read, and every route would look stranded
    directory = _Directory(sector.get("system", ()), findings)
    kept: dict[frozenset[str], tuple[Address, TomlTable]] = {}
    for at, route in _tables(sector, "route"):
        findings.dropped.add(at)
        start, end = (directory.end_of(route, key, at) for key in ("from", "to"))
        if not (start and end):
            continue
        route |= {"from": start, "to": end}
        ends = frozenset((start, end))
        if start == end:
            findings.wrong((*at, "to"), "is where the route starts. Name another system.")
        elif ends in kept:
            findings.warn(at, f"another route joins {start} and {end} already. Delete one.")
        # Of two, the better known stands, or a hidden route would change the players' map.
        if ends not in kept or _how_well_known(route) > _how_well_known(kept[ends][1]):
            kept[ends] = at, route
    findings.dropped -= {at for at, _ in kept.values()}


def _how_well_known(route: TomlTable) -> int:
    return _KNOWLEDGE.index(route.get("known", "charted"))


class _Directory:
    """The systems that routes may name."""

    def __init__(self, systems: list[TomlTable], findings: Findings) -> None:
        self._findings = findings
        self._ids = {system["id"] for system in systems}
        self._names = [one_line(system.get("name", "")) for system in systems]
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for name, system in zip(self._names, systems, strict=True):
            self._by_name[name.casefold()].append(system["id"])
        self._lost = 0

    def end_of(self, route: TomlTable, key: str, route_at: Address) -> str | None:
        if key not in route:
            return None
        wanted, at = folded(route[key]), (*route_at, key)
        if wanted in self._ids:
            return wanted
        namesakes = self._by_name.get(wanted, [])
        if len(namesakes) > 1:
            ids = listed([f"`{each}`" for each in namesakes[:_ROUTE_SUGGESTIONS]], "or")
            self._findings.wrong(at, f"is the name of {len(namesakes)} systems. Use an id: {ids}.")
            return None
        if namesakes:
            return namesakes[0]
        self._lost += 1
        guess = did_you_mean(wanted, self._names) if self._lost <= _ROUTE_SUGGESTIONS else ""
        self._findings.warn(
            at,
            f"{self._findings.quoted(at)} is no system's id or name, so the route is dropped."
            f"{guess or ' If you deleted the system, delete the route too.'}",
        )
        return None


def _infer_star_kind(star: TomlTable, at: Address, findings: Findings) -> None:
    typed = findings.typed(at)
    if typed.get("kind") is not None:
        return
    if typed.get("class") or typed.get("spectrum"):
        star["kind"] = "main-sequence"
    else:
        findings.mistake(at, '`kind` is missing. Add kind = "main-sequence", or another.')


def _usual_zone(rules: Rules, kind: str) -> Zone:
    """The first zone whose table can give this kind."""
    zones: tuple[Zone, ...] = get_args(Zone)
    for zone in zones:
        if any(row.result == kind for row in rules.tables[zone].numbered_rows):
            return zone
    return "habitable" if kind in rules.bodies and rules.bodies[kind].settled else "exotic"


def _infer_extent(
    phenomenon: TomlTable, kind: PhenomenonKind, at: Address, findings: Findings
) -> None:
    typed = findings.typed(at)
    own, other = ("ends", "radius") if kind.length else ("radius", "ends")
    if other in phenomenon:
        findings.wrong((*at, other), f"does not suit `{phenomenon['kind']}`. Give `{own}` instead.")
    elif typed.get(own) is None and kind.length:
        findings.mistake(at, "`ends` is missing. Add the far mouth, like ends = [22, 19].")
    elif typed.get(own) is None:
        dice = formula(kind.radius or kind.diameter)
        average = (dice.lowest + dice.highest) / 2
        phenomenon["radius"] = round(average if kind.radius else average / 2)
    elif "ends" in phenomenon:
        _check_far_mouth(phenomenon, (*at, "ends"), findings)


def _check_far_mouth(link: TomlTable, at: Address, findings: Findings) -> None:
    least, most = -limits.MAP_SIDE, 2 * limits.MAP_SIDE
    if link["ends"] == link.get("at"):
        findings.wrong(at, "is the same place as `at`. Put the far mouth somewhere else.")
    elif not all(least <= each <= most for each in link["ends"]):
        findings.wrong(at, f"is too far off the map. Keep both numbers from {least} to {most}.")
