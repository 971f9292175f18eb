"""Wormholes and vortices: two mouths, and the line between them."""

import math
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.geometry import Disc, part_inside
from sheets.layout.chart.lines.polylines import CLEARANCE, WIDEST_BOW, Polyline, avoid_obstacles
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box, Circle, Colour, Node, Outline, Paint, Path, Symbol
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.space.grid import Cell, Point
from sheets.space.segments import Segment, bearing
from sheets.view.types import PhenomenonView

MOUTH_RADIUS = 5.2
_EDGE_RADIUS = 2.6  # where a wormhole crosses the frame
_STAR_OFFSET = 9.5  # across and down, for a mouth that was put in a system's cell
_BOW_SHARE = 0.09
_DEEPEST_BOW = 26.0
_ARROW_SPACING = 58.0
_ORIGIN = (0.0, 0.0)

Opening = Literal["both-ways", "entrance", "exit", "either", "edge"]
UNKNOWN_END = "far end unknown"


@dataclass(frozen=True, eq=False)
class MouthSymbol:
    disc: Disc
    opening: Opening
    note: str  # "to 2219"
    cell: Cell | None = None  # none at the chart's edge


class Wormhole(NamedTuple):
    phenomenon: PhenomenonView
    mouths: Sequence[MouthSymbol]  # two, unless its far end is unknown
    polyline: Polyline


def find_mouths(
    phenomenon: PhenomenonView, projection: Projection, occupied: Container[Cell]
) -> list[MouthSymbol]:
    """The ends of a wormhole's visible part: its mouths, or where it crosses the frame."""
    cells = phenomenon.at, phenomenon.ends or phenomenon.at
    line = _position(cells[0], projection, occupied), _position(cells[1], projection, occupied)
    visible = part_inside(line, projection.frame.grown(-_EDGE_RADIUS - 1))
    if visible is None:
        return []
    grid = projection.grid
    here, there = (grid.label(cell) if grid.holds(cell) else "beyond the map" for cell in cells)
    back = f"from {here}" if phenomenon.one_way else f"to {here}"
    onward = f"to {there}" if grid.holds(cells[1]) else "leads off the map"
    # Brackets mean hidden, here of the mouth that a note tells of.
    back, onward = (
        f"[{note}]" if cell == phenomenon.hidden_mouth else note
        for cell, note in zip(cells, (back, onward), strict=True)
    )
    openings = openings_of(phenomenon)

    def mouth(end: int, from_inside: str, at_the_edge: str) -> MouthSymbol:
        if projection.window.holds(cells[end]):
            return MouthSymbol(
                Disc(line[end], MOUTH_RADIUS), openings[end], from_inside, cells[end]
            )
        return MouthSymbol(Disc(visible[end], _EDGE_RADIUS), "edge", at_the_edge)

    if phenomenon.is_lone_mouth:
        return [mouth(0, UNKNOWN_END, UNKNOWN_END)]
    return [mouth(0, onward, back), mouth(1, back, onward)]


def openings_of(phenomenon: PhenomenonView) -> tuple[Opening, Opening]:
    if not phenomenon.one_way:
        return "both-ways", "both-ways"
    return ("either", "either") if phenomenon.is_lone_mouth else ("entrance", "exit")


def _position(cell: Cell, projection: Projection, occupied: Container[Cell]) -> Point:
    x, y = projection.centre(cell)
    if cell not in occupied:
        return x, y
    middle_x, middle_y = projection.frame.centre
    return (
        x + math.copysign(_STAR_OFFSET, middle_x - x),
        y + math.copysign(_STAR_OFFSET, middle_y - y),
    )


def plan_wormhole(
    phenomenon: PhenomenonView, mouths: Sequence[MouthSymbol], obstacles: Obstacles
) -> Wormhole:
    if phenomenon.is_lone_mouth:
        return Wormhole(phenomenon, mouths, Polyline([]))
    line = mouths[0].disc.centre, mouths[1].disc.centre
    bow = inward_bow(line, obstacles.frame)
    nearby = obstacles.symbols_along(line, abs(bow) + WIDEST_BOW + CLEARANCE)
    others = [disc for disc, owner in nearby if owner not in mouths]
    first, second = (0.0 if mouth.opening == "edge" else MOUTH_RADIUS + 1.5 for mouth in mouths)
    polyline = avoid_obstacles(
        line, (first, second), others, bow, strays=lambda point: not obstacles.frame.holds(point)
    )
    return Wormhole(phenomenon, mouths, polyline)


