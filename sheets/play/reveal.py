"""Setting what the players know."""

from collections.abc import Iterable, Sequence
from typing import get_args

from sheets.model.fields import Known
from sheets.model.records import Phenomenon, Place, Sector, System
from sheets.model.setting import Job, Person
from sheets.play.find import Named, Part, described, parts_of
from sheets.rules.facts import chief_world
from sheets.rules.load import rules_of
from sheets.space.grid import Cell, Grid
from sheets.support.errors import note
from sheets.support.words import counted, one_line

_STATES = get_args(Known)


def reveal(sector: Sector, things: Sequence[Named], known: Known) -> list[tuple[Named, Known]]:
    """Gives those that changed, each with what it was."""
    changed = []
    for each in [*things, *(_patrons(sector, things) if known != "hidden" else ())]:
        # A world with no state of its own is as well known as its system.
        thing = each.thing if isinstance(each, Part) else each
        was = thing.known or "surveyed"
        if was != known:
            thing.known = known
            changed.append((each, was))
    if known == "hidden":
        _remind_of_traces(sector, things)
    else:
        _remind(sector, things)
    if any(_STATES.index(known) < _STATES.index(was) for _, was in changed):
        note("Players' pages and maps that you made earlier still show what they knew then.")
    return changed


def _patrons(sector: Sector, things: Sequence[Named]) -> list[Person]:
    """To be offered a job is to meet whoever offers it."""
    patrons = {job.patron for job in things if isinstance(job, Job)}
    return [each for each in sector.people if each.id in patrons and each.known == "hidden"]


def _remind_of_traces(sector: Sector, things: Sequence[Named]) -> None:
    for part in (each for each in things if isinstance(each, Part)):
        if part.system.arrival and part.thing is chief_world(rules_of(sector), part.system):
            text = "The players still have its port. To take that too, make its system charted."
            note(text, id=part.system.id)
    capitals = {each.id: each for each in things if isinstance(each, System)}
    for faction in sector.factions:
        capital = capitals.get(faction.capital)
        if capital and faction.known != "hidden" and capital.name in faction.name:
            text = f"The players still know of {one_line(faction.name)}, which is named after it."
            note(text, id=capital.id)


def places_within(sector: Sector, centres: Iterable[Cell], distance: int) -> list[Place]:
    """The systems, and the phenomena of which any part is, this near to one of the centres."""
    grid, cells = sector.grid, set(centres)
    places = sector.places
    return [place for place in places if any(_gap(grid, cell, place) <= distance for cell in cells)]


def _gap(grid: Grid, cell: Cell, place: Place) -> float:
    if not isinstance(place, Phenomenon):
        return grid.distance(cell, place.at)
    if place.ends:
        return min(grid.distance(cell, mouth) for mouth in (place.at, place.ends))
    return grid.exact_distance(cell, place.at) - (place.radius or 0)


def _remind(sector: Sector, places: Sequence[Named]) -> None:
    """Of what the players still won't see, although the referee may think that they will."""
    systems = {place.id: place for place in places if isinstance(place, System)}
    for system in systems.values():
        for part in parts_of(system):
            if system.known == "surveyed" and part.thing.known == "hidden":
                text = f"Held back until you reveal it by name: {described(sector, part)}."
                note(text, id=system.id)
    routes = sum(
        route.known == "hidden" and (route.start in systems or route.end in systems)
        for route in sector.routes
    )
    if routes:
        note(f"Still hidden: {counted(routes, 'route')}. A route's `known` is set in the file.")
    owners = {place.system.id: place.system for place in places if isinstance(place, Part)}
    for system in owners.values():
        if system.known != "surveyed":
            where = described(sector, system)
            text = f"The players see no worlds of {where} until you reveal the system too."
            note(text, id=system.id, key="known")
