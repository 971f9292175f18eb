"""The players' leaflet: one sheet, with the map on its front."""

from sheets.documents.books.assemble import loose_pages
from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.leaflet import leaflet_back
from sheets.layout.book.chapters.maps import maps
from sheets.layout.book.paper import Paper
from sheets.layout.theme import Theme
from sheets.view.pilotage import home_waters
from sheets.view.types import SectorView


def leaflet(view: SectorView, theme: Theme, paper: Paper) -> Book:
    context = Context(view, theme, paper, ())
    stops = home_waters(view, 9 if paper.narrow else 12)
    window = view.grid.full_window
    return loose_pages(context, "Leaflet", [maps(context)[0], leaflet_back(context, stops, window)])
