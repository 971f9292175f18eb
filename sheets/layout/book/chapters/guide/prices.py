"""What a trader needs to plan a voyage."""

from sheets.layout.book.chapters.common import chapter, introduction
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.travel import travel_times
from sheets.layout.book.chapters.tables.trade import price_panels
from sheets.layout.book.content import Section
from sheets.view.guild import guide_text
from sheets.view.leaflet_window import leaflet_window, stops_in

_MOST_STOPS = 16


def ports_and_prices(context: Context) -> list[Section]:
    view = context.view
    travel = travel_times(context, stops_in(view, leaflet_window(view), _MOST_STOPS))
    prices = price_panels(context, view.systems)
    if not prices:
        return [chapter("Getting about", "getting-about", travel)] if travel else []
    body = [introduction(guide_text(view, "prices")), *prices, *travel]
    return [chapter("Ports and prices", "prices", body, note="Credits a ton")]
