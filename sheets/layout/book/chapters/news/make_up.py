"""Choosing how to make up a news-sheet: on the fewest pages, with the most said and none blank."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.news.columns import Compositor, Department
from sheets.layout.book.chapters.news.editor import Editor
from sheets.layout.book.chapters.news.fillers import fillers, sayings
from sheets.layout.book.chapters.news.masthead import front_top
from sheets.layout.book.chapters.news.pages import Pages, Plan, map_width
from sheets.layout.book.chapters.news.reports import reports
from sheets.layout.book.chapters.news.surveys import feature, orbits, return_feature
from sheets.layout.book.chapters.news.trip_map import most_height, share_needed, share_wanted
from sheets.layout.book.content import Element, Section
from sheets.layout.book.style.stylesheet.news import Page
from sheets.view.news_sheet.lead import has_sights, lead_of, ports_of_call, surveys_in
from sheets.view.news_sheet.masthead import Masthead
from sheets.view.since import Recent
from sheets.view.types import SystemView
from sheets.view.voyage import calls_in

_MOST_PAGES, _MOST_NARROW_PAGES = 2, 4
_WHOLE, _FEATURED, _TRIMMED, _BRIEF = 4000, 900, 420, 170  # the letters of any one text
_MOST_ITEMS = 60  # of one kind, which is more than fit
_MOST_DIAGRAMS = 2
_WELL_FILLED = 0.17  # the share of its columns that a sheet may leave to stretch over
_STEP = 12.0  # by which the last page's columns are shortened


class Issue(NamedTuple):
    pages: list[Section]
    left_out: list[str]  # such as "12 people"
    has_cut: bool


def made_up(context: Context, masthead: Masthead, recent: Recent) -> Issue:
    return _MakeUp(context, masthead, recent).issue()


class _Fit(NamedTuple):
    plan: Plan
    departments: Sequence[Department]
    editor: Editor


class _MakeUp:
    def __init__(self, context: Context, masthead: Masthead, recent: Recent) -> None:
        lead = lead_of(context.view, recent)
        self._context = context
        self._compositor = Compositor(context)
        self._recent = replace(recent, news=[e for e in recent.news if e is not lead.spent])
        self._top = front_top(context, masthead, lead)
        surveys = surveys_in(context.view, recent)
        self._called_at = [each.system for each in calls_in(context.view, recent)]
        firsts, self._returns = ports_of_call(context.view, recent)
        self._fresh = [*filter(has_sights, surveys), *firsts]
        chief = next(iter(self._fresh or self._returns), None)
        self._feature_editor = Editor(_FEATURED, _MOST_ITEMS)
        self._feature = self._feature_of(chief)
        self._map_shares = self._shares_for_the_trip()
        featured = chief if self._feature else None
        self._surveys = [each for each in surveys if each is not featured]
        self._fillers = fillers(context, recent, featured)

    def issue(self) -> Issue:
        fit = self._fullest()
        pages = self._levelled(self._best_filled(fit), fit.departments)
        self._compositor.plug(sayings(self._context.view), pages.columns)
        return Issue(pages.sections(self._recent), fit.editor.left_out, fit.editor.has_cut)

    def _fullest(self) -> _Fit:
        """Long texts are cut first, then all but the first facts, and only then whole items."""
        for letters in (_WHOLE, _TRIMMED):
            if fit := self._fit(Editor(letters, _MOST_ITEMS)):
                return fit

        def brief(most: int) -> _Fit | None:
            return self._fit(Editor(_BRIEF, most, is_brief=True))

        too_many = bisect_left(range(_MOST_ITEMS + 1), True, key=lambda most: not brief(most))
        return next(filter(None, map(brief, reversed(range(too_many)))))

    def _fit(self, editor: Editor) -> _Fit | None:
        """On the fewest pages."""
        editor.has_cut = bool(self._feature) and self._feature_editor.has_cut
        departments = reports(self._context, editor, self._recent, self._surveys)
        most_pages = _MOST_NARROW_PAGES if self._context.narrow else _MOST_PAGES
        for count in range(1, most_pages + 1):
            plan = Plan(count, min(self._map_shares), self._feature)
            if self._poured(self._pages(plan), departments):
                return _Fit(plan, departments, editor)
        return None

    def _feature_of(self, system: SystemView | None) -> Element | None:
        """Only if it leaves room for the map."""
        if not system or self._context.narrow:
            return None
        set_out = return_feature if system in self._returns else feature
        element = set_out(self._context, self._feature_editor, system, self._title_of(system))
        return element if self._pages(Plan(1, min(Page.MAP_SHARES), element)).has_room else None

    def _title_of(self, featured: SystemView) -> str:
        view = self._context.view
        if featured.is_port and view.party and view.party.system is featured:
            return "Back in port" if featured in self._returns else "In port"
        is_a_call = featured.is_port and featured in self._called_at
        return "Port of call" if is_a_call else "From the survey"

    def _shares_for_the_trip(self) -> list[float]:
        """A long voyage has a map large enough to follow, even if that takes another page."""
        needed = share_needed(self._context, self._recent, map_width(self._context))
        least, *larger = Page.MAP_SHARES
        for share in larger:
            if share <= needed and self._pages(Plan(1, share, self._feature)).has_room:
                least = share
        return [share for share in Page.MAP_SHARES if share >= least]

    def _best_filled(self, fit: _Fit) -> Plan:
        """Spare room goes to the map, then to diagrams of orbits, and then to fillers."""
        blanks = {}
        tallest_map = most_height(self._context, self._recent, map_width(self._context))
        plans = list(self._variants(fit.plan))
        for number, plan in enumerate(plans):
            if pages := self._filled(self._pages(plan), fit.departments):
                around_map = 2 * max(0, pages.map_height - tallest_map)  # it is two columns wide
                room = around_map + sum(column.room for column in pages.columns)
                height = around_map + sum(column.height for column in pages.columns)
                blanks[number] = max(_WELL_FILLED, room / height if height else 0)
                if blanks[number] == _WELL_FILLED:
                    break
        return plans[min(blanks, key=blanks.__getitem__)]

    def _variants(self, plan: Plan) -> Iterator[Plan]:
        """The best first. The orbits of places that they knew are only for a thin issue."""
        wanted = max(Page.USUAL_MAP, share_wanted(self._context, self._recent))
        for systems in (self._fresh, dict.fromkeys([*self._fresh, *self._called_at])):
            pictured = [each for each in systems if each.bodies][:_MOST_DIAGRAMS]
            diagrams = [orbits(self._context, each) for each in pictured]
            for share in sorted(self._map_shares, key=lambda share: abs(share - wanted)):
                for count in range(len(diagrams), -1, -1):
                    yield plan._replace(map_share=share, foot=diagrams[:count])

    def _levelled(self, plan: Plan, departments: Sequence[Department]) -> Pages:
        """The last page's columns are made as short as they can be, and still hold as much."""

        def blocks_in(pages: Pages) -> int:
            return sum(len(column.blocks) for column in pages.columns)

        best = self._pages(plan)
        self._filled(best, departments)
        while plan.pages > 1:
            shorter = self._pages(plan)
            shorter.shorten_last_page(best.columns[-1].height - _STEP)
            if not self._filled(shorter, departments) or blocks_in(shorter) < blocks_in(best):
                break
            best = shorter
        return best

    def _pages(self, plan: Plan) -> Pages:
        return Pages(self._context, self._compositor, self._top, plan)

    def _poured(self, pages: Pages, departments: Sequence[Department]) -> bool:
        return pages.has_room and self._compositor.pour(departments, pages.columns)

    def _filled(self, pages: Pages, departments: Sequence[Department]) -> Pages | None:
        if not self._poured(pages, departments):
            return None
        self._compositor.fill(self._fillers, pages.columns)
        return pages
