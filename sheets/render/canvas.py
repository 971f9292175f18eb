"""reportlab's canvas, with short cuts for the things that a book has thousands of.

Its text objects and link annotations are general, and took half the time of painting a page.
This is the only file that reaches below reportlab's documented methods.
"""

import zlib
from typing import IO, Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from sheets.layout.fonts import Font

_COMPRESSION = 4  # a third of the time of zlib's usual level, for a twentieth more bytes

Rectangle = tuple[float, float, float, float]


class BookCanvas(Canvas):
    _doc: Any
    _bookmarkReference: Any  # noqa: N815
    _addAnnotation: Any  # noqa: N815

    def __init__(self, output: IO[bytes]) -> None:
        super().__init__(output, invariant=1, pageCompression=1, lang="en")
        # Page compression adds ASCII85, which doubles the time and adds a quarter to the size, and
        # which only a global setting turns off. The document's default filter is ours to choose.
        self.setPageCompression(0)
        self._doc.defaultStreamFilters = [pdfdoc.PDFZCompress]
        self._formatted: dict[Any, bytes] = {}  # each destination, once for all of its links

    def _make_preamble(self) -> None:
        """reportlab's own names a first font: Helvetica, or one from its global registry."""
        self._preamble = "1 0 0 1 0 0 cm "

    def end_page(self) -> None:
        """Compress it now, so that a long book isn't held in memory as text."""
        self.showPage()
        page = self._doc.Pages.pages[-1]
        packed = zlib.compress(page.stream.encode(), _COMPRESSION)
        flate = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")})
        page.Contents, page.stream = pdfdoc.PDFStream(flate, packed), None

    def text_operators(self, text: str, font: Font, size: float) -> str:
        """The operators that show text, whose letters join the font's embedded subset."""
        return " ".join(
            f"{font.ttf.getSubsetInternalName(subset, self._doc)} {size:g} Tf <{codes.hex()}> Tj"
            for subset, codes in font.ttf.splitString(text, self._doc)
        )

    def link(self, on_page: Rectangle, bookmark: str) -> None:
        self._addAnnotation(_Link(on_page, self._bookmarkReference(bookmark), self._formatted))


class _Link(pdfdoc.PDFObject):
    def __init__(self, rectangle: Rectangle, destination: Any, formatted: dict[Any, bytes]) -> None:
        self._rectangle = rectangle
        self._destination = destination
        self._formatted = formatted

    def format(self, document: Any) -> bytes:
        if self._destination not in self._formatted:
            self._formatted[self._destination] = self._destination.format(document)
        template = b"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect[%.1f %.1f %.1f %.1f]/Dest%b>>"
        return template % (*self._rectangle, self._formatted[self._destination])
