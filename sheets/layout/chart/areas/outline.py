"""An area's outline: smooth, billowed or jagged."""

import math
from itertools import pairwise

from sheets.layout import shapes
from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.areas.styles import colour_of, look_of
from sheets.layout.chart.geometry import bearing, between, rounded
from sheets.layout.scene import Outline, Paint, Path
from sheets.layout.theme import Theme
from sheets.space.grid import Point

_TOOTH = 1.1
_CUSP = 1.3


def rim_outline(area: Area, grain: float = 1.0) -> Outline:
    return rounded(_edge(area, grain))


def _edge(area: Area, grain: float) -> Outline:
    edge = look_of(area.phenomenon.symbol).edge
    if edge == "smooth":
        return shapes.curve(area.rim, closed=True)
    if edge == "billowed":
        # The cusps stand back, so that the billows straddle the rim and don't enlarge it.
        cusps = [shapes.polar(at, _CUSP * grain, bearing(at, area.centre)) for at in area.rim]
        billows = (_billow(*side) for side in pairwise([*cusps, cusps[0]]))
        return (("M", *cusps[0]), *billows, ("Z",))
    sides = pairwise([*area.rim, area.rim[0]])
    return shapes.polygon(*(point for side in sides for point in _teeth(*side, grain)))


def _billow(start: Point, end: Point) -> tuple[object, ...]:
    outward = bearing(start, end) - math.pi / 2
    height = min(3.0, math.dist(start, end) * 0.3)
    handles = (shapes.polar(between(start, end, share), height, outward) for share in (0.2, 0.8))
    return ("C", *(value for handle in handles for value in handle), *end)


def _teeth(start: Point, end: Point, grain: float) -> list[Point]:
    outward = bearing(start, end) - math.pi / 2
    count = 2 * min(4, max(1, round(math.dist(start, end) / 6)))
    return [
        shapes.polar(
            between(start, end, step / count), _TOOTH * grain * (-1) ** (step + 1), outward
        )
        for step in range(count)
    ]


def draw_rim(area: Area, outline: Outline, theme: Theme, grain: float = 1.0) -> Path:
    look = look_of(area.phenomenon.symbol)
    dash = tuple(max(0.01, length * grain) for length in look.dash)
    return Path(outline, Paint(None, colour_of(area, theme), look.weight * grain, dash))
