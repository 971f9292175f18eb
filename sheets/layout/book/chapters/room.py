"""How much room things take, for pages that must be filled and not overrun."""

from bisect import bisect_right
from collections.abc import Callable

from sheets.layout.book.boxes.builder import BoxBuilder
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Element
from sheets.layout.book.style.stylesheet.common import BODY


def height_of(context: Context, element: Element) -> float:
    """At the full width of the page."""
    width = context.styles.paper.text_area(1).width
    return BoxBuilder(context.styles).box(element, BODY, 0, width).height


def room_under(context: Context, element: Element) -> float:
    """What it leaves of a page: less than nought if it needs more than one."""
    return context.styles.paper.text_area(1).height - height_of(context, element)


def most_that_fit(
    context: Context, make: Callable[[int], Element], most: int, room: float | None = None
) -> int:
    """The largest number, up to `most`, whose element fits in `room`, or else on a page."""
    if room is None:
        room = context.styles.paper.text_area(1).height
    if height_of(context, make(most)) <= room:
        return most
    return bisect_right(range(1, most), room, key=lambda n: height_of(context, make(n)))
