"""A finished PDF, a page at a time, as a viewer would show it.

PDFium is imported late: it is slow to load, and most jobs make no PNG.
"""

from contextlib import closing
from typing import Any, NamedTuple

_DEEPEST_BOOKMARK = 2
_QUICK, _USUAL = 1, 6  # levels of compression


class Bookmark(NamedTuple):
    title: str
    level: int
    page: int  # from 1


class PdfPage(NamedTuple):
    png: bytes
    number: int
    last: int  # the number of the file's last page
    bookmarks: list[Bookmark]


def pdf_page(content: bytes, wanted: int | str, longest_side: int) -> PdfPage:
    """The page with this number or this bookmark; or else the nearest, or the first."""
    with _opened(content) as document:
        bookmarks = [
            Bookmark(each.get_title(), each.level, each.get_dest().get_index() + 1)
            for each in document.get_toc()
            if each.level < _DEEPEST_BOOKMARK
        ]
        if isinstance(wanted, str):
            wanted = next((each.page for each in bookmarks if each.title == wanted), 1)
        number = min(max(1, wanted), len(document))
        page = document[number - 1]
        png = _png(page, longest_side / max(page.get_size()), _QUICK)
        return PdfPage(png, number, len(document), bookmarks)


def first_page(content: bytes) -> bytes:
    """As a PNG, at one pixel to the point."""
    with _opened(content) as document:
        return _png(document[0], 1, _USUAL)


def _opened(content: bytes) -> "closing[Any]":
    import pypdfium2

    return closing(pypdfium2.PdfDocument(content))


def _png(page: Any, scale: float, compression: int) -> bytes:
    from sheets.support.imaging import png_of

    bitmap = page.render(scale=scale, rev_byteorder=True)
    return png_of(memoryview(bitmap.buffer).cast("B"), (bitmap.width, bitmap.height), compression)
