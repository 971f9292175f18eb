"""History, powers, threads and rumours."""

from sheets.support.words import capitalised, counted
from sheets.view.entries.phrases import (
    Entry,
    Fact,
    facts_of,
    joined,
    listing,
    paged_ref,
    phrase_of,
    ref,
    ref_inside,
)
from sheets.view.types import (
    EffectView,
    EventView,
    FactionView,
    Phrase,
    RegionView,
    RumourView,
    SectorView,
    StanceView,
    ThreadView,
)

_STANCES = {
    "allied": "Allied with",
    "friendly": "Friendly to",
    "neutral": "Neutral towards",
    "wary": "Wary of",
    "rival": "A rival of",
    "hostile": "Hostile to",
}


def situation_title(view: SectorView) -> str:
    return "The situation" if view.for_referee else "Powers and history"


def event_fact(view: SectorView, event: EventView) -> Fact:
    thread: Phrase = [" Thread: ", ref(event.thread), "."] if event.thread else []
    hidden = [" Hidden from players."] if event.held_back else []
    phrase = [*phrase_of(view, event.text), *hidden, *thread]
    return Fact(f"{event.years_ago:,}", phrase, event.held_back)


def event_entry(view: SectorView, event: EventView) -> Entry:
    fact = event_fact(view, event)._replace(label="")
    return Entry(f"{counted(event.years_ago, 'year')} ago", [], [fact])


def region_entry(view: SectorView, region: RegionView) -> Entry:
    facts = facts_of(view, {"": region.situation})
    facts += listing("Powers", region.factions) + listing("Threads", region.threads)
    return Entry(region.name, [[counted(len(region.systems), "system")]], facts)


def faction_entry(view: SectorView, faction: FactionView) -> Entry:
    about: list[Phrase] = [[capitalised(faction.kind)]] if faction.kind else []
    if faction.systems:
        about.append([counted(len(faction.systems), "system")])
    stances = joined((_stance(view, each) for each in faction.stances), "\n")
    facts = [
        *aim_facts(view, faction),
        *([Fact("Stance", stances)] if stances else []),
        *holding_facts(faction),
        *faction_notes(view, faction),
    ]
    return Entry(faction.name, about, facts, faction.known if view.for_referee else "", faction)


def aim_facts(view: SectorView, faction: FactionView) -> list[Fact]:
    return facts_of(view, {"": faction.description, "Aim": faction.aim, "Means": faction.means})


def holding_facts(faction: FactionView) -> list[Fact]:
    others = [system for system in faction.systems if system is not faction.capital]
    return [
        *listing("Capital", [faction.capital] if faction.capital else []),
        *listing("Holds", sorted(others, key=lambda system: not system.settled)),
        *listing("Claims", faction.claims),
    ]


def faction_notes(view: SectorView, faction: FactionView) -> list[Fact]:
    notes = facts_of(view, {"Notes": faction.notes})
    return notes + facts_of(view, {"Secret": faction.secret}, secret=True)


def attitude_of(stance: StanceView) -> str:
    return f"{_STANCES[stance.attitude]} {ref_inside(stance.towards).text}."


def _stance(view: SectorView, stance: StanceView) -> Phrase:
    return joined([[attitude_of(stance)], phrase_of(view, stance.text)], " ")


def thread_entry(view: SectorView, thread: ThreadView) -> Entry:
    about: list[Phrase] = []
    if thread.steps:
        about.append([f"Clock at {thread.clock} of {len(thread.steps)}"])
    if pace := clock_pace(thread):
        about.append([pace])
    facts = facts_of(view, {"Situation": thread.situation})
    facts += story_facts(view, thread) + clue_facts(view, thread) + cast_facts(thread)
    for number, step in enumerate(thread.steps, 1):
        done = ["(Has happened.)"] if number <= thread.clock else []
        phrases = [phrase_of(view, step), *step_effects(view, thread, number), done]
        facts.append(Fact(f"Step {number}", joined(phrases, " ")))
    return Entry(thread.name, about, facts, subject=thread)


def clock_pace(thread: ThreadView) -> str:
    """Such as `one step every 15 days, next on day 30`."""
    if thread.stopped:
        return "stopped"
    if not thread.pace or thread.clock == len(thread.steps):
        return ""
    due = f", next on day {thread.next_step:,}" if thread.next_step else ""
    return f"one step every {counted(thread.pace, 'day')}{due}"


def step_effects(view: SectorView, thread: ThreadView, step: int) -> list[Phrase]:
    phrases: list[Phrase] = []
    for effect in (each for each in thread.effects if each.step == step):
        if effect.news:
            phrases.append(["News: “", *phrase_of(view, effect.news), "”"])
        if effect.system:
            phrases.append(handover(effect))
    return phrases


def handover(effect: EffectView) -> Phrase:
    holder = ref_inside(effect.faction) if effect.faction else "nobody"
    return [ref(effect.system), " is then held by ", holder, "."] if effect.system else []


def story_facts(view: SectorView, thread: ThreadView) -> list[Fact]:
    return [
        *facts_of(view, {"Truth": thread.truth}, secret=True),
        *facts_of(view, {"Stakes": thread.stakes}),
    ]


def clue_facts(view: SectorView, thread: ThreadView) -> list[Fact]:
    facts = []
    for clue in thread.clues:
        where = [paged_ref(clue.system)] if clue.system else []
        facts.append(Fact("Clue", joined([where, phrase_of(view, clue.text)], ": ")))
    return facts


def cast_facts(thread: ThreadView) -> list[Fact]:
    return listing("People", thread.people) + listing("Jobs", thread.jobs)


def rumour_leads(rumour: RumourView) -> list[Phrase]:
    leads: list[Phrase] = [[ref(rumour.to)]] if rumour.to else []
    if rumour.job:
        leads.append(["job: ", ref(rumour.job)])
    if rumour.thread:
        leads.append(["thread: ", ref(rumour.thread)])
    return leads


def behind_rumour(view: SectorView, rumour: RumourView) -> list[Fact]:
    """What lies behind it, and where it leads."""
    leads = rumour_leads(rumour)
    truth = facts_of(view, {"Truth": rumour.truth}, secret=True)
    return [*truth, Fact("Leads to", joined(leads, " · "))] if leads else truth


def rumour_fact(view: SectorView, roll: int, rumour: RumourView) -> Fact:
    """What they hear, and then a line for each thing behind it."""
    lines = [phrase_of(view, rumour.text)]
    lines += [[f"{fact.label}: ", *fact.phrase] for fact in behind_rumour(view, rumour)]
    return Fact(f"{roll}, {'true' if rumour.true else 'false'}", joined(lines, "\n"))
