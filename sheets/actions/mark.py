"""Saying how a job stands, or setting a thread's clock."""

from sheets.actions.change import ChangeRequest
from sheets.actions.held_back import releasing
from sheets.model.mentions import mention, names_in, with_names
from sheets.model.play import LogEntry
from sheets.model.records import Sector
from sheets.model.setting import Job, Outcome, Thread
from sheets.play.clocks import next_step, take_step
from sheets.play.find import described, find_named
from sheets.play.reveal import reveal
from sheets.store.draft import Draft
from sheets.support.errors import SheetsError, note
from sheets.support.terms import advice
from sheets.support.words import counted, folded, one_line
from sheets.view.clocks import step_facts
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact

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
    if job.outcome and state == "offered":
        note(f"It was {job.outcome}, and is now open again.")
    is_offer = job.known == "hidden" and state == "offered"
    if is_offer:
        with releasing(sector):
            reveal(sector, [job], "surveyed")
    elif job.known == "hidden":
        note("It was never offered, so the players know nothing of it.")
    if is_offer or job.outcome != _OUTCOMES[state]:
        job.outcome = _OUTCOMES[state]
        _log_job(sector, job, state)
    sequel = job.if_done if state == "done" else job.if_ignored
    # What follows is written for someone who has just read the truth.
    texts = {"Truth": job.truth, "What follows": sequel} if job.outcome else {"Offer": job.offer}
    names = names_in(sector)
    facts = [
        Fact(label, [one_line(with_names(text, names))], secret=label == "Truth")
        for label, text in texts.items()
        if text
    ]
    return Part(f"{described(sector, job)}: {state}", facts + _bearings(sector, job))


def _log_job(sector: Sector, job: Job, state: str) -> None:
    patron = f", by {mention(job.patron)}" if job.patron and not job.outcome else ""
    entry = LogEntry(day=sector.header.day, text=f"Job {state}{patron}: “{mention(job.id)}”.")
    if job.known == "hidden":
        entry.known = "hidden"
    else:
        job.revealed = entry.day
    sector.log.append(entry)


def _bearings(sector: Sector, job: Job) -> list[Fact]:
    """How far an open job leads, or the clock that a finished one may move."""
    goal = next((each for each in sector.systems if each.id == job.to), None)
    here = sector.party.at
    if goal and here and here != goal.at and not job.outcome:
        days = sector.pace.days_along(sector.grid, [here, goal.at])
        return [Fact("Leads to", [f"{described(sector, goal)}, {counted(days, 'day')} direct."])]
    thread = next((each for each in sector.threads if each.id == job.thread), None)
    if thread and job.outcome and next_step(thread, sector.header.day):
        cure = advice(
            "Mark that `next` if this hastens it, or `stopped` if it settles it.",
            "Move its clock on if this hastens it, or stop the clock if this settles it.",
        )
        return [Fact("Thread", [f"{described(sector, thread)}. {cure}"], secret=True)]
    return []


def _mark_thread(sector: Sector, thread: Thread, state: str) -> Part:
    today, steps = sector.header.day, len(thread.steps)
    clocks = {str(number): number for number in range(steps + 1)}
    if thread.clock < steps:
        clocks["next"] = thread.clock + 1
    if state in ("stopped", "running"):
        if thread.stopped != (state == "stopped"):
            thread.stopped = not thread.stopped
            text = f"{mention(thread.id)}: its clock is {state}."
            sector.log.append(LogEntry(day=today, known="hidden", text=text))
    elif state == "next" and state not in clocks:
        raise SheetsError(f"The clock of {one_line(thread.name)} is full already.")
    elif state not in clocks:
        raise SheetsError(
            f"A thread can't be `{state}`. Use `stopped` if it is settled or on hold, `running`, "
            f"`next` for one step, or a number from 0 to {steps}."
        )
    clock = clocks.get(state, thread.clock)
    taken = [take_step(sector, thread, today) for _ in range(thread.clock, clock)]
    if clock < thread.clock:
        thread.clock = clock
        note("News that its later steps posted stays in the log, and no system changes hands back.")
    title = f"{described(sector, thread)}: {clock} of {steps}"
    if due := next_step(thread, today):
        title += f", next step on day {due:,}"
    elif thread.stopped:
        title += ", stopped"
    return Part(title, step_facts(sector, taken))
