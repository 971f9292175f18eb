"""Where to break a run of fragments into pages.

Breaks are chosen for the whole run at once, by least total penalty, so that one tall sheet
doesn't leave a half-empty page before it. Fragments know their height long before they are drawn,
which lets a page refer to a later one and keeps only one page's drawing in memory.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from sheets.layout.book.boxes.box import BlockBox
from sheets.layout.book.style.stylesheet import breaks


class Bookmark(Struct, frozen=True, gc=False):
    """An anchor at the top of a fragment. With a title it is in the PDF's outline too."""

    anchor: str
    title: str
    level: int


class Fragment(Struct, eq=False, gc=False):
    """The part of a box between two places where a page might break."""

    box: BlockBox
    height: float
    start: float = 0.0  # these two are measured from the top of the box
    stop: float = math.inf
    ancestors: tuple[BlockBox, ...] = ()  # outermost first
    margin: float = 0.0  # above it; dropped at the top of a page
    stretch: float = 0.0  # how much the margin may grow, to fill a page
    penalty: float = 0.0  # for starting a page with it
    bookmarks: tuple[Bookmark, ...] = ()
    headers: tuple[Fragment, ...] = ()  # to repeat above it when it starts a page
    is_repeat: bool = False

    @property
    def is_midway(self) -> bool:
        """Whether a page that started with it would split some text or a table."""
        return self.start > 0 or self.box.role == "TR"


Unplaced = list[Fragment]  # those of one page
Page = list[tuple[float, Fragment]]  # each with its distance from the top


def broken(fragments: Sequence[Fragment], height: float, evenly: bool = False) -> list[Unplaced]:
    """The last page may be left short, unless as few as possible are to be filled `evenly`."""
    if not fragments:
        return []
    starts = _page_starts(fragments, height, evenly)
    return [list(fragments[start:end]) for start, end in pairwise([*starts, len(fragments)])]


def height_of(page: Sequence[Fragment], height: float) -> float:
    if not page:
        return 0.0
    headers = sum(header.height for header in _headers(page[0], height))
    return headers - page[0].margin + sum(each.margin + each.height for each in page)


def _headers(first: Fragment, height: float) -> tuple[Fragment, ...]:
    """None, if they would leave no room for what they head."""
    fit = first.height + sum(header.height for header in first.headers) <= height
    return first.headers if fit else ()


def _page_starts(fragments: Sequence[Fragment], height: float, evenly: bool) -> list[int]:
    count = len(fragments)
    page_penalty = breaks.SHEET_PAGE_PENALTY if evenly else breaks.PAGE_PENALTY
    cost_up_to = [0.0] + [math.inf] * count
    page_start = [0] * (count + 1)
    for start, first in enumerate(fragments):
        cost_before = cost_up_to[start] + (first.penalty if start else 0) + page_penalty
        used = sum(header.height for header in _headers(first, height)) - first.margin
        for end in range(start + 1, count + 1):
            fragment = fragments[end - 1]
            used += fragment.margin + fragment.height
            if used > height and end > start + 1:
                break
            if cost_before >= cost_up_to[end]:  # emptiness could only add to it
                continue
            may_be_short = end == count and not evenly
            empty = 1 - used / height
            cost = cost_before + _emptiness_penalty(empty, may_be_short)
            if end < count and fragments[end].is_midway:
                cost += breaks.MIDWAY_GAP_PENALTY * empty
            if cost < cost_up_to[end]:
                cost_up_to[end], page_start[end] = cost, start
    starts = [page_start[count]]
    while starts[-1]:
        starts.append(page_start[starts[-1]])
    return starts[::-1]


def _emptiness_penalty(empty: float, may_be_short: bool) -> float:
    penalty = breaks.EMPTY_PAGE_PENALTY * empty * empty
    if empty > breaks.FAR_TOO_EMPTY and not may_be_short:
        penalty *= breaks.FAR_TOO_EMPTY_FACTOR
    if empty > breaks.TOO_EMPTY:
        penalty += breaks.TOO_EMPTY_PENALTY
    return penalty * breaks.LAST_PAGE_FACTOR if may_be_short else penalty


def placed(fragments: Sequence[Fragment], height: float) -> Page:
    first, rest = [*_headers(fragments[0], height), fragments[0]], fragments[1:]
    page = []
    y = 0.0
    for fragment in first:
        page.append((y, fragment))
        y += fragment.height
    spare = height - y - sum(fragment.margin + fragment.height for fragment in rest)
    stretch = sum(fragment.stretch for fragment in rest)
    share = min(1.0, spare / stretch) if stretch and spare < height * breaks.FAR_TOO_EMPTY else 0.0
    for fragment in rest:
        y += fragment.margin + fragment.stretch * share
        page.append((y, fragment))
        y += fragment.height
    return page
