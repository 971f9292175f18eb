"""A line between two places that keeps clear of the symbols in between.

The work is done in the line's own coordinates: a distance along it, and an offset to one side.
"""

import math
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.geometry import Disc, part_inside
from sheets.layout.scene import Box, Outline
from sheets.space.grid import Point
from sheets.space.index import BoxIndex, bounds_around
from sheets.space.segments import Segment, bearing, between, distance_to_segment, nearest_on

CLEARANCE = 3.0
WIDEST_BOW = 22.0
_BOW_STEP = 2.75
_BOW_SHARE = 0.14  # of the line's length
_SWERVE_LENGTH = 26.0  # how far ahead of a star a swerve begins
_MOST_SWERVES = 24  # after these, the line breaks for whatever is still in its way
_STEP = 5.0
_LONG_STEP = 16.0

Offset = Callable[[float], float]
Strays = Callable[[Point], bool]  # whether a bend may not take the line to this point


class Polyline(NamedTuple):
    """It has several parts only if it turns a corner, or had to break for a star."""

    parts: list[list[Point]]

    @property
    def segments(self) -> list[Segment]:
        return [segment for part in self.parts for segment in pairwise(part)]

    @property
    def length(self) -> float:
        return sum(math.dist(*segment) for segment in self.segments)

    @property
    def outline(self) -> Outline:
        return shapes.joined(shapes.curve(r) if len(r) > 2 else shapes.line(*r) for r in self.parts)

    def at(self, distance: float) -> tuple[Point, float]:
        """The point this far along, and the line's bearing there."""
        for start, end in self.segments:
            length = math.dist(start, end)
            if distance < length:
                return between(start, end, distance / length), bearing(start, end)
            distance -= length
        return end, bearing(start, end)

    @property
    def backwards(self) -> "Polyline":
        return Polyline([part[::-1] for part in reversed(self.parts)])

    def spaced(self, count: int) -> Iterator[tuple[Point, float]]:
        """The middle of each of this many equal pieces, and the line's bearing there."""
        pitch = self.length / count
        ahead = pitch / 2
        for start, end in self.segments:
            length = math.dist(start, end)
            while ahead < length:
                yield between(start, end, ahead / length), bearing(start, end)
                ahead += pitch
            ahead -= length

    def distance_along(self, point: Point) -> float:
        """How far along the line is when it comes nearest to a point."""
        travelled, passes = 0.0, []
        for segment in self.segments:
            nearest = nearest_on(segment, point)
            passes.append((math.dist(point, nearest), travelled + math.dist(segment[0], nearest)))
            travelled += math.dist(*segment)
        return min(passes, default=(0, 0))[1]

    def cut(self, first: float, last: float) -> "Polyline":
        """What lies between two distances along it."""
        parts: list[list[Point]] = []
        travelled = 0.0
        for part in self.parts:
            points: list[Point] = []
            for start, end in pairwise(part):
                length = math.dist(start, end)
                enters, leaves = max(0, first - travelled), min(length, last - travelled)
                if enters < leaves:
                    points = points or [between(start, end, enters / length)]
                    points.append(between(start, end, leaves / length))
                travelled += length
            parts += [points] if points else []
        return Polyline(parts)

    def last_inside(self, box: Box) -> Point | None:
        """Where a line with one end in the box leaves it."""
        for segment in self.segments:
            inside = part_inside(segment, box)
            if inside and box.holds(segment[0]) != box.holds(segment[1]):
                return inside[1] if box.holds(segment[0]) else inside[0]
        return None


def avoid_obstacles(
    line: Segment,
    trims: tuple[float, float],
    obstacles: Sequence[Disc],
    bow: float = 0.0,
    strays: Strays = lambda _: False,
) -> Polyline:
    """Straight (or with the bow asked for) if possible, else bowed further, else swerving."""
    start, length, heading = line[0], math.dist(*line), bearing(*line)
    first, last = trims[0], length - trims[1]
    if last <= first:
        return Polyline([])
    cos, sin = math.cos(heading), math.sin(heading)

    def to_local(disc: Disc) -> Disc:
        x, y = disc.centre[0] - start[0], disc.centre[1] - start[1]
        return Disc((x * cos + y * sin, y * cos - x * sin), disc.radius)

    def to_chart(along: float, aside: float) -> Point:
        return start[0] + along * cos - aside * sin, start[1] + along * sin + aside * cos

    fine_steps = _evenly_spaced(first, last, math.ceil(length / _STEP))

    def is_allowed(offset: Offset) -> bool:
        return not any(strays(to_chart(along, offset(along))) for along in fine_steps)

    discs = sorted(disc for disc in map(to_local, obstacles) if 0 < disc.centre[0] < length)
    for depth in _depths(length, bow):
        offset = _bowed(length, depth)
        is_clear = not any(_in_the_way(disc, offset, CLEARANCE) for disc in discs)
        if is_clear and (not depth or is_allowed(offset)):
            steps = max(4, round(length / _LONG_STEP)) if depth else 1
            distances = _evenly_spaced(first, last, steps)
            return Polyline([[to_chart(along, offset(along)) for along in distances]])

    offset = _swerving(length, discs, is_allowed)
    points = [to_chart(along, offset(along)) for along in fine_steps]
    hit = [disc for disc in discs if _in_the_way(disc, offset, CLEARANCE / 2)]
    return _with_gaps(points, [Disc(to_chart(*disc.centre), disc.radius) for disc in hit])


