"""Where the party has been since some day: its calls, and its way in words."""

from collections.abc import Iterable
from typing import NamedTuple

from sheets.space.grid import Cell
from sheets.support.words import abridged, mid_sentence, shortened
from sheets.view.findings import surveyed
from sheets.view.since import Recent
from sheets.view.types import LogView, SectorView, SystemView

_MOST_CALLS = 3
_NAME_LETTERS = 40


class Call(NamedTuple):
    system: SystemView
    day: int  # of the earliest arrival in these days
    is_first: bool  # the party had never been there


class Way(NamedTuple):
    """Names to go in a sentence. A place in open space has none."""

    start: str
    calls: str  # "Okro, Wick and 3 more"
    end: str
    is_round: bool


def days_text(view: SectorView, since: int) -> str:
    return f"Day {since:,}" if since == view.day else f"Days {since:,} to {view.day:,}"


def stops_in(log: Iterable[LogView]) -> list[Cell]:
    """Where the first leg began, and where each ended."""
    courses = [entry.course for entry in log if entry.course]
    return [courses[0][0], *(course[-1] for course in courses)] if courses else []


def calls_in(view: SectorView, recent: Recent) -> list[Call]:
    """At surveyed systems, once each. The one that was reached last is first."""
    systems = {each.at: each for each in reversed(surveyed(view.systems))}
    recent_ids = {entry.id for entry in recent.log}
    visited: set[Cell] = set()
    calls: dict[Cell, Call] = {}
    for leg in (entry for entry in view.log if entry.course):
        start, end = leg.course[0], leg.course[-1]
        visited.add(start)
        if leg.id in recent_ids and end in systems:
            calls[end] = calls.pop(end, Call(systems[end], leg.day, end not in visited))
        visited.add(end)
    return list(reversed(calls.values()))


def way_through(view: SectorView, stops: list[Cell]) -> Way:
    names = {
        cell: each.name for each in view.phenomena if each.ends for cell in (each.at, each.ends)
    }
    names |= {each.at: each.name for each in reversed(view.systems)}
    start, *between, end = (
        shortened(mid_sentence(names[cell]), _NAME_LETTERS) if cell in names else ""
        for cell in stops
    )
    others = [name for name in dict.fromkeys(between) if name not in ("", start, end)]
    return Way(start, abridged(others, _MOST_CALLS), end, is_round=stops[0] == stops[-1])


def voyage_title(view: SectorView, recent: Recent) -> str:
    """Such as `Days 4 to 9: from Tessaly to Wick, by way of Okro`."""
    days = days_text(view, recent.since)
    if stops := stops_in(recent.log):
        return f"{days}: {_way_text(way_through(view, stops))}"
    if not view.party:
        return f"{days} in {mid_sentence(view.name)}"
    here = view.party.system
    return f"{days} at {mid_sentence(here.name)}" if here else f"{days} {view.party.whereabouts}"


def _way_text(way: Way) -> str:
    start, calls, end, is_round = way
    if start and is_round:
        return f"from {start} to {calls}, and back" if calls else f"out from {start}, and back"
    if start and end:
        text = f"through {start}" if start == end else f"from {start} to {end}"
    elif start or end:
        text = f"out from {start}" if start else f"on to {end}"
    else:
        return f"by way of {calls}" if calls else "under way"
    return f"{text}, by way of {calls}" if calls else text
