"""Reading back the PDFs that we write."""

import io
import math
import re
from functools import cache, cached_property
from typing import NamedTuple

import pypdf
import pypdfium2
from pypdfium2 import raw

from sheets.space.index import BoxIndex

SMALLEST_TYPE = 6
PRINTERS_MARGIN = 18

# A number, an operator, or else a name or a string. pypdf's own parser takes ten times as long.
_TOKEN = re.compile(rb"([-.0-9]+)|([A-Za-z*]+)|/[^\s</\[]+|<[0-9a-f]*>")


class Words(NamedTuple):
    """One run of text, with the bounds of its ink, from the bottom left of the page."""

    text: str
    size: float
    bounds: tuple[float, float, float, float]


def _scale(matrix):
    return math.hypot(matrix.a, matrix.b)


class Pdf:
    def __init__(self, path):
        self._content = path.read_bytes()
        self.document = pypdfium2.PdfDocument(self._content)
        self.words = cache(self._words)

    @cached_property
    def reader(self):
        return pypdf.PdfReader(io.BytesIO(self._content))

    @cached_property
    def pages(self):
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in self.document]

    @cached_property
    def text(self):
        return " ".join(self.pages)

    def __len__(self):
        return len(self.document)

    def _words(self, number):
        page = self.document[number - 1]
        letters = page.get_textpage()
        runs = page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=letters)
        return [
            Words(text, run.get_font_size() * _scale(run.get_matrix()), run.get_bounds())
            for run in runs
            if (text := run.extract()).strip()
        ]

    def links(self):
        """The text under each link, and the page that the link leads to."""
        for page, drawn in zip(self.reader.pages, self.document, strict=True):
            letters = drawn.get_textpage()
            for annotation in page.get("/Annots", ()):
                link = annotation.get_object()
                if "/Dest" not in link:  # it leads to the web
                    continue
                left, bottom, right, top = map(float, link["/Rect"])
                text = letters.get_text_bounded(left + 0.5, bottom + 2, right - 0.5, top - 2)
                yield text.strip(), self.reader.get_page_number(link["/Dest"][0].get_object()) + 1

    def bookmarks(self):
        marks = self.document.get_toc()
        return {mark.get_title(): mark.get_dest().get_index() + 1 for mark in marks}

    def operations(self):
        """Every operator, after its numbers, on the pages and in their symbols."""
        forms = {}
        for page in self.reader.pages:
            yield from _operations(page["/Contents"].get_data())
            forms |= page["/Resources"].get("/XObject", {})
        for form in forms.values():
            if form["/Subtype"] == "/Form":
                yield from _operations(form.get_object().get_data())

    def faults(self):
        """What a printer would send back."""
        found = []
        for number, page in enumerate(self.reader.pages, 1):
            for font in page["/Resources"]["/Font"].values():
                if "/FontFile2" not in font.get_object().get("/FontDescriptor", ()):
                    found.append((number, "font not embedded", font.get_object()["/BaseFont"]))
            found += [(number, *fault) for fault in _faults_of(self.words(number), page.trimbox)]
        return found


def _operations(content):
    numbers = []
    for number, operator in _TOKEN.findall(content):
        if number:
            numbers.append(float(number))
        elif operator:
            yield numbers, operator
            numbers = []


def _faults_of(words, trim):
    inked = BoxIndex(40)
    for each in words:
        left, bottom, right, top = each.bounds
        if each.size < SMALLEST_TYPE - 0.01:
            yield "too small", each.text
        clearance = min(left - trim.left, bottom - trim.bottom, trim.right - right, trim.top - top)
        if clearance < PRINTERS_MARGIN:
            yield "in the margin", each.text
        # Neighbouring runs may share a hair's breadth, where a letter overhangs.
        core = left + 0.7, bottom + 0.7, right - 0.7, top - 0.7
        for other in inked.touching(core):
            yield "overprinted", f"{other} / {each.text}"
        inked.add(core, each.text)
