"""reportlab's canvas, with short cuts for the things that a book has thousands of.

It keeps the fonts, the pages and the bookmarks. Its paths, text objects, forms and annotations are
general and slow, and it has no structure tree, so we write those. Its objects and ours are numbered
together, and go into one `PdfFile`.
This is the only file that reaches below reportlab's documented methods.
"""

import io
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from sheets.layout.fonts import Font
from sheets.render.pdf_file import PdfFile

_PAST_THE_BASIC_PLANE = re.compile(r"<([0-9A-F]{5,6})>")


class BookCanvas(Canvas):
    _doc: Any
    getpdfdata: Callable[[], bytes]

    def __init__(self) -> None:
        super().__init__(io.BytesIO(), invariant=1, pageCompression=1, lang="en")
        self.setPageCompression(0)  # the fonts are still compressed, and the pages are ours
        self._doc.defaultStreamFilters = [pdfdoc.PDFZCompress]
        self.file = PdfFile(self._new_number)
        self._page_object = 0
        self._resources: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._first_subsets: dict[Font, str] = {}

    def _make_preamble(self) -> None:
        """reportlab's own names a first font: Helvetica, or one from its global registry."""
        self._preamble = "1 0 0 1 0 0 cm "

    def _new_number(self) -> int:
        self._doc.objectcounter += 1
        return int(self._doc.objectcounter)

    def begin_page(self) -> int:
        """The number of its object, for what is on the page to refer to."""
        self._page_object = self._new_number()
        return self._page_object

    def end_page(
        self, operators: str, annotations: Sequence[int], entries: Mapping[str, str]
    ) -> None:
        """`entries` are more keys for the page's dictionary."""
        name, numbers = self._doc.thisPageName(), self._doc.idToObjectNumberAndVersion
        self.showPage()
        # reportlab numbers a page only now. That number goes to the page's contents instead.
        contents, numbers[name] = numbers[name][0], (self._page_object, 0)
        page = self._doc.Pages.pages[-1]
        self.file.add_compressed("", operators.encode(), contents)
        page.Contents, page.stream = f"{contents} 0 R", None
        page.Annots = [f"{number} 0 R" for number in annotations]
        page.Resources = pdfdoc.PDFResourceDictionary(**self._resources)
        page.Resources.basicFonts()
        self._resources.clear()
        _extend(page, entries)

    def text_operators(self, text: str, font: Font, size: float) -> str:
        """The operators that show text, whose letters join the font's embedded subset."""
        if text.isascii() and text.isprintable():  # these are in the first subset, as themselves
            if font not in self._first_subsets:
                self._first_subsets[font] = font.ttf.getSubsetInternalName(0, self._doc)
            return f"{self._first_subsets[font]} {size:g} Tf <{text.encode().hex()}> Tj"
        return " ".join(
            f"{font.ttf.getSubsetInternalName(subset, self._doc)} {size:g} Tf <{codes.hex()}> Tj"
            for subset, codes in font.ttf.splitString(text, self._doc)
        )

    def resource(self, kind: Literal["XObject", "Pattern", "ExtGState"], number: int) -> str:
        """The name by which this page may use an object that is in the file."""
        self._resources[kind][f"r{number}"] = f"{number} 0 R"
        return f"/r{number}"

    def finish(self, entries: Mapping[str, str]) -> bytes:
        """The whole file. `entries` are more keys for its catalog."""
        _extend(self._doc.Catalog, entries)
        self._doc.format = self._format
        return self.getpdfdata()

    def _format(self) -> bytes:
        document, number = self._doc, 0
        while number < document.objectcounter:  # formatting one object may number others
            number += 1
            if name := document.numberToId.get(number):
                self._add_to_file(name)
        root, info = (
            document.Reference(each).format(document).decode()
            for each in (document.Catalog, document.info)
        )
        return self.file.finish(f"/Root {root}/Info {info}")

    def _add_to_file(self, name: str) -> None:
        document = self._doc
        item, (number, _) = document.idToObject[name], document.idToObjectNumberAndVersion[name]
        if name.startswith("toUnicodeCMap"):
            item.content = _PAST_THE_BASIC_PLANE.sub(_as_surrogates, item.content)
        body = item.format(document)
        if isinstance(item, pdfdoc.PDFStream):
            self.file.add_whole_stream(body, number)
        else:
            self.file.add(body.decode("latin-1"), number)


def _extend(dictionary: Any, entries: Mapping[str, str]) -> None:
    """reportlab's pages and catalog write only the keys that they list."""
    dictionary.__NoDefault__ = [*dictionary.__NoDefault__, *entries]
    vars(dictionary).update({key: value.encode() for key, value in entries.items()})


def _as_surrogates(code: re.Match[str]) -> str:
    """reportlab writes an emoji's code point where UTF-16 is wanted."""
    return f"<{chr(int(code[1], 16)).encode('utf-16-be').hex()}>"
