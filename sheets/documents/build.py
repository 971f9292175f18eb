"""Writing a sector's documents into its folder."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from sheets.documents import books
from sheets.documents.maps import map_svg
from sheets.documents.written import Written, write
from sheets.layout.book.binding import Book
from sheets.layout.book.imposition import PAGES_TO_A_SHEET, imposed
from sheets.layout.book.paper import PAPERS, Paper
from sheets.layout.theme import theme_for
from sheets.model.records import Audience, PrintOptions, Sector, System
from sheets.render.pdf import render_pdf
from sheets.support.progress import tracked
from sheets.support.words import counted, one_line
from sheets.view.almanac import almanac_of
from sheets.view.sector import view_of

_AUDIENCES: tuple[Audience, ...] = ("referee", "players")


def build_sector(sector: Sector, folder: Path, printing: PrintOptions) -> list[Written]:
    theme = theme_for(printing)
    written = []
    for audience in _AUDIENCES:
        view = view_of(sector, audience, printing.colours)
        if view.for_referee:
            name, purpose = "booklet", "everything, secrets too"
            bind = partial(books.booklet, view, almanac_of(sector, view), theme)
        else:
            name, purpose = "handout", "safe to give away"
            bind = partial(books.handout, view, theme)
        written.append(write(folder / audience / "map.svg", map_svg(view, theme), purpose))
        written += _write_book(bind, folder / audience / f"{name}.pdf", purpose, printing)
    return written


def build_tonight(
    sector: Sector,
    chosen: Collection[System],
    folder: Path,
    printing: PrintOptions,
    *,
    with_map: bool,
) -> list[Written]:
    """A few systems' pages. The players get none if they know of none of those systems."""
    theme = theme_for(printing)
    wanted = {(system.at, one_line(system.name)) for system in chosen}
    written = []
    for audience in _AUDIENCES:
        view = view_of(sector, audience, printing.colours)
        systems = [system for system in view.systems if (system.at, system.name) in wanted]
        if systems:
            bind = partial(books.tonight, view, systems, theme, with_map=with_map)
            purpose = counted(len(systems), "system")
            written += _write_book(bind, folder / audience / "tonight.pdf", purpose, printing)
    return written


def _write_book(
    bind: Callable[[Paper], Book], path: Path, purpose: str, printing: PrintOptions
) -> list[Written]:
    paper = PAPERS[printing.paper]
    book = bind(paper)
    purpose = f"{counted(len(book), 'page')}: {purpose}"
    written = [write(path, _pdf(book, printing.press), purpose)]
    if printing.fold:
        folded = bind(PAPERS[paper.halved])
        while len(folded) % PAGES_TO_A_SHEET:
            folded.add_ruled_page()
        sheets = counted(len(folded) // PAGES_TO_A_SHEET, "sheet")
        advice = f"{sheets}: print both sides, flip on the short edge"
        content = _pdf(folded, printing.press, fold=True)
        written.append(write(path.with_stem(f"{path.stem}-folded"), content, advice))
    return written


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
