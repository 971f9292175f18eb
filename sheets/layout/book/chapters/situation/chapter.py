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
from sheets.layout.book.chapters.log import first_night, today
from sheets.layout.book.chapters.notes import note_boxes
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.chapters.room import height_of
from sheets.layout.book.chapters.situation.powers import power_card
from sheets.layout.book.chapters.situation.threads import thread_section
from sheets.layout.book.content import (
    Balanced,
    Columns,
    DefinitionList,
    Element,
    Run,
    Section,
    Stack,
)
from sheets.layout.book.style.stylesheet.front import OPENING_SHARE
from sheets.view.entries.situation import (
    event_fact,
)
from sheets.view.party import has_begun
from sheets.view.types import EventView, FactionView, RegionView, ThreadView


def situation(context: Context) -> list[Section]:
    view = context.view
    events = [event for region in view.regions if not region.name for event in region.events]
    body: list[Element] = []
    for number, region in enumerate(view.regions):
        parts = _powers_and_threads(context, region.factions, region.threads)
        if not region.name:
            body += [*_opening(context, region.situation), *parts]
        elif parts or region.situation or region.events:
            # The sector's own opening is that of its first region.
            opening = region.situation if region.situation != view.situation else ""
            top = _around_map(context, opening, [], region.events, region)
            body.append(subsection(region.name, [*top, *parts], f"region-{number}"))
    if not (body or events or view.situation or view.first_night):
        return []
    top = _around_map(context, view.situation, _what_now(context), events)
    return [
        chapter("The situation", "situation", [*top, *note_boxes(context), *body], "Start here")
    ]


def background(
    context: Context, factions: Sequence[FactionView], threads: Sequence[ThreadView]
) -> list[Section]:
    """For a few systems' pages, which have no room for the whole situation."""
    body = today(context) if context.view.for_referee else []
    body += [] if has_begun(context.view) else first_night(context)
    body += _powers_and_threads(context, factions, threads)
    return [chapter("Background", "background", body)] if body else []


def _opening(context: Context, text: str) -> list[Element]:
    """To be read straight through, and so without page references."""
    dated = [Run("As play began  ", "label")] if has_begun(context.view) else []
    return [typed_runs([*dated, text], "opening")] if text else []


def _what_now(context: Context) -> list[Element]:
    """Once play has begun, the first night moves to the head of the log."""
    is_in_the_log = context.view.log and has_begun(context.view)
    return today(context) + ([] if is_in_the_log else first_night(context))


def _around_map(
    context: Context,
    opening: str,
    what_now: list[Element],
    events: Sequence[EventView],
    region: RegionView | None = None,
) -> list[Element]:
    words, figure = _opening(context, opening), political_figure(context, region)
    history = _events(context, events)
    if context.narrow:
        return [*words, *what_now, figure, *_history(history)]
    if not (words or history or what_now):
        return [figure]
    row = _side_by_side(words + _history(history), [figure, *what_now])
    tallest = context.styles.paper.text_area(1).height * OPENING_SHARE
    if history and height_of(context, row) <= tallest:
        return [row]
    below = _history([Balanced(history, "history")] if history else [])
    return [_side_by_side(words + what_now, [figure]), *below]


def _side_by_side(left: list[Element], right: list[Element]) -> Columns:
    return Columns([Stack(left, "opening-column"), Stack(right)], "opening-row")


def _history(body: list[Element]) -> list[Element]:
    return panel("How it came to this", body, "years ago", level=2)


def _events(context: Context, events: Sequence[EventView]) -> list[Element]:
    passage = Passage(context, bold_places=True)
    rows: list[Element] = []
    for event in events:
        fact = event_fact(context.view, event)
        runs = passage.runs(fact.phrase)
        text = secret_runs(runs) if fact.secret else runs
        rows.append(DefinitionList([(fact.label, text)], "event"))
    return rows


def _powers_and_threads(
    context: Context, factions: Sequence[FactionView], threads: Sequence[ThreadView]
) -> list[Element]:
    powers = card_grid([power_card(context, each) for each in factions], "powers")
    return [
        *panel("The powers", powers, level=2),
        *(thread_section(context, each) for each in threads),
    ]
