"""Threads' clocks."""

from typing import NamedTuple

from sheets.model.mentions import mention
from sheets.model.play import LogEntry
from sheets.model.records import Sector
from sheets.model.setting import Effect, Thread
from sheets.play.give import hand_over


class Step(NamedTuple):
    """One that has happened."""

    day: int
    thread: Thread
    number: int  # from 1
    effects: list[Effect]

    @property
    def text(self) -> str:
        return self.thread.steps[self.number - 1]

    @property
    def ordinal(self) -> str:
        return f"step {self.number} of {len(self.thread.steps)}"


def next_step(thread: Thread, today: int) -> int | None:
    """Steps fall on the days that the pace divides, so it is the same however days are passed."""
    if thread.pace is None or thread.stopped or thread.clock >= len(thread.steps):
        return None
    return (today // thread.pace + 1) * thread.pace


def run_clocks(sector: Sector, since: int) -> list[Step]:
    """Take every step that has fallen due after that day, in order."""
    due = []
    for thread in sector.threads:
        first = next_step(thread, since)
        if first and thread.pace:
            days = range(first, sector.header.day + 1, thread.pace)
            due += [(day, thread) for day in days[: len(thread.steps) - thread.clock]]
    due.sort(key=lambda pair: pair[0])
    return [take_step(sector, thread, day) for day, thread in due]


def take_step(sector: Sector, thread: Thread, day: int) -> Step:
    thread.clock += 1
    effects = [each for each in thread.effects if each.step == thread.clock]
    step = Step(day, thread, thread.clock, effects)
    text = f"{mention(thread.id)}, {step.ordinal}. {step.text}"
    sector.log.append(LogEntry(day=day, known="hidden", text=text))
    for effect in effects:
        if effect.system:
            system = next(each for each in sector.systems if each.id == effect.system)
            hand_over(system, effect.faction)
        news = effect.news or (effect.system and change_of_hands(effect))
        # A clock that is set back runs through its steps again.
        if news and not any(entry.news and entry.text == news for entry in sector.log):
            sector.log.append(LogEntry(day=day, news=True, text=news))
    return step


def change_of_hands(effect: Effect) -> str:
    holder = mention(effect.faction) if effect.faction else "nobody"
    return f"{mention(effect.system)} is now held by {holder}."
