"""The sector as the players know it.

Everything for players is made from this copy, so what is not in it can't leak. Keys are copied
by name, so a new one is secret until it is listed here, and the order is made afresh, since the
file's own would show where something was left out.
"""

from collections import Counter
from typing import Any, TypeVar

from msgspec.structs import replace

from sheets.model.records import Feature, Header, Orbit, Phenomenon, Record, Route, Sector, System
from sheets.play.find import find_system

R = TypeVar("R", System, Orbit, Feature, Phenomenon)
P = TypeVar("P", System, Phenomenon)

_OF_A_SECTOR = ("name", "rules", "grid", "width", "height", "unit", "first_label", "day", "notes")

# The keys that players have of what is charted, and the further keys of what is surveyed.
# Whatever is only charted also says so.
_PUBLIC: dict[type[Record], tuple[str, str]] = {
    System: (
        "name at stars",
        "known notes stability xray arrangement formation condition habitats",
    ),
    Orbit: (
        "zone kind name distance size moons rings count",
        "notes outpost survey atmosphere gravity day year tilt motion ecology "
        "population people government port trade uwp",
    ),
    Feature: ("name kind", "notes"),
    Phenomenon: ("kind name at radius ends xray damage", "known notes anomaly"),
}

# These conditions are the presence of a body, and would give away one that is held back.
_EMBODIED_CONDITIONS = ("mega-planet", "mega-structure")


def known_to_players(sector: Sector) -> Sector:
    return _redacted(sector)[0]


def find_known_system(sector: Sector, text: str) -> System:
    """The players' copy of a system, by its name, its coordinate or the referee's id for it.

    Not even a failed search hints at one that is hidden.
    """
    _, copies = _redacted(sector)
    on_their_map = [system for system in sector.systems if system.id in copies]
    return copies[find_system(replace(sector, systems=on_their_map), text).id]


def _redacted(sector: Sector) -> tuple[Sector, dict[str, System]]:
    """The players' sector, and its systems under the referee's ids."""
    systems = {each.id: _system(each) for each in sector.systems if each.known != "hidden"}
    phenomena = [_public(each) for each in sector.phenomena if each.known != "hidden"]
    known = Sector(
        format=sector.format,
        header=Header(seed="", **{key: getattr(sector.header, key) for key in _OF_A_SECTOR}),
        systems=_numbered(list(systems.values()), "s{:02}"),
        phenomena=_numbered(phenomena, "p{}"),
        routes=_routes(sector.routes, systems),
    )
    return known, systems


def _public(thing: R) -> R:
    charted, surveyed = _PUBLIC[type(thing)]
    keys = f"{charted} known" if thing.known == "charted" else f"{charted} {surveyed}"
    values: dict[str, Any] = {key: getattr(thing, key) for key in keys.split()}
    return type(thing)(**values)


def _system(system: System) -> System:
    public = _public(system)
    if system.known != "surveyed":
        return public
    public.orbits = [_orbit(orbit) for orbit in system.orbits if orbit.known != "hidden"]
    public.features = _features(system.features)
    bodies = {orbit.kind for orbit in public.orbits}
    if public.condition in _EMBODIED_CONDITIONS and public.condition not in bodies:
        public.condition = ""
    return public


def _orbit(orbit: Orbit) -> Orbit:
    public = _public(orbit)
    if orbit.known != "charted":
        public.features = _features(orbit.features)
    return public


def _features(features: list[Feature]) -> list[Feature]:
    return [_public(feature) for feature in features if feature.known != "hidden"]


def _numbered(places: list[P], pattern: str) -> list[P]:
    """In order of coordinate, with new ids: gaps in the referee's would count what is hidden."""
    crowds = Counter(place.at for place in places)
    places.sort(key=lambda place: (place.at, repr(place) if crowds[place.at] > 1 else ""))
    for number, place in enumerate(places, 1):
        place.id = pattern.format(number)
    return places


def _routes(routes: list[Route], systems: dict[str, System]) -> list[Route]:
    public = sorted(
        (sorted((systems[route.start].id, systems[route.end].id)), route.known)
        for route in routes
        if route.known != "hidden" and route.start in systems and route.end in systems
    )
    return [Route(start=start, end=end, known=known) for (start, end), known in public]
