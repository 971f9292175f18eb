"""How people, jobs and locations are set, on a sheet or apart from one."""

from collections.abc import Sequence
from typing import Literal

from sheets.layout.book.chapters.common import badge, bold, chapter, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import (
    Aside,
    Column,
    Columns,
    Element,
    Heading,
    Paragraph,
    Row,
    Section,
    Stack,
    Table,
)
from sheets.view.entries.phrases import Entry
from sheets.view.entries.port import job_entry, person_entry
from sheets.view.types import JobView, PersonView, SystemView

_COLUMNS = [Column("", "entry-name-column"), Column("")]


def people_and_jobs(
    context: Context,
    people: Sequence[PersonView],
    jobs: Sequence[JobView],
    here: SystemView | None = None,
) -> list[Element]:
    view = context.view
    table = entry_table(context, [person_entry(view, each, here) for each in people], here)
    boxes = [_job_box(context, job_entry(view, each, here), here) for each in jobs]
    level: Literal[2, 3] = 3 if here else 2
    title = "Jobs" if len(jobs) > 1 else "Job"
    return [*panel("People", table, level=level), *panel(title, boxes, level=level)]


def elsewhere(
    context: Context, people: Sequence[PersonView], jobs: Sequence[JobView]
) -> list[Section]:
    """A chapter for those that have no system, or one without a sheet."""
    body = people_and_jobs(context, people, jobs)
    return [chapter("People and jobs", "elsewhere", body, note="Elsewhere")] if body else []


def entry_table(
    context: Context, entries: Sequence[Entry], here: SystemView | None
) -> list[Element]:
    rows = []
    for entry in entries:
        passage = Passage(context, here)
        name: list[Element] = [Paragraph([bold(entry.name)])]
        name += [Paragraph(passage.runs(phrase), "about") for phrase in entry.about]
        if entry.known:
            name.append(Stack([badge(entry.known)], "entry-badge"))
        cells = [Stack(name), Stack(passage.facts(entry.facts))]
        rows.append(Row(cells, anchor=entry.subject.key if entry.subject else ""))
    return [Table(_COLUMNS, rows, "entries")] if rows else []


def entry_heading(entry: Entry, style: str) -> Columns:
    badges = [badge(entry.known)] if entry.known else []
    return Columns([Heading(3, entry.name, style), Stack(badges, "heading-badge")], "entry-heading")


def _job_box(context: Context, entry: Entry, here: SystemView | None) -> Section:
    passage = Passage(context, here)
    text = [
        entry_heading(entry, "job-name"),
        *passage.about(entry.about),
        *passage.facts(entry.facts),
    ]
    return Section([Aside(text, "job")], anchor=entry.subject.key if entry.subject else "")
