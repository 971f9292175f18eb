"""How things stand: the opening, the history, the powers and the threads."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import (
    SECRET_SIGN,
    bold,
    chapter,
    continued,
    panel,
    subsection,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.entries import entry_heading
from sheets.layout.book.chapters.figures import clock_figure, emblem_figure
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import (
    Column,
    Columns,
    Element,
    Figure,
    Row,
    Run,
    Section,
    Stack,
    Table,
)
from sheets.view.entries.phrases import Entry, phrase_of
from sheets.view.entries.situation import event_fact, faction_entry, situation_title, thread_entry
from sheets.view.types import EventView, FactionView, RegionView, ThreadView

_HISTORY_COLUMNS = [Column("", "history-years"), Column("")]


def situation(context: Context) -> list[Section]:
    view = context.view
    body = [
        *_prose(context, view.situation, "opening"),
        *panel("The first night", _prose(context, view.first_night, "first-night"), level=2),
    ]
    for number, region in enumerate(view.regions):
        parts = _region(context, region)
        if region.name and parts:
            parts = [subsection(region.name, parts, f"region-{number}")]
        body += parts
    if not body:
        return []
    note = "Start here" if view.for_referee else ""
    return [chapter(situation_title(view), "situation", body, note)]


def background(
    context: Context, factions: Sequence[FactionView], threads: Sequence[ThreadView]
) -> list[Section]:
    """For a few systems' pages, which have no room for the whole situation."""
    body = _powers_and_threads(context, factions, threads)
    return [chapter("Background", "background", body)] if body else []


def _powers_and_threads(
    context: Context, factions: Sequence[FactionView], threads: Sequence[ThreadView]
) -> list[Element]:
    view = context.view
    powers = [
        _entry(context, faction_entry(view, each), emblem_figure(context, each, "emblem"))
        for each in factions
    ]
    plots = [
        _entry(context, thread_entry(view, each), clock_figure(context, each)) for each in threads
    ]
    return [*panel("The powers", powers, level=2), *panel("Threads", plots, level=2)]


def _region(context: Context, region: RegionView) -> list[Element]:
    return [
        *_prose(context, region.situation, "opening"),
        *panel("History", _history(context, region.events), "Years ago", level=2),
        *_powers_and_threads(context, region.factions, region.threads),
    ]


def _prose(context: Context, text: str, style: str) -> list[Element]:
    return [Passage(context).text(phrase_of(context.view, text), style)] if text else []


def _history(context: Context, events: Sequence[EventView]) -> list[Element]:
    rows = []
    for event in events:
        fact = event_fact(context.view, event)
        sign = Run(SECRET_SIGN if fact.secret else "", "accent-label")
        rows.append(Row([[sign, bold(fact.label)], Passage(context).runs(fact.phrase)]))
    return [Table(_HISTORY_COLUMNS, rows, "entries")] if rows else []


def _entry(context: Context, entry: Entry, figure: Figure) -> Section:
    passage = Passage(context, entry.subject)
    text = [
        entry_heading(entry, "entry-name"),
        *passage.about(entry.about),
        *passage.facts(entry.facts, "spaced-facts"),
    ]
    return Section(
        [Columns([figure, Stack(text)], "entry")],
        title=entry.name,
        anchor=entry.subject.key if entry.subject else "",
        repeated_header=continued(entry.name),
    )
