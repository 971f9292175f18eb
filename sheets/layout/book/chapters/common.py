"""The pieces that several chapters are made of."""

from collections.abc import Iterable, Sequence

from sheets.layout.book.content import (
    Aside,
    Columns,
    DefinitionList,
    Element,
    Heading,
    Inline,
    Paragraph,
    Run,
    Section,
    Stack,
)
from sheets.view.types import PhenomenonView, PlaceView

DOT = Run("\u00a0· ", "muted")


def chapter(title: str, anchor: str, body: Sequence[Element], note: str = "") -> Section:
    """A main heading, which the contents list, over what belongs to it."""
    heading = [Heading(1, title, "chapter-title"), Paragraph(note, "chapter-note")]
    return Section([Columns(heading, "chapter-heading"), *body], "chapter", title, anchor)


def subsection(title: str, body: Sequence[Element], anchor: str = "") -> Section:
    """Without a body it has no heading either."""
    return Section([Heading(2, title), *body] if body else [], title=title, anchor=anchor)


def introduction(text: str) -> Paragraph:
    """A paragraph that is never left behind by what it introduces."""
    return Paragraph(text, "introduction")


def continued(name: str) -> Stack:
    return Stack([Paragraph([name, muted("  continued")], "continued")], "repeated-header")


def typed_text(text: str) -> Stack:
    """Users' text, with its line breaks, and one empty line wherever it has any."""
    lines: list[str] = []
    for line in map(str.rstrip, text.split("\n")):
        if line or (lines and lines[-1]):
            lines.append(line)
    return Stack([Paragraph(line) for line in lines])


def note_boxes(notes: str, hook: str, secret: str, situation: str = "") -> list[Aside]:
    """Those that players mustn't read are in the accent colour."""
    boxes = [
        (Run("Situation", "accent-label"), situation, "secret"),
        (Run("Notes", "label"), notes, "note"),
        (Run("Hook", "accent-label"), hook, "secret"),
        (Run("Secret", "accent-label"), secret, "secret"),
    ]
    return [
        Aside([DefinitionList([([label], typed_text(text))], "note-text")], style)
        for label, text, style in boxes
        if text
    ]


def badge(place: PlaceView) -> Paragraph:
    """What the players know of a place."""
    return Paragraph(place.known, f"{place.known}-badge")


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
