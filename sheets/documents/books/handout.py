"""The players' handout: a pilot's guide to the sector."""

from sheets.documents.books.assemble import whole_book
from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.atlas.maps import maps
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.entries import elsewhere
from sheets.layout.book.chapters.gazetteer import gazetteer
from sheets.layout.book.chapters.guide.hazards import hazards
from sheets.layout.book.chapters.guide.history import history
from sheets.layout.book.chapters.guide.logbook import logbook
from sheets.layout.book.chapters.guide.partial_surveys import partial_surveys
from sheets.layout.book.chapters.guide.peoples import who_lives_where
from sheets.layout.book.chapters.guide.prices import ports_and_prices
from sheets.layout.book.chapters.guide.welcome import welcome
from sheets.layout.book.chapters.guide.work import notice_board
from sheets.layout.book.chapters.own_pages import own_chapters
from sheets.layout.book.chapters.reference.colophon import colophon
from sheets.layout.book.chapters.reference.index import index
from sheets.layout.book.chapters.reference.rules import reference
from sheets.layout.book.chapters.routes import notable_routes
from sheets.layout.book.chapters.systems.chapters import system_sheets
from sheets.layout.book.content import FullPage, Section
from sheets.layout.book.paper import Paper
from sheets.layout.book.paperback import FEWEST_PAGES
from sheets.layout.theme import Theme
from sheets.view.involved import without_sheets
from sheets.view.types import SectorView

_UNINDEXED = 60  # so many systems can be found by running an eye down the gazetteer


def handout(view: SectorView, theme: Theme, paper: Paper) -> Book:
    """A paperback that is too thin to bind is made up with pages to fill in."""
    context = Context(view, theme, paper, view.everything)
    book = _guide(context)
    lacking = FEWEST_PAGES - len(book) if paper.is_bound else 0
    return _guide(context, lacking) if lacking > 0 else book


def _guide(context: Context, spare_pages: int = 0) -> Book:
    view = context.view
    surveyed = [system for system in view.systems if system.has_sheet]
    finished = [job for job in view.jobs if job.outcome]  # the notice board has the rest
    chapters: list[FullPage | Section] = [
        welcome(context),
        *history(context),
        *own_chapters(context),
        *who_lives_where(context),
        *ports_and_prices(context),
        *notable_routes(context, view.routes),
        *hazards(context),
        *elsewhere(context, without_sheets(view.people), without_sheets(finished)),
        *notice_board(context),
        *maps(context),
        *system_sheets(context, surveyed, "Surveyed systems"),
        *partial_surveys(context, view.systems),
        *gazetteer(context, view.systems),
        *(index(context, by_coordinate=False) if len(view.systems) > _UNINDEXED else []),
        reference(context),
        *logbook(context, colophon(context), spare_pages),
    ]
    return whole_book(context, "Pilot’s guide", chapters)
