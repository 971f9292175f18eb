"""The players' handout."""

from sheets.documents.books.assemble import whole_book
from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.colophon import colophon
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.entries import elsewhere
from sheets.layout.book.chapters.gazetteer import gazetteer
from sheets.layout.book.chapters.index import index
from sheets.layout.book.chapters.maps import maps
from sheets.layout.book.chapters.own_pages import own_chapters
from sheets.layout.book.chapters.phenomena import phenomenon_legend
from sheets.layout.book.chapters.reference import reference
from sheets.layout.book.chapters.sheet import system_sheets
from sheets.layout.book.chapters.situation import situation
from sheets.layout.book.content import FullPage, Section
from sheets.layout.book.paper import Paper
from sheets.layout.theme import Theme
from sheets.view.involved import without_sheets
from sheets.view.types import SectorView


def handout(view: SectorView, theme: Theme, paper: Paper) -> Book:
    context = Context(view, theme, paper, view.everything)
    surveyed = [system for system in view.systems if system.has_sheet]
    chapters: list[FullPage | Section] = [
        *situation(context),
        *maps(context),
        *own_chapters(context),
        *phenomenon_legend(context, view.phenomena),
        *gazetteer(context, view.systems),
        *system_sheets(context, surveyed, "Surveyed systems"),
        *elsewhere(context, without_sheets(view.people), without_sheets(view.jobs)),
        *index(context, by_coordinate=False),
        reference(context),
        colophon(context),
    ]
    return whole_book(context, "Players’ handout", chapters)
