"""The referee's booklet."""

from collections.abc import Sequence

from sheets.documents.books.assemble import loose_pages, whole_book
from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.atlas.maps import maps
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.cover import covered
from sheets.layout.book.chapters.entries import elsewhere
from sheets.layout.book.chapters.log import referees_log
from sheets.layout.book.chapters.own_pages import own_chapters
from sheets.layout.book.chapters.reference.colophon import colophon
from sheets.layout.book.chapters.reference.index import index
from sheets.layout.book.chapters.reference.phenomena import phenomenon_legend
from sheets.layout.book.chapters.reference.rules import reference
from sheets.layout.book.chapters.routes import notable_routes
from sheets.layout.book.chapters.situation.chapter import situation
from sheets.layout.book.chapters.situation.glance import beyond_the_ports, glance
from sheets.layout.book.chapters.systems.chapters import brief_sheets, system_chapters
from sheets.layout.book.chapters.tables.almanac import almanac_table
from sheets.layout.book.chapters.tables.cast import cast_list
from sheets.layout.book.chapters.tables.rumours import rumour_table
from sheets.layout.book.chapters.tables.screen import screen
from sheets.layout.book.chapters.tables.trade import trade_table
from sheets.layout.book.content import FullPage, Section
from sheets.layout.book.paper import Paper
from sheets.layout.theme import Theme
from sheets.model.records import Detail
from sheets.view.almanac import AlmanacEntry
from sheets.view.involved import without_sheets
from sheets.view.types import SectorView


def booklet(
    view: SectorView,
    almanac: Sequence[AlmanacEntry],
    theme: Theme,
    paper: Paper,
    detail: Detail = "full",
) -> Book:
    if detail == "brief":
        return _brief(
            Context(view, theme, paper, [*view.systems, *view.phenomena], has_story=False)
        )
    context = Context(view, theme, paper, view.everything)
    opening = situation(context)
    chapters: list[FullPage | Section] = [
        *(opening or [glance(context)]),
        *own_chapters(context),
        *([beyond_the_ports(context)] if opening else []),
        *maps(context),
        *system_chapters(context),
        *elsewhere(context, without_sheets(view.people), without_sheets(view.jobs)),
        *phenomenon_legend(context, view.phenomena),
        *notable_routes(context, view.routes),
        *cast_list(context),
        *trade_table(context),
        *rumour_table(context),
        *almanac_table(context, almanac),
        *referees_log(context),
        *index(context, by_coordinate=True),
        reference(context),
        colophon(context),
        *screen(context),
    ]
    return whole_book(context, "Referee’s booklet", chapters)


def _brief(context: Context) -> Book:
    chapters: list[FullPage | Section] = [
        *maps(context),
        *brief_sheets(context),
        *phenomenon_legend(context, context.view.phenomena),
        *notable_routes(context, context.view.routes),
        *index(context, by_coordinate=True),
        reference(context),
        colophon(context),
    ]
    subtitle = "Referee’s reference"
    return loose_pages(context, subtitle, covered(context, subtitle, chapters))
