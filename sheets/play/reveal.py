"""Setting what the players know."""

from collections.abc import Iterable, Sequence
from typing import get_args

from sheets.model.fields import Known
from sheets.model.mentions import mentioned
from sheets.model.records import Phenomenon, Place, Sector, System
from sheets.model.setting import Job, Person
from sheets.model.tree import entities
from sheets.play.find import Findable as Named
from sheets.play.find import Part, described, parts_of, record_of
from sheets.rules.facts import chief_world
from sheets.rules.load import rules_of
from sheets.space.grid import Cell, Grid
from sheets.support.errors import note
from sheets.support.words import counted, listed, one_line

_STATES = get_args(Known)


def reveal(sector: Sector, things: Sequence[Named], known: Known) -> list[tuple[Named, Known]]:
    """Gives those that changed, each with what it was."""
    changed = []
    for each in [*things, *(_people_met(sector, things) if known != "hidden" else ())]:
        # A world with no state of its own is as well known as its system.
        thing = record_of(each)
        was: Known = thing.known or "surveyed"
        if was != known:
            thing.known = known
            changed.append((each, was))
    if known == "hidden":
        _remind_of_traces(sector, things)
    else:
        _remind(sector, things)
        _remind_of_gaps_in_offers(sector, things)
    if any(_STATES.index(known) < _STATES.index(was) for _, was in changed):
        note("Players' pages and maps that you made earlier still show what they knew then.")
    return changed


def _people_met(sector: Sector, things: Sequence[Named]) -> list[Person]:
    """To be offered a job is to meet whoever offers it, and to hear of those whom it names."""
    named = {each for job in things if isinstance(job, Job) for each in _named_by(job)}
    named -= {each.id for each in things if isinstance(each, Person)}
    people = [each for each in sector.people if each.id in named and each.known == "hidden"]
    if people:
        note("A job is revealed with its patron, and with anyone whom its offer names.")
    return people


def _named_by(job: Job) -> set[str]:
    return {job.patron, job.system, job.to, *mentioned(job.offer)}


def _remind_of_gaps_in_offers(sector: Sector, things: Sequence[Named]) -> None:
    hidden = {each.id: each for each in entities(sector) if getattr(each, "known", "") == "hidden"}
    for job in things:
        if isinstance(job, Job) and job.known != "hidden":
            gaps = [one_line(hidden[each].name) for each in sorted(_named_by(job) & hidden.keys())]
            if gaps:
                offer = f"The players have the job “{one_line(job.name)}”"
                note(f"{offer}, but it involves what is hidden: {listed(gaps)}.", id=job.id)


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
    hidden = {each.id for each in things if not isinstance(each, Part)}
    events = [each for each in sector.events if hidden.intersection(mentioned(each.text))]
    if count := sum(each.known != "hidden" for each in events):
        note(f"The players' history loses what mentions it: {counted(count, 'event')}.")
    _remind_of_gaps_in_offers(sector, [job for job in sector.jobs if hidden & _named_by(job)])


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
