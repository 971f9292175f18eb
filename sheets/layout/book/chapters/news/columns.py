"""Newspaper columns: departments poured down one after another, and spaced to end level."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sheets.layout.book.boxes.builder import BoxBuilder
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Columns, Element, Figure, Heading, Paragraph, Stack
from sheets.layout.book.drawing.decorations import hairline
from sheets.layout.book.style.stylesheet.common import BODY
from sheets.layout.book.style.stylesheet.news import Gap
from sheets.layout.scene import Box, Node

Item = Sequence[Element]  # a column may end between any two of these


class Department(NamedTuple):
    title: str
    items: Sequence[Item]
    note: str = ""
    is_ranked: bool = False  # as a filler, it ends at the first item that has no room


class Block(NamedTuple):
    element: Element
    gap: float
    height: float


@dataclass
class Column:
    width: float
    height: float
    blocks: list[Block] = field(default_factory=list)
    department: str = ""  # the one that it has got to

    @property
    def room(self) -> float:
        return self.height - sum(block.gap + block.height for block in self.blocks)

    def element(self, style: str = "") -> Stack:
        """Its gaps grow to take up what room is left."""
        gaps = sum(block.gap for block in self.blocks)
        stretch = min(Gap.MOST_STRETCH, 1 + self.room / gaps) if gaps else 1
        spaced = ((space(block.gap * stretch), block.element) for block in self.blocks)
        return Stack([each for pair in spaced for each in pair], style)


class Compositor:
    """It measures each element once, however many ways of making up the pages are tried."""

    def __init__(self, context: Context) -> None:
        self._builder = BoxBuilder(context.styles)
        # The element is kept so that no other can take its id.
        self._measured: dict[tuple[int, float], tuple[Element, float]] = {}

    def height_of(self, element: Element, width: float) -> float:
        key = id(element), width
        if key not in self._measured:
            box = self._builder.box(element, BODY, 0, width)
            self._measured[key] = element, box.style.margin_top + box.height
        return self._measured[key][1]

    def pour(self, departments: Sequence[Department], columns: Sequence[Column]) -> bool:
        """Whether there was room for it all."""
        waiting = list(columns)
        for department in departments:
            for item in department.items:
                for number, element in enumerate(item):
                    gap = Gap.PARAGRAPH if number else Gap.ITEM
                    while waiting and not self._add(element, gap, department, waiting[0], columns):
                        del waiting[0]
        return bool(waiting)

    def fill(self, departments: Sequence[Department], columns: Sequence[Column]) -> None:
        """Go on from where the pouring ended, with the first block of each item that fits."""
        start = max((number for number, each in enumerate(columns) if each.blocks), default=0)
        for department in departments:
            for element, *_ in department.items:
                for number in range(start, len(columns)):
                    if self._add(element, Gap.ITEM, department, columns[number], columns):
                        start = number
                        break
                else:
                    if department.is_ranked:
                        break

    def plug(self, plugs: Iterator[Element], columns: Sequence[Column]) -> None:
        """Put one at the foot of each column that has room for it."""
        plug = next(plugs, None)
        for column in columns:
            if plug and column.blocks and self._append(plug, Gap.DEPARTMENT, column):
                plug = next(plugs, None)

    def _add(
        self,
        element: Element,
        gap: float,
        department: Department,
        column: Column,
        columns: Sequence[Column],
    ) -> bool:
        title = department.title
        if column.department == title:
            return self._append(element, gap, column)
        has_begun = any(each.department == title for each in columns)
        heading = banner(title, "continued" if has_begun else department.note)
        if not self._append(element, Gap.DEPARTMENT, column, heading):
            return False
        column.department = title
        return True

    def _append(
        self, element: Element, gap: float, column: Column, heading: Element | None = None
    ) -> bool:
        height = self.height_of(element, column.width)
        if heading:
            element = Stack([heading, element])
            height += self._builder.box(Stack([heading, space(0)]), BODY, 0, column.width).height
        block = Block(element, gap if column.blocks else 0, height)
        if block.gap + block.height > column.room:
            return False
        column.blocks.append(block)
        return True


def banner(title: str, note: str = "") -> Columns:
    words = [Heading(2, title, "news-department-title"), Paragraph(note, "news-department-note")]
    return Columns(words, "news-department")


def space(height: float) -> Figure:
    return Figure(lambda _: [], "", "", lambda _: height)


def ruled_apart(context: Context, columns: Sequence[Element], height: float) -> Columns:
    """Side by side, with a rule down each gutter."""

    def draw(box: Box) -> list[Node]:
        middle, _ = box.centre
        return [hairline(context.styles, (middle, box.top), (middle, box.bottom))]

    gutter = Figure(draw, "", "news-gutter", lambda _: height)
    return Columns([each for column in columns for each in (gutter, column)][1:])
