"""Who holds a system, and what it offers for play."""

from sheets.support.words import capitalised, counted, uncapitalised
from sheets.view.entries.phrases import (
    Entry,
    Fact,
    facts_of,
    joined,
    phrase_of,
    ref,
    ref_inside,
)
from sheets.view.types import (
    FeatureView,
    GoodView,
    JobView,
    PersonView,
    Phrase,
    SectorView,
    SystemView,
)
from sheets.view.uwp import STARPORTS
from sheets.view.wording import distance_text

# Labels that a page sets in a way of its own.
WHICH_WORLD, MANNER, TIE = "World", "Manner", "Tie"


def standing(system: SystemView) -> list[Phrase]:
    """Its holder or claimants, its zone and its bases; and what else a chart says."""
    phrases: list[Phrase] = []
    if system.faction:
        held = "Capital of " if system.is_capital else "Held by "
        phrases.append([held, ref_inside(system.faction)])
    if system.claims:
        claimants = [[ref_inside(each)] for each in system.claims]
        all_but_last = joined(claimants[:-1], ", ")
        phrases.append(["Claimed by ", *joined([all_but_last, claimants[-1]], " and ")])
    if system.travel_zone:
        phrases.append([f"{capitalised(system.travel_zone)} zone"])
    if system.bases:
        phrases.append([capitalised(", ".join(system.bases))])
    if system.starport and not system.main_world:
        phrases.append([capitalised(STARPORTS[system.starport])])
    if system.has_gas_giant and not system.bodies:
        phrases.append(["Gas giant"])
    return phrases


def port_facts(view: SectorView, system: SystemView) -> list[Fact]:
    facts = []
    if world := system.port_world:
        where = f"{world.name} ({uncapitalised(world.label)}), in orbit {world.number}."
        facts.append(Fact(WHICH_WORLD, [where]))
    if system.government:
        overlord = None if system.is_capital else system.faction
        holder: Phrase = ["under ", ref_inside(overlord)] if overlord else []
        rule = phrase_of(view, capitalised(system.government).removesuffix("."))
        facts.append(Fact("Rule", [*joined([rule, holder], ", "), "."]))
    texts = {"Law": system.law, "Services": system.services, "Fuel": system.fuel}
    situation = facts_of(view, {"Situation": system.situation}, secret=True)
    return facts + facts_of(view, texts) + situation


def person_entry(view: SectorView, person: PersonView, here: SystemView | None = None) -> Entry:
    about: list[Phrase] = [[capitalised(person.role)]] if person.role else []
    if person.faction:
        about.append([ref(person.faction)])
    if person.system and person.system is not here:
        about.append(["at ", ref(person.system)])
    texts = {MANNER: person.manner, "Wants": person.want, TIE: person.tie}
    facts = facts_of(view, texts | {"Notes": person.notes})
    facts += facts_of(view, {"Secret": person.secret}, secret=True)
    if person.thread:
        facts.append(Fact("Thread", [ref(person.thread)]))
    return Entry(person.name, about, facts, person.known if view.for_referee else "", person)


def job_entry(view: SectorView, job: JobView, here: SystemView | None = None) -> Entry:
    about: list[Phrase] = [["From ", ref_inside(job.patron)]] if job.patron else []
    if job.system and job.system is not here:
        about.append(["at ", ref(job.system)])
    if job.pay is not None:
        about.append([counted(job.pay, "credit")])
    if job.to and job.to is not job.system:
        about.append(["leads to ", ref(job.to)])
    if job.thread:
        about.append(["thread: ", ref(job.thread)])
    if job.outcome:
        about.append([job.outcome])
    secrets = {
        "Truth": job.truth,
        "Trouble": job.trouble,
        "If done": job.if_done,
        "If ignored": job.if_ignored,
        "Secret": job.secret,
    }
    facts = facts_of(view, {"Offer": job.offer, "Notes": job.notes})
    facts += facts_of(view, secrets, secret=True)
    return Entry(job.name, about, facts, job.known if view.for_referee else "", job)


def location_entry(view: SectorView, location: FeatureView) -> Entry:
    facts = facts_of(view, {"": location.notes})
    facts += facts_of(view, {"Secret": location.secret}, secret=True)
    return Entry(location.name, [], facts, "hidden" if location.held_back else "")


def clues_found(view: SectorView, system: SystemView) -> list[Fact]:
    phrases = ([*phrase_of(view, c.text), " Thread: ", ref(c.thread), "."] for c in system.clues)
    return [Fact("Clue", phrase, secret=True) for phrase in phrases]


def lead_facts(view: SectorView, system: SystemView) -> list[Fact]:
    """The clues that lie here, and the jobs from elsewhere that lead here."""
    facts = clues_found(view, system)
    for job in (each for each in system.jobs_leading_here if not each.outcome):
        start = f" from {job.system.name}" if job.system else ""
        facts.append(Fact("Job", [ref(job), f" leads here{start}."], secret=True))
    return facts


def encounter_facts(view: SectorView, system: SystemView) -> list[Fact]:
    return facts_of(view, {str(roll): text for roll, text in enumerate(system.encounters, 1)})


def deal_phrase(view: SectorView, good: GoodView) -> Phrase:
    if not good.deal:
        return []
    verb = "pays" if good.side == "sells" else "sells at"
    distance = distance_text(view, good.deal.distance)
    return [ref(good.deal.system), f" {verb} {good.deal.price:,}\u00a0· {distance}"]
