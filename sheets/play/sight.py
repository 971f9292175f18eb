"""Charting what a ship comes within sight of."""

from collections.abc import Iterable

from sheets.model.records import Sector
from sheets.play.find import Spot, mouths_of
from sheets.play.knowledge import is_uncharted, set_known, set_mouth_known
from sheets.play.legs import Stop
from sheets.space.grid import Cell
from sheets.space.index import BoxIndex, square_around

_BUCKET = 32


class Sight:
    def __init__(self, sector: Sector) -> None:
        self._grid, self._sight = sector.grid, sector.party.sight
        stops: list[Stop] = [*sector.systems]
        for phenomenon in sector.phenomena:
            stops += mouths_of(sector, phenomenon) or [phenomenon]
        self._uncharted: BoxIndex[Stop] = BoxIndex(_BUCKET)
        for stop in sorted(filter(is_uncharted, stops), key=lambda stop: stop.at):
            reach = _radius(stop) + self._sight + 1
            self._uncharted.add(square_around(self._grid.centre(stop.at), reach), stop)

    def chart(self, cells: Iterable[Cell], day: int) -> list[Stop]:
        """Gives what the players didn't know of before."""
        sighted = []
        for cell in cells:
            for stop in self._uncharted.touching(square_around(self._grid.centre(cell), 0)):
                gap = self._grid.exact_distance(cell, stop.at) - _radius(stop)
                if round(gap) <= self._sight and is_uncharted(stop):
                    if isinstance(stop, Spot) and stop.link:
                        set_mouth_known(stop.link, stop, "charted", day)
                    else:
                        set_known(stop, "charted", day)
                    sighted.append(stop)
        return sighted


def _radius(stop: Stop) -> float:
    return getattr(stop, "radius", None) or 0
