"""The top of a sheet: its coordinate, name, stars and holder."""

from collections.abc import Sequence
from typing import Literal

from sheets.layout.book.boxes.widths import fits_on_one_line
from sheets.layout.book.chapters.common import DOT, continued, muted, status
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import emblem_figure
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import (
    Columns,
    Element,
    Heading,
    Inline,
    Paragraph,
    Section,
    Stack,
)
from sheets.view.entries import port
from sheets.view.types import (
    SystemView,
)

_MOST_EMBLEMS = 4

Size = Literal["sheet", "short-sheet"]


def sheet(
    context: Context, system: SystemView, size: Size, body: Sequence[Element], style: str
) -> Section:
    title = f"{system.coordinate} {system.name}"
    children = [*_heading(context, system, size), *body]
    return Section(children, style, title, system.key, title, continued(system.name))


def _stars(system: SystemView) -> str:
    stars = [star.description for star in system.stars]
    return " · ".join(stars if system.arrangement == "Solitary" else [system.arrangement, *stars])


def _heading(context: Context, system: SystemView, size: Size) -> list[Element]:
    """What doesn't fit beside the name goes beneath it."""
    name = [Paragraph(system.coordinate, f"{size}-tab"), Heading(2, system.name, f"{size}-name")]
    stars: list[Inline] = [muted(_stars(system))]
    if context.view.for_referee:
        stars += [DOT, status(system.known)]
    standing = Passage(context, system).line(port.standing(system))
    lines = [Paragraph(stars), *([Paragraph(standing, "bold")] if standing else [])]
    emblems = _emblems(context, system, f"{size}-emblem")
    beside = Columns([*name, Stack(lines, "sheet-facts"), *emblems], f"{size}-heading")
    if fits_on_one_line(context.styles, beside):
        return [beside]
    beneath: list[Element] = [Paragraph(stars, "sheet-stars")]
    if standing:
        words = Paragraph(standing, "standing-words")
        beneath.append(Columns([*_emblems(context, system, "small-emblem"), words], "standing"))
    return [Columns(name, f"{size}-heading"), *beneath]


def _emblems(context: Context, system: SystemView, style: str) -> list[Element]:
    factions = [system.faction, *system.claims] if system.faction else system.claims
    return [emblem_figure(context, each, style) for each in factions[:_MOST_EMBLEMS]]
