"""The places where a label might go, best first."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, product
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.geometry import Disc, Segment, bearing, box_around, corners, nearest_in
from sheets.layout.chart.labels.captions import LEANING, Caption
from sheets.layout.scene import Align, Box

GAP = 2.0  # between a symbol and its name
_SIDEWAYS = (0, 180, 90, 270, 325, 35, 215, 145)  # bearings in degrees, clockwise from the right
_CENTRED = (90, 270, 0, 180, 35, 145, 325, 215)
_FINER = (345, 15, 195, 165, 300, 60, 240, 120, 285, 75, 255, 105)
_LEADER_LENGTHS = (5, 8, 12, 16, 22, 30, 40, 54, 72, 96, 130, 170, 220, 280)
_AND_A_HAIR = 1.001
_SITES_ACROSS = 15
_RIM_POINTS = 10
_INTO_THE_AREA = 3.0


class Spot(NamedTuple):
    box: Box
    caption: Caption
    align: Align
    leader: Segment | None = None


def beside(
    discs: Sequence[Disc], captions: Sequence[Caption], bounds: Box, centred: bool
) -> Iterator[Spot]:
    for _, alike in groupby(captions, key=lambda caption: caption.is_squeezed):
        ways = list(alike)
        for bearings in (_CENTRED if centred else _SIDEWAYS, _FINER):
            for caption in ways:
                for degrees in bearings:
                    yield _slid_into(
                        bounds, _spot(discs, caption, math.radians(degrees), GAP), discs
                    )


def _slid_into(bounds: Box, spot: Spot, discs: Sequence[Disc]) -> Spot:
    """At the chart's edge, a name slides along its symbol so as to stay on."""
    box = spot.box
    across = max(0, bounds.left - box.left) - max(0, box.right - bounds.right)
    down = max(0, bounds.top - box.top) - max(0, box.bottom - bounds.bottom)
    if not (across or down):
        return spot
    left, top = box.left + across * _AND_A_HAIR, box.top + down * _AND_A_HAIR
    slid = Box(left, top, left + box.width, top + box.height)
    if any(disc.gap_to(slid) < GAP * 0.6 for disc in discs):
        return spot
    if abs(across) < 1:
        return spot._replace(box=slid)
    return spot._replace(box=slid, align="left" if across > 0 else "right")


def at_a_distance(discs: Sequence[Disc], captions: Sequence[Caption]) -> Iterator[Spot]:
    """Spots joined to their symbol by a leader line."""
    for length in _LEADER_LENGTHS:
        for caption in captions:
            for angle in shapes.turns(24, -math.pi / 4) if not caption.is_squeezed else ():
                yield _led(discs, caption, angle, length)


def off_the_rim(area: Area, captions: Sequence[Caption]) -> Iterator[Spot]:
    """Spots on a leader line that ends just inside an area."""
    visible = [point for point in area.rim if area.box.grown(0.1).holds(point)]
    for length in _LEADER_LENGTHS:
        for point in visible[:: len(visible) // _RIM_POINTS + 1] or [area.centre]:
            outward = bearing(area.centre, point)
            tip = Disc(shapes.polar(point, -_INTO_THE_AREA, outward), 0)
            for caption in captions[-3:]:
                for turn in (0, -0.8, 0.8) if visible else shapes.turns(16):
                    yield _led([tip], caption, outward + turn, length)


def _led(discs: Sequence[Disc], caption: Caption, angle: float, length: float) -> Spot:
    centre, radius = discs[0]
    spot = _spot(discs, caption, angle, length)
    end = nearest_in(spot.box.grown(0.8), centre)
    return spot._replace(leader=(shapes.polar(centre, radius + 0.6, bearing(centre, end)), end))


def _spot(discs: Sequence[Disc], caption: Caption, angle: float, gap: float) -> Spot:
    """The box slides round the symbol, with its side or corner always the gap away."""
    centre, radius = discs[0]
    cos, sin = math.cos(angle), math.sin(angle)
    # Near the four cardinal bearings the box slides along its side; between them, it turns.
    lean_x, lean_y = max(-1, min(1, cos * 2.1)), max(-1, min(1, sin * 2.1))
    if abs(lean_x) < 1:
        cos, sin = 0, lean_y
    elif abs(lean_y) < 1:
        cos, sin = lean_x, 0
    align: Align = "left" if lean_x > LEANING else "right" if lean_x < -LEANING else "centre"
    distance = radius + gap
    while True:
        x = centre[0] + cos * distance + lean_x * caption.width / 2
        y = centre[1] + sin * distance + lean_y * caption.height / 2
        box = box_around((x, y), caption.width, caption.height)
        if all(companion.gap_to(box) >= GAP * 0.6 for companion in discs[1:]):
            return Spot(box, caption.facing(lean_x, lean_y), align)
        distance += 0.7


def within(area: Area, caption: Caption) -> Iterator[Spot]:
    """Spots wholly inside an area, from the middle of what can be seen of it outwards."""
    box, (x, y) = area.box, area.box.centre
    step = max(4.0, max(box.width, box.height) / _SITES_ACROSS)
    across = math.floor((box.width - caption.width) / step / 2)
    down = math.floor((box.height - caption.height) / step)
    for column, row in _outwards(across, down):
        spot = box_around((x + column * step, y + row * step / 2), caption.width, caption.height)
        if all(area.depth(corner) > _INTO_THE_AREA for corner in corners(spot)):
            yield Spot(spot, caption, "centre")


@cache
def _outwards(across: int, down: int) -> list[tuple[int, int]]:
    """Rows are half as far apart as columns, since names are wide and low."""
    sites = product(range(-across, across + 1), range(-down, down + 1))
    return sorted(sites, key=lambda site: math.hypot(site[0], site[1] / 2))
