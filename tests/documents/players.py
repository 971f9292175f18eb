"""Printing one of the players' books alone, which is much quicker than a whole folder."""

from sheets.layout.book.paper import PAPERS
from sheets.layout.theme import theme_for
from sheets.model.records import PrintOptions
from sheets.render.pdf import render_pdf
from sheets.view.sector import view_of
from tests.pdfs import Pdf


def printed(bind, sector, folder, paper="a4"):
    book = bind(view_of(sector, "players"), theme_for(PrintOptions()), PAPERS[paper])
    pages = map(book.page, range(1, len(book) + 1))
    path = folder / "book.pdf"
    path.write_bytes(render_pdf(pages, book.theme.fonts, title="Test", anchors=book.anchors))
    return Pdf(path)


def with_everything_known(sector):
    for each in (*sector.people, *sector.jobs):
        each.known = "charted"
    for port in (each for each in sector.systems if each.goods):
        port.known = "surveyed"
    return sector
