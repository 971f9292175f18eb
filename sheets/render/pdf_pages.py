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


def pdf_page(content: bytes, number: int, longest_side: int) -> PdfPage:
    """The page with this number, or the nearest that there is."""
    with closing(pypdfium2.PdfDocument(content)) as document:
        number = min(max(1, number), len(document))
        page, output = document[number - 1], io.BytesIO()
        image = page.render(scale=longest_side / max(page.get_size())).to_pil()
        image.save(output, "PNG", compress_level=1)
        bookmarks = [
            Bookmark(each.get_title(), each.level, each.get_dest().get_index() + 1)
            for each in document.get_toc()
            if each.level < _DEEPEST_BOOKMARK
        ]
        return PdfPage(output.getvalue(), number, len(document), bookmarks)
