"""The symbols, lines and labels already on the chart, which the next thing must avoid.

A question is about a box, with a `margin` all round it.
"""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

from sheets.layout.chart.geometry import Disc, overlap, shares_inside
from sheets.layout.scene import Box
from sheets.space.index import Bounds, BoxIndex
from sheets.space.segments import Segment, between

_BUCKET = 48.0


class Footprint(NamedTuple):
    disc: Disc
    owner: object  # None for a badge, which no label could be mistaken as naming


class Reservation(NamedTuple):
    box: Box
    owner: object


class Obstacles:
    def __init__(self, frame: Box) -> None:
        self.frame = frame
        self._symbols: BoxIndex[Footprint] = BoxIndex(_BUCKET)
        self._lines: BoxIndex[tuple[Segment, object]] = BoxIndex(_BUCKET)
        self._label_index: BoxIndex[Reservation] = BoxIndex(2 * _BUCKET)
        self._reserved: dict[object, Box] = {}
        self._disabled: set[object] = set()
        self._asked: list[Bounds] | None = None  # while it is watched

    def add_symbol(self, discs: Iterable[Disc], owner: object = None) -> None:
        for disc in discs:
            self._disabled.discard(disc)
            self._symbols.add(disc.box, Footprint(disc, owner))

    def add_line(self, segments: Iterable[Segment], owner: object = None) -> None:
        for segment in segments:
            for piece in _pieces(segment):
                self._lines.add(_bounds_of(piece), (piece, owner))

    def reserve(self, box: Box, owner: object) -> None:
        """Reserve a box for a label, in place of any that it had."""
        self._reserved[owner] = box
        self._label_index.add(box, Reservation(box, owner))

    def release(self, owner: object) -> None:
        del self._reserved[owner]

    def disable(self, things: Iterable[object]) -> None:
        """Leave these discs, or the lines that these own, out of every query."""
        self._disabled.update(things)

    def enable(self, things: Iterable[object]) -> None:
        self._disabled.difference_update(things)

    def watch(self) -> None:
        self._asked = []

    def stop_watching(self) -> Box | None:
        """A box around all that it has been asked about."""
        asked, self._asked = self._asked, None
        if not asked:
            return None
        lefts, tops, rights, bottoms = zip(*asked, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def reserved(self) -> Iterable[Box]:
        return self._reserved.values()

    def symbols_near(self, box: Bounds, margin: float = 0) -> Iterator[Footprint]:
        near = self._symbols.scan(self._ask(box, margin))
        if not self._disabled:
            return near
        return (each for each in near if each.disc not in self._disabled)

    def has_a_symbol(self, box: Bounds, margin: float = 0) -> bool:
        return any(self.symbols_near(box, margin))

    def symbols_along(self, segment: Segment, reach: float) -> list[Footprint]:
        near = (self.symbols_near(_bounds_of(piece), reach) for piece in _pieces(segment))
        return list(dict.fromkeys(chain.from_iterable(near)))

    def is_crossed(self, box: Bounds, margin: float = 0, excluding: object = False) -> bool:
        bounds = self._ask(box, margin)
        for piece, owner in self._lines.scan(bounds):
            if not (owner is excluding or owner in self._disabled) and shares_inside(piece, bounds):
                return True
        return False

    def crossing(self, box: Bounds, margin: float = 0) -> set[object]:
        """The owners of the lines that pass through a box."""
        bounds = self._ask(box, margin)
        lines = self._lines.scan(bounds)
        return {owner for piece, owner in lines if shares_inside(piece, bounds)} - self._disabled

    def lines_near(self, box: Bounds, excluding: object = False) -> Iterator[Segment]:
        lines = self._lines.scan(self._ask(box, 0))
        return (
            piece for piece, owner in lines if not (owner is excluding or owner in self._disabled)
        )

    def reserved_in(self, box: Bounds, margin: float = 0) -> Iterator[Reservation]:
        bounds = self._ask(box, margin)
        return filter(partial(self._still_takes, bounds), self._label_index.scan(bounds))

    def has_a_label(self, box: Bounds, margin: float = 0) -> bool:
        return any(self.reserved_in(box, margin))

    def _still_takes(self, bounds: Bounds, reservation: Reservation) -> bool:
        box, owner = reservation
        return self._reserved.get(owner) is box and overlap(box, bounds)

    def _ask(self, box: Bounds, margin: float) -> Bounds:
        left, top, right, bottom = box
        bounds = left - margin, top - margin, right + margin, bottom + margin
        if self._asked is not None:
            self._asked.append(bounds)
        return bounds


def _pieces(segment: Segment) -> list[Segment]:
    """A long diagonal is indexed in short pieces, or its box would cover half the chart."""
    count = math.ceil(math.dist(*segment) / _BUCKET)
    if count <= 1:
        return [segment]
    return list(pairwise(between(*segment, n / count) for n in range(count + 1)))


def _bounds_of(segment: Segment) -> Bounds:
    (x0, y0), (x1, y1) = segment
    left, right = (x0, x1) if x0 < x1 else (x1, x0)
    top, bottom = (y0, y1) if y0 < y1 else (y1, y0)
    return left, top, right, bottom
