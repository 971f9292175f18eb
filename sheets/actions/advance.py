"""Letting days pass."""

from typing import NamedTuple

from sheets.actions.change import ChangeRequest
from sheets.model.records import Sector
from sheets.play.days import Passed, pass_days
from sheets.play.legs import areas_around
from sheets.play.weather import check_days
from sheets.rules.load import rules_of
from sheets.store.draft import Draft
from sheets.support.words import counted, mid_sentence
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact
from sheets.view.news import news_by_day, step_parts, weather_on_ship
from sheets.view.trip_words import hazard_text


class Advanced(NamedTuple):
    today: int
    news: dict[int, list[str]]  # of the stars, by day
    parts: list[Part]  # what touched the party, and what the threads did


class Advance(ChangeRequest[Advanced], frozen=True):
    days: int

    def apply(self, draft: Draft) -> tuple[str, Advanced]:
        sector, cell = draft.sector, draft.sector.party.at
        check_days(sector, self.days)
        today = sector.header.day + self.days
        dates = range(sector.header.day + 1, today + 1)
        passed = pass_days(sector, self.days, dict.fromkeys(dates, (cell,)) if cell else {})
        parts = [*_at_the_ship(sector, passed), *step_parts(sector, passed.steps)]
        result = Advanced(today, news_by_day(sector, passed.weather), parts)
        return f"advance {counted(self.days, 'day')}, to day {today}", result


def _at_the_ship(sector: Sector, passed: Passed) -> list[Part]:
    areas = areas_around(sector, sector.party.at) if sector.party.at else []
    hazards = (mid_sentence(hazard_text(rules_of(sector), area)) for area in areas)
    facts = [Fact("Each day", [f"Inside {hazard}."]) for hazard in hazards]
    facts += [Fact(f"Day {e.day}", [weather_on_ship(sector, e)]) for e in passed.on_the_ship]
    return [Part("At the ship", facts)] if facts else []
