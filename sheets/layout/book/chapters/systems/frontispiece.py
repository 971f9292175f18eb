"""A page of the chief ports' portraits, for when the page before their sheets would be blank."""

import math
from collections.abc import Sequence

from sheets.layout.book.chapters.common import chapter_heading, muted
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import port_figure
from sheets.layout.book.content import Heading, ItemGrid, Paragraph, Run, Section, Stack
from sheets.layout.book.style.stylesheet.systems import GALLERY_SHAPES
from sheets.support.words import shortened
from sheets.view.bodies import in_round_numbers
from sheets.view.clauses import whole_clauses
from sheets.view.types import SystemView

_LONGEST_NAME, _LONGEST_LINE = 20, 110
_MOST_ON_NARROW_PAPER = 9


def frontispiece(context: Context, title: str, ports: Sequence[SystemView]) -> Section:
    """The fewer they are, the larger they are drawn."""
    shown = sorted(ports, key=lambda system: -system.population)
    if context.narrow:
        del shown[_MOST_ON_NARROW_PAPER:]
    roomy_enough = (shape for shape in GALLERY_SHAPES if math.prod(shape) >= len(shown))
    columns, rows = next(roomy_enough, GALLERY_SHAPES[-1])
    shown = shown[: columns * rows]
    cards = [_card(context, each, rows) for each in shown]
    return Section([chapter_heading(title), ItemGrid(cards, f"gallery-{columns}")])


def _card(context: Context, system: SystemView, rows: int) -> Stack:
    name = Run(shortened(system.name, _LONGEST_NAME), "card-title", system.key)
    people = (
        f"{in_round_numbers(system.population)} people" if system.population else system.coordinate
    )
    parts = [
        port_figure(context, system, f"gallery-portrait-{rows}"),
        Heading(2, [name], "gallery-name"),
        Paragraph([muted(people), *context.page_after(system)], "gallery-about"),
    ]
    line = whole_clauses(system.arrival or system.summary, _LONGEST_LINE)
    return Stack([*parts, Paragraph(line, "gallery-line")])
