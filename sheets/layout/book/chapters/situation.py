"""How things stand: the opening, the history, the powers and the threads."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import (
    bold,
    card_grid,
    chapter,
    continued,
    panel,
    secret_runs,
    status,
    subsection,
    typed_runs,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import clock_figure, emblem_figure, political_figure
from sheets.layout.book.chapters.notes import note_boxes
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
from sheets.view.entries.phrases import Fact, phrase_of, plain
from sheets.view.entries.situation import (
    aim_facts,
    attitude_of,
    cast_facts,
    clue_facts,
    event_fact,
    faction_entry,
    faction_notes,
    holding_facts,
    story_facts,
    thread_entry,
)
from sheets.view.types import EventView, FactionView, RegionView, ThreadView


def situation(context: Context) -> list[Section]:
    view = context.view
    first_night = Passage(context).text(phrase_of(view, view.first_night), "first-night")
    opening = [
        *_opening(view.situation),
        *panel("The first night", [first_night] if view.first_night else [], level=2),
    ]
    regions: list[Element] = []
    for number, region in enumerate(view.regions):
        parts = [
            *_history(context, region.events),
            *_powers_and_threads(context, region.factions, region.threads),
        ]
        if not region.name:
            regions += [*_opening(region.situation), *parts]
        elif parts or region.situation:
            top = _beside_map(context, _opening(region.situation), region)
            regions.append(subsection(region.name, [*top, *parts], f"region-{number}"))
    if not (opening or regions):
        return []
    body = [*_beside_map(context, opening), *note_boxes(context), *regions]
    return [chapter("The situation", "situation", body, "Start here")]


def background(
    context: Context, factions: Sequence[FactionView], threads: Sequence[ThreadView]
) -> list[Section]:
    """For a few systems' pages, which have no room for the whole situation."""
    body = _powers_and_threads(context, factions, threads)
    return [chapter("Background", "background", body)] if body else []


def _opening(text: str) -> list[Element]:
    """To be read straight through, and so without page references."""
    return [typed_runs([text], "opening")] if text else []


def _beside_map(
    context: Context, words: list[Element], region: RegionView | None = None
) -> list[Element]:
    figure = political_figure(context, region)
    if context.narrow or not words:
        return [*words, figure]
    return [Columns([Stack(words, "opening-column"), figure], "opening-row")]


def _history(context: Context, events: Sequence[EventView]) -> list[Element]:
    passage = Passage(context)
    rows: list[Element] = []
    for event in events:
        fact = event_fact(context.view, event)
        runs = passage.runs(fact.phrase)
        rows.append(
            DefinitionList([(fact.label, secret_runs(runs) if fact.secret else runs)], "event")
        )
    body = [Balanced(rows, "history")] if rows and not context.narrow else rows
    return panel("How it came to this", body, "years ago", level=2)


def _powers_and_threads(
    context: Context, factions: Sequence[FactionView], threads: Sequence[ThreadView]
) -> list[Element]:
    powers = [_power(context, each) for each in factions]
    grid = card_grid(powers, "powers")
    return [*panel("The powers", grid, level=2), *(_thread(context, each) for each in threads)]


def _power(context: Context, faction: FactionView) -> Section:
    passage, entry = Passage(context, faction), faction_entry(context.view, faction)
    about: list[Inline] = [" · ".join(map(plain, entry.about))]
    if entry.known == "hidden":
        about += ["  ", status(entry.known)]
    name = Stack(
        [Heading(3, entry.name, "faction-name"), Paragraph(about, "faction-about")], "faction-title"
    )
    heading = Columns([emblem_figure(context, faction, "emblem"), name], f"{faction.colour}-power")
    view = context.view
    stances = [
        [bold(attitude_of(each)), " ", *passage.runs(phrase_of(view, each.text))]
        for each in faction.stances
    ]
    paragraphs = [
        *(passage.run_on([fact]) for fact in aim_facts(view, faction)),
        *(passage.run_on([fact]) for fact in holding_facts(faction)),
        *stances,
        *(passage.run_on([fact]) for fact in faction_notes(view, faction)),
    ]
    text = [typed_runs(each, "faction-text") for each in paragraphs]
    return Section([heading, *text], title=entry.name, anchor=faction.key)


def _thread(context: Context, thread: ThreadView) -> Section:
    view, passage = context.view, Passage(context, thread)

    def paragraphs(facts: Sequence[Fact]) -> list[Element]:
        return [typed_runs(passage.run_on([fact]), "thread-text") for fact in facts]

    story = story_facts(view, thread)
    body = [
        *(passage.text(fact.phrase, "thread-lead") for fact in story if fact.label == "Situation"),
        *paragraphs([fact for fact in story if fact.label != "Situation"]),
        *paragraphs(clue_facts(view, thread)),
        *_steps(context, thread, passage),
        *paragraphs(cast_facts(thread)),
    ]
    pace = " · ".join(["Thread", *map(plain, thread_entry(view, thread).about)])
    heading = [Heading(2, thread.name, "thread-name"), Paragraph(pace, "thread-pace")]
    children = [
        Columns(heading, "thread-heading"),
        *(body if context.narrow else [Balanced(body, "thread-body")]),
    ]
    return Section(
        children, "thread", thread.name, thread.key, repeated_header=continued(thread.name)
    )


def _steps(context: Context, thread: ThreadView, passage: Passage) -> list[Element]:
    rows = []
    for number, step in enumerate(thread.steps, 1):
        runs = passage.runs(phrase_of(context.view, step))
        if number <= thread.clock:
            runs += [" ", Run("has happened", "label")]
        rows.append(Row([str(number), runs]))
    table = Table([Column("", "encounter-roll"), Column("")], rows, "entries")
    return (
        [Columns([clock_figure(context, thread), Stack([table])], "thread-clock")] if rows else []
    )
