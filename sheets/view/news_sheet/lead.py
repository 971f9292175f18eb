"""The headline of a news-sheet, and the lines under it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from sheets.support.prose import say
from sheets.support.words import mid_sentence, shortened
from sheets.view.clauses import first_sentence
from sheets.view.findings import charted, discoveries, surveyed, tally
from sheets.view.highlights import highlights_of
from sheets.view.news_sheet.masthead import editors_words, home_port
from sheets.view.since import Recent
from sheets.view.types import BodyView, LogView, Named, PlaceView, SectorView, SystemView
from sheets.view.voyage import calls_in, stops_in, way_through

N = TypeVar("N", bound=Named)

_HEADLINE_LETTERS = 130
_NAME_LETTERS = 40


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
    systems = latest_first(view, surveyed(recent.systems))
    return sorted(systems, key=lambda each: (not each.is_port, not has_sights(each)))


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


def ports_of_call(view: SectorView, recent: Recent) -> tuple[list[SystemView], list[SystemView]]:
    """Of the ports with no new survey: first calls, and then returns. The latest lead."""
    calls = [each for each in calls_in(view, recent) if each.system.is_port]
    calls = [each for each in calls if each.system not in recent.systems]
    firsts = [each.system for each in calls if each.is_first]
    return firsts, [each.system for each in calls if not each.is_first]


def best_world(view: SectorView, system: SystemView) -> BodyView | None:
    highlights = highlights_of(replace(view, systems=[system]), 1)
    return system.chief_world or next((each.body for each in highlights), None)


def _topics(view: SectorView, recent: Recent) -> Iterator[tuple[str, str]]:
    """What a headline could be about, best first: a macro, and the name to give it."""
    reached = stops_in(recent.log)[1:]
    surveys = surveys_in(view, recent)
    for system in filter(has_sights, surveys):
        is_landfall = system.is_port and system.at in reached
        yield "landfall" if is_landfall else "surveyed", mid_sentence(system.name)
    yield from ((job.outcome, job.name) for job in recent.jobs if job.outcome)
    if reached and view.party:
        here = view.party.system
        yield ("arrived", mid_sentence(here.name)) if here else ("under_way", "")
    for place in (*surveyed(recent.phenomena), *surveys):
        yield "surveyed", mid_sentence(place.name)
    yield from (("talked_of", mid_sentence(part.thing.name)) for part in discoveries(recent))
    for place in charted((*recent.phenomena, *recent.systems)):
        yield "charted", mid_sentence(place.name)
    yield from (("offered", job.name) for job in recent.jobs)
    for named in (*recent.factions, *recent.people):
        yield "talked_of", mid_sentence(named.name)
    for route in recent.routes:
        yield "charted", mid_sentence(route.name or f"a route to {route.end.name}")
    if recent.events:
        yield "recalled", ""
    home = home_port(view) or view
    yield "quiet" if recent.is_empty else "reported", mid_sentence(home.name)


def _voyage(view: SectorView, recent: Recent) -> str:
    party = view.party
    if not party:
        return ""
    stops = stops_in(recent.log)
    way = way_through(view, [*stops, party.at]) if stops else None
    is_back = bool(way and way.is_round and party.system)
    return say("news", "voyage", way=way, is_back=is_back, whereabouts=party.whereabouts)


def _contents(recent: Recent) -> str:
    counts = tally(recent)
    return f"Since day {recent.since:,}: {counts}." if counts else ""
