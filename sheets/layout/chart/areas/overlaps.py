"""Which areas lie on which."""

from collections.abc import Iterable, Sequence

from sheets.layout.chart.areas.area import Area
from sheets.space.index import BoxIndex, square_around

_BUCKET = 200.0
_DEEPEST = 12  # areas at one spot; so many tints and patterns would make only a blot


def indexed(areas: Iterable[Area], margin: float = 0) -> BoxIndex[Area]:
    index: BoxIndex[Area] = BoxIndex(_BUCKET)
    for area in areas:
        index.add(area.box.grown(margin), area)
    return index


def buried_among(areas: Sequence[Area]) -> set[Area]:
    """Those that lie among too many others. Each has just an outline and a name."""
    index = indexed(areas)
    return {
        each for each in areas if index.has_at_least(_DEEPEST, square_around(each.box.centre, 0))
    }
