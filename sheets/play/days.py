"""Days passing: the stars' weather, and the threads' clocks."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sheets.model.records import Sector
from sheets.play.clocks import Step, run_clocks
from sheets.play.weather import StarEvent, advance
from sheets.space.grid import Cell


class Passed(NamedTuple):
    weather: list[StarEvent]  # all that is news
    on_the_ship: list[StarEvent]
    steps: list[Step]


def pass_days(sector: Sector, days: int, ship: Mapping[int, Collection[Cell]]) -> Passed:
    """`ship` has the cells that the party is in, by day."""
    before, grid = sector.header.day, sector.grid
    visited = {cell for cells in ship.values() for cell in cells}

    def touches_ship(event: StarEvent) -> bool:
        star, activity = event.system.at, event.activity
        if not (activity and activity.damage):
            return False
        reached = [star, *grid.adjacent(star)] if activity.spreads else [star]
        return any(cell in reached for cell in ship.get(event.day, ()))

    events = advance(sector, days, watched=visited)
    news = [each for each in map(StarEvent.as_news, events) if each]
    return Passed(news, list(filter(touches_ship, events)), run_clocks(sector, before))
