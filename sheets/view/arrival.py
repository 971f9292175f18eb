"""What the referee needs when the party gets somewhere: lines to read aloud, and what is there."""

from sheets.play.find import id_to_type
from sheets.space.grid import Cell
from sheets.support.words import counted, listed, mid_sentence
from sheets.view.entries import port
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact, facts_of, joined, ref
from sheets.view.highlights import appeal
from sheets.view.types import (
    JobView,
    PersonView,
    PhenomenonView,
    Phrase,
    PlaceView,
    SectorView,
    SystemView,
)
from sheets.view.wording import a_kind_of, known_word

_MOST_WORLDS = 3


def arrival_parts(view: SectorView, place_id: str, at: Cell) -> list[Part]:
    """The lines come from the players' view, so they are safe to read out just as they stand."""
    places: list[PlaceView] = [*view.systems, *view.phenomena]
    place = next(each for each in places if each.id == place_id)
    public: list[SystemView | PhenomenonView] = [*view.public.systems, *view.public.phenomena]
    seen = next(
        each
        for each in public
        if each.name == place.name and at in (each.at, getattr(each, "ends", None))
    )
    aloud = [Fact("", [text]) for text in (*_read_aloud(seen), seen.notes) if text]
    calls = [entry.day for entry in view.log if entry.course[-1:] == [at] and entry.day < view.day]
    facts = [Fact("Before", [f"The party last came here on day {calls[-1]:,}."])] if calls else []
    facts += _system_facts(view, place) if isinstance(place, SystemView) else []
    facts += facts_of(view, {"Hook": place.hook, "Secret": place.secret}, secret=True)
    parts = [Part(f"{place.name}: read aloud", aloud), Part(f"{place.name}: for you", facts)]
    return [part for part in parts if part.facts]


def _read_aloud(place: SystemView | PhenomenonView) -> list[str]:
    if isinstance(place, PhenomenonView):
        return [place.text, place.anomaly]
    if place.arrival:
        return [place.arrival]
    sights = sorted(place.bodies, key=appeal, reverse=True)[:_MOST_WORLDS]
    worlds = (f"{each.name}, {a_kind_of(each)}. {each.survey} {each.outpost}" for each in sights)
    return [" ".join([place.summary, place.stars[0].text, *place.remarks]), *map(str.strip, worlds)]


def _system_facts(view: SectorView, system: SystemView) -> list[Fact]:
    standing = joined([*port.standing(system), [f"X-ray {system.xray}"]], " · ")
    facts = [Fact("Here", standing), *facts_of(view, {"Law": system.law})]
    powers = filter(None, (system.faction, *system.claims))
    if unknown := listed([mid_sentence(each.name) for each in powers if each.known == "hidden"]):
        text = f"Until you say so, the players don't know of {unknown}."
        facts.append(Fact("Hidden", [text], secret=True))
    facts += facts_of(view, {"Situation": system.situation}, secret=True)
    if system.people:
        facts.append(Fact("People", [*joined(map(_person, system.people), "; "), "."]))
    facts += [Fact("Job", _job(job)) for job in system.jobs if not job.outcome]
    facts += [
        Fact(
            "Job", [ref(job), f"{id_to_type(job.id)} leads here. {job.truth}".rstrip()], secret=True
        )
        for job in system.jobs_leading_here
        if job.known != "hidden" and not job.outcome
    ]
    return facts + port.clues_found(view, system)


def _person(person: PersonView) -> Phrase:
    state = "" if person.known == "hidden" else f" ({known_word(person, person.known)})"
    return [ref(person), state, f", {person.role}" if person.role else ""]


def _job(job: JobView) -> Phrase:
    about = [
        f"from {job.patron.name}" if job.patron else "",
        "" if job.pay is None else counted(job.pay, "credit"),
        "not yet offered" if job.known == "hidden" else "offered",
    ]
    return [ref(job), f"{id_to_type(job.id)}, {', '.join(filter(None, about))}."]
