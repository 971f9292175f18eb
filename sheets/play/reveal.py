"""Setting what the players know."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from sheets.model.records import Known, Phenomenon, Sector
from sheets.play.find import Part, Place
from sheets.space.grid import Cell, Grid

_STATES = get_args(Known)  # least known first


class Revealed(NamedTuple):
    place: Place | Part
    was: Known
    taken_back: bool  # the players know less of it than they did


def reveal(places: Iterable[Place | Part], known: Known) -> list[Revealed]:
    """Gives those that changed."""
    changed = []
    for place in places:
        # A world with no state of its own is as well known as its system.
        thing = place.thing if isinstance(place, Part) else place
        was = thing.known or "surveyed"
        if was != known:
            thing.known = known
            changed.append(Revealed(place, was, _STATES.index(known) < _STATES.index(was)))
    return changed


def places_within(sector: Sector, centres: Iterable[Cell], distance: int) -> list[Place]:
    """The systems, and the phenomena of which any part is, this near to one of the centres."""
    grid, cells = sector.grid, set(centres)
    places: list[Place] = [*sector.systems, *sector.phenomena]
    return [place for place in places if any(_gap(grid, cell, place) <= distance for cell in cells)]


def _gap(grid: Grid, cell: Cell, place: Place) -> float:
    if not isinstance(place, Phenomenon):
        return grid.distance(cell, place.at)
    if place.ends:
        return min(grid.distance(cell, mouth) for mouth in (place.at, place.ends))
    return grid.exact_distance(cell, place.at) - (place.radius or 0)
