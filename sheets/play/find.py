"""What the user means by a name, a coordinate or an id."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from sheets.model.mentions import world_name
from sheets.model.records import Feature, Orbit, Place, Sector, System
from sheets.model.setting import Faction, Job, Location, Person, Thread
from sheets.space.grid import Cell
from sheets.support.errors import SheetsError, did_you_mean
from sheets.support.terms import command
from sheets.support.words import folded, one_line, plain_name

_CANDIDATES_SHOWN = 12


class Part(NamedTuple):
    """A world, moon, station or location, and the system that it is in."""

    system: System
    thing: Orbit | Feature | Location
    name: str

    @property
    def id(self) -> str:
        return f"{self.system.id}/{folded(self.name)}"

    @property
    def at(self) -> Cell:
        return self.system.at


Named = Place | Part | Faction | Person | Job
Subject = System | Faction | Person | Job | Thread  # what can be shown by itself
P = TypeVar("P", bound=Named | Thread)


def find_system(sector: Sector, text: str) -> System:
    return find_named(sector, text, "system", sector.systems)


def find_anything(sector: Sector, text: str) -> Named:
    """Anything else is meant only if no system or phenomenon is."""
    candidates: list[Named] = [*sector.places]
    if not (_matches(sector, text, candidates) or sector.grid.parse(folded(text))):
        candidates += [part for system in sector.systems for part in parts_of(system)]
        candidates += setting_of(sector)
    what = "place, person, job or faction" if setting_of(sector) else "system, phenomenon or world"
    return find_named(sector, text, what, candidates)


def find_subject(sector: Sector, text: str) -> Subject:
    """Anything else is meant only if no system is."""
    others: list[Subject] = [*setting_of(sector), *sector.threads]
    if not others or _matches(sector, text, sector.systems) or sector.grid.parse(folded(text)):
        return find_system(sector, text)
    what = "system, person, job" + (", faction or thread" if sector.threads else " or faction")
    return find_named(sector, text, what, [*sector.systems, *others])


def setting_of(sector: Sector) -> list[Faction | Person | Job]:
    return [*sector.factions, *sector.people, *sector.jobs]


def parts_of(system: System) -> Iterator[Part]:
    for number, orbit in enumerate(system.orbits, 1):
        yield Part(system, orbit, world_name(system, number))
        yield from (Part(system, feature, feature.name) for feature in orbit.features)
    yield from (Part(system, feature, feature.name) for feature in system.features)
    yield from (Part(system, location, location.name) for location in system.locations)


def described(sector: Sector, thing: Named | Thread) -> str:
    """Such as `Tessaly (1412)`, `Meridian, in Tessaly (1412)` or `Oriel Vant (n4)`."""
    if isinstance(thing, Part):
        return f"{one_line(thing.name)}, in {described(sector, thing.system)}"
    where = sector.grid.label(thing.at) if isinstance(thing, Place) else thing.id
    return f"{one_line(thing.name)} ({where})"


def find_named(sector: Sector, text: str, what: str, places: Sequence[P]) -> P:
    matches, typed = _matches(sector, text, places), one_line(text)
    if len(matches) == 1:
        return matches[0]
    if matches:
        rows = [f"\n  {each.id}  {described(sector, each)}" for each in matches[:_CANDIDATES_SHOWN]]
        raise SheetsError(f"`{typed}` could be any of {len(matches)}. Use its id:{''.join(rows)}")
    if sector.grid.parse(typed):
        raise SheetsError(f"There is no {what} at {typed}. Look it up with {command('show')}.")
    suggestion = did_you_mean(typed, (one_line(place.name) for place in places))
    advice = suggestion or f" Give a name, a coordinate or an id; {command('show')} lists them."
    raise SheetsError(f"There is no {what} called `{typed}`.{advice}")


def _matches(sector: Sector, text: str, places: Sequence[P]) -> list[P]:
    wanted = folded(text)
    cell = sector.grid.parse(wanted)

    def is_meant(place: P) -> bool:
        is_there = cell is not None and getattr(place, "at", None) == cell
        return is_there or folded(place.name) == wanted

    # An id is what we offer to settle any doubt, so it comes first.
    exact = [place for place in places if place.id == wanted] or list(filter(is_meant, places))
    loose = plain_name(wanted)
    return exact or [place for place in places if plain_name(place.name) == loose]
