"""Saying how a job stands, or setting a thread's clock."""

from sheets.actions.change import ChangeRequest
from sheets.model.mentions import mention
from sheets.model.play import LogEntry
from sheets.model.records import Sector
from sheets.model.setting import Job, Outcome, Thread
from sheets.play.clocks import next_step, take_step
from sheets.play.find import described, find_named
from sheets.play.reveal import reveal
from sheets.store.draft import Draft
from sheets.support.errors import SheetsError, note
from sheets.support.terms import command
from sheets.support.words import folded, one_line
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact
from sheets.view.news import Namer, step_facts

_OUTCOMES: dict[str, Outcome | None] = {"offered": None, "done": "done", "failed": "failed"}


class Mark(ChangeRequest[Part], frozen=True):
    """Gives how the thing now stands, and what follows from that."""

    name: str
    state: str

    def apply(self, draft: Draft) -> tuple[str, Part]:
        sector, state = draft.sector, folded(self.state)
        candidates: list[Job | Thread] = [*sector.jobs, *sector.threads]
        found = find_named(sector, self.name, "job or thread", candidates)
        if isinstance(found, Job):
            part = _mark_job(sector, found, state)
        else:
            part = _mark_thread(sector, found, state)
        return f"mark {described(sector, found)} {state}", part


def _mark_job(sector: Sector, job: Job, state: str) -> Part:
    if state not in _OUTCOMES:
        raise SheetsError(f"A job is `offered`, `done` or `failed`, and not `{state}`.")
    is_news = job.known == "hidden" or job.outcome != _OUTCOMES[state]
    if job.known == "hidden":
        reveal(sector, [job], "surveyed")
    job.outcome = _OUTCOMES[state]
    if is_news:
        patron = f", by {mention(job.patron)}" if job.patron and not job.outcome else ""
        text = f"Job {state}{patron}: “{mention(job.id)}”."
        sector.log.append(LogEntry(day=sector.header.day, text=text))
    label, text = {
        "offered": ("Offer", job.offer),
        "done": ("What follows", job.if_done),
        "failed": ("If ignored", job.if_ignored),
    }[state]
    facts = [Fact(label, [Namer(sector)(text)], secret=bool(job.outcome))] if text else []
    if job.thread and job.outcome:
        example = command("mark", f"SECTOR {job.thread} next")
        thread = Namer(sector)(mention(job.thread))
        note(f"It is part of “{thread}”. If that moves its clock on: {example}.")
    return Part(f"{described(sector, job)}: {state}", facts)


def _mark_thread(sector: Sector, thread: Thread, state: str) -> Part:
    today, steps = sector.header.day, len(thread.steps)
    clocks = {str(number): number for number in range(steps + 1)}
    if thread.clock < steps:
        clocks["next"] = thread.clock + 1
    if state in ("stopped", "running"):
        thread.stopped = state == "stopped"
    elif state == "next" and state not in clocks:
        raise SheetsError(f"The clock of {one_line(thread.name)} is full already.")
    elif state not in clocks:
        raise SheetsError(
            f"This thread is `stopped` or `running`, or its clock is `next` or a number from 0 to "
            f"{steps}, and not `{state}`."
        )
    clock = clocks.get(state, thread.clock)
    taken = [take_step(sector, thread, today) for _ in range(thread.clock, clock)]
    if clock < thread.clock:
        thread.clock = clock
        note("News that its later steps posted stays in the log, and no system changes hands back.")
    due = next_step(thread, today)
    pace = "stopped" if thread.stopped else f"next step on day {due:,}" if due else ""
    title = ", ".join(filter(None, (f"{described(sector, thread)}: {clock} of {steps}", pace)))
    return Part(title, step_facts(sector, taken))
