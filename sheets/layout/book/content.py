"""What a book says, in reading order. Each `style` is a name in the style sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from sheets.layout.book.style.properties import Style
from sheets.layout.scene import Box, Node


class Run(Struct, frozen=True, gc=False):
    """Words in one text style, which is that of their paragraph unless they name another."""

    text: str
    style: str = ""
    link: str = ""  # an anchor
    colour: str = ""  # the name of one in the theme, where the colour is part of the meaning
    is_bold: bool = False


class PageRef(Run, frozen=True):
    """A run that ends with the number of the page that it links to."""


Inline = str | Run
RichText = str | Sequence[Inline]


class Element(Struct, frozen=True, gc=False):
    """Anything that stands on lines of its own."""

    if TYPE_CHECKING:  # each kind has it as a field, after those that say what it holds

        @property
        def style(self) -> str: ...


Cell = RichText | Element


class Heading(Element, frozen=True):
    level: Literal[1, 2, 3]
    text: RichText
    style: str = "subheading"


class Paragraph(Element, frozen=True):
    text: RichText
    style: str = ""


class Figure(Element, frozen=True):
    """A drawing, which is made only when its page is, to fill the box that it is given."""

    draw: Callable[[Box], Sequence[Node]]
    alt: str
    style: str
    height_at: Callable[[float], float] | None = None  # a width; otherwise its style has a height


class DefinitionList(Element, frozen=True):
    items: Sequence[tuple[RichText, Cell]]  # a label, and what it labels
    style: str = "facts"


class Column(Struct, frozen=True, gc=False):
    title: RichText
    style: str | Style = ""


class Row(Struct, frozen=True, gc=False):
    cells: Sequence[Cell]
    details: Element | None = None  # beneath the cells, across all the columns
    style: str = ""  # in place of the one that its table gives to rows
    anchor: str = ""
    guide_word: str = ""  # for the running head, as in a dictionary


class Table(Element, frozen=True):
    """If any column has a title, the titles make a header that repeats on each page."""

    columns: Sequence[Column]
    rows: Sequence[Row]
    style: str = "table"


class IndexEntry(Struct, frozen=True, gc=False):
    name: Run  # its link gives the page number
    label: str = ""


class Index(Element, frozen=True):
    """Names and their page numbers, which read down each column of a page in turn."""

    entries: Sequence[IndexEntry]
    style: str


class Contents(Element, frozen=True):
    """A short index, which is never broken across pages."""

    entries: Sequence[IndexEntry]
    style: str = "contents"


class Container(Element, frozen=True):
    children: Sequence[Element]
    style: str = ""


class Stack(Container, frozen=True):
    """Elements one below another, which break across pages as a single paragraph would."""


class Aside(Container, frozen=True):
    """A stack that stands apart from the text around it."""


class Columns(Container, frozen=True):
    """Elements side by side. Each is read whole before the next."""


class ItemGrid(Container, frozen=True):
    """Elements in rows, with as many to a row as the style has columns."""


class Balanced(Container, frozen=True):
    """Elements that read down the style's columns, which end as nearly level as they can."""


class Section(Container, frozen=True):
    """Elements that a page may break between. With an anchor and a title it is a bookmark."""

    title: str = ""
    anchor: str = ""
    guide_word: str = ""
    repeated_header: Element | None = None  # starts each page that the section runs on to
    own_pages: bool = False  # it starts a page, and so does what follows it


class Filler(Section, frozen=True):
    """As much of it is printed as fits on the page that the section before it ends on."""


class Packed(Section, frozen=True):
    """A chapter of sheets, whose order may change a little so that they fill pages unbroken.

    Each sheet is offered in one or more settings, roomiest first. The children head the chapter.
    """

    sheets: Sequence[Iterable[Section]] = ()
    # With this, a sheet of two pages starts on the left. It fills a blank page before the first.
    frontispiece: Section | None = None


class FullPage(Struct, frozen=True):
    """A figure with a page to itself."""

    figure: Figure
    title: str
    anchor: str
    level: int = 0  # of its bookmark


class Spreads(Section, frozen=True):
    """Figures that each lie on the left, facing a section that is offered roomiest first.

    The children take pages of their own: first, if that saves a blank page, and otherwise last.
    """

    pairs: Sequence[tuple[FullPage, Iterable[Section]]] = ()


class Cover(Struct, frozen=True):
    """A page that is drawn whole, with no running head or number. It tags its own words."""

    draw: Callable[[], Sequence[Node]]
    is_back: bool = False


Part = Cover | FullPage | Section
