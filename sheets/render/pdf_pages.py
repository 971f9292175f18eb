"""A finished PDF, a page at a time, as a viewer would show it."""

import io
from contextlib import closing
from typing import NamedTuple

import pypdfium2

_DEEPEST_BOOKMARK = 2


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
    with closing(pypdfium2.PdfDocument(content)) as document:
        bookmarks = [
            Bookmark(each.get_title(), each.level, each.get_dest().get_index() + 1)
            for each in document.get_toc()
            if each.level < _DEEPEST_BOOKMARK
        ]
        if isinstance(wanted, str):
            wanted = next((each.page for each in bookmarks if each.title == wanted), 1)
        number = min(max(1, wanted), len(document))
        page, output = document[number - 1], io.BytesIO()
        image = page.render(scale=longest_side / max(page.get_size())).to_pil()
        image.save(output, "PNG", compress_level=1)
        return PdfPage(output.getvalue(), number, len(document), bookmarks)
