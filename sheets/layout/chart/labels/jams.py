"""Spots where so many labels have found no room that a long search would be wasted."""

from sheets.space.grid import Point
from sheets.space.index import BoxIndex, square_around

_REACH = 100.0


class Jams:
    def __init__(self, failures: int) -> None:
        """It takes this many failures near a spot to jam it."""
        self._needed = failures
        self._failures: BoxIndex[None] = BoxIndex(2 * _REACH)

    def add_failure(self, spot: Point) -> None:
        if spot not in self:
            self._failures.add(square_around(spot, 0), None)

    def __contains__(self, spot: Point) -> bool:
        return self._failures.has_at_least(self._needed, square_around(spot, _REACH))
