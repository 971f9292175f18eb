"""A book's content, taken through each stage to numbered pages."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from sheets.layout.book.boxes.box import BlockBox
from sheets.layout.book.boxes.builder import BoxBuilder
from sheets.layout.book.content import Cover, Filler, FullPage, Packed, Part, Section, Spreads
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.book.drawing.margins import Margins
from sheets.layout.book.drawing.painter import Painter
from sheets.layout.book.pagination.flow import Bookmark, Fragment, Page, Unplaced, broken, placed
from sheets.layout.book.pagination.fragments import fragments_of
from sheets.layout.book.pagination.packing import Packer, best_setting, filled_with, under_heading
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.stylesheet.common import BODY
from sheets.layout.book.style.stylesheet.pages import ANCHOR_HEADROOM
from sheets.layout.scene import BLEED, Anchor, Box, Node, Scene, Tag
from sheets.support.progress import tracked

_WHITE = "#ffffff"


class Book:
    """Page numbers are settled at once. A page is drawn only when it is asked for."""

    def __init__(self, styles: Styles, title: str, subtitle: str, parts: Sequence[Part]) -> None:
        """Sections that follow one another share pages."""
        self.theme = styles.theme
        self.paper = styles.paper
        self.title = title
        self.subtitle = subtitle
        self.anchors: dict[str, Anchor] = {}
        self._styles = styles
        self._page_numbers: dict[str, int] = {}
        self._builder = BoxBuilder(styles)
        self._painter = Painter(styles, self._page_numbers)
        self._pages: list[Cover | FullPage | Page] = []
        self._height = self.paper.text_area(1).height
        waiting: Unplaced = []
        for part in parts:
            waiting = self._add_part(part, waiting)
        self._add_text_pages(broken(waiting, self._height))

    def __len__(self) -> int:
        return len(self._pages)

    def page(self, number: int) -> Scene:
        paper, colour = self.paper, self.theme.paper
        nodes = self._nodes(number)
        if colour != _WHITE:
            whole = Box(0, 0, paper.width, paper.height).grown(BLEED)
            nodes.insert(0, Tag("Artifact", [filled(whole, colour)]))
        return Scene(paper.width, paper.height, nodes)

    def take_pages(self) -> Iterator[Scene]:
        """Each is left blank, so that a long book gives up its memory as the file takes it."""
        for number in tracked(range(1, len(self) + 1), "Printing pages"):
            yield self.page(number)
            self._pages[number - 1] = []

    def pad_to_multiple_of(self, pages: int) -> None:
        """Make up the number with pages for notes, which go inside any back cover."""
        last = self._pages[-1]
        end = len(self) - (isinstance(last, Cover) and last.is_back)
        self._pages[end:end] = [[] for _ in range(-len(self) % pages)]

    def _add_part(self, part: Part, waiting: Unplaced) -> Unplaced:
        """Fragments wait for their pages until it is known what follows them."""
        if isinstance(part, Packed):
            return self._add_packed(part, waiting)
        if isinstance(part, Spreads):
            return self._add_spreads(part, waiting)
        if isinstance(part, Filler):
            return self._add_filler(part, waiting)
        if isinstance(part, Section) and not part.own_pages:
            waiting += fragments_of(self._box(part))
            return waiting
        self._add_text_pages(broken(waiting, self._height))
        if isinstance(part, Section):
            self._add_text_pages(broken(fragments_of(self._box(part)), self._height))
        else:
            self._pages.append(part)
        if isinstance(part, FullPage):
            self._add_anchors([Bookmark(part.anchor, part.title, part.level)], 0)
        return []

    def _add_packed(self, chapter: Packed, waiting: Unplaced) -> Unplaced:
        last = self._all_but_last_page(waiting)
        box = self._box(chapter)
        heading = fragments_of(box)
        [bookmark] = heading[0].bookmarks
        heading[0].bookmarks = ()  # the heading may be left out

        def within(section: Section) -> list[Fragment]:
            return fragments_of(self._box(section), (box,), level=1)

        height, is_facing = self._height, chapter.frontispiece is not None
        settings = list(map(within, chapter.sheets[0]))
        headed = under_heading(heading, settings, height, is_facing)
        sheets = [headed or best_setting(settings, height, is_facing)]
        for each in tracked(chapter.sheets[1:], "Laying out pages"):
            sheets.append(best_setting(map(within, each), height, is_facing))
        frontispiece = within(chapter.frontispiece) if chapter.frontispiece else None
        pages = Packer(height, list(last), len(self) + 1, sheets).pack(bool(headed), frontispiece)
        first = next(islice(chain(*pages), len(last), None))
        first.bookmarks = (bookmark, *first.bookmarks)
        self._add_text_pages(pages[:-1])
        return pages[-1]

    def _add_spreads(self, spreads: Spreads, waiting: Unplaced) -> Unplaced:
        self._add_text_pages(broken(waiting, self._height))
        own = self._box(Section(spreads.children))
        spare = broken(fragments_of(own), self._height)
        is_loose = not self._pages  # with no page before it, the first is not in a bound book
        if len(self) % 2 == 0 and len(spare) % 2 and not is_loose:
            level = spreads.pairs[0][0].level  # or their bookmarks would come under its own
            self._add_text_pages(broken(fragments_of(own, level=level), self._height))
            spare = []
        for figure, settings in spreads.pairs:
            self._add_text_pages([[]] if len(self) % 2 == 0 and not is_loose else [])
            self._add_part(figure, [])
            self._add_text_pages(self._in_fewest_pages(settings))
        self._add_text_pages(spare)
        return []

    def _in_fewest_pages(self, settings: Iterable[Section]) -> list[Unplaced]:
        tried = []
        for each in settings:
            tried.append(broken(fragments_of(self._box(each)), self._height))
            if len(tried[-1]) == 1:  # none of the rest could do better
                break
        return min(tried, key=len)

    def _add_filler(self, filler: Filler, waiting: Unplaced) -> Unplaced:
        last = self._all_but_last_page(waiting)
        page = last and filled_with(last, fragments_of(self._box(filler)), self._height)
        self._add_text_pages([page] if page else [])
        return []

    def _all_but_last_page(self, waiting: Unplaced) -> Unplaced:
        """Add those, and give back the last."""
        *full, last = broken(waiting, self._height) or [[]]
        self._add_text_pages(full)
        return last

    def _box(self, section: Section) -> BlockBox:
        return self._builder.box(section, BODY, 0, self.paper.text_area(1).width)

    def _add_text_pages(self, pages: Iterable[Unplaced]) -> None:
        for fragments in pages:
            page = placed(fragments, self._height) if fragments else []
            self._pages.append(page)
            for y, fragment in page:
                top = self.paper.text_area(1).top + y
                self._add_anchors(fragment.bookmarks, top - ANCHOR_HEADROOM)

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
            case _:
                return self._text_page(page, number)

    def _full_page(self, page: FullPage, number: int) -> list[Node]:
        figure = Tag("Figure", page.figure.draw(self.paper.map_area(number)), alt=page.figure.alt)
        return [figure, self._footer(number)]

    def _text_page(self, page: Page, number: int) -> list[Node]:
        margins = Margins(self._styles, number)
        body = self._painter.page(page, self.paper.text_area(number))
        notes = [] if self._runs_on(number) else [margins.notes(page)]
        return [margins.running_head(page), *body, *notes, self._footer(number)]

    def _runs_on(self, number: int) -> bool:
        """Whether the next page starts in the middle of a chapter, or of a sheet."""
        following = self._pages[number] if number < len(self) else None
        if not (following and isinstance(following, list)):
            return False
        _, first = following[0]
        is_packed = bool(first.ancestors) and isinstance(first.ancestors[0].element, Packed)
        level = 1 if is_packed else 0
        return not any(each.title and each.level <= level for each in first.bookmarks)

    def _footer(self, number: int) -> Tag:
        return Margins(self._styles, number).footer(self.title, self.subtitle)
