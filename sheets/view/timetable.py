"""How many days it is from one system to another, as `sheets route` would say."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from sheets.model.records import Phenomenon, Sector, System
from sheets.play.trips import Leg, Planner, days_of, direct_flight
from sheets.rules.facts import damage_of
from sheets.rules.schema import Rules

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
        """None if no route or wormhole helps."""
        legs = self._planner.by_lanes(self._systems[start], self._systems[end])
        return self._trip(legs) if legs else None

    @cached_property
    def _systems(self) -> dict[str, System]:
        return {system.id: system for system in self._sector.systems}

    @cached_property
    def _planner(self) -> Planner:
        return Planner(self._rules, self._sector)

    def _trip(self, legs: Sequence[Leg]) -> Trip:
        met = (each for leg in legs for each in self._met_on(leg))
        harmful = any(damage_of(self._rules, each) for each in met)
        return Trip(sum(leg.days for leg in legs), harmful)

    def _met_on(self, leg: Leg) -> list[Phenomenon]:
        if isinstance(leg.by, Phenomenon):
            return [leg.by]
        return [area for day in days_of(self._sector, leg) for area in day.inside]
