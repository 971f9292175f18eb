"""Sheets put on pages unbroken, in nearly the order given."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from sheets.layout.book.pagination.flow import Fragment, Unplaced, broken, height_of
from sheets.layout.book.style.stylesheet import breaks

Sheet = list[Unplaced]  # its pages, if it starts at the top of one


def best_setting(settings: Iterable[list[Fragment]], height: float, is_facing: bool) -> Sheet:
    """The roomiest of those that take the least paper, and leave the fewest pages thin.

    Each is laid out only if it might win.
    """
    best: Sheet = []
    least, tightest = (math.inf, math.inf), 0.0
    for fragments in settings:
        pages = broken(fragments, height, evenly=is_facing)
        if len(pages) > 2:  # only a spread looks better for sharing out its spare room
            pages = min(broken(fragments, height), pages, key=len)
        length = height_of(fragments, height) / height
        paper = len(pages) if length > breaks.SHARED_PAGE else breaks.SHARED_PAGE
        thin = sum(_is_thin(page, height) for page in pages) if is_facing and pages[1:] else 0
        if (paper, thin) < least:
            best, least = pages, (paper, thin)
        tightest = tightest or length * breaks.TIGHTEST
        may_save_paper = least[0] >= 1 and tightest <= max(least[0] - 1, breaks.SHARED_PAGE)
        if not (may_save_paper or least[1]):
            break
    return best


def _is_thin(page: Unplaced, height: float) -> bool:
    stretched = height_of(page, height) + sum(fragment.stretch for fragment in page[1:])
    return stretched < height * (1 - breaks.TOO_EMPTY)


def under_heading(
    heading: Unplaced, settings: list[Unplaced], height: float, is_facing: bool
) -> Sheet | None:
    """Nothing, if the heading would cost the sheet a page or take room from a spread."""
    for first, *_ in settings:
        first.stretch = 0.0  # it stays close under the heading
    pages = len(best_setting(settings, height, is_facing))
    headed = best_setting((heading + each for each in settings), height, is_facing)
    return headed if len(headed) == pages and not (is_facing and pages == 2) else None


def filled_with(page: Unplaced, more: Unplaced, height: float) -> Unplaced:
    """The page, and as much more as fits without parting a heading from its body."""
    ends = [end for end, each in enumerate(more) if each.penalty < breaks.NO_BREAK] + [len(more)]
    choices = (page + more[:end] for end in reversed(ends))
    return next((each for each in choices if height_of(each, height) <= height), page)


class Packer:
    def __init__(self, height: float, page: Unplaced, number: int, sheets: Iterable[Sheet]) -> None:
        """`page` has the given number, and holds what comes before the sheets, if anything."""
        self._height = height
        self._pages = [page]
        self._first_number = number
        self._sheets = deque(sheets)

    def pack(self, is_headed: bool, frontispiece: Unplaced | None) -> list[Unplaced]:
        """The pages, from the one that it began with. More may follow on the last."""
        if is_headed:  # the first sheet has the heading, so it must stay first
            first, page = self._sheets.popleft(), self._pages[-1]
            if (
                page
                and len(first) == 1
                and height_of(page + first[0], self._height) <= self._height
            ):
                page += first[0]
            else:
                self._add(first)
        else:
            if frontispiece and self._next_is_right_hand():
                self._add([frontispiece])
            self._add(self._next(frontispiece is not None))
        while self._sheets:
            self._fill_page()
            if self._sheets:
                self._add(self._next(frontispiece is not None))
        for fragment in self._pages[-1][1:]:
            fragment.penalty = breaks.NO_BREAK
        return self._pages

    def _fill_page(self) -> None:
        """With the earliest sheets that fill it well, or else with those that fill it best."""
        page = self._pages[-1]
        if not page:
            return
        room = self._height - height_of(page, self._height)
        least, best = room, []
        for spare, sheets in _fillings([each for each in self._near() if len(each) == 1], room):
            if spare < least:
                least, best = spare, sheets
            if least <= self._height * (1 - breaks.WELL_FILLED):
                break
        for sheet in best:
            self._sheets.remove(sheet)
            page += sheet[0]

    def _next(self, is_facing: bool) -> Sheet:
        """The sheet to start a page with: a blank, if it is on the right and all are spreads."""
        choices = self._near()
        if is_facing:
            spreads = [sheet for sheet in choices if len(sheet) == 2]
            others = [sheet for sheet in choices if len(sheet) != 2]
            if self._next_is_right_hand():
                choices = others
            elif len(others) == 1:  # it goes last, since it has no partner
                choices = spreads + others
        if not choices:
            return [[]]
        self._sheets.remove(choices[0])
        return choices[0]

    def _near(self) -> list[Sheet]:
        return list(islice(self._sheets, breaks.LOOK_AHEAD))

    def _next_is_right_hand(self) -> bool:
        is_unused = self._pages == [[]]
        return (self._first_number + len(self._pages) - is_unused) % 2 == 1

    def _add(self, sheet: Sheet) -> None:
        """From the top of a page."""
        if self._pages == [[]]:
            self._pages.clear()
        self._pages += sheet


def _fillings(sheets: Sequence[Sheet], room: float) -> Iterator[tuple[float, list[Sheet]]]:
    """Each choice of sheets that fits, with the room that it leaves. Earlier sheets come first."""
    for number, sheet in enumerate(sheets):
        left = room - sum(fragment.margin + fragment.height for fragment in sheet[0])
        if left >= 0:
            for spare, more in _fillings(sheets[number + 1 :], left):
                yield spare, [sheet, *more]
    yield room, []
