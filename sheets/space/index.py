"""Finding what is near without comparing every pair."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, product
from math import dist, floor, sqrt
from typing import Generic, TypeVar

from sheets.space.grid import Point

T = TypeVar("T")
Bounds = tuple[float, float, float, float]
_Entry = tuple[int, float, float, float, float, T]  # its number, its bounds and itself
_Block = tuple[int, int, int, int]  # the first column and row of some buckets, and the last

_MOST_BLOCKS = 1024  # whose entries are kept at hand


class BoxIndex(Generic[T]):
    """Things indexed by their bounds: left, top, right and bottom."""

    def __init__(self, bucket_size: float) -> None:
        self._size = bucket_size
        self._count = 0
        self._buckets: dict[tuple[int, int], dict[int, _Entry[T]]] = defaultdict(dict)
        self._at_hand: dict[_Block, list[_Entry[T]]] = {}  # one search is usually near the last

    def add(self, bounds: Bounds, item: T) -> None:
        left, top, right, bottom = bounds
        size, entry = self._size, (self._count, left, top, right, bottom, item)
        for column in range(floor(left / size), floor(right / size) + 1):
            for row in range(floor(top / size), floor(bottom / size) + 1):
                self._buckets[column, row][self._count] = entry
        self._count += 1
        self._at_hand.clear()

    def touching(self, bounds: Bounds) -> list[T]:
        """What overlaps or touches these bounds, in the order that it was added."""
        return list(self.scan(bounds))

    def scan(self, bounds: Bounds) -> Iterator[T]:
        """The same one by one, so that a search in a crowd can stop at the first that will do."""
        left, top, right, bottom = bounds
        size = self._size
        block = floor(left / size), floor(top / size), floor(right / size), floor(bottom / size)
        entries = self._at_hand.get(block)
        for _, x0, y0, x1, y1, item in self._gather(block) if entries is None else entries:
            if y0 <= bottom and top <= y1 and x0 <= right and left <= x1:
                yield item

    def has_at_least(self, count: int, bounds: Bounds) -> bool:
        return len(list(islice(self.scan(bounds), count))) == count

    def _gather(self, block: _Block) -> list[_Entry[T]]:
        first_column, first_row, last_column, last_row = block
        found: dict[int, _Entry[T]] = {}
        for key in product(range(first_column, last_column + 1), range(first_row, last_row + 1)):
            if key in self._buckets:
                found |= self._buckets[key]
        if len(self._at_hand) >= _MOST_BLOCKS:
            self._at_hand.clear()
        entries = self._at_hand[block] = sorted(found.values())
        return entries


class PointIndex(Generic[T]):
    """Things at points, to be asked for the nearest."""

    def __init__(self, located: Iterable[tuple[Point, T]]) -> None:
        self._items: list[T] = []
        self._numbers: dict[Point, list[int]] = defaultdict(list)  # of the items at each point
        for point, item in located:
            self._numbers[point].append(len(self._items))
            self._items.append(item)
        self._spacing = _usual_spacing(list(self._numbers))
        self._boxes: BoxIndex[Point] = BoxIndex(2 * self._spacing)
        for point in self._numbers:
            self._boxes.add(square_around(point, 0), point)

    def inside(self, bounds: Bounds) -> list[T]:
        """In the order in which they were given."""
        numbers = (number for point in self._points_in(bounds) for number in self._numbers[point])
        return [self._items[number] for number in sorted(numbers)]

    def nearest(self, point: Point, count: int) -> list[T]:
        """The nearest first. Those equally far keep the order in which they were given."""
        count = min(count, len(self._items))
        reach = self._spacing * sqrt(count) * 0.8
        while True:
            within = [
                (away, number)
                for at in self._points_in(square_around(point, reach))
                if (away := round(dist(point, at), 9)) <= reach
                for number in self._numbers[at][:count]
            ]
            if len(within) >= count:
                return [self._items[number] for _, number in sorted(within)[:count]]
            reach *= 2

    def _points_in(self, bounds: Bounds) -> Iterable[Point]:
        left, top, right, bottom = bounds
        buckets = (right - left) * (bottom - top) / (2 * self._spacing) ** 2
        if buckets > len(self._numbers):  # a wide search of mostly empty space
            return [(x, y) for x, y in self._numbers if left <= x <= right and top <= y <= bottom]
        return self._boxes.scan(bounds)


def _usual_spacing(points: list[Point]) -> float:
    """Measured on the middle half of the points, so that a few far ones don't coarsen it."""
    if not points:
        return 1.0
    quarter = len(points) // 4
    area = 1.0
    for axis in map(sorted, zip(*points, strict=True)):
        area *= max(1.0, 2 * (axis[-1 - quarter] - axis[quarter]))
    return max(1.0, sqrt(area / len(points)))


def bounds_around(points: Iterable[Point], reach: float) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach


def square_around(point: Point, reach: float) -> Bounds:
    x, y = point
    return x - reach, y - reach, x + reach, y + reach
