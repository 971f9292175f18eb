"""The setting under plain headings, in reading order, for outputs that have no pages."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sheets.model.records import Chapter, Label
from sheets.support.words import capitalised
from sheets.view.entries import places, play, port, situation
from sheets.view.entries.phrases import Entry, Fact, joined, phrase_of
from sheets.view.involved import without_sheets
from sheets.view.party import has_begun
from sheets.view.subjects import Subject
from sheets.view.types import (
    EventView,
    FactionView,
    GoodView,
    JobView,
    LogView,
    PartView,
    PersonView,
    PhenomenonView,
    RegionView,
    RouteView,
    SectorView,
    SystemView,
    ThreadView,
)

_ENTRY_MAKERS: dict[type, Callable[[SectorView, Any], Entry]] = {
    PartView: places.part_entry,
    PhenomenonView: places.phenomenon_entry,
    RouteView: places.route_entry,
    Label: places.own_words_entry,
    Chapter: places.own_words_entry,
    EventView: situation.event_entry,
    RegionView: situation.region_entry,
    FactionView: situation.faction_entry,
    ThreadView: situation.thread_entry,
    PersonView: port.person_entry,
    JobView: port.job_entry,
}


class Part(NamedTuple):
    title: str
    facts: Sequence[Fact] = ()
    entries: Sequence[Entry] = ()


def sector_parts(view: SectorView) -> list[Part]:
    """For an output that says no more of a system without a sheet than its name and stars."""
    worlds = Part("Worlds elsewhere", entries=places.known_part_entries(view, view.systems))
    routes = Part("Named routes", entries=places.route_entries(view, view.routes))
    return with_content([*setting_parts(view), worlds, routes])


def setting_parts(view: SectorView) -> list[Part]:
    parts = [
        Part("Where things stand", play.standing_facts(view) if has_begun(view) else []),
        _prose(view, "As play began" if has_begun(view) else "How things stand", view.situation),
        _prose(view, "The first night", view.first_night),
    ]
    for region in view.regions:
        parts += _region_parts(view, region)
    people = [port.person_entry(view, each) for each in without_sheets(view.people)]
    jobs = [port.job_entry(view, each) for each in without_sheets(view.jobs)]
    parts += [Part("People elsewhere", entries=people), Part("Jobs elsewhere", entries=jobs)]
    return with_content(parts)


def log_parts(view: SectorView) -> list[Part]:
    return with_content([Part("The log", [play.log_fact(view, each) for each in view.log])])


def day_parts(view: SectorView, log: Iterable[LogView]) -> list[Part]:
    """The log as a story: a part for each day that has entries."""
    facts = (play.log_fact(view, entry) for entry in log)
    return [
        Part(day, [fact._replace(label="") for fact in of_the_day])
        for day, of_the_day in groupby(facts, key=lambda fact: fact.label)
    ]


def system_parts(view: SectorView, system: SystemView) -> list[Part]:
    parts = [
        _prose(view, "Arrival", system.arrival),
        Part("Known here", entries=places.known_part_entries(view, [system])),
        Part("In port", port.port_facts(view, system)),
        Part("People", entries=[port.person_entry(view, each, system) for each in system.people]),
        Part("Jobs", entries=[port.job_entry(view, each, system) for each in system.jobs]),
        Part("Leads", port.lead_facts(view, system)),
        Part("Places", entries=[port.location_entry(view, each) for each in system.locations]),
        Part(f"Encounters, d{len(system.encounters)}", port.encounter_facts(view, system)),
        Part("Market, in credits a ton", [_good(view, each) for each in system.goods]),
    ]
    return with_content(parts)


def rumour_parts(view: SectorView) -> list[Part]:
    parts = []
    for region in view.regions:
        rumours = [situation.rumour_fact(view, *each) for each in enumerate(region.rumours, 1)]
        parts.append(Part(_in_region("Rumours", region), rumours))
    return with_content(parts)


def entry_of(view: SectorView, subject: Subject) -> Entry:
    """Of anything but a system."""
    return _ENTRY_MAKERS[type(subject)](view, subject)


def _in_region(title: str, region: RegionView) -> str:
    return f"{region.name}: {title.lower()}" if region.name else title


def _region_parts(view: SectorView, region: RegionView) -> list[Part]:
    events = [situation.event_fact(view, each) for each in region.events]
    factions = [situation.faction_entry(view, each) for each in region.factions]
    threads = [situation.thread_entry(view, each) for each in region.threads]
    return [
        _prose(view, region.name, region.situation),
        Part(_in_region("History, in years ago", region), events),
        Part(_in_region("Powers", region), entries=factions),
        Part(_in_region("Threads", region), entries=threads),
    ]


def _good(view: SectorView, good: GoodView) -> Fact:
    offer = [f"{capitalised(good.name)} at {good.price:,}"]
    return Fact(good.side.title(), joined([offer, port.deal_phrase(view, good)], "; "))


def _prose(view: SectorView, title: str, text: str) -> Part:
    return Part(title, [Fact("", phrase_of(view, text))] if text else [])


def with_content(parts: list[Part]) -> list[Part]:
    return [part for part in parts if part.facts or part.entries]
