"""The headline of a news-sheet, and the lines under it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from sheets.support.prose import say
from sheets.support.words import abridged, counted, listed, mid_sentence, shortened
from sheets.view.clauses import first_sentence
from sheets.view.highlights import highlights_of
from sheets.view.news_sheet.masthead import editors_words, nearest_ports
from sheets.view.since import Recent
from sheets.view.types import BodyView, LogView, Named, PlaceView, SectorView, SystemView

N = TypeVar("N", bound=Named)

_HEADLINE_LETTERS = 130
_NAME_LETTERS = 40
_MOST_CALLS = 4


class Lead(NamedTuple):
    headline: str
    standfirst: list[str]  # in lines
    spent: LogView | None = None  # news of which these say all


def lead_of(view: SectorView, recent: Recent) -> Lead:
    """The latest news that is short enough, or else the chief thing that the party has learnt."""
    key = f"{view.name} {view.day}"
    closing = editors_words(view, "no_news", key) if recent.is_empty else _contents(recent)
    standfirst = [line for line in (_voyage(view, recent), closing) if line]
    for entry in reversed(recent.news):
        opening, rest = first_sentence(entry.text)
        if 0 < len(opening) <= _HEADLINE_LETTERS:
            headline = opening.removesuffix(".")
            if len(rest) > _HEADLINE_LETTERS:
                return Lead(headline, standfirst)
            return Lead(headline, list(filter(None, (rest, *standfirst))), entry)
    topic, name = next(_topics(view, recent))
    return Lead(editors_words(view, topic, key, name=shortened(name, _NAME_LETTERS)), standfirst)


def surveys_in(view: SectorView, recent: Recent) -> list[SystemView]:
    """Ports first, and bare stars last."""
    surveyed = latest_first(view, [each for each in recent.systems if each.has_sheet])
    return sorted(surveyed, key=lambda each: (not each.is_port, not has_sights(each)))


def latest_first(view: SectorView, things: Iterable[N]) -> list[N]:
    """Of those that were revealed on one day, the nearest to the party is first."""

    def order(thing: Named) -> tuple[int, float]:
        place = thing if isinstance(thing, PlaceView) else getattr(thing, "system", None)
        away = view.grid.exact_distance(view.party.at, place.at) if view.party and place else 0
        return -(thing.revealed or 0), away

    return sorted(things, key=order)


def has_sights(system: SystemView) -> bool:
    """A bare star is worth neither a headline nor a large picture."""
    return system.is_port or bool(system.bodies)


def ports_of_call(view: SectorView, recent: Recent) -> list[SystemView]:
    """Those that the party reached, but knew well already. The latest is first."""
    ports = {each.at: each for each in view.systems if each.is_port and each.has_sheet}
    ends = dict.fromkeys(entry.course[-1] for entry in reversed(recent.log) if entry.course)
    return [ports[cell] for cell in ends if cell in ports and ports[cell] not in recent.systems]


def best_world(view: SectorView, system: SystemView) -> BodyView | None:
    highlights = highlights_of(replace(view, systems=[system]), 1)
    return system.chief_world or next((each.body for each in highlights), None)


def _topics(view: SectorView, recent: Recent) -> Iterator[tuple[str, str]]:
    """What a headline could be about, best first: a macro, and the name to give it."""
    reached = {entry.course[-1] for entry in recent.log if entry.course}
    surveys = surveys_in(view, recent)
    for system in filter(has_sights, surveys):
        is_landfall = system.is_port and system.at in reached
        yield "landfall" if is_landfall else "surveyed", mid_sentence(system.name)
    yield from ((job.outcome, job.name) for job in recent.jobs if job.outcome)
    if reached and view.party:
        here = view.party.system
        yield ("arrived", mid_sentence(here.name)) if here else ("under_way", "")
    for surveyed in (*(part.thing for part in recent.parts), *surveys):
        yield "surveyed", mid_sentence(surveyed.name)
    for place in (*recent.phenomena, *recent.systems):
        yield "charted", mid_sentence(place.name)
    yield from (("offered", job.name) for job in recent.jobs)
    for named in (*recent.factions, *recent.people):
        yield "talked_of", mid_sentence(named.name)
    for route in recent.routes:
        yield "charted", mid_sentence(route.name or f"a route to {route.end.name}")
    if recent.events:
        yield "recalled", ""
    home = next(iter(nearest_ports(view)), view)
    yield "quiet" if recent.is_empty else "reported", mid_sentence(home.name)


def _voyage(view: SectorView, recent: Recent) -> str:
    if not view.party:
        return ""
    names = {each.at: shortened(mid_sentence(each.name), _NAME_LETTERS) for each in view.systems}
    courses = [entry.course for entry in recent.log if entry.course]
    start = courses[0][0] if courses else None
    ends = dict.fromkeys(course[-1] for course in courses)
    calls = [names[cell] for cell in ends if cell in names and cell not in (start, view.party.at)]
    return say(
        "news",
        "voyage",
        start=names.get(start, "") if start else "",
        calls=abridged(calls, _MOST_CALLS),
        is_back=start == view.party.at,
        whereabouts=view.party.whereabouts,
    )


def _contents(recent: Recent) -> str:
    surveys = sum(each.has_sheet for each in recent.systems)
    charted = len(recent.systems) - surveys + len(recent.phenomena) + len(recent.routes)
    tallies = [
        (surveys + len(recent.parts), "survey", ""),
        (charted, "addition to the chart", "additions to the chart"),
        (len(recent.people), "new face", ""),
        (len(recent.jobs), "job", ""),
    ]
    contents = [counted(*tally) for tally in tallies if tally[0]]
    return f"Since day {recent.since:,}: {listed(contents)}." if contents else ""
