"""Threads' clocks, in words: what is due, and what has just happened."""

from collections.abc import Iterable

from sheets.model.mentions import mentioned, names_in, with_names
from sheets.model.records import Sector
from sheets.play.clocks import Step, change_of_hands
from sheets.play.find import described
from sheets.play.knowledge import hidden_names
from sheets.support.words import listed, one_line
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact, plain
from sheets.view.entries.situation import handover
from sheets.view.types import ThreadView


def steps_due(thread: ThreadView) -> range:
    """The days on which the rest of its steps fall, if its clock is running."""
    if thread.next_step is None or thread.pace is None:
        return range(0)
    left = len(thread.steps) - thread.clock
    return range(thread.next_step, thread.next_step + left * thread.pace, thread.pace)


def handovers(thread: ThreadView, step: int) -> str:
    """The systems that change hands at a step."""
    effects = (each for each in thread.effects if each.step == step and each.system)
    return " ".join(plain(handover(each)) for each in effects)


def step_parts(sector: Sector, steps: list[Step]) -> list[Part]:
    return [Part("Meanwhile", step_facts(sector, steps))] if steps else []


def step_facts(sector: Sector, steps: Iterable[Step]) -> list[Fact]:
    names, facts = names_in(sector), []
    hidden = hidden_names(sector)
    for step in steps:
        title, lines = f"{described(sector, step.thread)}, {step.ordinal}: ", [step.text]
        for effect in step.effects:
            lines += [change_of_hands(effect)] if effect.system else []
            if effect.news:
                unknown = listed([names[each] for each in mentioned(effect.news) if each in hidden])
                label = f"News that waits until you reveal {unknown}" if unknown else "In the news"
                lines.append(f"{label}: {with_names(effect.news, names)}")
        text = "\n".join(one_line(with_names(each, names)) for each in lines)
        facts.append(Fact(f"Day {step.day}", [title, text], secret=True))
    return facts
