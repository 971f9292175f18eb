"""The files of a sector's folder."""

from collections.abc import Callable, Collection
from functools import partial

from sheets.documents.books.booklet import booklet
from sheets.documents.books.handout import handout
from sheets.documents.books.leaflet import leaflet
from sheets.documents.books.tonight import tonight
from sheets.documents.maps import map_svg
from sheets.documents.output import OutputFile
from sheets.layout.book.binding import Book
from sheets.layout.book.imposition import PAGES_TO_A_SHEET, imposed
from sheets.layout.book.paper import PAPERS, Paper
from sheets.layout.theme import theme_for
from sheets.model.records import Audience, PrintOptions, Sector, System
from sheets.render.pdf import render_pdf
from sheets.support.progress import tracked
from sheets.support.words import counted
from sheets.view.almanac import almanac_of
from sheets.view.redact import ids_known_to
from sheets.view.sector import view_of

_AUDIENCES: tuple[Audience, ...] = ("referee", "players")


def sector_files(sector: Sector, printing: PrintOptions) -> list[OutputFile]:
    theme = theme_for(printing)
    files = []
    for audience in _AUDIENCES:
        view = view_of(sector, audience, printing.colours)
        if view.for_referee:
            name, purpose = "booklet", "everything, secrets too"
            bind = partial(booklet, view, almanac_of(sector, view), theme, detail=printing.detail)
        else:
            name, purpose = "handout", "safe to give away"
            bind = partial(handout, view, theme)
        files.append(OutputFile(f"{audience}/map.svg", map_svg(view, theme).encode(), purpose))
        files += _book_files(bind, f"{audience}/{name}", purpose, printing)
        if not view.for_referee:
            sheet = _pdf(leaflet(view, theme, PAPERS[printing.paper]), printing.press)
            files.append(OutputFile("players/leaflet.pdf", sheet, "one sheet: print one each"))
    return files


def tonight_files(
    sector: Sector,
    chosen: Collection[System],
    printing: PrintOptions,
    *,
    with_map: bool,
) -> list[OutputFile]:
    """A few systems' pages. The players get none if they know of none of those systems."""
    theme = theme_for(printing)
    files = []
    for audience in _AUDIENCES:
        view = view_of(sector, audience, printing.colours)
        ids = ids_known_to(audience, sector)
        wanted = {ids.get(system.id) for system in chosen}
        systems = [system for system in view.systems if system.id in wanted]
        if systems:
            bind = partial(tonight, view, systems, theme, with_map=with_map)
            purpose = counted(len(systems), "system")
            files += _book_files(bind, f"{audience}/tonight", purpose, printing)
    return files


def _book_files(
    bind: Callable[[Paper], Book], stem: str, purpose: str, printing: PrintOptions
) -> list[OutputFile]:
    paper = PAPERS[printing.paper]
    book = bind(paper)
    purpose = f"{counted(len(book), 'page')}: {purpose}"
    files = [OutputFile(f"{stem}.pdf", _pdf(book, printing.press), purpose)]
    if printing.fold:
        folded = bind(PAPERS[paper.halved])
        folded.pad_to_multiple_of(PAGES_TO_A_SHEET)
        sheets = counted(len(folded) // PAGES_TO_A_SHEET, "sheet")
        advice = f"{sheets}: print both sides, flip on the short edge"
        content = _pdf(folded, printing.press, fold=True)
        files.append(OutputFile(f"{stem}-folded.pdf", content, advice))
    return files


def _pdf(book: Book, press: bool, fold: bool = False) -> bytes:
    numbers = range(1, len(book) + 1)
    return render_pdf(
        imposed(book) if fold else map(book.page, tracked(numbers, "Printing pages")),
        book.theme.fonts,
        title=f"{book.title}: {book.subtitle}",
        subject="A science-fiction sector for a tabletop game",
        anchors=book.anchors,
        press=press,
        imposed=fold,
    )
