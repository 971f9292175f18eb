"""What goes into each book, and in what order."""

from collections.abc import Sequence

from sheets.layout.book.almanac import almanac_table
from sheets.layout.book.binding import Book, Plate
from sheets.layout.book.contents import contents
from sheets.layout.book.cover import cover
from sheets.layout.book.endpapers import colophon
from sheets.layout.book.flow import Block, Mark
from sheets.layout.book.gazetteer import gazetteer
from sheets.layout.book.glance import glance
from sheets.layout.book.index import index
from sheets.layout.book.paper import Paper
from sheets.layout.book.parts import Chapter, introduced, titled
from sheets.layout.book.phenomena import phenomenon_legend
from sheets.layout.book.reference import reference
from sheets.layout.book.rumours import rumour_table
from sheets.layout.book.setter import Setter
from sheets.layout.book.sheet import sheet
from sheets.layout.chart.pages.atlas import map_pages
from sheets.layout.theme import Theme
from sheets.space.grid import Window
from sheets.support.progress import tracked
from sheets.support.prose import say
from sheets.view.almanac import AlmanacEntry
from sheets.view.types import SectorView, SystemView

# Nine sheets are as many as a desk stapler takes. A booklet just past that is set tighter.
_JUST_TOO_THICK = range(37, 44)


def booklet(view: SectorView, almanac: Sequence[AlmanacEntry], theme: Theme, paper: Paper) -> Book:
    places = [*view.systems, *view.phenomena]
    book = _booklet(Setter(view, theme, paper, places), almanac)
    if len(book) in _JUST_TOO_THICK:
        return _booklet(Setter(view, theme, paper, places, tight=True), almanac)
    return book


def _booklet(setter: Setter, almanac: Sequence[AlmanacEntry]) -> Book:
    view = setter.view
    blocks = [
        *phenomenon_legend(setter, view.phenomena),
        *_sheets(setter, view.systems, "Systems"),
        *rumour_table(setter),
        *almanac_table(setter, almanac),
        *index(setter, by_coordinate=True),
        *reference(setter),
        *colophon(setter),
    ]
    return _with_front_matter(setter, "Referee’s booklet", [*_maps(setter), Chapter(blocks)])


def handout(view: SectorView, theme: Theme, paper: Paper) -> Book:
    setter = Setter(view, theme, paper, [*view.systems, *view.phenomena])
    surveyed = [system for system in view.systems if system.has_sheet]
    blocks = [
        *phenomenon_legend(setter, view.phenomena),
        *gazetteer(setter, view.systems),
        *_sheets(setter, surveyed, "Surveyed systems"),
        *index(setter, by_coordinate=False),
        *reference(setter),
        *colophon(setter),
    ]
    return _with_front_matter(setter, "Players’ handout", [*_maps(setter), Chapter(blocks)])


def tonight(
    view: SectorView, systems: Sequence[SystemView], theme: Theme, paper: Paper, with_map: bool
) -> Book:
    """Some systems and the phenomena near them, with nothing that the whole book would repeat."""
    near = {hazard.phenomenon for system in systems for hazard in system.hazards}
    phenomena = [each for each in view.phenomena if each in near]
    setter = Setter(view, theme, paper, [*systems, *phenomena])
    with_sheets = [system for system in systems if system.has_sheet]
    blocks = _sheets(setter, with_sheets, "Tonight’s systems")
    if not view.for_referee:
        blocks += gazetteer(setter, systems)
    blocks += phenomenon_legend(setter, phenomena)
    maps = _maps(setter, _around(view, systems)) if with_map else []
    subtitle = "Referee’s pages" if view.for_referee else "Players’ pages"
    return Book(setter, subtitle, [*maps, Chapter(blocks)])


def _with_front_matter(setter: Setter, subtitle: str, parts: Sequence[Chapter | Plate]) -> Book:
    overview = glance(setter)
    listing = contents(setter, [Chapter(overview), *parts])
    return Book(setter, subtitle, [cover(setter, subtitle), Chapter(listing + overview), *parts])


def _sheets(setter: Setter, systems: Sequence[SystemView], title: str) -> list[Block]:
    if not systems:
        return []
    sheets: list[Block] = []
    for system in tracked(systems, "Laying out sheets"):
        sheets += sheet(setter, system)
    body = introduced(setter, say("book", "systems"), sheets)
    return titled(setter, title, "systems", "By coordinate", body)


def _maps(setter: Setter, window: Window | None = None) -> list[Plate]:
    area = setter.paper.map_area(1)
    pages = map_pages(setter.view, setter.theme, area.width, area.height, window=window)
    marks = [Mark(page.anchor, page.title) for page in pages]
    marks[0] = Mark(pages[0].anchor, "Sector map", level=0)
    return [Plate(page.draw, (mark,)) for page, mark in zip(pages, marks, strict=True)]


def _around(view: SectorView, systems: Sequence[SystemView]) -> Window:
    """A window made from these systems alone, so that its middle points at nothing hidden."""
    return view.grid.around_all((system.at for system in systems), 2)
