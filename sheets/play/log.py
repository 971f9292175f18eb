"""The entries that a trip writes in the log. The public ones say only what the crew saw."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from sheets.generator.encounters import LOG_PREFIX
from sheets.model.mentions import mention
from sheets.model.play import LogEntry
from sheets.model.records import Phenomenon, Sector
from sheets.play.find import Spot
from sheets.play.knowledge import knows_mouth
from sheets.play.legs import Stop, stop_at, way_of
from sheets.play.travel import Flown, TripResult
from sheets.space.grid import Cell
from sheets.support.words import capitalised, counted, listed, one_line


def log_trip(sector: Sector, result: TripResult, first_new: int) -> None:
    """`first_new` is how long the log was before the trip, whose days may have added to it."""
    entries = [entry for each in result.flown for entry in _entries(sector, each)]
    sector.log[first_new:] = sorted([*sector.log[first_new:], *entries], key=lambda each: each.day)


def log_placing(sector: Sector, stop: Stop, sighted: list[Stop]) -> None:
    sentences = [f"The party is at {_name(stop)}.", _charted(s for s in sighted if s != stop)]
    sector.log.append(LogEntry(day=sector.header.day, text=" ".join(filter(None, sentences))))


def _entries(sector: Sector, flown: Flown) -> Iterator[LogEntry]:
    watches, leg = flown.watches, flown.stage.leg
    for watch in watches:
        if watch.encounter:
            yield LogEntry(day=watch.date, known="hidden", text=LOG_PREFIX + watch.encounter)
    if sector.pace.jump and not flown.stage.is_finished:
        if not flown.stage.first:
            text = f"Jumped from {_name(leg.start)}, bound for {_name(leg.end)}."
            yield LogEntry(day=watches[0].date - 1, text=text)
        return
    weather = [
        f"{capitalised(one_line(event.activity.label))} at {mention(event.system.id)}."
        for watch in watches
        for event in watch.weather
        if event.activity
    ]
    sighted = (stop for watch in watches for stop in watch.sighted if stop != leg.end)
    sentences = [_flight(sector, flown), *dict.fromkeys(weather), _charted(sighted)]
    text = " ".join(filter(None, sentences))
    yield LogEntry(day=watches[-1].date, text=text, course=_course(flown))


def _course(flown: Flown) -> list[Cell]:
    leg, cells = flown.stage.leg, [watch.day.at for watch in flown.watches]
    if isinstance(leg.by, Phenomenon) or flown.start == flown.end:
        return []
    passed = takewhile(lambda cell: cell != flown.end, cells)
    bends = (cell for cell in passed if cell in leg.via)
    return list(dict.fromkeys([flown.start, *bends, flown.end]))


def _flight(sector: Sector, flown: Flown) -> str:
    leg, is_finished = flown.stage.leg, flown.stage.is_finished
    if isinstance(leg.by, Phenomenon):
        mouths = " to ".join(map(sector.grid.label, (flown.start, flown.end)))
        return f"Went through {mention(leg.by.id)}, from {mouths}."
    start, end = (_name(stop_at(sector, cell)) for cell in (flown.start, flown.end))
    if is_finished and not isinstance(leg.end, Spot):
        end = _name(leg.end)
    areas = dict.fromkeys(area.id for watch in flown.watches for area in watch.day.inside)
    others = listed([mention(each) for each in areas if each != leg.end.id])
    if sector.pace.jump:
        inside = others and f", inside {others}"
        return f"Came out of jump at {end}{inside}, {counted(leg.days, 'day')} from {start}."
    way = f"{counted(len(flown.watches), 'day')} {way_of(sector, leg.by)}"
    way += f", through {others}" if others else ""
    if is_finished:
        return f"Reached {end} from {start}, after {way}."
    stopped = f", as far as {end}" if flown.end != flown.start else ""
    return f"Flew from {start} towards {_name(leg.end)}{stopped}: {way}."


def _charted(stops: Iterable[Stop]) -> str:
    names = list(map(_name, stops))
    return f"Charted {listed(names)}." if names else ""


def _name(stop: Stop) -> str:
    if not isinstance(stop, Spot):
        return mention(stop.id)
    if stop.link and knows_mouth(stop.link, stop):
        return f"the mouth of {mention(stop.link.id)} at {stop.label}"
    return stop.label
