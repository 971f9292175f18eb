"""Wormholes and vortices: two mouths, and the way from one to the other."""

import math
from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.geometry import Disc, Segment, bearing, part_inside
from sheets.layout.chart.lines.polylines import CLEARANCE, WIDEST_BOW, Course, plot_course
from sheets.layout.chart.obstacles import Room
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box, Circle, Colour, Node, Outline, Paint, Path, Symbol
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.space.grid import Cell, Point
from sheets.view.types import PhenomenonView

MOUTH = 5.2
_DOOR = 2.6  # where a link crosses the frame
_BESIDE_A_STAR = 9.5  # across and down, for a mouth that was put in a system's cell
_BOW_SHARE = 0.09
_DEEPEST_BOW = 26.0
_ARROW_SPACING = 58.0
_ORIGIN = (0.0, 0.0)

Opening = Literal["both-ways", "entrance", "exit", "edge"]


@dataclass(frozen=True, eq=False)
class Mouth:
    disc: Disc
    opening: Opening
    note: str  # "to 2219"


class Passage(NamedTuple):
    phenomenon: PhenomenonView
    mouths: tuple[Mouth, Mouth]
    course: Course


def find_mouths(
    link: PhenomenonView, projection: Projection, occupied: Container[Cell]
) -> tuple[Mouth, Mouth] | None:
    """The ends of what is on the chart of a link: its mouths, or where it crosses the frame."""
    cells = link.at, link.ends or link.at
    line = _site(cells[0], projection, occupied), _site(cells[1], projection, occupied)
    visible = part_inside(line, projection.frame.grown(-_DOOR - 1))
    if visible is None:
        return None
    grid = projection.grid
    here, there = (grid.label(cell) if grid.holds(cell) else "beyond the map" for cell in cells)
    back = f"from {here}" if link.one_way else f"to {here}"
    openings = openings_of(link)

    def mouth(end: int, from_inside: str, at_the_edge: str) -> Mouth:
        if projection.window.holds(cells[end]):
            return Mouth(Disc(line[end], MOUTH), openings[end], from_inside)
        return Mouth(Disc(visible[end], _DOOR), "edge", at_the_edge)

    onward = f"to {there}" if grid.holds(cells[1]) else "leads off the map"
    return mouth(0, onward, back), mouth(1, back, onward)


def openings_of(link: PhenomenonView) -> tuple[Opening, Opening]:
    return ("entrance", "exit") if link.one_way else ("both-ways", "both-ways")


def _site(cell: Cell, projection: Projection, occupied: Container[Cell]) -> Point:
    x, y = projection.centre(cell)
    if cell not in occupied:
        return x, y
    middle_x, middle_y = projection.frame.centre
    return (
        x + math.copysign(_BESIDE_A_STAR, middle_x - x),
        y + math.copysign(_BESIDE_A_STAR, middle_y - y),
    )


def lay_passage(link: PhenomenonView, mouths: tuple[Mouth, Mouth], room: Room) -> Passage:
    line = mouths[0].disc.centre, mouths[1].disc.centre
    bow = inward_bow(line, room.frame)
    nearby = room.symbols_along(line, abs(bow) + WIDEST_BOW + CLEARANCE)
    obstacles = [disc for disc, owner in nearby if owner not in mouths]
    first, second = (0.0 if mouth.opening == "edge" else MOUTH + 1.5 for mouth in mouths)
    return Passage(link, mouths, plot_course(line, (first, second), obstacles, bow))


def inward_bow(line: Segment, frame: Box) -> float:
    """A link is curved, so as not to pass for a route; and inwards, so as to stay on the chart."""
    side = math.sin(bearing(line[0], frame.centre) - bearing(*line))
    return math.copysign(min(_DEEPEST_BOW, math.dist(*line) * _BOW_SHARE), side)


def draw_passage(passage: Passage, theme: Theme) -> list[Node]:
    link, course = passage.phenomenon, passage.course
    colour = theme[f"phenomenon.{link.symbol}"]
    nodes: list[Node] = []
    if course.runs:
        dash = (5.0, 2.2, 0.01, 2.2) if link.one_way else (0.01, 2.7)
        nodes.append(Path(course.outline, Paint(None, colour, 0.9 if link.one_way else 1.3, dash)))
        heads = (arrowhead(*place) for place in _arrows(passage))
        nodes.append(Path(shapes.joined(heads), Paint(colour)))
    for mouth in passage.mouths:
        if mouth.opening != "edge":
            nodes.append(Symbol(*mouth.disc.centre, mouth_shapes(theme, mouth.opening, colour)))
    return nodes


def _arrows(passage: Passage) -> list[tuple[Point, float]]:
    course = passage.course
    length = course.length
    if passage.phenomenon.one_way:
        count = max(1, round(length / _ARROW_SPACING))
        return [course.at(length * number / count) for number in range(1, count + 1)]
    start, heading = course.at(0)
    return [(start, heading + math.pi), course.at(length)]


def arrowhead(tip: Point, heading: float, length: float = 5.4) -> Outline:
    tip = shapes.polar(tip, 1, heading)
    back = heading + math.pi
    return shapes.polygon(
        tip,
        shapes.polar(tip, length, back - 0.42),
        shapes.polar(tip, length * 0.7, back),
        shapes.polar(tip, length, back + 0.42),
    )


@cache
def mouth_shapes(theme: Theme, opening: Opening, colour: Colour, radius: float = MOUTH) -> Shapes:
    pen = Paint(None, colour, radius * 0.14)
    pool = Circle(0, 0, radius * 0.95, Paint(theme.tint(colour, 0.18)))
    if opening == "both-ways":
        rings = (Circle(0, 0, radius * share, pen) for share in (0.93, 0.64, 0.35))
        return pool, *rings
    if opening == "entrance":
        arms = (
            shapes.curve(
                [shapes.polar(_ORIGIN, radius * n / 6, start + n * 0.62) for n in range(7)]
            )
            for start in shapes.turns(3)
        )
        return pool, Path(shapes.joined(arms), pen._replace(width=radius * 0.17))
    spray = (
        shapes.curve([shapes.polar(_ORIGIN, radius * n / 4, start + n * 0.3) for n in (2, 3, 4)])
        for start in shapes.turns(8)
    )
    return pool, Path(shapes.joined(spray), pen), Circle(0, 0, radius * 0.4, pen)
