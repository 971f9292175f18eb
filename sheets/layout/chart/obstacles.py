"""What is already on the chart, so that the next thing can keep clear of it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from sheets.layout.chart.geometry import Disc, Segment, between, bounding, overlap, part_inside
from sheets.layout.scene import Box
from sheets.space.index import BoxIndex

_BUCKET = 48.0


class Footprint(NamedTuple):
    disc: Disc
    owner: object  # None for a badge, which no name could be taken to belong to


class Room:
    def __init__(self, frame: Box) -> None:
        self.frame = frame
        self._symbols: BoxIndex[Footprint] = BoxIndex(_BUCKET)
        self._lines: BoxIndex[tuple[Segment, object]] = BoxIndex(_BUCKET)
        self._claims: BoxIndex[tuple[Box, object]] = BoxIndex(_BUCKET)
        self._claimed: dict[object, Box] = {}
        self._lifted: set[object] = set()

    def add_symbol(self, discs: Iterable[Disc], owner: object = None) -> None:
        for disc in discs:
            self._lifted.discard(disc)
            self._symbols.add(disc.box, Footprint(disc, owner))

    def add_line(self, segments: Iterable[Segment], owner: object = None) -> None:
        for segment in segments:
            for piece in _pieces(segment):
                self._lines.add(bounding(piece), (piece, owner))

    def claim(self, box: Box, owner: object) -> None:
        """Keep a box for a label, in place of any that it had."""
        self._claimed[owner] = box
        self._claims.add(box, (box, owner))

    def release(self, owner: object) -> None:
        del self._claimed[owner]

    def lift(self, things: Iterable[object]) -> None:
        """Take symbols' discs, or the lines that these own, off the chart."""
        self._lifted.update(things)

    def put_back(self, things: Iterable[object]) -> None:
        self._lifted.difference_update(things)

    @property
    def claims(self) -> Iterable[Box]:
        return self._claimed.values()

    def symbols_near(self, box: Box) -> list[Footprint]:
        near = self._symbols.touching(box)
        return [each for each in near if each.disc not in self._lifted] if self._lifted else near

    def symbols_along(self, segment: Segment, reach: float) -> list[Footprint]:
        boxes = (bounding(piece).grown(reach) for piece in _pieces(segment))
        return list(dict.fromkeys(found for box in boxes for found in self.symbols_near(box)))

    def crossing(self, box: Box) -> set[object]:
        """The owners of the lines that pass through a box."""
        lines = self._lines.touching(box)
        return {owner for piece, owner in lines if part_inside(piece, box)} - self._lifted

    def lines_near(self, box: Box, but_for: object = False) -> list[Segment]:
        lines = self._lines.touching(box)
        return [piece for piece, owner in lines if not (owner is but_for or owner in self._lifted)]

    def claims_on(self, box: Box) -> dict[object, Box]:
        return {
            owner: claim
            for claim, owner in self._claims.touching(box)
            if self._claimed.get(owner) is claim and overlap(claim, box)
        }


def _pieces(segment: Segment) -> list[Segment]:
    """A long diagonal is filed in short lengths, or its box would cover half the chart."""
    count = math.ceil(math.dist(*segment) / _BUCKET) or 1
    return [
        (between(*segment, n / count), between(*segment, (n + 1) / count)) for n in range(count)
    ]
