"""The top of the front page: the paper's name, its dateline and the headline."""

from sheets.layout.book.boxes.widths import fits_on_one_line
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import emblem_figure, port_figure, world_figure
from sheets.layout.book.chapters.room import height_of
from sheets.layout.book.content import Columns, Element, Heading, Paragraph, Stack
from sheets.layout.book.style.stylesheet.news import HEADLINE_SIZES, TITLE_SIZES, Page
from sheets.support.words import shortened
from sheets.view.news_sheet.lead import Lead
from sheets.view.news_sheet.masthead import Masthead

_SECTOR_LETTERS = 28


def front_top(context: Context, masthead: Masthead, lead: Lead) -> Stack:
    standfirst = Stack([Paragraph(line) for line in lead.standfirst], "news-standfirst")
    parts = [_nameplate(context, masthead), _dateline(context, masthead), _headline(context, lead)]
    return Stack([*parts, standfirst], "news-top")


def _dateline(context: Context, masthead: Masthead) -> Columns:
    words = [
        Paragraph(shortened(context.view.name, _SECTOR_LETTERS)),
        Paragraph(masthead.days, "news-days"),
        Paragraph(masthead.price, "news-price"),
    ]
    return Columns(words, "news-dateline")


def _nameplate(context: Context, masthead: Masthead) -> Columns:
    left, right = _ears(context, masthead)
    for size in TITLE_SIZES:
        title = Heading(1, masthead.title, f"news-title-{size}")
        if fits_on_one_line(context.styles, Columns([*left, title, *right], "news-masthead")):
            break
    middle = Stack([title, Paragraph(masthead.motto, "news-motto")], "news-nameplate")
    return Columns([*left, middle, *right], "news-masthead")


def _ears(context: Context, masthead: Masthead) -> tuple[list[Element], list[Element]]:
    """On either side of the title: the port's world, and its flag or else another of its worlds."""
    port = masthead.port
    if not port:
        return [], []
    world = port_figure(context, port, "news-ear")
    if port.faction:
        return [world], [emblem_figure(context, port.faction, "news-ear")]
    others = [each for each in port.bodies if each.planet and each is not port.chief_world]
    largest = max(others, key=lambda each: each.size or 0, default=None)
    return [world], [world_figure(context, port, largest, "news-ear") if largest else world]


def _headline(context: Context, lead: Lead) -> Heading:
    """On one line if it can be large there, so that no word is left alone on a second."""
    room = context.styles.paper.text_area(1).height * Page.HEADLINE_HEIGHT
    sizes = [Heading(2, lead.headline, f"news-headline-{size}") for size in HEADLINE_SIZES]
    for heading in sizes[: Page.LARGE_HEADLINES]:
        if fits_on_one_line(context.styles, Columns([heading])):
            return heading
    return next((each for each in sizes if height_of(context, each) <= room), sizes[-1])
