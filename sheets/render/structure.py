"""The structure tree of a tagged PDF, grown from the pages' tags as they are painted."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import Struct

from sheets.layout.scene import Tag
from sheets.render.pdf_file import PdfFile, text_string

_HEADINGS = {f"H{level}": level for level in range(1, 7)}
_ROLE_MAP = "<</Aside/Sect>>"  # PDF 1.7 has no Aside of its own
_COLUMN_HEADER = "/A<</O/Table/Scope/Column>>"
_ROW_HEADER = "/A<</O/Table/Scope/Row>>"

# What an element holds, as PDF. A Div's kids are a list within its parent's.
_Kids = list["str | _Kids"]


class Element(Struct, eq=False, gc=False):
    """It joins the tree, and has a number, only once something is in it.

    A Div is never written, and goes by its parent's number. All that it does is to keep a column's
    parts together when they are on several pages.
    """

    role: str
    parent: Element | None
    entries: str = ""
    kids: _Kids = []
    number: int = 0
    place: tuple[int, ...] = ()  # sorts in reading order
    page: int = 0  # the object of the first page that has its own ink
    has_header_row: bool = False


class Structure:
    def __init__(self, file: PdfFile) -> None:
        self.document = Element("Document", None)
        self._file = file
        self._headings: list[Element] = []
        # What is on this page, and what was on the last and so may run on to this one.
        self._current: dict[object, Element] = {}
        self._earlier: dict[object, Element] = {}
        # The parent tree leads back from ink and annotations to elements. Each page has a leaf.
        self._leaves: list[str] = []
        self._page = 0
        self._page_key = 0
        self._owners_of_ink: list[str] = []
        self._owners_of_links: list[str] = []

    def begin_page(self, page: int) -> None:
        self._page = page

    def element_for(self, tag: Tag, parent: Element) -> Element:
        if tag.span and parent.parent:  # it is below its row's other cells, so in a row of its own
            parent = self.element_for(Tag("TR", (), tag.key), parent.parent)
        name = (parent, tag.key, tag.role) if tag.key else object()
        element = self._current.get(name) or self._earlier.pop(name, None)
        if element is None:
            is_cell = tag.role in ("TD", "TH")
            element = self._cell(tag, parent) if is_cell else Element(tag.role, parent)
        self._current[name] = element
        return element

    def figure(self, alt: str, bounds: str, parent: Element) -> Element:
        entries = f"/Alt{text_string(alt)}/A<</O/Layout/Placement/Block/BBox[{bounds}]>>"
        return self._unbroken(Element("Figure", parent, entries))

    def link(self, parent: Element) -> Element:
        return self._unbroken(Element("Link", parent))

    def mark(self, element: Element) -> str:
        """The operator that begins a run of the element's ink."""
        mcid = len(self._owners_of_ink)
        self._owners_of_ink.append(f"{self._join(element)} 0 R")
        if not element.page and element.role != "Div":
            element.page = self._page
        if element.page == self._page:
            element.kids.append(str(mcid))
        else:
            element.kids.append(f"<</Type/MCR/Pg {self._page} 0 R/MCID {mcid}>>")
        return f"/{element.role}<</MCID {mcid}>>BDC"

    def annotate(self, link: Element, annotation: int) -> int:
        """Put an annotation in a link, and give its key in the parent tree."""
        key = self._page_key + 1 + len(self._owners_of_links)
        self._owners_of_links.append(f"{key} {self._join(link)} 0 R")
        link.page = self._page
        link.kids.append(f"<</Type/OBJR/Obj {annotation} 0 R>>")
        return key

    def end_page(self) -> dict[str, str]:
        """The entries for the page's dictionary."""
        if not self._owners_of_ink and not self._owners_of_links:
            return {}
        first, last = self._page_key, self._page_key + len(self._owners_of_links)
        owners = f"{first}[{' '.join(self._owners_of_ink)}]{' '.join(self._owners_of_links)}"
        leaf = self._file.add(f"<</Limits[{first} {last}]/Nums[{owners}]>>")
        self._leaves.append(f"{leaf} 0 R")
        self._page_key, self._owners_of_ink, self._owners_of_links = last + 1, [], []
        self._write_what_has_ended()
        return {"StructParents": str(first), "Tabs": "/S"}

    def finish(self) -> dict[str, str]:
        """The entries for the catalog, of which there are none if nothing was tagged."""
        if not self.document.number:
            return {}
        self._earlier |= self._current
        self._current = {}
        self._write_what_has_ended()
        self._write_headings()
        root = self._file.add(
            f"<</Type/StructTreeRoot/K {self.document.number} 0 R/RoleMap{_ROLE_MAP}"
            f"/ParentTree<</Kids[{' '.join(self._leaves)}]>>/ParentTreeNextKey {self._page_key}>>"
        )
        self._write(self.document, root)
        return {"StructTreeRoot": f"{root} 0 R", "MarkInfo": "<</Marked true>>"}

    def _unbroken(self, element: Element) -> Element:
        self._current[element] = element
        return element

    def _cell(self, tag: Tag, row: Element) -> Element:
        """A table with no header row is read by the first cell of each row."""
        table = row.parent or row
        if tag.role == "TH":
            table.has_header_row = True
            cell = Element("TH", row, _COLUMN_HEADER)
        elif tag.span:
            cell = Element("TD", row, f"/A<</O/Table/ColSpan {tag.span}>>")
        elif row.kids or table.has_header_row:
            cell = Element("TD", row)
        else:
            cell = Element("TH", row, _ROW_HEADER)
        self._join(cell)  # even if it is empty, or the next would slip into its column
        return cell

    def _join(self, element: Element) -> int:
        """Give an element its place in the tree, if it has none, and say what its number is."""
        parent = element.parent
        if element.number:
            return element.number
        if parent is None:
            element.number = self._file.new_number()
            return element.number
        owner = self._join(parent)
        element.place = (*parent.place, len(parent.kids))
        if element.role == "Div":
            element.number = owner
            parent.kids.append(element.kids)
        else:
            element.number = self._file.new_number()
            parent.kids.append(f"{element.number} 0 R")
        return element.number

    def _write_what_has_ended(self) -> None:
        for element in self._earlier.values():
            if not element.number or element.role == "Div":
                continue
            if element.role in _HEADINGS:
                self._headings.append(element)
            else:
                self._write(element)
        self._earlier, self._current = self._current, {}

    def _write_headings(self) -> None:
        """Each is one level below the heading that it comes under, so that none is skipped."""
        above: list[int] = []
        for heading in sorted(self._headings, key=lambda heading: heading.place):
            level = _HEADINGS[heading.role]
            above = [each for each in above if each < level] + [level]
            heading.role = f"H{len(above)}"
            self._write(heading)

    def _write(self, element: Element, root: int = 0) -> None:
        parent = element.parent.number if element.parent else root
        page = f"/Pg {element.page} 0 R" if element.page else ""
        kids = " ".join(_flattened(element.kids))
        body = f"<</S/{element.role}{element.entries}/P {parent} 0 R{page}/K[{kids}]>>"
        self._file.add(body, element.number)


def _flattened(kids: _Kids) -> Iterator[str]:
    for kid in kids:
        if isinstance(kid, str):
            yield kid
        else:
            yield from _flattened(kid)
