"""Links as PDF annotations, and the places that they lead to."""

from collections.abc import Mapping

from sheets.layout.scene import Anchor
from sheets.render.pdf_file import PdfFile, text_string
from sheets.render.structure import Element, Structure

_WEB_SCHEMES = ("http:", "https:", "mailto:")


class Links:
    def __init__(self, file: PdfFile, structure: Structure, anchors: Mapping[str, Anchor]) -> None:
        self._anchors = anchors
        self._file = file
        self._structure = structure
        # Numbered now, since a link may come before the page that it leads to.
        self._destinations = {name: file.new_number() for name in anchors}
        self._annotations: list[int] = []

    def leads_somewhere(self, anchor: str) -> bool:
        return anchor in self._anchors or _is_web_address(anchor)

    def add_destination(self, anchor: str, page: int, top: float) -> None:
        self._file.add(f"[{page} 0 R/XYZ 0 {top:.2f} null]", self._destinations[anchor])

    def add(self, anchor: str, words: str, bounds: str, element: Element) -> None:
        number = self._file.new_number()
        key = self._structure.annotate(element, number)
        if _is_web_address(anchor):
            description, target = words.strip(), f"/A<</S/URI/URI{text_string(anchor)}>>"
        else:
            description = _description(words, self._anchors[anchor])
            target = f"/Dest {self._destinations[anchor]} 0 R"
        self._file.add(
            f"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect[{bounds}]{target}"
            f"/Contents{text_string(description or anchor)}/StructParent {key}>>",
            number,
        )
        self._annotations.append(number)

    def end_page(self) -> list[int]:
        """The numbers of the page's annotations."""
        annotations, self._annotations = self._annotations, []
        return annotations


def _is_web_address(anchor: str) -> bool:
    return anchor.lower().startswith(_WEB_SCHEMES)


def _description(words: str, anchor: Anchor) -> str:
    """What a screen reader says of a link. A bare page reference borrows its bookmark's title."""
    is_page_reference = words.strip(" \u00a0()p.") in ("", str(anchor.page))
    name = anchor.title if is_page_reference else words.strip()
    return f"{name}, page {anchor.page}" if name else f"Page {anchor.page}"
