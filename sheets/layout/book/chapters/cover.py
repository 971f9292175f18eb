"""What the covers of a book say and show."""

from collections.abc import Sequence
from functools import partial

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Cover, Part
from sheets.layout.book.drawing.covers.jacket import Jacket
from sheets.layout.book.drawing.covers.night import NightCovers
from sheets.layout.book.drawing.covers.pilot import PilotCovers
from sheets.layout.book.drawing.covers.title_page import title_page
from sheets.support.prose import say, say_each
from sheets.support.words import mid_sentence, shortened
from sheets.view.showcase import showcase_of
from sheets.view.types import SectorView

_LETTERS_OF_A_NAME = 60  # in a blurb


def covered(context: Context, subtitle: str, parts: Sequence[Part]) -> list[Part]:
    """A bound book's covers are printed apart from it, so it has a title page instead."""
    paper = context.styles.paper
    if paper.is_bound:
        jacket = _jacket(context.view, subtitle)
        return [Cover(partial(title_page, jacket, context.theme, paper)), *parts]
    covers = covers_of(context, subtitle)
    return [Cover(covers.front), *parts, Cover(covers.back, is_back=True)]


def covers_of(context: Context, subtitle: str) -> NightCovers | PilotCovers:
    design = NightCovers if context.view.for_referee else PilotCovers
    return design(_jacket(context.view, subtitle), context.theme, context.styles.paper)


def _jacket(view: SectorView, subtitle: str) -> Jacket:
    showcase = showcase_of(view)
    name = shortened(mid_sentence(view.name), _LETTERS_OF_A_NAME)
    return Jacket(
        audience=view.audience,
        title=view.title,
        subtitle=subtitle,
        byline=view.byline,
        tagline=say("covers", "extent", view=view, charted=len(showcase.systems)),
        headline=say("covers", f"{view.audience}_headline"),
        blurb=say_each(
            "covers", f"{view.audience}_blurb", name=name, powers=len(showcase.factions)
        ),
        picture=view.cover,
        showcase=showcase,
        grid=view.grid,
    )
