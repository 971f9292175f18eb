"""A page of the chief ports' portraits, for when the page before their sheets would be blank."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import chapter_heading, muted
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import port_figure
from sheets.layout.book.content import Heading, ItemGrid, Paragraph, Run, Section, Stack
from sheets.layout.book.style.stylesheet.systems import GALLERY_COLUMNS
from sheets.support.words import shortened
from sheets.view.bodies import in_round_numbers
from sheets.view.types import SystemView

_LONGEST_NAME = 40


def frontispiece(context: Context, title: str, ports: Sequence[SystemView]) -> Section:
    """The fewer they are, the larger they are drawn."""
    columns = next(
        (each for each in GALLERY_COLUMNS if len(ports) <= each * (each + 1)), GALLERY_COLUMNS[-1]
    )
    cards = [_card(context, each, columns) for each in ports[: columns * (columns + 1)]]
    return Section([chapter_heading(title), ItemGrid(cards, f"gallery-of-{columns}")])


def _card(context: Context, system: SystemView, columns: int) -> Stack:
    name = Run(shortened(system.name, _LONGEST_NAME), "card-title", system.key)
    people = f" · {in_round_numbers(system.population)} people" if system.population else ""
    return Stack(
        [
            port_figure(context, system, f"gallery-of-{columns}-portrait"),
            Heading(3, [name], "gallery-name"),
            Paragraph(
                [muted(system.coordinate + people), *context.page_after(system)], "gallery-about"
            ),
        ]
    )
