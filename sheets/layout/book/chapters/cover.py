"""What the covers of a book say and show."""

from collections.abc import Sequence
from functools import partial

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Cover, Part
from sheets.layout.book.drawing.covers.content import CoverContent
from sheets.layout.book.drawing.covers.night import NightCovers
from sheets.layout.book.drawing.covers.pilot import PilotCovers
from sheets.layout.book.drawing.covers.title_page import title_page
from sheets.support.prose import say, say_each
from sheets.support.words import mid_sentence, shortened
from sheets.view.cover_facts import cover_facts
from sheets.view.types import SectorView

_LETTERS_OF_A_NAME = 60  # in a blurb


def covered(context: Context, subtitle: str, parts: Sequence[Part]) -> list[Part]:
    """A bound book's covers are printed apart from it, so it has a title page instead."""
    paper = context.styles.paper
    if paper.is_bound:
        content = _content(context.view, subtitle)
        return [Cover(partial(title_page, content, context.theme, paper)), *parts]
    covers = covers_of(context, subtitle)
    return [Cover(covers.front), *parts, Cover(covers.back, is_back=True)]


def covers_of(context: Context, subtitle: str) -> NightCovers | PilotCovers:
    design = NightCovers if context.view.for_referee else PilotCovers
    return design(_content(context.view, subtitle), context.theme, context.styles.paper)


def _content(view: SectorView, subtitle: str) -> CoverContent:
    facts = cover_facts(view)
    name = shortened(mid_sentence(view.name), _LETTERS_OF_A_NAME)
    return CoverContent(
        audience=view.audience,
        title=view.title,
        subtitle=subtitle,
        byline=view.byline,
        tagline=say("covers", "extent", view=view, charted=len(facts.systems)),
        headline=say("covers", f"{view.audience}_headline"),
        blurb=say_each("covers", f"{view.audience}_blurb", name=name, powers=len(facts.factions)),
        picture=view.cover,
        facts=facts,
        grid=view.grid,
    )
