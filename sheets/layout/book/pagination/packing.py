"""Sheets put on pages unbroken, in nearly the order given."""

from collections import deque
from collections.abc import Sequence
from itertools import groupby, islice

from sheets.layout.book.content import Packed
from sheets.layout.book.pagination.flow import Fragment, Unplaced, broken, height_of
from sheets.layout.book.style.stylesheet import breaks

_Sheet = list[Unplaced]  # its pages, if it starts at the top of one


class Packer:
    def __init__(self, height: float, page: Unplaced, number: int, facing: bool) -> None:
        """`page` has the given number, and holds what comes before the sheets, if anything."""
        self._height = height
        self._pages = [page]
        self._first_number = number
        self._facing = facing

    def pack(
        self, fragments: Sequence[Fragment], chapter: Packed, spare: Unplaced
    ) -> list[Unplaced]:
        """The pages, from the one that it began with. More may follow on the last."""
        bookmark, *others = fragments[0].bookmarks
        fragments[0].bookmarks = tuple(others)
        runs = [list(run) for _, run in groupby(fragments, _child_of_chapter)]
        lead = [fragment for run in runs[: chapter.lead] for fragment in run]
        sheets = deque(broken(run, self._height, evenly=True) for run in runs[chapter.lead :])
        before = len(self._pages[0])
        if lead:
            self._start_with(lead, sheets)
        while sheets:
            sheet = self._next(sheets)
            if sheet:
                self._add(sheet)
            elif self._pages[-1]:
                self._pages.append([])
            else:  # only sheets of two pages are left, and this is a right-hand one
                is_first = len(sheets) == len(runs) - chapter.lead
                self._pages[-1:] = [spare if is_first else [], []]
        first = next(islice((each for page in self._pages for each in page), before, None))
        first.bookmarks = (bookmark, *first.bookmarks)
        for fragment in self._pages[-1][1:]:
            fragment.penalty = breaks.NO_BREAK
        return self._pages

    def _start_with(self, lead: Unplaced, sheets: deque[_Sheet]) -> None:
        """A heading stays with the first sheet that fits beneath it."""
        for page in (self._pages[-1], []):
            for sheet in islice(sheets, breaks.LOOK_AHEAD):
                if self._fits([*page, *lead], sheet):
                    sheets.remove(sheet)
                    self._add([lead + sheet[0]], on_new_page=page is not self._pages[-1])
                    return
        fragments = [fragment for page in sheets.popleft() for fragment in page]
        self._add(broken([*lead, *fragments], self._height, evenly=True), on_new_page=True)

    def _next(self, sheets: deque[_Sheet]) -> _Sheet | None:
        """Take the first that can go on the present page."""
        page = self._pages[-1]
        gap = 1 - height_of(page, self._height) / self._height
        reach = breaks.LOOK_AHEAD if gap > breaks.WORTH_FILLING else 1
        near = list(islice(sheets, reach))
        if page:
            suitable = [sheet for sheet in near if self._fits(page, sheet)]
        else:
            suitable = self._for_empty_page(near)
        if not suitable:
            return None
        sheets.remove(suitable[0])
        return suitable[0]

    def _for_empty_page(self, sheets: list[_Sheet]) -> list[_Sheet]:
        if not self._facing:
            return sheets
        is_right_hand = (self._first_number + len(self._pages)) % 2 == 0
        spreads = [sheet for sheet in sheets if len(sheet) == 2]
        others = [sheet for sheet in sheets if len(sheet) != 2]
        if is_right_hand:
            return others
        # A lone single page goes last, or the page that faces it would be blank.
        return spreads + others if len(others) == 1 else sheets

    def _fits(self, page: Unplaced, sheet: _Sheet) -> bool:
        return len(sheet) == 1 and height_of(page + sheet[0], self._height) <= self._height

    def _add(self, sheet: _Sheet, on_new_page: bool = False) -> None:
        if on_new_page and self._pages[-1]:
            self._pages.append([])
        self._pages[-1] += sheet[0]
        self._pages += sheet[1:]


def _child_of_chapter(fragment: Fragment) -> int:
    return (*fragment.ancestors, fragment.box)[1].key
