"""Star weather, day by day.

Each day's dice are keyed on the seed, the system and the date. So thirty days at once equal
thirty single days, and an almanac can be printed before its days are played.
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple

from sheets.model.records import STABILITY, Sector, System
from sheets.rules.facts import (
    band_of,
    clamp_stability,
    stability_of,
)
from sheets.rules.load import rules_of
from sheets.rules.schema import Activity, Band, Rules
from sheets.space.grid import Cell
from sheets.support import limits
from sheets.support.dice import Dice
from sheets.support.errors import SheetsError
from sheets.support.progress import tracked

_DRIFT = {"down": -1, "steady": 0, "up": 1}
# An activity is news if it hits a ship at least this often in a hundred: flares, and worse.
_NEWSWORTHY_CHANCE = 50


class StarEvent(NamedTuple):
    """A day on which a star does something that matters."""

    day: int
    system: System
    activity: Activity | None  # None if the change of band is the only news
    new_band: Band | None
    stability: int
    reaches: tuple[System, ...]

    def as_news(self) -> "StarEvent | None":
        """Without an activity that matters only to a ship that is there."""
        if self.activity is None or _is_news(self.activity):
            return self
        return self._replace(activity=None) if self.new_band else None


class Forecast(NamedTuple):
    events: list[StarEvent]  # by day, and then by coordinate
    stabilities: dict[str, int]  # on the last day, by id


def forecast(rules: Rules, sector: Sector, days: int, watched: Container[Cell] = ()) -> Forecast:
    """What the days after today will bring. The sector is not changed.

    Of the stars in the `watched` cells it gives all that does damage, and not just the news.
    """
    sky = _Sky(rules, sector)
    dates = range(sector.header.day + 1, sector.header.day + days + 1)
    events: list[StarEvent] = []
    for system in tracked(sorted(sector.systems, key=_by_place), "Rolling star weather"):
        events += sky.events_of(system, dates, system.at in watched)
    events.sort(key=lambda event: event.day)
    return Forecast(events, sky.stabilities)


def check_days(sector: Sector, days: int) -> None:
    most = min(limits.DAYS, limits.STAR_DAYS // max(1, len(sector.systems)))
    if not 1 <= days <= most:
        raise SheetsError(f"This sector can advance by 1 to {most:,} days at a time, not {days:,}.")


def advance(sector: Sector, days: int, watched: Container[Cell] = ()) -> list[StarEvent]:
    """Move the calendar on, and the stars' stabilities with it."""
    check_days(sector, days)
    events, stabilities = forecast(rules_of(sector), sector, days, watched)
    sector.header.day += days
    for system in sector.systems:
        system.stability = stabilities.get(system.id)
    return events


def _is_news(activity: Activity) -> bool:
    return activity.spreads or activity.chance >= _NEWSWORTHY_CHANCE


def _by_place(system: System) -> tuple[Cell, str]:
    return system.at, system.id


class _Sky:
    def __init__(self, rules: Rules, sector: Sector) -> None:
        self.stabilities: dict[str, int] = {}
        self._rules = rules
        self._seed = sector.header.seed
        self._grid = sector.grid
        self._bands = {
            stability: band_of(rules, stability)
            for stability in range(STABILITY.least, STABILITY.most + 1)
        }
        self._occupants: dict[Cell, list[System]] = defaultdict(list)
        for system in sorted(sector.systems, key=_by_place):
            self._occupants[system.at].append(system)

    def events_of(self, system: System, dates: range, is_watched: bool) -> Iterator[StarEvent]:
        rules, stability = self._rules, stability_of(self._rules, system)
        if stability is None:
            return
        neighbours = self._next_to(system)
        for day in dates:
            dice = Dice(self._seed, system.id, "weather", day)
            yesterday = self._bands[stability]
            drift = _DRIFT[rules.roll(dice, yesterday.drift).result]
            stability = clamp_stability(stability + drift)
            band = self._bands[stability]
            activity = rules.activities[rules.roll(dice, band.weather).result]
            matters = _is_news(activity) or (is_watched and activity.damage)
            if matters or band is not yesterday:
                yield StarEvent(
                    day=day,
                    system=system,
                    activity=activity if matters else None,
                    new_band=None if band is yesterday else band,
                    stability=stability,
                    reaches=neighbours if activity.spreads else (),
                )
        self.stabilities[system.id] = stability

    def _next_to(self, system: System) -> tuple[System, ...]:
        cells = sorted((system.at, *self._grid.adjacent(system.at)))
        near = (other for cell in cells for other in self._occupants.get(cell, ()))
        return tuple(other for other in near if other is not system)
