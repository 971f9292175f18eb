"""What a post about one game night tells, besides its log and its places."""

from collections.abc import Sequence

from sheets.documents.blog.pictures import Pictures
from sheets.documents.blog.setting import parts_of
from sheets.documents.blog.variables import Night
from sheets.support.words import capitalised
from sheets.view.entries import places, play, port, situation
from sheets.view.entries.parts import Part, with_content
from sheets.view.entries.phrases import Fact, joined, phrase_of, ref
from sheets.view.findings import charted, discoveries, surveyed
from sheets.view.since import Recent
from sheets.view.types import (
    EventView,
    LogView,
    PartView,
    Phrase,
    RouteView,
    SectorView,
    SystemView,
)
from sheets.view.voyage import calls_in
from sheets.view.wording import distance_text


def night_of(view: SectorView, recent: Recent, pictures: Pictures) -> Night:
    news = Part("News", [_news_fact(view, each) for each in recent.news])
    return Night(
        campaign=view.title,
        occasions=_occasions(view, recent),
        news=parts_of(with_content([news]), pictures),
        learnt=parts_of(
            with_content(_learnt(view, recent, pictures.scope.with_diagrams)), pictures
        ),
    )


def _occasions(view: SectorView, recent: Recent) -> dict[str, str]:
    firsts = [each for each in calls_in(view, recent) if each.is_first]
    calls = {each.system.key: f"Reached on day {each.day:,}" for each in firsts}
    return calls | {
        each.key: f"{capitalised(each.known)} on day {each.revealed:,}" for each in recent.systems
    }


def _learnt(view: SectorView, recent: Recent, surveys: Sequence[SystemView]) -> list[Part]:
    worlds = [places.part_entry(view, each) for each in _told_nowhere_else(recent, surveys)]
    met, heard_of = surveyed(recent.people), charted(recent.people)
    powers = [situation.faction_entry(view, each) for each in recent.factions]
    return [
        Part("Discoveries", entries=worlds),
        Part("People met", entries=[port.person_entry(view, each) for each in met]),
        Part("People heard of", entries=[port.person_entry(view, each) for each in heard_of]),
        Part("Jobs", entries=[port.job_entry(view, each) for each in recent.jobs]),
        Part("Powers", entries=powers),
        _routes(view, recent.routes),
        Part("History", [_event_fact(view, each) for each in recent.events]),
    ]


def _told_nowhere_else(recent: Recent, surveys: Sequence[SystemView]) -> list[PartView]:
    """A world comes with its system's survey."""
    told = {world.id for system in surveys for world in system.bodies}
    return [part for part in discoveries(recent) if part.thing.id not in told]


def _news_fact(view: SectorView, entry: LogView) -> Fact:
    """The heading has said that it is news."""
    fact = play.log_fact(view, entry)
    return fact if fact.secret else fact._replace(phrase=phrase_of(view, entry.text))


def _event_fact(view: SectorView, event: EventView) -> Fact:
    entry = situation.event_entry(view, event)
    return entry.facts[0]._replace(label=entry.name)


def _routes(view: SectorView, routes: Sequence[RouteView]) -> Part:
    """Those that have no words of their own share a sentence."""
    plain: list[Phrase] = [
        [ref(each.start), " to ", ref(each.end), f" ({distance_text(view, each.length)})"]
        for each in routes
        if not places.route_entries(view, [each])
    ]
    facts = [Fact("", ["New on the chart: ", *joined(plain, ", "), "."])] if plain else []
    return Part("Routes", facts, places.route_entries(view, routes))
