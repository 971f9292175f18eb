"""The symbols, lines and labels already on the chart, which the next thing must avoid."""

import math
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from sheets.layout.chart.geometry import Disc, bounding, overlap, part_inside
from sheets.layout.scene import Box
from sheets.space.index import BoxIndex
from sheets.space.segments import Segment, between

T = TypeVar("T")

_BUCKET = 48.0


class Footprint(NamedTuple):
    disc: Disc
    owner: object  # None for a badge, which no label could be mistaken as naming


class Obstacles:
    def __init__(self, frame: Box) -> None:
        self.frame = frame
        self._symbols: BoxIndex[Footprint] = BoxIndex(_BUCKET)
        self._lines: BoxIndex[tuple[Segment, object]] = BoxIndex(_BUCKET)
        self._label_index: BoxIndex[tuple[Box, object]] = BoxIndex(_BUCKET)
        self._reserved: dict[object, Box] = {}
        self._disabled: set[object] = set()
        self._asked: list[Box] | None = None  # while it is watched

    def add_symbol(self, discs: Iterable[Disc], owner: object = None) -> None:
        for disc in discs:
            self._disabled.discard(disc)
            self._symbols.add(disc.box, Footprint(disc, owner))

    def add_line(self, segments: Iterable[Segment], owner: object = None) -> None:
        for segment in segments:
            for piece in _pieces(segment):
                self._lines.add(bounding(piece), (piece, owner))

    def reserve(self, box: Box, owner: object) -> None:
        """Reserve a box for a label, in place of any that it had."""
        self._reserved[owner] = box
        self._label_index.add(box, (box, owner))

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

    def symbols_near(self, box: Box) -> list[Footprint]:
        near = self._touching(self._symbols, box)
        if not self._disabled:
            return near
        return [each for each in near if each.disc not in self._disabled]

    def symbols_along(self, segment: Segment, reach: float) -> list[Footprint]:
        boxes = (bounding(piece).grown(reach) for piece in _pieces(segment))
        return list(dict.fromkeys(found for box in boxes for found in self.symbols_near(box)))

    def crossing(self, box: Box) -> set[object]:
        """The owners of the lines that pass through a box."""
        lines = self._touching(self._lines, box)
        return {owner for piece, owner in lines if part_inside(piece, box)} - self._disabled

    def lines_near(self, box: Box, excluding: object = False) -> list[Segment]:
        lines = self._touching(self._lines, box)
        return [
            piece for piece, owner in lines if not (owner is excluding or owner in self._disabled)
        ]

    def reserved_in(self, box: Box) -> dict[object, Box]:
        return {
            owner: taken
            for taken, owner in self._touching(self._label_index, box)
            if self._reserved.get(owner) is taken and overlap(taken, box)
        }

    def _touching(self, index: BoxIndex[T], box: Box) -> list[T]:
        if self._asked is not None:
            self._asked.append(box)
        return index.touching(box)


def _pieces(segment: Segment) -> list[Segment]:
    """A long diagonal is indexed in short pieces, or its box would cover half the chart."""
    count = math.ceil(math.dist(*segment) / _BUCKET) or 1
    return [
        (between(*segment, n / count), between(*segment, (n + 1) / count)) for n in range(count)
    ]
