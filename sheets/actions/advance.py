"""Letting days pass."""

from collections import defaultdict
from typing import NamedTuple

from sheets.actions.change import ChangeRequest
from sheets.model.records import Sector
from sheets.play.days import Passed, pass_days
from sheets.play.find import described
from sheets.play.legs import areas_around
from sheets.play.party_trip import stopped_trip
from sheets.play.weather import check_days
from sheets.rules.load import rules_of
from sheets.store.draft import Draft
from sheets.support.errors import SheetsError
from sheets.support.terms import command, option
from sheets.support.words import counted, listed, mid_sentence
from sheets.view.clocks import step_parts
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact
from sheets.view.news import news_by_day, weather_on_ship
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
        _refuse_in_jump(sector)
        today = sector.header.day + self.days
        dates = range(sector.header.day + 1, today + 1)
        passed = pass_days(sector, self.days, dict.fromkeys(dates, (cell,)) if cell else {})
        parts = [*_at_the_ship(sector, passed), *step_parts(sector, passed.steps)]
        result = Advanced(today, news_by_day(sector, passed.weather), parts)
        return f"advance {counted(self.days, 'day')}, to day {today}", result


def _refuse_in_jump(sector: Sector) -> None:
    if not (sector.pace.jump and sector.party.under_way):
        return
    if trip := stopped_trip(rules_of(sector), sector):
        end = described(sector, trip.legs[-1].end)
        raise SheetsError(
            f"The ship is in jump, so it can't stay put. Pass the days with {command('travel')} "
            f"to {end}, and {option('days')} to stop again."
        )


def _at_the_ship(sector: Sector, passed: Passed) -> list[Part]:
    areas = areas_around(sector, sector.party.at) if sector.party.at else []
    hazards = (mid_sentence(hazard_text(rules_of(sector), area)) for area in areas)
    facts = [Fact("Each day", [f"Inside {hazard}."]) for hazard in hazards]
    dates: dict[str, list[str]] = defaultdict(list)
    for event in passed.on_the_ship:
        dates[weather_on_ship(sector, event)].append(str(event.day))
    for weather, days in dates.items():
        when = f"On {'days' if len(days) > 1 else 'day'} {listed(days)}."
        facts.append(Fact(counted(len(days), "day"), [f"{weather} {when}"]))
    return [Part("At the ship", facts)] if facts else []
