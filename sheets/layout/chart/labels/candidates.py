"""The candidate positions of a label, best first."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.geometry import Disc, box_around, encloses, nearest_in
from sheets.layout.chart.labels.captions import SIDE_THRESHOLD, Caption
from sheets.layout.scene import Align, Box
from sheets.space.grid import Point
from sheets.space.segments import Segment, bearing, distance_to_segment

GAP = 2.0  # between a symbol and its label
_SIDEWAYS = (0, 180, 90, 270, 325, 35, 215, 145)  # bearings in degrees, clockwise from the right
_CENTRED = (90, 270, 0, 180, 35, 145, 325, 215)
_FINER = (345, 15, 195, 165, 300, 60, 240, 120, 285, 75, 255, 105)
_LEADER_LENGTHS = (5, 8, 12, 16, 22, 30, 40, 54, 72, 96, 130, 170, 220, 280)
_OVERSHOOT = 1.001
_POSITIONS_ACROSS = 15
_BOUNDARY_POINTS = 10
_AREA_INSET = 3.0
_SLIDE = 6.0


class Candidate(NamedTuple):
    box: Box
    caption: Caption
    align: Align
    leader: Segment | None = None


def beside(
    discs: Sequence[Disc], captions: Sequence[Caption], bounds: Box, centred: bool
) -> Iterator[Candidate]:
    for _, alike in groupby(captions, key=lambda caption: caption.is_condensed):
        variants = list(alike)
        for bearings in (_CENTRED if centred else _SIDEWAYS, _FINER):
            for caption in variants:
                for degrees in bearings:
                    candidate = _candidate(discs, caption, math.radians(degrees), GAP)
                    yield _slid_into(bounds, candidate, discs)


def _slid_into(bounds: Box, candidate: Candidate, discs: Sequence[Disc]) -> Candidate:
    """At the chart's edge, a label slides along its symbol so as to stay on."""
    box = candidate.box
    if encloses(bounds, box):
        return candidate
    across = max(0, bounds.left - box.left) - max(0, box.right - bounds.right)
    down = max(0, bounds.top - box.top) - max(0, box.bottom - bounds.bottom)
    left, top = box.left + across * _OVERSHOOT, box.top + down * _OVERSHOOT
    slid = Box(left, top, left + box.width, top + box.height)
    if _is_on_any(discs, slid):
        return candidate
    if abs(across) < 1:
        return candidate._replace(box=slid)
    return candidate._replace(box=slid, align="left" if across > 0 else "right")


def on_leaders(discs: Sequence[Disc], captions: Sequence[Caption]) -> Iterator[Candidate]:
    """Candidates joined to their symbol by a leader line."""
    for length in _LEADER_LENGTHS:
        for caption in captions:
            for angle in shapes.angles(24, -math.pi / 4) if not caption.is_condensed else ():
                yield _with_leader(discs, caption, angle, length)


def outside_area(area: Area, captions: Sequence[Caption]) -> Iterator[Candidate]:
    """Candidates on a leader line that ends just inside an area."""
    visible = [point for point in area.boundary if area.box.grown(0.1).holds(point)]
    for length in _LEADER_LENGTHS:
        for point in visible[:: len(visible) // _BOUNDARY_POINTS + 1] or [area.centre]:
            outward = bearing(area.centre, point)
            tip = Disc(shapes.polar(point, -_AREA_INSET, outward), 0)
            for caption in captions[-3:]:
                for turn in (0, -0.8, 0.8) if visible else shapes.angles(16):
                    yield _with_leader([tip], caption, outward + turn, length)


def _with_leader(discs: Sequence[Disc], caption: Caption, angle: float, length: float) -> Candidate:
    """The line begins beyond any companion or sign that is in its way."""
    centre, radius = discs[0]
    candidate = _candidate(discs, caption, angle, length)
    end = nearest_in(candidate.box.grown(0.8), centre)
    for other in discs[1:]:
        if distance_to_segment(other.centre, (centre, end)) < other.radius:
            radius = max(radius, math.dist(centre, other.centre) + other.radius)
    start = shapes.polar(centre, min(radius + 0.6, math.dist(centre, end)), bearing(centre, end))
    return candidate._replace(leader=(start, end))


def _candidate(discs: Sequence[Disc], caption: Caption, angle: float, gap: float) -> Candidate:
    """The box slides round the symbol, with its side or corner always the gap away."""
    ((x, y), radius), *companions = discs
    (cos, sin), (side_x, side_y), align = _side_at(angle)
    width, height = caption.width, caption.height
    distance = radius + gap
    while True:
        middle = x + cos * distance + side_x * width / 2, y + sin * distance + side_y * height / 2
        box = box_around(middle, width, height)
        if not (companions and _is_on_any(companions, box)):
            return Candidate(box, caption.facing(side_x, side_y), align)
        distance += 0.7


def _is_on_any(discs: Sequence[Disc], box: Box) -> bool:
    return any(disc.gap_to(box) < GAP * 0.6 for disc in discs)


@lru_cache(maxsize=128)
def _side_at(angle: float) -> tuple[Point, Point, Align]:
    """The way out from a symbol; how far off centre the box is, from -1 to 1; and its alignment."""
    cos, sin = math.cos(angle), math.sin(angle)
    # Near the four cardinal bearings the box slides along its side; between them, it turns.
    side_x, side_y = max(-1, min(1, cos * 2.1)), max(-1, min(1, sin * 2.1))
    if abs(side_x) < 1:
        cos, sin = 0, side_y
    elif abs(side_y) < 1:
        cos, sin = side_x, 0
    align: Align = (
        "left" if side_x > SIDE_THRESHOLD else "right" if side_x < -SIDE_THRESHOLD else "centre"
    )
    return (cos, sin), (side_x, side_y), align


def within(area: Area, caption: Caption) -> Iterator[Candidate]:
    """Candidates wholly inside an area, from the middle of its visible part outwards."""
    box, (middle_x, middle_y) = area.box, area.box.centre
    step = max(4.0, max(box.width, box.height) / _POSITIONS_ACROSS)
    across = math.floor((box.width - caption.width) / step / 2)
    down = math.floor((box.height - caption.height) / step)
    half_width, half_height = caption.width / 2, caption.height / 2
    for column, row in _outwards(across, down):
        x, y = middle_x + column * step, middle_y + row * step / 2
        inner = x - half_width, y - half_height, x + half_width, y + half_height
        if area.encloses(inner, _AREA_INSET):
            yield Candidate(Box(*inner), caption, "centre")


def over(spot: Point, caption: Caption, reach: float) -> Iterator[Candidate]:
    """Candidates that cover a spot or come within reach of it, the best centred first."""
    across = math.floor((caption.width / 2 + reach) / _SLIDE)
    down = math.floor((caption.height / 2 + reach) / _SLIDE * 2)
    for column, row in _outwards(across, down):
        centre = spot[0] + column * _SLIDE, spot[1] + row * _SLIDE / 2
        box = box_around(centre, caption.width, caption.height)
        if box.distance_to(spot) <= reach:
            yield Candidate(box, caption, "centre")


@lru_cache(maxsize=128)
def _outwards(across: int, down: int) -> list[tuple[int, int]]:
    """Rows are half as far apart as columns, since labels are wide and low."""
    positions = product(range(-across, across + 1), range(-down, down + 1))
    return sorted(positions, key=lambda position: math.hypot(position[0], position[1] / 2))
