"""The first page inside a bound book."""

from sheets.layout.book.drawing.covers.content import IMPRINT, CoverContent
from sheets.layout.book.drawing.covers.page import CoverPage
from sheets.layout.book.drawing.covers.titles import titles
from sheets.layout.book.drawing.covers.world import draw_world
from sheets.layout.book.paper import Paper
from sheets.layout.book.style.stylesheet import covers as style
from sheets.layout.book.style.stylesheet.covers import TitlePage
from sheets.layout.scene import Node, Tag
from sheets.layout.theme import Theme


def title_page(content: CoverContent, theme: Theme, paper: Paper) -> list[Node]:
    page, area = CoverPage(theme, paper), paper.text_area(1)
    line = page.strip(area, area.top + TitlePage.DROP * page.unit, style.LINE_ROOM)
    subtitle = page.words(content.subtitle, TitlePage.SUBTITLE, line, "centre")
    heading, bottom = titles(
        page, content, area._replace(top=line.bottom), "centre", TitlePage.TITLE_ROOM
    )
    foot = area._replace(top=area.bottom - style.GAP * page.unit)
    centre = area._replace(top=bottom, bottom=foot.top).centre
    return [
        subtitle.tag,
        *heading,
        Tag("Artifact", draw_world(content, theme, centre, TitlePage.WORLD_RADIUS * page.unit)),
        page.words(IMPRINT, style.IMPRINT, foot, "centre").tag,
    ]