def inward_bow(line: Segment, frame: Box) -> float:
    """A wormhole curves so as not to look like a route, and inwards to stay on the chart."""
    side = math.sin(bearing(line[0], frame.centre) - bearing(*line))
    return math.copysign(min(_DEEPEST_BOW, math.dist(*line) * _BOW_SHARE), side)


def draw_wormhole(wormhole: Wormhole, theme: Theme) -> list[Node]:
    phenomenon, polyline = wormhole.phenomenon, wormhole.polyline
    colour = theme[f"phenomenon.{phenomenon.symbol}"]
    nodes: list[Node] = []
    if polyline.parts:
        dash = (5.0, 2.2, 0.01, 2.2) if phenomenon.one_way else (0.01, 2.7)
        width = 0.9 if phenomenon.one_way else 1.3
        nodes.append(Path(polyline.outline, Paint(None, colour, width, dash)))
        heads = (arrowhead(*place) for place in _arrows(wormhole))
        nodes.append(Path(shapes.joined(heads), Paint(colour)))
    for mouth in wormhole.mouths:
        if mouth.opening != "edge":
            nodes.append(Symbol(*mouth.disc.centre, mouth_shapes(theme, mouth.opening, colour)))
    return nodes


def _arrows(wormhole: Wormhole) -> list[tuple[Point, float]]:
    polyline = wormhole.polyline
    length = polyline.length
    if wormhole.phenomenon.one_way:
        count = max(1, round(length / _ARROW_SPACING))
        return [polyline.at(length * number / count) for number in range(1, count + 1)]
    start, heading = polyline.at(0)
    return [(start, heading + math.pi), polyline.at(length)]


def arrowhead(tip: Point, heading: float, length: float = 5.4) -> Outline:
    tip = shapes.polar(tip, 1, heading)
    back = heading + math.pi
    return shapes.polygon(
        tip,
        shapes.polar(tip, length, back - 0.42),
        shapes.polar(tip, length * 0.7, back),
        shapes.polar(tip, length, back + 0.42),
    )


@lru_cache(maxsize=16)
def mouth_shapes(
    theme: Theme, opening: Opening, colour: Colour, radius: float = MOUTH_RADIUS
) -> Shapes:
    stroke = Paint(None, colour, radius * 0.14)
    background = Circle(0, 0, radius * 0.95, Paint(theme.tint(colour, 0.18)))
    if opening == "both-ways":
        return _funnels(radius, stroke._replace(fill=colour), theme.paper)
    if opening == "either":
        return background, *_query(radius, stroke._replace(width=radius * 0.2))
    if opening == "entrance":
        arms = (
            shapes.curve(
                [shapes.polar(_ORIGIN, radius * n / 6, start + n * 0.62) for n in range(7)]
            )
            for start in shapes.angles(3)
        )
        return background, Path(shapes.joined(arms), stroke._replace(width=radius * 0.17))
    spray = (
        shapes.curve([shapes.polar(_ORIGIN, radius * n / 4, start + n * 0.3) for n in (2, 3, 4)])
        for start in shapes.angles(8)
    )
    return background, Path(shapes.joined(spray), stroke), Circle(0, 0, radius * 0.4, stroke)


def _query(radius: float, paint: Paint) -> Shapes:
    """A question mark in a whirl, which turns neither inwards nor outwards."""
    whirl = (shapes.arc(_ORIGIN, (radius, radius), a, a + 1.5) for a in shapes.angles(3, 0.8))
    hook = shapes.arc((0, -radius * 0.24), (radius * 0.3, radius * 0.28), math.pi, 2.5 * math.pi)
    mark = (*hook, ("L", 0, radius * 0.16), *shapes.dot((0, radius * 0.52)))
    return Path(shapes.joined(whirl), paint._replace(width=radius * 0.14)), Path(mark, paint)


def _funnels(radius: float, paint: Paint, paper: Colour) -> Shapes:
    """Two that meet at a throat, since anything round would look like a port."""
    x, y = radius * 0.78, radius * 0.62
    throat = (
        ("M", -x, -y),
        ("C", 0, -y / 3, 0, y / 3, -x, y),
        ("L", x, y),
        ("C", 0, y / 3, 0, -y / 3, x, -y),
    )
    ends = shapes.joined(shapes.ellipse((0, end), (x, radius * 0.26)) for end in (-y, y))
    return Path(throat, paint), Path(ends, paint._replace(fill=paper))
