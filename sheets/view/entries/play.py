"""The log, and how play stands."""

from sheets.view.entries.phrases import Fact, listing, phrase_of, ref
from sheets.view.entries.situation import clock_pace
from sheets.view.pilot_notices import jobs_in_hand
from sheets.view.types import LogView, SectorView


def log_fact(view: SectorView, entry: LogView) -> Fact:
    marks = ["Secret: "] if entry.held_back else []
    if entry.news:
        marks = ["News, held back: " if entry.held_back else "News: "]
    return Fact(f"Day {entry.day:,}", [*marks, *phrase_of(view, entry.text)], entry.held_back)


def standing_facts(view: SectorView) -> list[Fact]:
    """For the referee: the jobs in hand, and every clock."""
    if not view.for_referee:
        return []
    facts = listing("Open jobs", jobs_in_hand(view))
    for thread in (each for each in view.threads if each.steps):
        state = f"{thread.clock} of {len(thread.steps)}"
        if pace := clock_pace(thread):
            state += f", {pace}"
        facts.append(Fact("Clock", [ref(thread), f": {state}."], secret=True))
    return facts
