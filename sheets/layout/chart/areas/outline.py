"""An area's outline: smooth, billowed or jagged."""

import math

from sheets.layout import shapes
from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.areas.styles import colour_of, lightened, style_of
from sheets.layout.chart.geometry import rounded
from sheets.layout.scene import Outline, Paint, Path
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.space.loops import sides_of
from sheets.space.segments import bearing, between
from sheets.support.memory import remembered

_TOOTH = 1.1
_CUSP = 1.3
_DANGEROUS, _HARMLESS = 2.0, 0.6  # times the weight of its kind's line


@remembered
def area_outline(area: Area, scale: float = 1.0) -> Outline:
    return rounded(_edge(area, scale))


def _edge(area: Area, scale: float) -> Outline:
    edge = style_of(area.phenomenon.symbol).edge
    if edge == "smooth":
        return shapes.curve(area.boundary, closed=True)
    if edge == "billowed":
        # The cusps stand back, so that the billows straddle the boundary and don't enlarge it.
        cusps = [shapes.polar(at, _CUSP * scale, bearing(at, area.centre)) for at in area.boundary]
        billows = (_billow(*side) for side in sides_of(cusps))
        return (("M", *cusps[0]), *billows, ("Z",))
    sides = sides_of(area.boundary)
    return shapes.polygon(*(point for side in sides for point in _teeth(*side, scale)))


def _billow(start: Point, end: Point) -> tuple[object, ...]:
    outward = bearing(start, end) - math.pi / 2
    height = min(3.0, math.dist(start, end) * 0.3)
    handles = (shapes.polar(between(start, end, share), height, outward) for share in (0.2, 0.8))
    return ("C", *(value for handle in handles for value in handle), *end)


def _teeth(start: Point, end: Point, scale: float) -> list[Point]:
    outward = bearing(start, end) - math.pi / 2
    count = 2 * min(4, max(1, round(math.dist(start, end) / 6)))
    return [
        shapes.polar(
            between(start, end, step / count), _TOOTH * scale * (-1) ** (step + 1), outward
        )
        for step in range(count)
    ]


def draw_outline(area: Area, outline: Outline, theme: Theme, scale: float = 1.0) -> Path:
    style = style_of(area.phenomenon.symbol)
    colour, weight = colour_of(area, theme), style.weight * scale
    if area.phenomenon.damage:
        weight, scale = weight * _DANGEROUS, scale * math.sqrt(_DANGEROUS)
    else:
        weight, colour = weight * _HARMLESS, lightened(colour, 0.7, theme)
    dash = tuple(max(0.01, length * scale) for length in style.dash)
    return Path(outline, Paint(None, colour, weight, dash))
