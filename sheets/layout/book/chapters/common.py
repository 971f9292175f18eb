"""The pieces that several chapters are made of."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from sheets.layout.book.content import (
    Columns,
    Element,
    Heading,
    Inline,
    ItemGrid,
    PageRef,
    Paragraph,
    Run,
    Section,
    Stack,
)
from sheets.view.types import PhenomenonView, PlaceView

DOT = Run("\u00a0· ", "muted")
SECRET_SIGN = "◆\u00a0"  # so that a secret can be told without colour

_EMPTY_LINES = re.compile(r"\n\s*\n")


def chapter(title: str, anchor: str, body: Sequence[Element], note: str = "") -> Section:
    """A main heading, which the contents list, over what belongs to it."""
    return Section([chapter_heading(title, note), *body], "chapter", title, anchor)


def chapter_heading(title: str, note: str = "") -> Columns:
    heading = [Heading(1, title, "chapter-title"), Paragraph(note, "chapter-note")]
    return Columns(heading, "chapter-heading")


def subsection(title: str, body: Sequence[Element], anchor: str = "") -> Section:
    """Without a body it has no heading either."""
    return Section([Heading(2, title), *body] if body else [], title=title, anchor=anchor)


def introduction(text: str) -> Paragraph:
    """A paragraph that is never left behind by what it introduces."""
    return Paragraph(text, "introduction")


def continued(name: str) -> Stack:
    return Stack([Paragraph([name, muted("  continued")], "continued")], "repeated-header")


def panel(
    title: str, body: Sequence[Element], note: str = "", level: Literal[2, 3] = 3
) -> list[Element]:
    """A small ruled heading over its body. Without a body it has no heading either."""
    heading = [Heading(level, title, "part-title"), Paragraph(note, "part-note")]
    return [Columns(heading, "part-heading"), *body] if body else []


def whole_panel(title: str, body: Sequence[Element], note: str = "") -> list[Element]:
    """One that is never split, if it fits a page."""
    return [Section(panel(title, body, note), "sheet-part")] if body else []


def card_grid(cards: Sequence[Element], style: str) -> list[Element]:
    """In rows of up to three, or in pairs where that leaves no card alone."""
    columns = 2 if len(cards) == 4 else min(len(cards), 3)
    return [ItemGrid(cards, f"{style}-{columns}")] if cards else []


def typed_runs(runs: Sequence[Inline], style: str = "") -> Stack:
    """Users' text, with its line breaks, and one empty line wherever it has any."""
    lines: list[list[Inline]] = [[]]
    for run in runs:
        text = run if isinstance(run, str) else run.text
        if "\n" not in text:
            lines[-1].append(run)
            continue
        pieces = _EMPTY_LINES.sub("\n\n", text).split("\n")
        first, *others = (
            pieces if isinstance(run, str) else [replace(run, text=each) for each in pieces]
        )
        lines[-1].append(first)
        lines += [[other] for other in others]
    return Stack([Paragraph(line) for line in lines], style)


def secret_label(text: str) -> Run:
    return Run(SECRET_SIGN + text, "accent-label")


def secret_runs(runs: Sequence[Inline]) -> list[Inline]:
    """What players mustn't read: signed, and in the accent colour."""
    plain = [Run(run) if isinstance(run, str) else run for run in (SECRET_SIGN, *runs)]
    return [
        run if isinstance(run, PageRef) else replace(run, colour="page.accent") for run in plain
    ]


def status(known: str) -> Run:
    """What the players know of something."""
    return secret_label(known) if known == "hidden" else Run(known, "label")


def link_to(place: PlaceView) -> Run:
    """A place's name. Phenomena are in the italics and colour of the map."""
    if isinstance(place, PhenomenonView):
        return Run(place.name, "italic", place.key, colour_of(place))
    return Run(place.name, "bold", place.key)


def colour_of(phenomenon: PhenomenonView) -> str:
    return f"phenomenon.{phenomenon.symbol}"


def bold(text: str) -> Run:
    return Run(text, "bold")


def muted(text: str) -> Run:
    return Run(text, "muted")


def joined(items: Iterable[Sequence[Inline]], separator: Inline) -> list[Inline]:
    runs: list[Inline] = []
    for item in items:
        runs += [separator, *item] if runs else item
    return runs
