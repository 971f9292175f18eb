"""The log, and how things stand today."""

from collections.abc import Sequence
from itertools import groupby

from sheets.layout.book.chapters.common import chapter, panel, secret_runs, typed_runs
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage, linked
from sheets.layout.book.content import (
    Column,
    Element,
    Inline,
    PageRef,
    Paragraph,
    Row,
    Run,
    Section,
    Stack,
    Table,
)
from sheets.support.words import one_line, shortened
from sheets.view.entries.phrases import Fact, listing, phrase_of, ref
from sheets.view.party import has_begun, today_phrase
from sheets.view.pilot_notices import jobs_in_hand
from sheets.view.types import LogView, SectorView

_ANCHOR = "log"
_COLUMNS = [Column("Day", "log-day"), Column("What happened")]
_MOST_JOBS = 4
_LATEST_LETTERS = 160


def referees_log(context: Context) -> list[Section]:
    view = context.view
    if not view.log:
        return []
    began = first_night(context) if has_begun(view) else []
    body = [*began, log_table(view)]
    return [chapter("The log", _ANCHOR, body, f"To day {view.day:,}")]


def first_night(context: Context) -> list[Element]:
    view = context.view
    phrase = phrase_of(view, view.first_night)
    text = [Passage(context, bold_places=True).text(phrase, "first-night")] if phrase else []
    return panel("How it began" if has_begun(view) else "The first night", text, level=2)


def log_table(view: SectorView) -> Table:
    """A row for each day."""
    rows = []
    for day, entries in groupby(view.log, lambda entry: entry.day):
        lines = [_entry(view, each) for each in entries]
        rows.append(
            Row([Paragraph(f"{day:,}", "log-entry"), Stack(lines)], guide_word=f"Day {day:,}")
        )
    return Table(_COLUMNS, rows, "log")


def _entry(view: SectorView, entry: LogView) -> Stack:
    runs = linked(phrase_of(view, entry.text))
    if entry.news:
        runs = [Run("News\u00a0\u00a0", "run-in"), *(_in_italics(run) for run in runs)]
    return typed_runs(secret_runs(runs) if entry.held_back else runs, "log-entry")


def _in_italics(run: Inline) -> Run:
    return Run(run, "italic") if isinstance(run, str) else Run(run.text, "italic", run.link)


def today(context: Context) -> list[Element]:
    """For the referee: where the party is, what it last did, and what is coming."""
    view = context.view
    if not (has_begun(view) and (view.party or view.log)):
        return []
    passage = Passage(context, bold_places=True)
    where = passage.text(today_phrase(view, "The party"), "first-night")
    offered = sorted(jobs_in_hand(view), key=lambda job: job.revealed or 0, reverse=True)
    label = "Open jobs" if len(offered) <= _MOST_JOBS else "Newest jobs"
    facts = [*listing(label, offered[:_MOST_JOBS]), *_next_step(view)]
    body = [where, *_latest(context, view.log), *passage.paragraphs(facts, "thread-text")]
    return panel("Where things stand", body, level=2)


def _latest(context: Context, log: Sequence[LogView]) -> list[Element]:
    """The last thing that the party is known to have done."""
    entry = next((each for each in reversed(log) if not (each.held_back or each.news)), None)
    if not entry:
        return []
    runs: list[Inline] = [Run(f"Day {entry.day:,}\u00a0\u00a0", "run-in")]
    runs.append(shortened(one_line(entry.text), _LATEST_LETTERS))
    if context.is_whole:
        runs.append(PageRef("  log,\u00a0p.\u00a0", "page-reference", _ANCHOR))
    return [Paragraph(runs, "thread-text")]


def _next_step(view: SectorView) -> list[Fact]:
    running = [thread for thread in view.threads if thread.next_step is not None]
    if not running:
        return []
    first = min(running, key=lambda thread: thread.next_step or 0)
    return [Fact("Next clock", [ref(first), f", on day {first.next_step:,}."], secret=True)]
