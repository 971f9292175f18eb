"""The referee's own chapters."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby, takewhile

from msgspec.structs import replace

from sheets.layout.book.chapters.common import SECRET_SIGN, chapter
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.own_tables import natural_width, tables_within
from sheets.layout.book.chapters.pictures import whole_picture_figure
from sheets.layout.book.content import (
    Aside,
    Columns,
    DefinitionList,
    Element,
    Heading,
    Inline,
    Paragraph,
    Run,
    Section,
    Stack,
)
from sheets.layout.book.style.stylesheet import own_pages as measures
from sheets.view import blocks
from sheets.view.blocks import Block, Span, Spans, words_in
from sheets.view.types import ChapterView

_HEADING_STYLES = ("own-heading", "own-subheading", "own-minor-heading")
_BULLETS = "•–"
_BESIDE_A_HEADING = 3  # blocks, which are enough to stand as tall as it


def own_chapters(context: Context) -> list[Section]:
    setter = _Setter(context)
    return [setter.chapter(each) for each in context.view.chapters]


class _Setter:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._things = {each.key: each for each in context.view.everything}
        self._referred_to: set[str] = set()  # a part gives each page reference once
        self._margin = 0.0 if context.narrow else measures.MARGIN
        self._measure = context.styles.paper.text_area(1).width - self._margin

    def chapter(self, view: ChapterView) -> Section:
        parts: list[list[Block]] = []
        for block in view.blocks:
            if not parts or (isinstance(block, blocks.Subheading) and block.depth == 1):
                parts.append([])
            parts[-1].append(block)
        body = [self._part(part, view.key, number) for number, part in enumerate(parts)]
        note = f"{SECRET_SIGN}Not in the handout" if view.held_back else ""
        return chapter(view.title, view.key, [Section(body, "own-body")], note)

    def _part(self, part: Sequence[Block], chapter_key: str, number: int) -> Section:
        """What stands under one main heading, or before the first."""
        self._referred_to = set()
        heading, *rest = part
        if not isinstance(heading, blocks.Subheading):
            return Section(self._elements(part))
        title, anchor = words_in(heading.spans), f"{chapter_key}-{number}"
        beside = list(takewhile(_is_running_text, rest[:_BESIDE_A_HEADING]))
        runs, style = _heading_runs(heading.spans), "own-opening" if number else "own-first-opening"
        if beside and self._fits_the_margin(title):
            text = Stack(_flush(self._elements(beside)))
            opening: Element = Columns([Heading(2, runs, "own-margin-heading"), text], style)
            rest = rest[len(beside) :]
        else:
            opening = Heading(2, runs, f"{style}-heading")
        return Section([opening, *self._elements(rest)], "own-part", title, anchor)

    def _fits_the_margin(self, title: str) -> bool:
        width_of = partial(self._context.styles.text_width, font="own-heading")
        room = self._margin - measures.MARGIN_GAP
        fits_across = all(width_of(word) <= room for word in title.split())
        return fits_across and width_of(title) <= room * measures.MARGIN_LINES

    def _elements(self, content: Sequence[Block], depth: int = 0) -> list[Element]:
        """`depth` counts the lists and quotations around them."""
        return [element for block in content for element in self._block(block, depth)]

    def _block(self, block: Block, depth: int) -> Sequence[Element]:
        match block:
            case blocks.Text(spans):
                return [self._text(spans, "own", "own-text")]
            case blocks.Subheading(level, spans):
                style = _HEADING_STYLES[min(level, len(_HEADING_STYLES)) - 1]
                return [Heading(2 if level == 1 else 3, _heading_runs(spans), style)]
            case blocks.ListBlock():
                return [self._list(block, depth)]
            case blocks.Quotation(quoted):
                inside = self._elements(quoted, depth + 1)
                return (
                    [Aside(_flush(inside), "own-quotation")] if self._can_indent(depth) else inside
                )
            case blocks.Code(text):
                return [Stack([Paragraph(line) for line in text.split("\n")], "own-code")]
            case blocks.Divider():
                return [Stack([], "own-divider")]
            case blocks.TableBlock():
                return self._tables(block, depth)
        return [self._plate(block, may_spread=not depth)]

    def _text(self, spans: Spans, font: str, style: str = "") -> Element:
        lines: list[list[Span]] = [[]]
        for span in spans:
            if span.text == "\n":
                lines.append([])
            else:
                lines[-1].append(span)
        if len(lines) == 1:
            return Paragraph(self._runs(spans, font), style)
        return Stack([Paragraph(self._runs(line, font)) for line in lines], style)

    def _runs(self, spans: Spans, font: str) -> list[Inline]:
        """A link is followed by its page or, since paper can't be clicked, by its address."""
        runs: list[Inline] = []
        by_link = groupby(spans, lambda span: span.url or span.anchor)
        groups = [(link, list(group)) for link, group in by_link]
        for number, (link, group) in enumerate(groups, 1):
            colour = "page.link" if group[0].url else ""
            runs += [Run(span.text, _face(span, font), link, colour) for span in group]
            following = groups[number][1][0].text if number < len(groups) else ""
            if group[0].url:
                runs += _address(link, words_in(group))
            # A page number can't stand between a name and its apostrophe.
            elif link and link not in self._referred_to and not following.startswith(tuple("’'-")):
                self._referred_to.add(link)
                runs += self._context.page_of(self._things[link], "\u00a0p.\u00a0", "own-page")
        return runs

    def _list(self, listing: blocks.ListBlock, depth: int) -> Element:
        items = []
        for number, item in enumerate(listing.items, listing.start or 0):
            label = _BULLETS[depth % len(_BULLETS)] if listing.start is None else f"{number}."
            items.append((label, Stack(_flush(self._elements(item, depth + 1)))))
        style = "own-inner-list" if self._can_indent(depth) else "own-deepest-list"
        return DefinitionList(items, style if depth else "own-list")

    def _tables(self, table: blocks.TableBlock, depth: int) -> Sequence[Element]:
        header, *body = table.rows
        titles = [[run for each in cell for run in _title_runs(each)] for cell in header]
        rows = [[self._cell(cell) for cell in row] for row in body]
        styles, width, style = self._context.styles, self._width_at(depth), "own-table"
        if self._margin and not depth and natural_width(styles, titles, rows) > width:
            width, style = width + self._margin, "own-wide-table"
        return tables_within(width, styles, titles, rows, table.alignments, style)

    def _cell(self, content: Sequence[blocks.Text | blocks.Illustration]) -> Element:
        elements = [
            self._text(each.spans, "own-cell")
            if isinstance(each, blocks.Text)
            else self._plate(each, may_spread=False)
            for each in content
        ]
        return Stack(_flush(elements))

    def _plate(self, illustration: blocks.Illustration, may_spread: bool) -> Element:
        picture = illustration.picture
        assert picture
        plate: list[Element] = [whole_picture_figure(self._context, picture, illustration.alt)]
        if illustration.caption:
            plate.append(Paragraph(illustration.caption, "own-caption"))
        is_large = picture.width * measures.IMAGE_PIXEL > self._measure + self._margin
        is_panorama = is_large and picture.width >= measures.PANORAMA * picture.height
        spreads = may_spread and self._margin and is_panorama
        return Stack(plate, "own-wide-plate" if spreads else "own-plate")

    def _width_at(self, depth: int) -> float:
        return max(measures.NARROWEST, self._measure - depth * measures.INDENT)

    def _can_indent(self, depth: int) -> bool:
        return self._width_at(depth) > measures.NARROWEST


def _is_running_text(block: Block) -> bool:
    return isinstance(block, blocks.Text | blocks.ListBlock | blocks.Quotation)


def _flush(elements: list[Element]) -> list[Element]:
    """With no space over the first."""
    if elements and elements[0].style in ("own-text", "own-plate"):
        return [replace(elements[0], style=""), *elements[1:]]
    return elements


def _face(span: Span, font: str) -> str:
    return f"{font}-code" if span.code else font + "-bold" * span.bold + "-italic" * span.italic


def _heading_runs(spans: Spans) -> list[Inline]:
    return [Run(span.text, link=span.url or span.anchor) for span in spans]


def _title_runs(content: blocks.Text | blocks.Illustration) -> list[Inline]:
    spans = content.spans if isinstance(content, blocks.Text) else [Span(content.alt)]
    return [Run(span.text, "own-cell-bold", span.url or span.anchor) for span in spans]


def _address(url: str, words: str) -> list[Inline]:
    short = url.partition(":")[2].strip("/")
    return [] if short in words else [Run(f" ({short})", "own-address", url)]
