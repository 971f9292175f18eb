"""Setting what the players know."""

from collections.abc import Iterable, Iterator, Sequence

from sheets.model.fields import Known
from sheets.model.mentions import mentioned
from sheets.model.records import Label, Phenomenon, Place, Route, Sector, System
from sheets.model.setting import ACQUAINTANCE, Event, Job, Person, Region, Thread
from sheets.play.find import (
    Findable,
    Part,
    Spot,
    described,
    items_of,
    mouths_in,
    mouths_of,
    parts_of,
    record_of,
)
from sheets.play.knowledge import (
    hidden_names,
    is_more,
    is_uncharted,
    set_known,
    set_link_known,
    set_mouth_known,
    set_part_known,
)
from sheets.rules.facts import chief_world
from sheets.rules.load import rules_of
from sheets.space.grid import Cell, Grid, Window
from sheets.support.errors import SheetsError, note
from sheets.support.terms import advice, command
from sheets.support.words import counted, listed, one_line


def reveal(
    sector: Sector, things: Sequence[Findable], known: Known
) -> list[tuple[Findable, Known]]:
    """Gives those that changed, each with what it was."""
    changed = []
    states: list[tuple[Findable, Known]] = [(each, known) for each in things]
    if known != "hidden":
        states += _introductions(sector, things)
        states += [(world, known) for world in _worlds_of(things)]
    for each, state in states:
        if was := _set(sector, each, state):
            changed.append((each, was))
    if known == "hidden":
        _remind_of_traces(sector, things)
        _remind_of_log(sector, things)
    else:
        _chart_systems_of(sector, things)
        _remind_of_held_back(sector, things)
        _remind_of_gaps(sector, things)
    if any(is_more(was, known) for _, was in changed):
        note("Players' pages and maps that you made earlier still show what they knew then.")
    return changed


def _set(sector: Sector, thing: Findable, known: Known) -> Known | None:
    day = sector.header.day
    match thing:
        case Thread() | Region():
            raise SheetsError(
                f"{described(sector, thing)} is the referee's: the players never see threads or "
                f"regions. Tell them what they have learnt with {command('log')}."
            )
        case Part():
            return set_part_known(thing, known, day)
        case Spot(link=Phenomenon() as link):
            return set_mouth_known(link, thing, known, day)
        case Phenomenon():
            return set_link_known(thing, known, day)
    return set_known(record_of(thing), known, day)


def _worlds_of(things: Sequence[Findable]) -> list[Part]:
    """In a system that isn't surveyed, a moon or station can't be known without its world."""
    parts = [each for each in things if isinstance(each, Part) and each.system.known != "surveyed"]
    return [
        world
        for part in parts
        for world in parts_of(part.system)
        if any(part.thing is feature for feature in getattr(world.thing, "features", ()))
    ]


def _chart_systems_of(sector: Sector, things: Sequence[Findable]) -> None:
    for system in (each.system for each in things if isinstance(each, Part)):
        if system.known == "hidden":
            set_known(system, "charted", sector.header.day)
            note(f"{described(sector, system)} was hidden, and is now charted.", id=system.id)


def _introductions(sector: Sector, things: Sequence[Findable]) -> Iterator[tuple[Person, Known]]:
    """To be offered a job is to meet whoever offers it, and to hear of those whom it names."""
    jobs = [each for each in things if isinstance(each, Job)]
    patrons = {job.patron for job in jobs}
    named = {each for job in jobs for each in _named_by(job)}
    named -= {each.id for each in things if isinstance(each, Person)}
    for person in (each for each in sector.people if each.id in named):
        state: Known = "surveyed" if person.id in patrons else "charted"
        if is_more(state, person.known):
            note(f"With the job, the players have {ACQUAINTANCE[state]} {one_line(person.name)}.")
            yield person, state


def _named_by(job: Job) -> set[str]:
    return {job.patron, job.system, job.to, *mentioned(job.offer)}


