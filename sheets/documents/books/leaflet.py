"""The players' leaflet: one sheet, with the map on its front."""

from sheets.documents.books.assemble import loose_pages
from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.atlas.maps import map_on_one_page
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.leaflet import leaflet_back
from sheets.layout.book.paper import Paper
from sheets.layout.theme import Theme
from sheets.view.leaflet_window import SOME_STOPS, leaflet_window, stops_in
from sheets.view.pilotage import ports_of
from sheets.view.types import SectorView

_MOST_PORTS = 12


def leaflet(view: SectorView, theme: Theme, paper: Paper) -> Book:
    context = Context(view, theme, paper, ())
    window = leaflet_window(view)
    # If they can't all be given, fewer ports leave room to say more of each.
    stops = stops_in(
        view, window, _MOST_PORTS if len(ports_of(view)) <= _MOST_PORTS else SOME_STOPS
    )
    front, back = map_on_one_page(context, window), leaflet_back(context, stops, window)
    return loose_pages(context, "Leaflet", [front, back])
