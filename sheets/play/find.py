"""What the user means by a name, a coordinate or an id."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from sheets.model.fields import Record
from sheets.model.mentions import names_in, with_names, world_name
from sheets.model.play import LogEntry
from sheets.model.records import (
    Chapter,
    Feature,
    Label,
    Orbit,
    Phenomenon,
    Place,
    Route,
    Sector,
    System,
)
from sheets.model.setting import Event, Faction, Job, Location, Person, Region, Thread
from sheets.space.grid import Cell, Grid, Window
from sheets.support.errors import SheetsError, did_you_mean
from sheets.support.terms import advice, command
from sheets.support.words import counted, folded, one_line, plain_name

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


class Spot(NamedTuple):
    """One mouth of a wormhole or vortex or, without that, an empty cell."""

    at: Cell
    label: str
    link: Phenomenon | None = None
    is_alone: bool = False  # the link has no other mouth on the map

    @property
    def id(self) -> str:
        return f"{self.link.id}/{self.label}" if self.link else self.label

    @property
    def name(self) -> str:
        return f"{self.link.name}/{self.label}" if self.link else self.label


class Item(NamedTuple):
    """A record that has no id of its own."""

    thing: Route | Event | Label | Chapter | LogEntry
    id: str
    name: str
    other_names: Sequence[str] = ()


Findable = Place | Part | Spot | Item | Faction | Person | Job | Thread | Region
F = TypeVar("F", bound=Findable)


def find_system(sector: Sector, text: str) -> System:
    return find_named(sector, text, "system", sector.systems)


def find_place(sector: Sector, text: str) -> Place | Spot:
    """A system, a phenomenon, one of its mouths, or any cell. A world stands for its system."""
    grid = sector.grid
    cell = grid.parse(folded(text))
    if place := _first_found(sector, text, sector.systems, mouths_in(sector), sector.phenomena):
        return place
    if cell and not grid.holds(cell):
        raise off_the_map(grid, one_line(text))
    if cell:
        return Spot(cell, grid.label(cell))
    candidates: list[Place | Part] = [*sector.places, *_all_parts(sector)]
    meant = find_named(sector, text, "place", candidates)
    return meant.system if isinstance(meant, Part) else meant


def off_the_map(grid: Grid, what: str) -> SheetsError:
    return SheetsError(f"{what} is off the map, which runs from {span(grid, grid.full_window)}.")


def span(grid: Grid, window: Window) -> str:
    """Such as `0101 to 3640`."""
    return f"{grid.label(window[:2])} to {grid.label(window[2:])}"


def find_anything(sector: Sector, text: str) -> Findable:
    """A system is meant before a phenomenon, and a phenomenon before anything else."""
    if place := _first_found(sector, text, sector.systems, sector.phenomena, mouths_in(sector)):
        return place
    candidates: list[Findable] = [*sector.places]
    if sector.grid.parse(folded(text)):
        return find_named(sector, text, "system or phenomenon", candidates)
    candidates += [*_all_parts(sector), *setting_of(sector), *items_of(sector)]
    candidates += [*sector.threads, *sector.regions]
    what = "place, person, job or faction" if setting_of(sector) else "system, phenomenon or world"
    return find_named(sector, text, what, candidates)


def findable(sector: Sector, record: Record) -> Findable | None:
    """Whatever stands for this very record, if anything can."""
    if isinstance(record, Place | Faction | Person | Job | Thread | Region):
        return record
    entries = (
        Item(entry, f"log/{number}", f"The entry of day {entry.day:,}")
        for number, entry in enumerate(sector.log, 1)
    )
    candidates: list[Part | Item] = [*_all_parts(sector), *items_of(sector), *entries]
    return next((each for each in candidates if each.thing is record), None)


def setting_of(sector: Sector) -> list[Faction | Person | Job]:
    return [*sector.factions, *sector.people, *sector.jobs]


def parts_of(system: System) -> Iterator[Part]:
    for number, orbit in enumerate(system.orbits, 1):
        yield Part(system, orbit, world_name(system, number))
        yield from (Part(system, feature, feature.name) for feature in orbit.features)
    yield from (Part(system, feature, feature.name) for feature in system.features)
    yield from (Part(system, location, location.name) for location in system.locations)


def mouths_of(sector: Sector, link: Phenomenon) -> list[Spot]:
    """Those on the map. An area has none."""
    grid = sector.grid
    ends = (link.at, link.ends) if link.radius is None else ()
    cells = [cell for cell in ends if cell and grid.holds(cell)]
    return [Spot(cell, grid.label(cell), link, len(cells) == 1) for cell in cells]


def mouths_in(sector: Sector) -> list[Spot]:
    return [mouth for link in sector.phenomena for mouth in mouths_of(sector, link)]


def record_of(found: Findable) -> Any:
    """A mouth's is its phenomenon's."""
    if isinstance(found, Spot):
        return found.link
    return found.thing if isinstance(found, Part | Item) else found


def described(sector: Sector, thing: Findable) -> str:
    """Such as `Tessaly (1412)`, `Meridian, in Tessaly (1412)` or `Oriel Vant (n4)`."""
    if isinstance(thing, Part):
        return f"{one_line(thing.name)}, in {described(sector, thing.system)}"
    if isinstance(thing, Spot):
        return f"{one_line(thing.link.name)} ({thing.label})" if thing.link else thing.label
    name = one_line(thing.name)
    if isinstance(thing, Place):
        return f"{name} ({sector.grid.label(thing.at)})"
    return name + id_to_type(thing.id)


def id_to_type(entity_id: str) -> str:
    """To follow a name, for someone who gives commands."""
    return advice(f" ({entity_id})", "")


def find_named(sector: Sector, text: str, what: str, places: Sequence[F]) -> F:
    matches, typed = _matches(sector, text, places), one_line(text)
    if len(matches) == 1:
        return matches[0]
    if matches:
        rows = [f"\n  {each.id}  {described(sector, each)}" for each in matches[:_CANDIDATES_SHOWN]]
        raise SheetsError(f"`{typed}` could be any of {len(matches)}. Use its id:{''.join(rows)}")
    if sector.grid.parse(typed):
        raise SheetsError(f"There is no {what} at {typed}. Look it up with {command('show')}.")
    suggestion = did_you_mean(typed, (one_line(place.name) for place in places))
    cure = advice(f" Give a name, a coordinate or an id; {command('show')} lists them.", "")
    raise SheetsError(f"There is no {what} called `{typed}`.{suggestion or cure}")


def _first_found(sector: Sector, text: str, *sorts: Sequence[Place | Spot]) -> Place | Spot | None:
    found = next(filter(None, (_matches(sector, text, places) for places in sorts)), None)
    return find_named(sector, text, "place", found) if found else None


def _all_parts(sector: Sector) -> list[Part]:
    return [part for system in sector.systems for part in parts_of(system)]


def items_of(sector: Sector) -> Iterator[Item]:
    names = names_in(sector)
    for route in sector.routes:
        start, end = names[route.start], names[route.end]
        ways = f"{start} to {end}", f"{end} to {start}", f"route/{route.end}/{route.start}"
        yield Item(route, f"route/{route.start}/{route.end}", route.name or ways[0], ways)
    for number, event in enumerate(sector.events, 1):
        yield Item(event, f"event/{number}", f"{counted(event.years_ago, 'year')} ago")
    for number, label in enumerate(sector.labels, 1):
        yield Item(label, f"label/{number}", with_names(label.text, names))
    for number, chapter in enumerate(sector.chapters, 1):
        yield Item(chapter, f"chapter/{number}", with_names(chapter.title, names))


def _matches(sector: Sector, text: str, places: Sequence[F]) -> list[F]:
    wanted = folded(text)
    cell = sector.grid.parse(wanted)

    def is_meant(place: F) -> bool:
        is_there = cell is not None and getattr(place, "at", None) == cell
        return is_there or wanted in map(folded, _names_of(place))

    # An id is what we offer to settle any doubt, so it comes first.
    exact = [place for place in places if place.id == wanted] or list(filter(is_meant, places))
    loose = plain_name(wanted)
    return exact or [place for place in places if loose in map(plain_name, _names_of(place))]


def _names_of(thing: Findable) -> Sequence[str]:
    return (thing.name, *thing.other_names) if isinstance(thing, Item) else (thing.name,)
