"""A page's fragments as scene nodes: tagged with what they mean, and in reading order."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from sheets.layout import shapes
from sheets.layout.book.boxes.box import BlockBox
from sheets.layout.book.content import Figure, Index, Row
from sheets.layout.book.drawing.decorations import decoration_path, hairline
from sheets.layout.book.pagination.flow import Page
from sheets.layout.book.pagination.fragments import EPSILON
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.properties import Leader
from sheets.layout.book.style.stylesheet.common import BASELINE
from sheets.layout.scene import Box, Group, Node, Path, Tag
from sheets.layout.text import line_ends, line_nodes


class _Window(Struct, frozen=True, gc=False):
    """Lines and figures are drawn if their top is in it. Backgrounds may go on to `bottom`."""

    start: float
    stop: float
    bottom: float


_EVERYTHING = _Window(-math.inf, math.inf, math.inf)
_LONG_STACK = 100  # boxes, which is more than ever stand side by side


class Painter:
    def __init__(self, styles: Styles, pages: Mapping[str, int]) -> None:
        """`pages` gives the page number of each anchor."""
        self._styles = styles
        self._fonts = styles.theme.fonts
        self._pages = pages

    def page(self, page: Page, area: Box, depth: int = 0) -> list[Node]:
        """The fragments of a box are drawn as one, inside the tags of the boxes around it."""
        nodes: list[Node] = []
        for box, run in groupby(page, lambda each: (*each[1].ancestors, each[1].box)[depth]):
            placed = list(run)
            y, first = placed[0]
            if box is not first.box:
                nodes.append(Tag(box.role, self.page(placed, area, depth + 1), box.key))
                continue
            bottom = max(each.start + each.height for _, each in placed)
            window = _Window(0.0, placed[-1][1].stop - first.start, bottom - first.start)
            if isinstance(box.element, Index):
                tag = self._index(box, first.start, window.stop)
            else:
                tag = self.box(box, -first.start, window)
            group = Group([tag], area.left, area.top + y)
            nodes.append(Tag("Artifact", [group]) if first.is_repeat else group)
        return nodes

    def box(self, box: BlockBox, top: float, window: _Window = _EVERYTHING) -> Tag:
        style, nodes = box.style, []
        if style.decorations:
            nodes = self._decorations(box, top, window)
        top += box.inset
        if box.lines:
            leading = style.leading
            baseline = leading * BASELINE if style.baseline is None else style.baseline
            start, stop = window.start - EPSILON, window.stop - EPSILON
            for number, line in enumerate(box.lines):
                y = top + number * leading
                if start <= y < stop:
                    nodes += line_nodes(self._fonts, line, y + baseline, self._pages)
        elif isinstance(box.element, Figure):
            area = _figure_area(box, top)
            return Tag(box.role, [*nodes, *box.element.draw(area)], box.key, box.element.alt, area)
        else:
            nodes += self._children(box.children, top, window)
            if isinstance(box.element, Row) and box.element.details:
                nodes = [_spanned(node, box) for node in nodes]
        return Tag(box.role, nodes, box.key)

    def _children(self, children: Sequence[BlockBox], origin: float, window: _Window) -> list[Node]:
        nodes: list[Node] = []
        start, stop = window.start - EPSILON, window.stop - EPSILON
        if len(children) > _LONG_STACK:
            children = _between(children, start - origin, stop - origin)
        for child in children:
            top = origin + child.top
            if child.is_unbreakable:
                if start <= top < stop:
                    nodes.append(self.box(child, top))
            elif top < stop and (top >= start or top + child.height > window.start + EPSILON):
                tag = self.box(child, top, window)
                if tag.children or tag.role != "P":  # an empty line is only space
                    nodes.append(tag)
        return nodes

    def _index(self, box: BlockBox, lines_before: float, height: float) -> Tag:
        """Deal its one long column out across the page. Both lengths are down the pages."""
        style, entries = box.style, box.children
        nodes: list[Node] = []
        for column in range(style.columns):
            x = column * (box.right - box.left + style.column_gap)
            start = lines_before * style.columns + column * height
            first = bisect_right(entries, start, key=lambda entry: entry.top + entry.height)
            last = bisect_left(entries, start + height, key=lambda entry: entry.top)
            window = _Window(0.0, height, height)
            nodes.append(Group(self._children(entries[first:last], -start, window), x))
            if column and style.column_rule:
                x += box.left - style.column_gap / 2
                nodes.append(Tag("Artifact", [hairline(self._styles, (x, 0), (x, height))]))
        return Tag(box.role, nodes, box.key)

    def _decorations(self, box: BlockBox, top: float, window: _Window) -> list[Node]:
        bottom = top + box.height
        has_top, has_bottom = top > window.start - EPSILON, bottom < window.stop + EPSILON
        area = Box(
            box.left,
            top if has_top else window.start - box.style.overhang.top,
            box.right,
            bottom if has_bottom else min(bottom, window.bottom) + box.style.overhang.bottom,
        )
        paths = []
        for decoration in box.style.decorations:
            if isinstance(decoration, Leader):
                paths += [self._leader(box, decoration, bottom)] if has_bottom else []
            elif path := decoration_path(self._styles, decoration, area, has_top, has_bottom):
                paths.append(path)
        return [Tag("Artifact", paths)]

    def _leader(self, entry: BlockBox, leader: Leader, bottom: float) -> Path:
        *_, name, number = entry.children
        left = line_ends(self._fonts, name.lines[-1], self._pages)[1] + leader.gap
        right = line_ends(self._fonts, number.lines[-1], self._pages)[0] - leader.gap
        y = bottom - entry.style.leading + leader.y
        # From the right, so that the dots of all the entries line up.
        return Path(shapes.line((right, y), (left, y)), self._styles.paint(leader.stroke))


def _between(stack: Sequence[BlockBox], top: float, bottom: float) -> Sequence[BlockBox]:
    """Those that may reach in, so that a long table isn't gone through again for each page."""
    first, last = (bisect_left(stack, y, key=attrgetter("top")) for y in (top, bottom))
    return stack[max(0, first - 1) : last + 1]


def _figure_area(box: BlockBox, top: float) -> Box:
    left, right = box.content_edges
    height = box.height - box.style.padding.top - box.style.padding.bottom
    return Box(left, top, right, top + height)


def _spanned(node: Node, row: BlockBox) -> Node:
    """A row's last cell holds its details, which lie under all the others."""
    *cells, details = row.children
    is_details = isinstance(node, Tag) and node.key == details.key
    return replace(node, span=len(cells)) if is_details else node
