"""What each kind of card says."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sheets.support.words import capitalised, shortened
from sheets.view.entries import places, port, situation
from sheets.view.entries.phrases import Entry, Fact, facts_of, plain
from sheets.view.pilotage import inhabitants
from sheets.view.types import (
    BodyView,
    FactionView,
    JobView,
    PartView,
    PersonView,
    PhenomenonView,
    SectorView,
    SystemView,
)
from sheets.view.wording import danger_of, distance_text, weather_state

CardSubject = PartView | SystemView | PersonView | JobView | FactionView | PhenomenonView

_MOST_LISTED = 5
_ABOUT_LETTERS = 80  # in each phrase under a name


class Card(NamedTuple):
    subject: CardSubject
    kind: str
    name: str
    about: str  # a line under the name
    facts: Sequence[Fact]  # the most needed first; one without a label opens the card
    known: str  # what the players know of it, for the referee


def card_of(view: SectorView, subject: CardSubject) -> Card:
    match subject:
        case PartView(thing=BodyView()):
            kind, entry = "World", _world_entry(view, subject)
        case PartView():
            kind, entry = "Place", places.part_entry(view, subject)
        case SystemView():
            kind, entry = "System", _system_entry(view, subject)
        case PersonView():
            kind, entry = "Person", _person_entry(view, subject)
        case JobView():
            kind, entry = "Job", _job_entry(view, subject)
        case FactionView():
            kind, entry = "Faction", situation.faction_entry(view, subject)
        case PhenomenonView():
            kind, entry = "Phenomenon", places.phenomenon_entry(view, subject)
    about = "\u00a0· ".join(shortened(plain(each), _ABOUT_LETTERS) for each in entry.about)
    facts = sorted(entry.facts, key=_need)
    return Card(subject, kind, entry.name, capitalised(about), facts, entry.known)


def _need(fact: Fact) -> tuple[bool, bool]:
    """The opening words, and then what the referee wrote or must keep back."""
    return bool(fact.label), not (fact.secret or fact.label == "Notes")


def _world_entry(view: SectorView, world: PartView) -> Entry:
    entry, system = places.part_entry(view, world), world.system
    if world.thing is not system.port_world:
        return entry
    running = [fact for fact in port.port_facts(view, system) if fact.label in ("Rule", "Law")]
    return entry._replace(facts=[*entry.facts, *running])


def _person_entry(view: SectorView, person: PersonView) -> Entry:
    entry = _opened_by(port.MANNER, port.person_entry(view, person))
    jobs = [job.name for job in view.jobs if job.patron is person]
    return entry._replace(facts=[*entry.facts, *_list("Jobs", jobs)])


def _job_entry(view: SectorView, job: JobView) -> Entry:
    """Its pay and its outcome are set apart from its other words."""
    return _opened_by("Offer", port.job_entry(view, replace(job, pay=None, outcome=None)))


def _opened_by(label: str, entry: Entry) -> Entry:
    facts = [fact._replace(label="") if fact.label == label else fact for fact in entry.facts]
    return entry._replace(facts=facts)


def _system_entry(view: SectorView, system: SystemView) -> Entry:
    """The referee has the situation in place of the words to read aloud, as both won't fit."""
    opening = system.summary if view.for_referee else system.arrival or system.summary
    running = [fact for fact in port.port_facts(view, system) if fact.label != port.WHICH_WORLD]
    facts = [
        *facts_of(view, {"": opening, "Notes": system.notes}),
        *facts_of(view, {"Secret": system.secret, "Hook": system.hook}, secret=True),
        *_list("People", [person.name for person in system.people]),
        *_list("Jobs", [job.name for job in system.jobs]),
        *_survey_facts(view, system),
        *(fact for fact in running if fact.label != "Rule" or not system.population),
        *port.lead_facts(view, system),
        *_surroundings(view, system),
    ]
    known = system.known if view.for_referee else ""
    return Entry(system.name, port.standing(system), facts, known, system)


def _survey_facts(view: SectorView, system: SystemView) -> list[Fact]:
    if system.is_port:
        return facts_of(view, {"Port": inhabitants(system) if system.population else ""})
    stars = [star.description for star in system.stars]
    facts = _list("Stars" if len(stars) > 1 else "Star", stars)
    if system.has_sheet:
        return facts
    known = _list("Known", [part.name for part in system.known_parts])
    return [Fact("", ["Charted, but not yet surveyed."]), *facts, *known]


def _surroundings(view: SectorView, system: SystemView) -> list[Fact]:
    hazards = []
    for hazard in system.hazards:
        where = f"{distance_text(view, hazard.distance)} off" if hazard.distance else "here"
        hazards.append(", ".join(filter(None, (hazard.phenomenon.name, where, danger_of(hazard)))))
    near = [
        f"{each.system.name}, {distance_text(view, each.distance)}" for each in system.neighbours
    ]
    return [
        *_list("Hazards", hazards),
        *facts_of(view, {"Weather": weather_state(system) if system.weather else ""}),
        *_list("Near", near),
    ]


def _list(label: str, items: list[str]) -> list[Fact]:
    if len(items) > _MOST_LISTED:
        items = [*items[: _MOST_LISTED - 1], f"{len(items) - _MOST_LISTED + 1:,} more"]
    return [Fact(label, ["\u00a0· ".join(items)])] if items else []
