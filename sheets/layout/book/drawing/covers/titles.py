"""The title of a book, and the lines beneath it."""

from sheets.layout.book.drawing.covers.board import Board
from sheets.layout.book.drawing.covers.jacket import Jacket
from sheets.layout.book.style.stylesheet import covers as style
from sheets.layout.scene import Align, Box, Node


def titles(
    board: Board, jacket: Jacket, room: Box, align: Align, height: float
) -> tuple[list[Node], float]:
    """From the top of the room down, with a title of at most that height, and where they end."""
    title = board.strip(room, room.top, style.TITLE_ROOM_OVER_PICTURE if jacket.picture else height)
    tag, bottom = board.words(jacket.title, style.TITLE, title, align, "H1")
    nodes: list[Node] = [tag]
    for text, font, most in (
        (jacket.byline, style.BYLINE, style.BYLINE_ROOM),
        (jacket.tagline, style.TAGLINE, style.LINE_ROOM),
    ):
        if text:
            below = board.strip(room, bottom + style.GAP * board.unit, most)
            tag, bottom = board.words(text, font, below, align)
            nodes.append(tag)
    return nodes, bottom
