"""The first page inside a bound book."""

from sheets.layout.book.drawing.covers.board import Board
from sheets.layout.book.drawing.covers.jacket import IMPRINT, Jacket
from sheets.layout.book.drawing.covers.titles import titles
from sheets.layout.book.drawing.covers.world import world
from sheets.layout.book.paper import Paper
from sheets.layout.book.style.stylesheet import covers as style
from sheets.layout.book.style.stylesheet.covers import TitlePage
from sheets.layout.scene import Node, Tag
from sheets.layout.theme import Theme


def title_page(jacket: Jacket, theme: Theme, paper: Paper) -> list[Node]:
    board, area = Board(theme, paper), paper.text_area(1)
    line = board.strip(area, area.top + TitlePage.DROP * board.unit, style.LINE_ROOM)
    subtitle = board.words(jacket.subtitle, TitlePage.SUBTITLE, line, "centre")
    heading, bottom = titles(
        board, jacket, area._replace(top=line.bottom), "centre", TitlePage.TITLE_ROOM
    )
    foot = area._replace(top=area.bottom - style.GAP * board.unit)
    centre = area._replace(top=bottom, bottom=foot.top).centre
    return [
        subtitle.tag,
        *heading,
        Tag("Artifact", world(jacket, theme, centre, TitlePage.WORLD_RADIUS * board.unit)),
        board.words(IMPRINT, style.IMPRINT, foot, "centre").tag,
    ]
