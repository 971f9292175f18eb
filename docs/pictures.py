"""Pages of PDFs as pictures for the manual."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

TABLETOP = "#d9dbe0"
GAP = 14


class Book:
    def __init__(self, path: Path) -> None:
        self._pdf = pypdfium2.PdfDocument(path)
        self._starts = {
            mark.get_title(): mark.get_dest().get_index() for mark in self._pdf.get_toc()
        }

    def page(self, section: str = "", onward: int = 0, scale: float = 1.4) -> Image.Image:
        index = (self._starts[section] if section else 0) + onward
        return self._pdf[index].render(scale=scale).to_pil()

    def ports(self) -> list[tuple[Image.Image, Image.Image]]:
        """The facing pages of each port."""
        first, end = self._starts["Settled systems"], self._starts["Other systems"]
        starts = [index for title, index in self._starts.items() if title[0].isdigit()]
        return [
            (self.page(onward=index), self.page(onward=index + 1))
            for index in starts
            if first <= index < end
        ]


def side_by_side(*pages: Image.Image) -> Image.Image:
    framed = [ImageOps.expand(page, 1, "#9a9ea8") for page in pages]
    width = sum(page.width + GAP for page in framed) + GAP
    picture = Image.new("RGB", (width, max(page.height for page in framed) + 2 * GAP), TABLETOP)
    left = GAP
    for page in framed:
        picture.paste(page, (left, GAP))
        left += page.width + GAP
    return picture