def _remind_of_gaps(sector: Sector, things: Sequence[Findable]) -> None:
    """In jobs, routes and events that involve something hidden."""
    hidden = hidden_names(sector)
    for thing in things:
        match record := record_of(thing):
            case Job(name=name):
                needs = _named_by(record)
                text = (
                    f"The players have the job “{one_line(name)}”, but it involves what is hidden"
                )
            case Route(start=start, end=end):
                needs, text = {start, end}, "The players see no route to what is hidden"
            case Event(text=words):
                needs = set(mentioned(words))
                text = "The players' history leaves out an event that mentions what is hidden"
            case _:
                continue
        gaps = [one_line(hidden[each]) for each in sorted(needs & hidden.keys())]
        if gaps and record.known != "hidden":
            note(f"{text}: {listed(gaps)}.", id=getattr(record, "id", ""))


def _remind_of_traces(sector: Sector, things: Sequence[Findable]) -> None:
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
    _remind_of_gaps(sector, [job for job in sector.jobs if hidden & _named_by(job)])


def _remind_of_log(sector: Sector, things: Sequence[Findable]) -> None:
    records = [record_of(each) for each in things if not isinstance(each, Part)]
    ids = {getattr(each, "id", "") for each in records}
    names = [each.name.removeprefix("The ") for each in records if isinstance(each, Route)]
    count = sum(
        not ids.isdisjoint(mentioned(entry.text)) or any(n and n in entry.text for n in names)
        for entry in sector.log
        if entry.known != "hidden" and not entry.news
    )
    if count:
        entries = counted(count, "entry", "entries")
        them = advice("their [[log]] tables", "them in the log")
        note(
            f"The players' log and trail still tell of it, in {entries}. "
            f"To take those too, hide or delete {them}."
        )


def places_within(sector: Sector, centres: Iterable[Cell], distance: int) -> list[Place]:
    """The systems, and the phenomena of which any part is, this near to one of the centres."""
    grid, cells = sector.grid, set(centres)
    places = sector.places
    return [place for place in places if any(_gap(grid, cell, place) <= distance for cell in cells)]


def things_in(sector: Sector, block: Window, known: Known) -> list[Findable]:
    """Those in a block that are to become so well known. Charting takes no survey away."""
    areas = [each for each in sector.phenomena if each.radius is not None]
    places: list[Place | Spot] = [*sector.systems, *areas, *mouths_in(sector)]
    things: list[Findable] = [
        each
        for each in places
        if block.holds(each.at) and (known != "charted" or is_uncharted(each))
    ]
    for item in items_of(sector):
        if isinstance(label := item.thing, Label) and block.holds(label.at):
            things += [item] if "hidden" in (known, label.known) else []
    return things


def _gap(grid: Grid, cell: Cell, place: Place) -> float:
    if not isinstance(place, Phenomenon):
        return grid.distance(cell, place.at)
    if place.ends:
        return min(grid.distance(cell, mouth) for mouth in (place.at, place.ends))
    return grid.exact_distance(cell, place.at) - (place.radius or 0)


def _remind_of_held_back(sector: Sector, places: Sequence[Findable]) -> None:
    """Of what the players still won't see, although the referee may think that they will."""
    systems = {place.id: place for place in places if isinstance(place, System)}
    for system in systems.values():
        for part in parts_of(system):
            if system.known == "surveyed" and part.thing.known == "hidden":
                how = advice("by name", "with its own “The players know” switch")
                text = f"Held back until you reveal it {how}: {described(sector, part)}."
                note(text, id=system.id)
    match places:
        case [Phenomenon() as link] if len(mouths := mouths_of(sector, link)) > 1:
            cure = advice(
                f"To name one alone, write it like {mouths[0].id}.",
                "To keep one from them, choose it as the hidden mouth.",
            )
            note(f"The players have both mouths. {cure}")
    routes = sum(
        route.known == "hidden" and (route.start in systems or route.end in systems)
        for route in sector.routes
    )
    if routes:
        cure = advice(
            "Name one as “this system to that”.", "Each has its own “The players know” switch."
        )
        note(f"Still hidden: {counted(routes, 'route')}. {cure}")
