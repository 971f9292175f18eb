"""How many days it is from one system to another, as `sheets route` would say."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from sheets.model.records import Phenomenon, Sector, System
from sheets.play.jumps import JumpPlanner
from sheets.play.lanes import LanePlanner
from sheets.play.legs import Leg, cells_by_day, direct_flight
from sheets.play.trips import planner_for
from sheets.rules.facts import damage_of
from sheets.rules.schema import Rules
from sheets.space.grid import Cell
from sheets.space.index import BoxIndex, bounds_around, square_around

_REMEMBERED = 1024  # trips


class Trip(NamedTuple):
    days: int
    harmful: bool  # something on the way damages the hull


class Timetable:
    """Systems are given by their ids in the view. Nothing is worked out until it is asked for."""

    def __init__(self, rules: Rules, sector: Sector) -> None:
        self._rules = rules
        self._sector = sector
        self.direct = lru_cache(_REMEMBERED)(self._direct)
        self.by_lanes = lru_cache(_REMEMBERED)(self._by_lanes)

    def _direct(self, start: str, end: str) -> Trip:
        return self._trip(direct_flight(self._sector, self._systems[start], self._systems[end]))

    def _by_lanes(self, start: str, end: str) -> Trip | None:
        """Or from star to star, for ships that jump. None if no route or chain of stars helps."""
        legs = self._planner.legs(self._systems[start], self._systems[end])
        return self._trip(legs) if legs else None

    @cached_property
    def _systems(self) -> dict[str, System]:
        return {system.id: system for system in self._sector.systems}

    @cached_property
    def _planner(self) -> LanePlanner | JumpPlanner:
        return planner_for(self._rules, self._sector)

    @cached_property
    def _harmful_areas(self) -> BoxIndex[tuple[Cell, float]]:
        index: BoxIndex[tuple[Cell, float]] = BoxIndex(32)
        for area in self._sector.phenomena:
            if area.radius is not None and damage_of(self._rules, area):
                bounds = square_around(self._sector.grid.centre(area.at), area.radius + 1)
                index.add(bounds, (area.at, area.radius))
        return index

    def _trip(self, legs: Sequence[Leg]) -> Trip:
        return Trip(sum(leg.days for leg in legs), any(map(self._is_harmful, legs)))

    def _is_harmful(self, leg: Leg) -> bool:
        if isinstance(leg.by, Phenomenon):
            return bool(damage_of(self._rules, leg.by))
        grid, course = self._sector.grid, leg.course
        areas = self._harmful_areas.touching(bounds_around(map(grid.centre, course), 1))
        cells = list(chain.from_iterable(cells_by_day(self._sector, leg))) if areas else []
        return any(grid.covers(centre, radius, cell) for centre, radius in areas for cell in cells)
