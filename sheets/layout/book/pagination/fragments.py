"""Boxes cut into fragments, wherever a page might break."""

import math
from collections.abc import Iterator

from sheets.layout.book.boxes.box import BlockBox
from sheets.layout.book.content import (
    Balanced,
    DefinitionList,
    Index,
    ItemGrid,
    Row,
    Section,
    Table,
)
from sheets.layout.book.pagination.flow import Bookmark, Fragment
from sheets.layout.book.style.properties import Style
from sheets.layout.book.style.stylesheet import breaks
from sheets.layout.book.style.stylesheet.common import BODY

# Lengths that are summed in different orders differ by less than this.
EPSILON = 1e-6

_BREAK_BETWEEN_CHILDREN = (Section, Table, Balanced, ItemGrid, DefinitionList)

Extent = tuple[float, float]  # a top and a bottom


def fragments_of(
    box: BlockBox, ancestors: tuple[BlockBox, ...] = (), level: int = 0
) -> list[Fragment]:
    """`level` is that of any bookmark that the box has."""
    if isinstance(box.element, _BREAK_BETWEEN_CHILDREN) and not box.is_unbreakable:
        fragments = _of_children(box, ancestors, level)
    elif isinstance(box.element, Index):
        fragments = _index_lines(box, ancestors)
    else:
        fragments = _slices(box, ancestors)
        fragments[0].bookmarks = tuple(_bookmarks_within(box, level))
    if fragments:
        first, style = fragments[0], box.style
        first.margin += style.margin_top
        first.stretch += style.stretch
        first.penalty += style.penalty
    return fragments


def _of_children(box: BlockBox, ancestors: tuple[BlockBox, ...], level: int) -> list[Fragment]:
    bookmarks = _bookmark(box, level)
    path = (*ancestors, box)
    runs = [fragments_of(child, path, level + len(bookmarks)) for child in box.children]
    if box.role == "Table" and runs:
        rows = runs[1:] if box.repeated_header else runs
        for row in (*rows[1:2], rows[-1]):
            row[0].penalty += breaks.LONE_ROW_PENALTY
    fragments: list[Fragment] = []
    previous = BODY
    for child, run in zip(box.children, runs, strict=True):
        if run:
            _follow(previous, run[0])
            fragments += run
            previous = child.style
    if header := box.repeated_header:
        repeat = Fragment(header, header.height, is_repeat=True)
        for fragment in fragments[1:]:
            fragment.headers = (repeat, *fragment.headers)
    if fragments:
        fragments[0].bookmarks = bookmarks + fragments[0].bookmarks
    return fragments


def _follow(previous: Style, fragment: Fragment) -> None:
    if previous.space_after is not None:
        fragment.margin = previous.space_after
    if previous.keep_with_next:
        fragment.stretch, fragment.penalty = 0.0, breaks.NO_BREAK


def _bookmark(box: BlockBox, level: int) -> tuple[Bookmark, ...]:
    element = box.element
    if isinstance(element, (Section, Row)) and element.anchor:
        title = element.title if isinstance(element, Section) else ""
        return (Bookmark(element.anchor, title, level),)
    return ()


def _bookmarks_within(box: BlockBox, level: int) -> list[Bookmark]:
    bookmarks = list(_bookmark(box, level))
    level += len(bookmarks)
    for child in box.children:
        if not child.lines:
            bookmarks += _bookmarks_within(child, level)
    return bookmarks


def _index_lines(box: BlockBox, ancestors: tuple[BlockBox, ...]) -> list[Fragment]:
    """One fragment for each line across the page, through all of the columns."""
    leading = box.style.leading
    count = math.ceil(round(box.height / leading) / box.style.columns)
    fragments = [
        Fragment(box, leading, line * leading, (line + 1) * leading, ancestors)
        for line in range(count)
    ]
    for line, fragment in enumerate(fragments[1:], 1):
        strands_some = min(line, count - line) < breaks.INDEX_LINES_TOGETHER
        fragment.penalty = breaks.BAD_BREAK if strands_some else breaks.POOR_BREAK
    return fragments


def _slices(box: BlockBox, ancestors: tuple[BlockBox, ...]) -> list[Fragment]:
    """A line or a figure belongs to the slice that its top is in.

    Where columns side by side have different leadings, a line can hang below its slice. The
    fragment then grows to hold it, and the next one overlaps it by a negative margin.
    """
    if box.is_unbreakable or box.height < breaks.UNBROKEN_LINES * box.style.leading:
        return [Fragment(box, box.height, ancestors=ancestors)]
    lines: list[Extent] = []
    solids: list[Extent] = []
    _gather(box, 0.0, lines, solids)
    fragments = [Fragment(box, box.height, ancestors=ancestors)]
    for cut, bottom in _cuts(lines, solids):
        above = fragments[-1]
        above.stop, above.height = cut, bottom - above.start
        below = Fragment(box, box.height - cut, cut, ancestors=ancestors)
        below.margin, below.penalty = cut - bottom, breaks.MID_PARAGRAPH_PENALTY
        fragments.append(below)
    return fragments


def _gather(box: BlockBox, top: float, lines: list[Extent], solids: list[Extent]) -> None:
    if box.is_unbreakable:
        solids.append((top, top + box.height))
        return
    top, leading = top + box.inset, box.style.leading
    for number in range(len(box.lines)):
        lines.append((top + number * leading, top + (number + 1) * leading))
    for child in box.children:
        _gather(child, top + child.top, lines, solids)


def _cuts(lines: list[Extent], solids: list[Extent]) -> Iterator[tuple[float, float]]:
    """Each place to cut, with the lowest point of what lies above it, back to the last cut."""
    levels = _levels(lines, solids)
    lines_below = sum(has_line for _, _, has_line in levels)
    is_long = lines_below > breaks.UNBROKEN_LINES
    start, lowest, lines_above = 0.0, 0.0, 0
    for top, bottom, has_line in levels:
        leaves_enough = min(lines_above, lines_below) >= breaks.LINES_TOGETHER
        is_clear = not any(above + EPSILON < top < below - EPSILON for above, below in solids)
        is_too_tall = lowest > start and bottom - start > breaks.UNBROKEN_HEIGHT
        if (is_long and leaves_enough and is_clear) or is_too_tall:
            yield top, max(top, lowest)
            start, lowest, lines_above = top, top, 0
        lowest = max(lowest, bottom)
        lines_above += has_line
        lines_below -= has_line


def _levels(lines: list[Extent], solids: list[Extent]) -> list[tuple[float, float, bool]]:
    """For each height at which things start: that, their lowest point, and if any is a line."""
    extents = [(*line, True) for line in lines] + [(*solid, False) for solid in solids]
    levels: list[tuple[float, float, bool]] = []
    for top, bottom, is_line in sorted(extents):
        if levels and top - levels[-1][0] < EPSILON:
            top, lowest, has_line = levels.pop()
            bottom, is_line = max(bottom, lowest), is_line or has_line
        levels.append((top, bottom, is_line))
    return levels
