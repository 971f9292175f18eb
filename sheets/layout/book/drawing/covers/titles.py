"""The title of a book, and the lines beneath it."""

from sheets.layout.book.drawing.covers.content import CoverContent
from sheets.layout.book.drawing.covers.page import CoverPage
from sheets.layout.book.style.stylesheet import covers as style
from sheets.layout.scene import Align, Box, Node


def titles(
    page: CoverPage, content: CoverContent, room: Box, align: Align, height: float
) -> tuple[list[Node], float]:
    """From the top of the room down, with a title of at most that height, and where they end."""
    title = page.strip(room, room.top, style.TITLE_ROOM_OVER_PICTURE if content.picture else height)
    tag, bottom = page.words(content.title, style.TITLE, title, align, "H1")
    nodes: list[Node] = [tag]
    for text, font, most in (
        (content.byline, style.BYLINE, style.BYLINE_ROOM),
        (content.tagline, style.TAGLINE, style.LINE_ROOM),
    ):
        if text:
            below = page.strip(room, bottom + style.GAP * page.unit, most)
            tag, bottom = page.words(text, font, below, align)
            nodes.append(tag)
    return nodes, bottom
