"""One way to make up a news-sheet's pages: where the pictures go, and the columns that are left."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.logbook import log_panel
from sheets.layout.book.chapters.news.columns import Column, Compositor, ruled_apart, space
from sheets.layout.book.chapters.news.trip_map import trip_map
from sheets.layout.book.chapters.room import room_under
from sheets.layout.book.content import Element, Section, Stack
from sheets.layout.book.style.stylesheet.news import Gap, Page
from sheets.view.since import Recent


class Plan(NamedTuple):
    pages: int
    map_share: float  # the least of a page's height that it takes
    feature: Element | None  # under the map
    foot: Sequence[Element] = ()  # across the last page


class Pages:
    """The map takes two columns of the front page. On wide paper a third runs down beside it."""

    def __init__(self, context: Context, compositor: Compositor, top: Element, plan: Plan) -> None:
        self._context, self._top, self.plan = context, top, plan
        area = context.styles.paper.text_area(1)
        heights = [area.height - Page.SLACK] * plan.pages
        heights[0] -= compositor.height_of(top, area.width)
        heights[-1] -= sum(compositor.height_of(each, area.width) for each in plan.foot)
        self._front_height, self._map_width = heights[0], map_width(context)
        self._side = [] if context.narrow else [Column(Page.SIDE_COLUMN, heights[0])]

        room = heights[0]
        if plan.feature:
            room -= compositor.height_of(plan.feature, self._map_width) + Gap.DEPARTMENT
        below = room - area.height * plan.map_share
        self._below = _abreast(2, self._map_width, below) if below >= Page.LEAST_COLUMN else []
        self.map_height = room - below if self._below else room
        if plan.feature and not self._below:
            self.map_height += Gap.DEPARTMENT
        self.has_room = below >= 0 and min(heights) > 0
        self._inside = [_abreast(2 + len(self._side), area.width, each) for each in heights[1:]]

    @property
    def columns(self) -> list[Column]:
        """In reading order."""
        return [*self._side, *self._below, *(each for page in self._inside for each in page)]

    def shorten_last_page(self, height: float) -> None:
        for column in self._inside[-1] if self._inside else ():
            column.height = min(column.height, height)

    def sections(self, recent: Recent) -> list[Section]:
        pages = [[self._top, self._front(recent)], *([self._band(each)] for each in self._inside)]
        pages[-1] += self.plan.foot
        room = room_under(self._context, Stack(pages[-1]))
        pages[-1] += log_panel(self._context, "The next voyage", room)
        return [Section([Stack(page, "news-page")], own_pages=True) for page in pages]

    def _front(self, recent: Recent) -> Element:
        context = self._context
        parts = trip_map(context, recent, self._map_width, self.map_height)
        if self.plan.feature:
            parts += [self.plan.feature, space(Gap.DEPARTMENT if self._below else 0)]
        if self._below:
            parts.append(self._band(self._below))
        side = [column.element("news-side-column") for column in self._side]
        return ruled_apart(context, [*side, Stack(parts)], self._front_height)

    def _band(self, columns: Sequence[Column]) -> Element:
        return ruled_apart(self._context, [each.element() for each in columns], columns[0].height)


def map_width(context: Context) -> float:
    width = context.styles.paper.text_area(1).width
    return width if context.narrow else width - Page.SIDE_COLUMN - Page.GUTTER


def _abreast(count: int, width: float, height: float) -> list[Column]:
    return [Column((width - Page.GUTTER * (count - 1)) / count, height) for _ in range(count)]