def _evenly_spaced(first: float, last: float, steps: int) -> list[float]:
    return [first + (last - first) * step / steps for step in range(steps + 1)]


def _depths(length: float, wanted: float) -> Iterator[float]:
    yield wanted
    for step in range(1, int(min(WIDEST_BOW, length * _BOW_SHARE) / _BOW_STEP) + 1):
        yield wanted + step * _BOW_STEP
        yield wanted - step * _BOW_STEP


def _bowed(length: float, depth: float) -> Offset:
    return lambda along: 4 * depth * along * (length - along) / length**2


def _in_the_way(disc: Disc, offset: Offset, clearance: float) -> bool:
    along, aside = disc.centre
    reach = disc.radius + clearance
    if abs(aside - offset(along)) > 2 * reach:
        return False
    nearby = [(each, offset(each)) for each in _evenly_spaced(along - reach, along + reach, 4)]
    return any(distance_to_segment(disc.centre, piece) < reach for piece in pairwise(nearby))


def _swerving(length: float, discs: list[Disc], is_allowed: Callable[[Offset], bool]) -> Offset:
    """Add a waypoint beside each disc in the way. Each may put another in the way in its turn."""
    waypoints: list[Point] = []
    offset = _interpolated(length, waypoints)
    waiting = list(discs)
    for _ in range(_MOST_SWERVES):
        disc = next((each for each in waiting if _in_the_way(each, offset, CLEARANCE)), None)
        if disc is None:
            break
        waiting.remove(disc)
        along, aside = disc.centre
        clearance = disc.radius + CLEARANCE + 0.5
        near = [other for other in discs if abs(other.centre[0] - along) < 2 * _SWERVE_LENGTH]
        sides = sorted(
            (aside - clearance, aside + clearance), key=lambda side: abs(side - offset(along))
        )
        options = [sorted([*waypoints, (along, side)]) for side in sides]
        waypoints = min(
            (option for option in options if is_allowed(_interpolated(length, option))),
            key=lambda option: _collisions(near, _interpolated(length, option)),
            default=waypoints,
        )
        offset = _interpolated(length, waypoints)
    return offset


def _collisions(discs: list[Disc], offset: Offset) -> int:
    return sum(_in_the_way(disc, offset, CLEARANCE) for disc in discs)


def _interpolated(length: float, waypoints: list[Point]) -> Offset:
    """Ease from waypoint to waypoint, going back to the line where they are far apart."""
    knots = [(0.0, 0.0)]
    for along, aside in [*waypoints, (length, 0.0)]:
        previous = knots[-1][0]
        if along - previous > 4 * _SWERVE_LENGTH:
            knots += [(previous + 1.5 * _SWERVE_LENGTH, 0.0), (along - 1.5 * _SWERVE_LENGTH, 0.0)]
        knots.append((along, aside))
    places = [along for along, _ in knots]

    def offset(along: float) -> float:
        if not 0 < along < length:
            return 0.0
        index = bisect(places, along)
        (before, left), (after, right) = knots[index - 1], knots[index]
        share = (along - before) / (after - before)
        return left + (right - left) * (1 - math.cos(math.pi * share)) / 2

    return offset


def _with_gaps(points: list[Point], hit: list[Disc]) -> Polyline:
    """Where there is no way round a star, the line stops short of it and goes on beyond."""
    index: BoxIndex[Disc] = BoxIndex(_SWERVE_LENGTH)
    for disc in hit:
        index.add(disc.box, disc)

    def is_clear(piece: Segment) -> bool:
        near = index.scan(bounds_around(piece, CLEARANCE))
        return all(distance_to_segment(d.centre, piece) > d.radius + CLEARANCE / 2 for d in near)

    stretches = [list(pieces) for clear, pieces in groupby(pairwise(points), is_clear) if clear]
    return Polyline([[pieces[0][0], *(end for _, end in pieces)] for pieces in stretches])
