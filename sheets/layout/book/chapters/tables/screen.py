"""The referee's screen: what every session needs, on one page."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from sheets.layout.book.chapters.common import chapter_heading
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.room import most_that_fit, room_under
from sheets.layout.book.chapters.tables import screen_panels as panels
from sheets.layout.book.content import Columns, Element, Section, Stack
from sheets.view.at_hand import ports_at_hand

_TITLE = "The screen"
_MOST_PORTS, _MOST_NARROW_PORTS = 16, 12
_FEWEST_PORTS = 4
_LONGEST_WHEREABOUTS = 32  # letters, beside the title
_ROWS_OF_DAYS, _MOST_ROWS_OF_DAYS = 2, 6

_Panel = Sequence[Element]


def screen(context: Context) -> list[Section]:
    """Lists are cut until the essentials fit. Extras, and then more days, take what is left."""
    most = most_that_fit(
        context,
        lambda count: _page(context, _essentials(context, count)),
        _MOST_NARROW_PORTS if context.narrow else _MOST_PORTS,
    )
    most = max(most, _FEWEST_PORTS)
    kept: list[_Panel] = []
    # House rules and typed text can be so long that even an essential must go.
    for panel in [*_essentials(context, most), *_extras(context, most)]:
        if room_under(context, _page(context, [*kept, panel])) >= 0:
            kept.append(panel)
    rows = most_that_fit(context, partial(_page, context, kept), _MOST_ROWS_OF_DAYS)
    body = _page(context, kept, rows).children
    return [Section(body, title=_TITLE, anchor="screen", own_pages=True)]


def _essentials(context: Context, most: int) -> list[_Panel]:
    """`most` is the length of each list."""
    ports = ports_at_hand(context.view, most)
    setting: list[_Panel] = [
        panels.ports(context, ports),
        panels.threads(context, ports, most),
        panels.powers(context, ports, most),
    ]
    if context.narrow:
        return setting
    hazards = panels.hazards(context, ports, most // 2)
    beside = Stack([*hazards, *panels.names(context)], "screen-hazards")
    return [*setting, [Columns([Stack(panels.weather(context)), beside], "screen-pair")]]


def _extras(context: Context, most: int) -> list[_Panel]:
    if not context.narrow:
        return [panels.xrays(context)]
    hazards = panels.hazards(context, ports_at_hand(context.view, most), most // 2)
    return [panels.names(context), hazards, panels.weather(context), panels.xrays(context)]


def _page(context: Context, parts: Sequence[_Panel], rows_of_days: int = _ROWS_OF_DAYS) -> Stack:
    heading = chapter_heading(_TITLE, _as_of(context))
    return Stack([heading, *chain.from_iterable(parts), *panels.day_track(context, rows_of_days)])


def _as_of(context: Context) -> str:
    view = context.view
    if not view.party:
        return f"As of day {view.day:,}"
    where = view.party.whereabouts
    if len(where) > _LONGEST_WHEREABOUTS:
        where = f"at {view.party.coordinate}"
    return f"Day {view.day:,} · party {where}"
