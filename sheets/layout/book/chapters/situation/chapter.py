"""How things stand: the opening, the history, the powers and the threads."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import (
    card_grid,
    chapter,
    panel,
    secret_runs,
    subsection,
    typed_runs,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import political_figure
from sheets.layout.book.chapters.notes import note_boxes
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.chapters.situation.powers import power_card
from sheets.layout.book.chapters.situation.threads import thread_section
from sheets.layout.book.content import (
    Balanced,
    Columns,
    DefinitionList,
    Element,
    Section,
    Stack,
)
from sheets.view.entries.phrases import phrase_of
from sheets.view.entries.situation import (
    event_fact,
)
from sheets.view.types import EventView, FactionView, RegionView, ThreadView


def situation(context: Context) -> list[Section]:
    view = context.view
    first_night = Passage(context, bold_places=True).text(
        phrase_of(view, view.first_night), "first-night"
    )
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
            # The sector's own opening is that of its first region.
            words = _opening(region.situation) if region.situation != view.situation else []
            top = _beside_map(context, words, region)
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
    passage = Passage(context, bold_places=True)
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
    powers = card_grid([power_card(context, each) for each in factions], "powers")
    return [
        *panel("The powers", powers, level=2),
        *(thread_section(context, each) for each in threads),
    ]
