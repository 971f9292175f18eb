"""The players' leaflet."""

from sheets.documents.books.assemble import loose_pages
from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.maps import maps
from sheets.layout.book.paper import Paper
from sheets.layout.theme import Theme
from sheets.view.types import SectorView


def leaflet(view: SectorView, theme: Theme, paper: Paper) -> Book:
    context = Context(view, theme, paper, ())
    return loose_pages(context, "Leaflet", maps(context)[:1])
