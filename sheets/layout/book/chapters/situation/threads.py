"""A thread: its story, its clock and its clues."""

from dataclasses import replace

from sheets.layout.book.chapters.common import (
    SECRET_SIGN,
    continued,
    panel,
    secret_label,
    typed_runs,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import clock_figure
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import (
    Balanced,
    Column,
    Columns,
    DefinitionList,
    Element,
    Heading,
    Inline,
    Paragraph,
    Row,
    Run,
    Section,
    Stack,
    Table,
)
from sheets.view.clocks import handovers
from sheets.view.entries.phrases import phrase_of, plain
from sheets.view.entries.situation import (
    cast_facts,
    clue_facts,
    story_facts,
    thread_entry,
)
from sheets.view.types import ThreadView

_STEP_COLUMNS = [Column("", "encounter-roll"), Column("")]


def thread_section(context: Context, thread: ThreadView) -> Section:
    passage = Passage(context, thread, bold_places=True)
    story, clock = _story(context, thread, passage), _clock(context, thread, passage)
    clues: list[Element] = [
        DefinitionList([(SECRET_SIGN, passage.text(fact.phrase))], "clue")
        for fact in clue_facts(context.view, thread)
    ]
    if context.narrow:
        body = [*story, *clock, *panel("Clues", clues)]
    else:
        body = [Columns([Stack(story), Stack(clock)], "thread-body")]
        body += panel("Clues", [Balanced(clues, "clues")] if clues else [])
    note = Paragraph([secret_label("A thread: for your eyes only")], "thread-note")
    heading = Columns([Heading(2, thread.name, "thread-name"), note], "thread-heading")
    header = continued(thread.name)
    return Section([heading, *body], "thread", thread.name, thread.key, repeated_header=header)


def _story(context: Context, thread: ThreadView, passage: Passage) -> list[Element]:
    lead = [typed_runs([thread.situation], "thread-lead")] if thread.situation else []
    facts = story_facts(context.view, thread) + cast_facts(thread)
    return [*lead, *passage.paragraphs(facts, "thread-text")]


def _clock(context: Context, thread: ThreadView, passage: Passage) -> list[Element]:
    rows = [
        Row([str(number), _step(context, thread, number, passage)])
        for number in range(1, len(thread.steps) + 1)
    ]
    undated = replace(thread, next_step=None)  # the day is given beside its step
    pace = " · ".join(map(plain, thread_entry(context.view, undated).about))
    body: list[Element] = [Paragraph(pace, "thread-pace")] if pace else []
    if rows:
        steps = Stack([*body, Table(_STEP_COLUMNS, rows, "entries")])
        body = [Columns([clock_figure(context, thread), steps], "thread-clock")]
    return body


def _step(context: Context, thread: ThreadView, number: int, passage: Passage) -> list[Inline]:
    runs = passage.runs(phrase_of(context.view, thread.steps[number - 1]))
    if handover := handovers(thread, number):
        runs += [" ", Run(handover, "italic")]
    if number <= thread.clock:
        runs += [" ", Run("has\u00a0happened", "label")]
    elif number == thread.clock + 1 and thread.next_step is not None:
        runs += [" ", Run(f"due\u00a0day\u00a0{thread.next_step:,}", "accent-label")]
    return runs
