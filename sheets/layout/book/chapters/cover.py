"""The cover's words and its figure."""

from collections.abc import Sequence
from functools import partial

from sheets.layout.book.chapters.common import bold, muted
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Cover, Figure, Inline, Part
from sheets.layout.book.drawing.cover import Front, cover_page
from sheets.layout.book.drawing.cover_figure import cover_figure
from sheets.support.prose import say
from sheets.view.highlights import highlights_of


def covered(context: Context, subtitle: str, parts: Sequence[Part]) -> list[Part]:
    return [_front(context, subtitle), *parts]


def _front(context: Context, subtitle: str) -> Cover:
    view = context.view
    highlights = highlights_of(view, 1)
    alt = f"The stars of {view.name}, in a navigator’s dial."
    caption: list[Inline] = []
    for system, body in highlights:
        alt += f" In front of them is {body.name}."
        caption += [bold(body.name), muted(f"  {body.label} of {system.name}")]
    figure = Figure(partial(cover_figure, view, context.theme, highlights), alt, "")
    tagline = say("covers", "tagline", view=view)
    front = Front(subtitle, view.name, tagline, figure, caption, imprint="Star Sheets")
    return Cover(partial(cover_page, context.styles, front))
