"""The place that the user means by a name, a coordinate or an id."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from sheets.model.mentions import world_name
from sheets.model.records import Feature, Orbit, Place, Sector, System
from sheets.space.grid import Cell
from sheets.support.errors import SheetsError, did_you_mean
from sheets.support.terms import command
from sheets.support.words import folded, one_line, plain_name

_CANDIDATES_SHOWN = 12


class Part(NamedTuple):
    """A world, moon or station, and the system that it is in."""

    system: System
    thing: Orbit | Feature
    name: str

    @property
    def id(self) -> str:
        return f"{self.system.id}/{folded(self.name)}"

    @property
    def at(self) -> Cell:
        return self.system.at


P = TypeVar("P", bound=Place | Part)


def find_system(sector: Sector, text: str) -> System:
    return _only(sector, text, "system", sector.systems)


def find_anything(sector: Sector, text: str) -> Place | Part:
    """A world is meant only if no system or phenomenon is."""
    places: list[Place | Part] = [*sector.places]
    if not (_matches(sector, text, places) or sector.grid.parse(folded(text))):
        places += [part for system in sector.systems for part in parts_of(system)]
    return _only(sector, text, "system, phenomenon or world", places)


def parts_of(system: System) -> Iterator[Part]:
    for number, orbit in enumerate(system.orbits, 1):
        yield Part(system, orbit, world_name(system, number))
        yield from (Part(system, feature, feature.name) for feature in orbit.features)
    yield from (Part(system, feature, feature.name) for feature in system.features)


def described(sector: Sector, place: Place | Part) -> str:
    """Such as `Tessaly (1412)`, or `Meridian, in Tessaly (1412)`."""
    if isinstance(place, Part):
        return f"{one_line(place.name)}, in {described(sector, place.system)}"
    return f"{one_line(place.name)} ({sector.grid.label(place.at)})"


def _only(sector: Sector, text: str, what: str, places: Sequence[P]) -> P:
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
    # An id is what we offer to settle any doubt, so it comes first.
    exact = [place for place in places if place.id == wanted] or [
        place for place in places if place.at == cell or folded(place.name) == wanted
    ]
    loose = plain_name(wanted)
    return exact or [place for place in places if plain_name(place.name) == loose]
