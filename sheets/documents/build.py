"""The files of a sector's folder."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import Literal

from sheets.documents.books.booklet import booklet
from sheets.documents.books.handout import handout
from sheets.documents.books.leaflet import leaflet
from sheets.documents.books.news import news_sheet
from sheets.documents.books.tonight import tonight
from sheets.documents.maps import map_svg
from sheets.documents.output import OutputFile
from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.cover import covers_of
from sheets.layout.book.drawing.covers.wraparound import wraparound
from sheets.layout.book.imposition import PAGES_TO_A_SHEET, imposed
from sheets.layout.book.paper import PAPERS, Paper
from sheets.layout.book.paperback import MOST_PAGES, TRIM_NAMES, cover_pixels, interior, spine_width
from sheets.layout.scene import Scene
from sheets.layout.theme import Theme, theme_for
from sheets.model.records import Audience, PrintOptions, Sector, System
from sheets.render.pdf import render_pdf
from sheets.support.errors import warn
from sheets.support.terms import option
from sheets.support.words import counted, listed
from sheets.view.almanac import almanac_at, almanac_of
from sheets.view.redact import ids_known_to
from sheets.view.sector import view_of
from sheets.view.types import SectorView

BookName = Literal["booklet", "handout", "leaflet"]

_AUDIENCES: tuple[Audience, ...] = ("referee", "players")
_BOOKLET_PURPOSES = {"full": "everything, secrets too", "brief": "reference sheets, secrets too"}


def sector_files(sector: Sector, printing: PrintOptions) -> list[OutputFile]:
    theme = theme_for(printing)
    referee = view_of(sector, "referee", printing.colours)
    players = referee.public
    # The booklet takes the most memory, so it is made while nothing else is held.
    booklets = _booklets(sector, referee, theme, printing)
    return [
        OutputFile("referee/map.svg", map_svg(referee, theme).encode(), "everything, secrets too"),
        *booklets,
        OutputFile("players/map.svg", map_svg(players, theme).encode(), "safe to give away"),
        *_handouts(players, theme, printing),
        *_leaflets(players, theme, printing),
    ]


def book_files(sector: Sector, book: BookName, printing: PrintOptions) -> list[OutputFile]:
    theme = theme_for(printing)
    view = view_of(sector, "referee" if book == "booklet" else "players", printing.colours)
    if book == "booklet":
        return _booklets(sector, view, theme, printing)
    return (_handouts if book == "handout" else _leaflets)(view, theme, printing)


def _booklets(
    sector: Sector, view: SectorView, theme: Theme, printing: PrintOptions
) -> list[OutputFile]:
    bind = partial(booklet, view, almanac_of(sector, view), theme, detail=printing.detail)
    book = _Editions("booklet", bind, view, printing)
    return [*book.loose(_BOOKLET_PURPOSES[printing.detail]), *book.folded(), *book.bound()]


def _handouts(view: SectorView, theme: Theme, printing: PrintOptions) -> list[OutputFile]:
    book = _Editions("handout", partial(handout, view, theme), view, printing)
    return [*book.loose("safe to give away"), *book.folded(), *book.bound()]


def _leaflets(view: SectorView, theme: Theme, printing: PrintOptions) -> list[OutputFile]:
    book = _Editions("leaflet", partial(leaflet, view, theme), view, printing)
    return list(book.loose("print one for each player, on both sides"))


def tonight_files(
    sector: Sector,
    chosen: Collection[System],
    printing: PrintOptions,
    *,
    with_map: bool,
) -> list[OutputFile]:
    """A few systems' pages. The players get none if they know of none of those systems."""
    theme = theme_for(printing)
    files: list[OutputFile] = []
    for audience in _AUDIENCES:
        view = view_of(sector, audience, printing.colours)
        ids = ids_known_to(audience, sector)
        wanted = {ids.get(system.id) for system in chosen}
        systems = [system for system in view.systems if system.id in wanted]
        if systems:
            almanac = almanac_at(sector, view, systems)
            bind = partial(tonight, view, systems, theme, with_map=with_map, almanac=almanac)
            pages = _Editions("tonight", bind, view, printing)
            files += [*pages.loose(counted(len(systems), "system")), *pages.folded()]
    return files


class _Editions:
    """One book's files. An edition that the print options don't ask for has none."""

    def __init__(
        self, name: str, bind: Callable[[Paper], Book], view: SectorView, printing: PrintOptions
    ) -> None:
        self._stem = f"{view.audience}/{name}"
        self._bind = bind
        self._view = view
        self._printing = printing
        self._paper = PAPERS[printing.paper]

    def loose(self, purpose: str) -> Iterator[OutputFile]:
        book = self._bind(self._paper)
        purpose = f"{counted(len(book), 'page')}: {purpose}"
        yield OutputFile(f"{self._stem}.pdf", self._pdf(book, book.take_pages()), purpose)

    def folded(self) -> Iterator[OutputFile]:
        if not self._printing.fold:
            return
        book = self._bind(PAPERS[self._paper.halved])
        book.pad_to_multiple_of(PAGES_TO_A_SHEET)
        sheets = counted(len(book) // PAGES_TO_A_SHEET, "sheet")
        advice = f"{sheets}: print both sides, flip on the short edge"
        yield OutputFile(
            f"{self._stem}-folded.pdf", self._pdf(book, imposed(book), folded=True), advice
        )

    def bound(self) -> Iterator[OutputFile]:
        if not self._printing.bound:
            return
        book = interior(self._bind, self._paper)
        if book is None:
            self._warn_of_thickness()
            return
        pages, trim = counted(len(book), "page"), TRIM_NAMES[self._printing.paper]
        content = self._pdf(book, book.take_pages())
        yield OutputFile(
            f"{self._stem}-interior.pdf", content, f"{pages}: for a Lulu paperback, {trim}"
        )
        covers = covers_of(Context(self._view, book.theme, book.paper, ()), book.subtitle)
        self._warn_of_coarse_picture()
        content = self._pdf(book, [wraparound(covers, spine_width(len(book)))])
        yield OutputFile(
            f"{self._stem}-cover.pdf", content, f"back, spine and front, for those {pages}"
        )

    def _warn_of_thickness(self) -> None:
        remedies = [option("paper", "a4")] if self._paper.narrow else []
        if self._view.for_referee and self._printing.detail == "full":
            remedies.append(option("detail", "brief"))
        warn(
            f"{self._stem}.pdf is too thick to bind: Lulu takes at most {MOST_PAGES} pages."
            + (f" Try {listed(remedies, 'or')}." if remedies else "")
        )

    def _warn_of_coarse_picture(self) -> None:
        picture, (width, height) = self._view.cover, cover_pixels(self._paper)
        if picture and (picture.width < width or picture.height < height):
            warn(
                f"The picture on {self._stem}-cover.pdf has {picture.width} by {picture.height} "
                f"pixels, and may print blurred. Lulu asks for {width} by {height}."
            )

    def _pdf(self, book: Book, pages: Iterable[Scene], folded: bool = False) -> bytes:
        return render_pdf(
            pages,
            book.theme.fonts,
            title=f"{book.title}: {book.subtitle}",
            author=self._view.byline,
            subject="A science-fiction sector for a tabletop game",
            anchors=book.anchors,
            press=self._printing.press,
            imposed=folded,
            bound=book.paper.is_bound,
        )


def news_files(sector: Sector, since: int, printing: PrintOptions) -> list[OutputFile]:
    view = view_of(sector, "players", printing.colours)
    bind = partial(news_sheet, view, theme_for(printing), since=since)
    return list(_Editions("news", bind, view, printing).loose(f"what is new since day {since:,}"))
