"""For each good in each market, the nearest port where a trader gains by it."""

from bisect import bisect_left
from collections import defaultdict
from typing import NamedTuple

from sheets.model.setting import Side
from sheets.space.grid import Grid
from sheets.space.index import PointIndex
from sheets.support.words import folded
from sheets.view.types import Deal, GoodView, SectorView, SystemView

_OTHER_SIDE: dict[Side, Side] = {"buys": "sells", "sells": "buys"}
_FIRST_TRIED = 8  # on hexes the nearest by count are not quite the nearest by ruler


class _Offer(NamedTuple):
    cost: int  # to a trader, so a buyer's is below nought
    system: SystemView


def add_deals(view: SectorView) -> None:
    offers: dict[tuple[str, Side], list[_Offer]] = defaultdict(list)
    for system in view.systems:
        for good in system.goods:
            offers[folded(good.name), good.side].append(_Offer(_cost(good), system))
    markets = {trade: _Market(view.grid, each) for trade, each in offers.items()}
    for system in view.systems:
        for good in system.goods:
            if market := markets.get((folded(good.name), _OTHER_SIDE[good.side])):
                good.deal = market.nearest(system, below=-_cost(good))


def _cost(good: GoodView) -> int:
    return good.price if good.side == "sells" else -good.price


class _Market:
    """All the ports that sell one good, or all that buy it."""

    def __init__(self, grid: Grid, offers: list[_Offer]) -> None:
        self._grid = grid
        self._offers = sorted(offers, key=lambda offer: offer.cost)
        self._indexes: dict[int, PointIndex[_Offer]] = {}

    def nearest(self, start: SystemView, below: int) -> Deal | None:
        grid = self._grid
        good_enough = bisect_left(self._offers, below, key=lambda offer: offer.cost)
        # At least half of this index will do, so a search seldom has far to go.
        size = 1 << good_enough.bit_length()
        count = _FIRST_TRIED
        while good_enough:
            near = self._index_of_best(size).nearest(grid.centre(start.at), count)
            found = [each for each in near if each.cost < below and each.system is not start]
            if found:
                cost, system = min(found, key=lambda o: grid.exact_distance(start.at, o.system.at))
                by_route = (each.distance for each in start.neighbours if each.system is system)
                distance = next(by_route, grid.distance(start.at, system.at))
                return Deal(system=system, price=abs(cost), distance=distance)
            if count >= size:
                break
            count *= 2
        return None

    def _index_of_best(self, size: int) -> PointIndex[_Offer]:
        if size not in self._indexes:
            best = self._offers[:size]
            self._indexes[size] = PointIndex((self._grid.centre(o.system.at), o) for o in best)
        return self._indexes[size]
