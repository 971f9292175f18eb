"""How people and jobs are set, on a sheet or apart from one."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import (
    card_grid,
    chapter,
    panel,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.chapters.pictures import picture_figure
from sheets.layout.book.content import (
    Aside,
    Columns,
    Element,
    Heading,
    Inline,
    Paragraph,
    Run,
    Section,
    Stack,
)
from sheets.support.words import listed
from sheets.view.entries import port
from sheets.view.entries.phrases import Fact, joined
from sheets.view.types import JobView, PersonView, SystemView
from sheets.view.wording import known_word

_JOB_STATUS = {"": "", "hidden": "not yet offered"}
_UNLABELLED = (port.MANNER, port.TIE)


def people(
    context: Context, people: Sequence[PersonView], here: SystemView | None = None
) -> list[Element]:
    cards = [_person(context, each, here) for each in people]
    return panel("People", card_grid(cards, "people"), level=3 if here else 2)


def job_box(context: Context, job: JobView, here: SystemView | None = None) -> Section:
    passage, entry = Passage(context, here), port.job_entry(context.view, job, here)
    known = Paragraph(_JOB_STATUS.get(entry.known, "offered"), "job-status")
    status = Paragraph(job.outcome, "job-stamp") if job.outcome else known
    heading = [Heading(3, entry.name, "job-name"), status]
    text = [
        Columns(heading, "entry-heading"),
        *passage.about([phrase for phrase in entry.about if phrase != [job.outcome]]),
        *passage.facts(entry.facts, "job-facts"),
    ]
    return Section(
        [Aside(text, "job" if context.view.for_referee else "public-job")], anchor=job.key
    )


def elsewhere(
    context: Context, persons: Sequence[PersonView], jobs: Sequence[JobView]
) -> list[Section]:
    """A chapter for those that have no system, or one without a sheet."""
    boxes = [job_box(context, each) for each in jobs]
    body = [*people(context, persons), *panel("Jobs", boxes, level=2)]
    kinds = [kind for kind, some in (("people", persons), ("jobs", jobs)) if some]
    return [chapter(f"Other {listed(kinds)}", "elsewhere", body)] if body else []


def _person(context: Context, person: PersonView, here: SystemView | None) -> Section:
    passage, entry = Passage(context, here), port.person_entry(context.view, person, here)
    name: list[Inline] = [Run(entry.name, "large-bold")]
    if entry.known and entry.known != "hidden":
        name += ["  ", Run(known_word(person, entry.known), "label")]
    top: list[Element] = [Paragraph(name), *passage.about(entry.about)]
    if person.picture:
        face = picture_figure(context, person.picture, f"{person.name}.", "person-picture")
        top = [Columns([face, Stack(top)], "person-top")]
    # The manner and the tie read as sentences about the person, and need no labels.
    sketch = joined((fact.phrase for fact in entry.facts if fact.label in _UNLABELLED), " ")
    facts = [Fact("", sketch)] if sketch else []
    facts += [fact for fact in entry.facts if fact.label not in _UNLABELLED]
    text = passage.paragraphs(facts, "person-text")
    return Section([*top, *text], anchor=person.key)
