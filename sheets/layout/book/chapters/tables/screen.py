"""The referee's screen: what every session needs, on one page, or on two of narrow paper."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from sheets.layout.book.chapters.common import chapter, continued
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.room import most_that_fit, room_under
from sheets.layout.book.chapters.tables import screen_panels as panels
from sheets.layout.book.content import Columns, Element, Section, Stack
from sheets.view.at_hand import ports_at_hand

_TITLE = "The screen"
_MOST_PORTS, _MOST_NARROW_PORTS = 16, 11
_FEWEST_PORTS = 4
_MOST_ROWS_OF_DAYS = 4

_Panel = Sequence[Element]


def screen(context: Context) -> list[Section]:
    heading = chapter(_TITLE, "screen", [], f"As of day {context.view.day}").children
    if context.narrow:
        front = _page(context, heading, partial(_sector, context))
        if room_under(context, named := Stack([*front, *panels.names(context)])) >= 0:
            front = named.children
        back = _page(context, [continued(_TITLE)], partial(_rules, context))
        body = [*_with_days(context, front), Stack(back, "screen-back")]
    else:
        body = _with_days(context, _page(context, heading, partial(_everything, context)))
    return [Section(body, title=_TITLE, anchor="screen", own_pages=True)]


def _sector(context: Context, most: int) -> list[_Panel]:
    """`most` is the number of ports, and the other lists are in proportion."""
    ports = ports_at_hand(context.view, most)
    return [
        panels.ports(context, ports),
        panels.threads(context, ports, max(3, most // 3)),
        panels.powers(context, ports, max(4, most // 2)),
    ]


def _rules(context: Context, most: int) -> list[_Panel]:
    hazards = panels.hazards(context, ports_at_hand(context.view, most), most)
    return [panels.weather(context), panels.xrays(context), hazards]


def _everything(context: Context, most: int) -> list[_Panel]:
    weather, xrays, hazards = _rules(context, most)
    beside = Stack([*hazards, *panels.names(context)], "screen-hazards")
    return [*_sector(context, most), weather, [Columns([Stack(xrays), beside], "screen-pair")]]


def _page(context: Context, heading: _Panel, panels_of: Callable[[int], list[_Panel]]) -> _Panel:
    """Lists are cut until it all fits. House rules can be so long that whole panels must go."""

    def page_of(parts: Sequence[_Panel]) -> Stack:
        return Stack([*heading, *chain.from_iterable(parts)])

    most = _MOST_NARROW_PORTS if context.narrow else _MOST_PORTS
    most = most_that_fit(context, lambda count: page_of(panels_of(count)), most)
    parts = panels_of(max(most, _FEWEST_PORTS))
    while most < _FEWEST_PORTS and room_under(context, page_of(parts)) < 0:
        parts.pop()
    return page_of(parts).children


def _with_days(context: Context, body: _Panel) -> list[Element]:
    """A track of days takes up whatever room is left."""

    def page_with(rows: int) -> Stack:
        return Stack([*body, *panels.day_track(context, rows)])

    return list(page_with(most_that_fit(context, page_with, _MOST_ROWS_OF_DAYS)).children)
