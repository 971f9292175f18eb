"""Letting days pass."""

from typing import NamedTuple

from sheets.actions.change import ChangeRequest
from sheets.play.weather import advance
from sheets.store.draft import Draft
from sheets.support.words import counted
from sheets.view.news import news_by_day


class Advanced(NamedTuple):
    today: int
    news: dict[int, list[str]]  # by day


class Advance(ChangeRequest[Advanced], frozen=True):
    days: int

    def apply(self, draft: Draft) -> tuple[str, Advanced]:
        sector = draft.sector
        news = news_by_day(sector, advance(sector, self.days))
        today = sector.header.day
        return f"advance {counted(self.days, 'day')}, to day {today}", Advanced(today, news)
