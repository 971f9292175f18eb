"""Routes: their lines, and the badges that give their lengths."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sheets.layout import shapes
from sheets.layout.chart.geometry import Disc, encloses, part_inside, rounded
from sheets.layout.chart.lines.polylines import (
    CLEARANCE,
    WIDEST_BOW,
    Polyline,
    Strays,
    avoid_obstacles,
)
from sheets.layout.chart.markers import Marker
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box, Circle, Node, Paint, Path, Text
from sheets.layout.theme import Theme
from sheets.space.grid import Cell, Point
from sheets.space.segments import Segment, between, distance_to_segment
from sheets.view.types import RouteView, SystemView

_END_GAP = 1.6
_TURN = 9.0  # how far from a corner the line begins to turn
_OVERSHOOT = 12.0  # how far past the frame a route is followed
_BADGE_RADII = {1: 4.1, 2: 4.7}  # by the number of digits
_WIDE_BADGE = 6.8
_BADGE_SHARES = (0.5, 0.44, 0.56, 0.38, 0.62, 0.3, 0.7, 0.22, 0.78, 0.14, 0.86)
_BADGE_GAPS = (11.0, 4.0, 0.8)  # the first leaves room for the labels of stars nearby


@dataclass(eq=False)
class RouteLine:
    """The part of a route that is on the chart."""

    route: RouteView
    legs: list[Segment]
    strays: Strays
    polyline: Polyline
    is_unbroken: bool
    badge: Disc | None = None


def is_secret(route: RouteView) -> bool:
    return "hidden" in (route.known, route.start.known, route.end.known)


def course_of(
    route: RouteView, projection: Projection, markers: Mapping[SystemView, Marker] | None = None
) -> list[Point]:
    """From star to star, by way of its bends."""
    ends = (route.start, route.end)
    stars = {each.at: markers[each].centre for each in ends if markers and each in markers}
    if markers and len(stars) == 1 == len(set(route.course)):  # the two share a cell
        return sorted(markers[each].centre for each in ends)
    return [stars.get(cell) or projection.centre(cell) for cell in route.course]


def crosses(course: Sequence[Cell], projection: Projection) -> bool:
    inside = projection.frame.grown(-projection.cell / 4)
    return any(part_inside(leg, inside) for leg in pairwise(map(projection.centre, course)))


def legs_near(course: Sequence[Point], frame: Box) -> list[Segment]:
    legs = (part_inside(leg, frame.grown(_OVERSHOOT)) for leg in pairwise(course))
    return [leg for leg in legs if leg and leg[0] != leg[1]]


def plan_route(
    route: RouteView,
    legs: list[Segment],
    strays: Strays,
    markers: Mapping[SystemView, Marker],
    obstacles: Obstacles,
    bow: float = 0.0,
) -> RouteLine:
    endpoints = [markers[system] for system in (route.start, route.end) if system in markers]
    corners = {one[1] for one, other in pairwise(legs) if one[1] == other[0]}
    parts: list[list[Point]] = []
    is_unbroken = True
    for leg in legs:
        nearby = obstacles.symbols_along(leg, abs(bow) + WIDEST_BOW + CLEARANCE)
        # A bend that was typed by hand may be on a star, which the line then stops short of.
        stars = [each for _, each in nearby if isinstance(each, Marker) and each.centre in leg]
        own = [disc for marker in (*endpoints, *stars) for disc in marker.footprint]
        others = [disc for disc, owner in nearby if owner not in (*endpoints, *stars)]
        turn = min(_TURN, math.dist(*leg) / 3)
        before, after = (
            _trim(way, own) or turn * (way[0] in corners) for way in (leg, (leg[1], leg[0]))
        )
        stretches = avoid_obstacles(leg, (before, after), others, bow, strays).parts
        if parts and stretches and leg[0] in corners:
            parts += _rounded_corner(parts[-1][-1], leg[0], stretches[0][0], obstacles)
        parts += stretches
        is_unbroken &= len(stretches) == 1
    return RouteLine(route, legs, strays, Polyline(parts), is_unbroken)


def _rounded_corner(
    start: Point, corner: Point, end: Point, obstacles: Obstacles
) -> list[list[Point]]:
    """A sharp one would look like a place that two routes lead to. It gives way to a star."""
    shares = (step / 4 for step in range(5))
    points = [between(between(start, corner, s), between(corner, end, s), s) for s in shares]
    is_clear = all(
        distance_to_segment(disc.centre, piece) > disc.radius + _END_GAP
        for piece in pairwise(points)
        for disc, _ in obstacles.symbols_along(piece, _END_GAP)
    )
    return [points] if is_clear else []


def _trim(line: Segment, discs: Sequence[Disc]) -> float:
    """How far from its start a line is clear of the stars that stand there."""
    start = line[0]
    return max(
        (
            math.dist(start, disc.centre) + disc.radius + _END_GAP
            for disc in discs
            if math.dist(start, disc.centre) < math.dist(line[1], disc.centre)
            and distance_to_segment(disc.centre, line) < disc.radius + _END_GAP
        ),
        default=0.0,
    )


def place_badge(route_line: RouteLine, obstacles: Obstacles) -> Disc | None:
    """On the line and near its middle if possible, or else beside it."""
    if not route_line.polyline.parts:
        return None
    radius = _BADGE_RADII.get(len(str(route_line.route.length)), _WIDE_BADGE)
    length = route_line.polyline.length
    attempts = [(0.0, gap) for gap in _BADGE_GAPS]
    attempts += [(side * (radius + out), _BADGE_GAPS[-1]) for out in (1, 4, 7) for side in (-1, 1)]
    spots = [route_line.polyline.at(length * share) for share in _BADGE_SHARES]
    for aside, gap in attempts:
        for point, heading in spots:
            badge = Disc(shapes.polar(point, aside, heading + math.pi / 2), radius)
            if _is_clear(badge, gap, route_line, obstacles):
                return badge
    return None


def _is_clear(badge: Disc, gap: float, route_line: RouteLine, obstacles: Obstacles) -> bool:
    box = badge.box
    if not encloses(obstacles.frame, box.grown(1)):
        return False
    if obstacles.is_crossed(box, excluding=route_line) or obstacles.has_a_label(box, 1.5):
        return False
    return all(
        math.dist(badge.centre, disc.centre) >= badge.radius + disc.radius + gap
        for disc, _ in obstacles.symbols_near(box, gap)
    )


def route_paint(theme: Theme, secret: bool) -> Paint:
    return Paint(
        None, theme["map.route"], 1.25 if theme.tints else 1.0, (3.2, 2.6) if secret else ()
    )


def draw_badge(centre: Point, radius: float, length: int, theme: Theme) -> list[Node]:
    x, y = centre
    return [
        Circle(x, y, radius, Paint(theme.paper, theme["map.route"], 0.6)),
        Text(x, y + 2.05, str(length), theme.lettering("label", 6), "centre"),
    ]


def draw_routes(route_lines: Sequence[RouteLine], theme: Theme) -> list[Node]:
    nodes: list[Node] = [
        Path(rounded(route_line.polyline.outline), route_paint(theme, is_secret(route_line.route)))
        for route_line in route_lines
    ]
    for route_line in route_lines:
        if route_line.badge:
            nodes += draw_badge(*route_line.badge, route_line.route.length, theme)
    return nodes
