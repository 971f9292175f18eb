"""A book's content, taken through each stage to numbered pages."""

from collections.abc import Iterable, Sequence

from sheets.layout.book.boxes.builder import BoxBuilder
from sheets.layout.book.content import Cover, FullPage, Part, Section
from sheets.layout.book.drawing.decorations import filled, hairline
from sheets.layout.book.drawing.margins import Margins
from sheets.layout.book.drawing.painter import Painter
from sheets.layout.book.pagination.flow import Bookmark, Page, paginate
from sheets.layout.book.pagination.fragments import fragments_of
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.stylesheet.common import BODY
from sheets.layout.book.style.stylesheet.pages import ANCHOR_HEADROOM, RULED_PAGE_PITCH
from sheets.layout.scene import BLEED, Anchor, Box, Group, Node, Scene, Tag

_WHITE = "#ffffff"


class _RuledPage:
    """A page for notes, to make up the number in a folded book."""


class Book:
    """Page numbers are settled at once. A page is drawn only when it is asked for."""

    def __init__(
        self, styles: Styles, title: str, subtitle: str, parts: Sequence[Part], tight: bool = False
    ) -> None:
        """Sections that follow one another share pages. `tight` saves pages at some cost."""
        self.theme = styles.theme
        self.paper = styles.paper
        self.title = title
        self.subtitle = subtitle
        self.anchors: dict[str, Anchor] = {}
        self._styles = styles
        self._page_numbers: dict[str, int] = {}
        self._builder = BoxBuilder(styles)
        self._painter = Painter(styles, self._page_numbers)
        self._pages: list[Cover | FullPage | Page | _RuledPage] = []
        sections: list[Section] = []
        for part in parts:
            if isinstance(part, Section) and part.own_pages:
                self._add_sections(sections, tight)
                self._add_sections([part], tight)
                sections = []
            elif isinstance(part, Section):
                sections.append(part)
            else:
                self._add_sections(sections, tight)
                self._add_page(part)
                sections = []
        self._add_sections(sections, tight)

    def __len__(self) -> int:
        return len(self._pages)

    def page(self, number: int) -> Scene:
        paper, colour = self.paper, self.theme.paper
        nodes = self._nodes(number)
        if colour != _WHITE:
            whole = Box(0, 0, paper.width, paper.height).grown(BLEED)
            nodes.insert(0, Tag("Artifact", [filled(whole, colour)]))
        return Scene(paper.width, paper.height, nodes)

    def pad_to_multiple_of(self, pages: int) -> None:
        """Make up the number with pages for notes, which go inside any back cover."""
        last = self._pages[-1]
        end = len(self) - (isinstance(last, Cover) and last.is_back)
        self._pages[end:end] = [_RuledPage()] * (-len(self) % pages)

    def _add_page(self, part: Cover | FullPage) -> None:
        self._pages.append(part)
        if isinstance(part, FullPage):
            self._add_anchors([Bookmark(part.anchor, part.title, part.level)], 0)

    def _add_sections(self, sections: Iterable[Section], tight: bool) -> None:
        area = self.paper.text_area(1)
        fragments = []
        for section in sections:
            box = self._builder.box(section, BODY, 0, area.width)
            fragments += fragments_of(box)
        for page in paginate(fragments, area.height, tight):
            self._pages.append(page)
            for y, fragment in page:
                self._add_anchors(fragment.bookmarks, area.top + y - ANCHOR_HEADROOM)

    def _add_anchors(self, bookmarks: Iterable[Bookmark], y: float) -> None:
        for bookmark in bookmarks:
            self.anchors[bookmark.anchor] = Anchor(len(self), y, bookmark.title, bookmark.level)
            self._page_numbers[bookmark.anchor] = len(self)

    def _nodes(self, number: int) -> list[Node]:
        match page := self._pages[number - 1]:
            case Cover():
                return list(page.draw())
            case FullPage():
                return self._full_page(page, number)
            case _RuledPage():
                return self._ruled_page(number)
            case _:
                return self._text_page(page, number)

    def _full_page(self, page: FullPage, number: int) -> list[Node]:
        figure = Tag("Figure", page.figure.draw(self.paper.map_area(number)), alt=page.figure.alt)
        return [figure, self._footer(number)]

    def _text_page(self, page: Page, number: int) -> list[Node]:
        body = self._painter.page(page, self.paper.text_area(number))
        return [Margins(self._styles, number).running_head(page), *body, self._footer(number)]

    def _ruled_page(self, number: int) -> list[Node]:
        area, pitch = self.paper.text_area(number), RULED_PAGE_PITCH
        heights = [pitch * (line + 1) for line in range(int(area.height / pitch))]
        lines = [hairline(self._styles, (0, y), (area.width, y)) for y in heights]
        ruling = Tag("Artifact", [Group(lines, area.left, area.top)])
        return [Margins(self._styles, number).header("Notes"), ruling, self._footer(number)]

    def _footer(self, number: int) -> Tag:
        return Margins(self._styles, number).footer(self.title, self.subtitle)
