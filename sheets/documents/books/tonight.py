"""The pages for a few systems."""

from collections.abc import Sequence

from sheets.documents.books.assemble import loose_pages
from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.atlas.maps import maps
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.entries import elsewhere
from sheets.layout.book.chapters.gazetteer import gazetteer
from sheets.layout.book.chapters.guide.partial_surveys import partial_surveys
from sheets.layout.book.chapters.reference.phenomena import phenomenon_legend
from sheets.layout.book.chapters.routes import notable_routes
from sheets.layout.book.chapters.situation.chapter import background
from sheets.layout.book.chapters.systems.chapters import system_sheets
from sheets.layout.book.chapters.tables.almanac import almanac_table
from sheets.layout.book.chapters.tables.rumours import some_rumours
from sheets.layout.book.paper import Paper
from sheets.layout.theme import Theme
from sheets.space.grid import Window
from sheets.view.almanac import AlmanacEntry
from sheets.view.involved import factions_at, routes_at, rumours_of, threads_at, without_sheets
from sheets.view.types import SectorView, SystemView


def tonight(
    view: SectorView,
    systems: Sequence[SystemView],
    theme: Theme,
    paper: Paper,
    with_map: bool,
    almanac: Sequence[AlmanacEntry] = (),
) -> Book:
    """Some systems, and the routes, phenomena, powers, threads and rumours that bear on them."""
    near = {hazard.phenomenon for system in systems for hazard in system.hazards}
    phenomena = [each for each in view.phenomena if each in near]
    people = [person for system in systems for person in system.people]
    jobs = [job for system in systems for job in system.jobs]
    factions, threads = factions_at(view, systems), threads_at(view, systems)
    printed = [*systems, *phenomena, *people, *jobs, *factions, *threads]
    context = Context(view, theme, paper, printed, is_whole=False)
    with_sheets = [system for system in systems if system.has_sheet]
    chapters = system_sheets(context, with_sheets, "Tonight’s systems")
    if not view.for_referee:
        chapters += partial_surveys(context, systems)
        chapters += gazetteer(context, [each for each in systems if not each.has_sheet])
    chapters += elsewhere(context, without_sheets(people), without_sheets(jobs))
    chapters += background(context, factions, threads)
    chapters += some_rumours(context, rumours_of(view, systems))
    chapters += almanac_table(context, almanac)
    chapters += notable_routes(context, routes_at(view, systems))
    chapters += phenomenon_legend(context, phenomena)
    map_pages = maps(context, _around(view, systems)) if with_map else []
    subtitle = "Referee’s pages" if view.for_referee else "Players’ pages"
    return loose_pages(context, subtitle, [*map_pages, *chapters])


def _around(view: SectorView, systems: Sequence[SystemView]) -> Window:
    """A window made from these systems alone, so that its middle points at nothing hidden."""
    return view.grid.around_all((system.at for system in systems), 2)
