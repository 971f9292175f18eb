"""What each kind of card says."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sheets.support.words import capitalised, shortened
from sheets.view.entries import places, port, situation
from sheets.view.entries.phrases import Entry, Fact, facts_of, plain
from sheets.view.pilot_notices import on_offer
from sheets.view.pilotage import inhabitants
from sheets.view.types import (
    BodyView,
    FactionView,
    Hazard,
    JobView,
    PartView,
    PersonView,
    PhenomenonView,
    SectorView,
    SystemView,
)
from sheets.view.wording import danger_of, distance_text, known_word, weather_state

CardSubject = PartView | SystemView | PersonView | JobView | FactionView | PhenomenonView

_DOT = "\u00a0· "
_MOST_LISTED = 5
_ABOUT_LETTERS = 200


class Card(NamedTuple):
    subject: CardSubject
    kind: str
    name: str
    about: str  # a line under the name
    facts: Sequence[Fact]  # the most needed first; one without a label opens the card
    extras: Sequence[Fact]  # for any room that is left, and never missed
    known: str  # what the players know of it, for the referee


def card_of(view: SectorView, subject: CardSubject) -> Card:
    extras: list[Fact] = []
    match subject:
        case PartView(thing=BodyView()):
            kind, entry = "World", _world_entry(view, subject)
        case PartView():
            kind, entry = "Place", places.part_entry(view, subject)
        case SystemView():
            kind, entry = "System", _system_entry(view, subject)
            extras = _system_extras(view, subject)
        case PersonView():
            kind, entry = "Person", _opened_by(port.MANNER, port.person_entry(view, subject))
            extras = _list("Jobs", [job.name for job in on_offer(view) if job.patron is subject])
        case JobView():
            kind, entry = "Job", _job_entry(view, subject)
        case FactionView():
            kind, entry = "Faction", situation.faction_entry(view, subject)
        case PhenomenonView():
            kind, entry = "Phenomenon", places.phenomenon_entry(view, subject)
    about = shortened(_DOT.join(map(plain, entry.about)), _ABOUT_LETTERS)
    facts = sorted(entry.facts, key=_need)
    known = known_word(subject, entry.known)
    if known == "hidden" and isinstance(subject, PersonView | JobView):
        known = f"not yet {known_word(subject, 'surveyed')}"
    return Card(subject, kind, entry.name, capitalised(about), facts, extras, known)


def places_of(view: SectorView, job: JobView) -> list[SystemView]:
    """The players aren't told where it leads, so they go by the places that its offer names."""
    others = (each for each in view.systems if each is not job.system and each.name in job.offer)
    named = [each for each in others if _stands_alone(each.name, job.offer)]
    return list(dict.fromkeys(filter(None, (job.system, job.to, *named))))[:_MOST_LISTED]


def _stands_alone(name: str, text: str) -> bool:
    """And not as the start of a longer name, such as a power's."""
    return bool(re.search(rf"\b{re.escape(name)}\b(?! [A-Z])", text))


def _need(fact: Fact) -> tuple[bool, bool]:
    """The opening words, and then what the referee wrote or must keep back."""
    return bool(fact.label), not (fact.secret or fact.label == "Notes")


def _world_entry(view: SectorView, world: PartView) -> Entry:
    """A port's opens with the words to read aloud."""
    entry, system = places.part_entry(view, world), world.system
    if world.thing is not system.port_world:
        return entry
    facts = list(entry.facts)
    if system.arrival:
        facts = [fact._replace(label=fact.label or "Survey") for fact in facts]
    rule = [fact for fact in port.port_facts(view, system) if fact.label == "Rule"]
    return entry._replace(facts=[*facts_of(view, {"": system.arrival}), *facts, *rule])


def _job_entry(view: SectorView, job: JobView) -> Entry:
    """Its pay and its outcome are set apart from its other words."""
    return _opened_by("Offer", port.job_entry(view, replace(job, pay=None, outcome=None)))


def _opened_by(label: str, entry: Entry) -> Entry:
    facts = [fact._replace(label="") if fact.label == label else fact for fact in entry.facts]
    return entry._replace(facts=facts)


def _system_entry(view: SectorView, system: SystemView) -> Entry:
    secrets = {"Secret": system.secret, "Situation": system.situation, "Hook": system.hook}
    facts = [
        *facts_of(view, {"": _opening(system), "Notes": system.notes}),
        *facts_of(view, secrets, secret=True),
        *port.lead_facts(view, system),
        *_list("Known", [part.name for part in system.known_parts]),
        *_list("Hazards", [_hazard(view, each) for each in system.hazards], "\n"),
    ]
    known = system.known if view.for_referee else ""
    return Entry(system.name, port.standing(system), facts, known, system)


def _opening(system: SystemView) -> str:
    """The words to read aloud are on the card of the port's world, if it has one."""
    if not system.has_sheet:
        return "Charted, but not yet surveyed."
    if system.port_world:
        return inhabitants(system)
    return system.arrival or system.summary


def _hazard(view: SectorView, hazard: Hazard) -> str:
    name, danger = hazard.phenomenon.name, danger_of(hazard)
    where = f"{distance_text(view, hazard.distance)} off" if hazard.distance else "here"
    return f"{name}, {where}: {danger}" if danger else f"{name}, {where}"


def _system_extras(view: SectorView, system: SystemView) -> list[Fact]:
    stars = [] if system.is_port else [star.description for star in system.stars]
    near = [
        f"{each.system.name}\u00a0{distance_text(view, each.distance)}"
        for each in system.neighbours
    ]
    weather = weather_state(system) if system.weather else ""
    return [
        *_list("People", [person.name for person in system.people]),
        *_list("Jobs", [job.name for job in system.jobs if not job.outcome]),
        *facts_of(view, {"Fuel": system.fuel, "Services": system.services, "Law": system.law}),
        *_list("Stars" if len(stars) > 1 else "Star", stars),
        *facts_of(view, {"Weather": weather}),
        *_list("Near", near),
    ]


def _list(label: str, items: list[str], separator: str = _DOT) -> list[Fact]:
    if len(items) > _MOST_LISTED:
        items = [*items[: _MOST_LISTED - 1], f"{len(items) - _MOST_LISTED + 1:,} more"]
    return [Fact(label, [separator.join(items)])] if items else []
