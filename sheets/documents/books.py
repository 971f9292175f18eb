"""What goes into each book, and in what order."""

from collections.abc import Sequence

from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.almanac import almanac_table
from sheets.layout.book.chapters.colophon import colophon
from sheets.layout.book.chapters.contents import contents
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.cover import cover
from sheets.layout.book.chapters.entries import elsewhere
from sheets.layout.book.chapters.gazetteer import gazetteer
from sheets.layout.book.chapters.glance import glance
from sheets.layout.book.chapters.index import index
from sheets.layout.book.chapters.maps import maps
from sheets.layout.book.chapters.phenomena import phenomenon_legend
from sheets.layout.book.chapters.reference import reference
from sheets.layout.book.chapters.rumours import rumour_table
from sheets.layout.book.chapters.sheet import system_sheets
from sheets.layout.book.chapters.situation import background, situation
from sheets.layout.book.content import FullPage, Part, Section
from sheets.layout.book.paper import Paper
from sheets.layout.theme import Theme
from sheets.space.grid import Window
from sheets.view.almanac import AlmanacEntry
from sheets.view.involved import factions_at, threads_at, without_sheets
from sheets.view.types import SectorView, SystemView

# Nine sheets are as many as a desk stapler takes. A booklet just past that is set tighter.
_JUST_TOO_THICK = range(37, 44)


def booklet(view: SectorView, almanac: Sequence[AlmanacEntry], theme: Theme, paper: Paper) -> Book:
    book = _booklet(Context(view, theme, paper, view.everything), almanac)
    if len(book) in _JUST_TOO_THICK:
        return _booklet(Context(view, theme, paper, view.everything, tight=True), almanac)
    return book


def _booklet(context: Context, almanac: Sequence[AlmanacEntry]) -> Book:
    view = context.view
    chapters = [
        *phenomenon_legend(context, view.phenomena),
        *system_sheets(context, view.systems, "Systems"),
        *elsewhere(context, without_sheets(view.people), without_sheets(view.jobs)),
        *rumour_table(context),
        *almanac_table(context, almanac),
        *index(context, by_coordinate=True),
        reference(context),
        colophon(context),
    ]
    return _with_front_matter(context, "Referee’s booklet", chapters)


def handout(view: SectorView, theme: Theme, paper: Paper) -> Book:
    context = Context(view, theme, paper, view.everything)
    surveyed = [system for system in view.systems if system.has_sheet]
    chapters = [
        *phenomenon_legend(context, view.phenomena),
        *gazetteer(context, view.systems),
        *system_sheets(context, surveyed, "Surveyed systems"),
        *elsewhere(context, without_sheets(view.people), without_sheets(view.jobs)),
        *index(context, by_coordinate=False),
        reference(context),
        colophon(context),
    ]
    return _with_front_matter(context, "Players’ handout", chapters)


def tonight(
    view: SectorView, systems: Sequence[SystemView], theme: Theme, paper: Paper, with_map: bool
) -> Book:
    """Some systems, and the phenomena, powers and threads that bear on them."""
    near = {hazard.phenomenon for system in systems for hazard in system.hazards}
    phenomena = [each for each in view.phenomena if each in near]
    people = [person for system in systems for person in system.people]
    jobs = [job for system in systems for job in system.jobs]
    factions, threads = factions_at(view, systems), threads_at(view, systems)
    printed = [*systems, *phenomena, *people, *jobs, *factions, *threads]
    context = Context(view, theme, paper, printed)
    with_sheets = [system for system in systems if system.has_sheet]
    chapters = system_sheets(context, with_sheets, "Tonight’s systems")
    if not view.for_referee:
        chapters += gazetteer(context, systems)
    chapters += elsewhere(context, without_sheets(people), without_sheets(jobs))
    chapters += background(context, factions, threads)
    chapters += phenomenon_legend(context, phenomena)
    map_pages = maps(context, _around(view, systems)) if with_map else []
    subtitle = "Referee’s pages" if view.for_referee else "Players’ pages"
    return _book(context, subtitle, [*map_pages, *chapters])


def _with_front_matter(context: Context, subtitle: str, chapters: Sequence[Section]) -> Book:
    # One of the two fills the page of the contents, up to the map.
    opening, *rest = [*situation(context), glance(context)]
    listed: list[FullPage | Section] = [opening, *maps(context), *rest, *chapters]
    return _book(context, subtitle, [cover(context, subtitle), contents(listed), *listed])


def _book(context: Context, subtitle: str, parts: Sequence[Part]) -> Book:
    return Book(context.styles, context.view.name, subtitle, parts, context.tight)


def _around(view: SectorView, systems: Sequence[SystemView]) -> Window:
    """A window made from these systems alone, so that its middle points at nothing hidden."""
    return view.grid.around_all((system.at for system in systems), 2)
