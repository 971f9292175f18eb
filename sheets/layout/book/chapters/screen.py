"""The referee's screen: what every session needs, on one page, or on two of narrow paper."""

from collections.abc import Callable, Sequence
from functools import partial

from sheets.layout.book.chapters import screen_panels as panels
from sheets.layout.book.chapters.common import chapter, continued
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.room import most_that_fit, room_under
from sheets.layout.book.content import Columns, Element, Section, Stack

_TITLE = "The screen"
_MOST_PORTS, _MOST_NARROW_PORTS = 16, 11
_MOST_NAMES = 30
_FEWEST = 6  # ports, below which a whole panel goes instead

Panel = Sequence[Element]


def screen(context: Context) -> list[Section]:
    heading = chapter(_TITLE, "screen", [], f"As of day {context.view.day}").children
    if not context.narrow:
        body = _fitted(context, heading, partial(_everything, context), _MOST_PORTS)
        return [Section(_with_names(context, body), "", _TITLE, "screen", own_pages=True)]
    front = _fitted(context, heading, partial(_sector, context), _MOST_NARROW_PORTS)
    back = _fitted(context, [continued(_TITLE)], partial(_dangers, context), _MOST_NARROW_PORTS)
    return [
        Section(
            [*_with_names(context, front), Stack(back, "screen-back")],
            "",
            _TITLE,
            "screen",
            own_pages=True,
        )
    ]


def _sector(context: Context, most: int) -> list[Panel]:
    ports = panels.ports_at_hand(context.view, most)
    return [
        panels.ports(context, ports),
        panels.threads(context, ports, most // 3),
        panels.powers(context, ports, most // 2),
    ]


def _dangers(context: Context, most: int) -> list[Panel]:
    ports = panels.ports_at_hand(context.view, most)
    return [panels.weather(context), panels.hazards(context, ports, most), panels.xrays(context)]


def _everything(context: Context, most: int) -> list[Panel]:
    weather, hazards, xrays = _dangers(context, most)
    pair = Columns([Stack(xrays), Stack(hazards, "screen-hazards")], "screen-pair")
    return [*_sector(context, most), weather, [pair] if hazards else xrays]


def _fitted(
    context: Context, heading: Panel, panels_of: Callable[[int], list[Panel]], most: int
) -> list[Element]:
    """Lists are cut short until all fit a page. House rules can be so long that a panel must go."""

    def page(parts: Sequence[Panel]) -> Stack:
        return Stack([*heading, *(element for part in parts for element in part)])

    parts = panels_of(max(most_that_fit(context, lambda n: page(panels_of(n)), most), _FEWEST))
    while parts and room_under(context, page(parts)) < 0:
        parts.pop()
    return list(page(parts).children)


def _with_names(context: Context, body: Sequence[Element]) -> list[Element]:
    """As many as there is room left for."""

    def page(count: int) -> Stack:
        return Stack([*body, *panels.names(context, count)])

    return list(page(most_that_fit(context, page, _MOST_NAMES)).children)
