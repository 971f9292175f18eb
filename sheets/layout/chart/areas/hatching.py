"""Line patterns for areas: diagonals, waves, rings and rays. The outline clips them afterwards."""

import math
from collections.abc import Callable, Iterator

from sheets.layout import shapes
from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.geometry import corners, part_inside
from sheets.layout.scene import Outline

# From an area, and the space to leave between lines.
Hatching = Callable[[Area, float], Iterator[Outline]]


def _steps(low: float, high: float, origin: float, pitch: float) -> list[float]:
    """Counted from the area's centre, so that the pattern runs on from one page to the next."""
    first, last = math.floor((low - origin) / pitch), math.ceil((high - origin) / pitch)
    return [origin + pitch * step for step in range(first, last + 1)]


def _span(area: Area) -> tuple[float, float]:
    """How near to the centre the part on the chart comes, and how far from it it goes."""
    farthest = max(math.dist(area.centre, corner) for corner in corners(area.box))
    return area.box.distance_to(area.centre), min(farthest, area.radius * 1.15)


def diagonals(area: Area, pitch: float) -> Iterator[Outline]:
    left, top, right, bottom = area.box.grown(pitch)
    for total in _steps(left + top, right + bottom, sum(area.centre), pitch * math.sqrt(2)):
        yield shapes.line((total - bottom, bottom), (total - top, top))


def ripples(area: Area, pitch: float) -> Iterator[Outline]:
    """Wavy horizontal lines."""
    box, (middle_x, middle_y) = area.box, area.centre
    xs = _steps(box.left, box.right, middle_x, pitch * 1.2)
    for y in _steps(box.top, box.bottom, middle_y, pitch):
        lag = (y - middle_y) / pitch * 0.55
        sways = (math.sin((x - middle_x) / pitch * 1.15 + lag) for x in xs)
        yield shapes.curve([(x, y + pitch * 0.55 * s) for x, s in zip(xs, sways, strict=True)])


def wavefronts(area: Area, pitch: float) -> Iterator[Outline]:
    """Waves that spread from the centre in three beams."""
    nearest, farthest = _span(area)
    start = area.dice("beams").between(0, math.tau)
    for radius in _steps(max(pitch, nearest), farthest, 0, pitch):
        gap = min(0.3, 0.09 + pitch / radius / 3)
        for angle in shapes.angles(3, start):
            yield shapes.arc(area.centre, (radius, radius), angle + gap, angle + math.tau / 3 - gap)


def dipole(area: Area, pitch: float) -> Iterator[Outline]:
    """The loops of a magnet's field, on both sides of its axis."""
    tilt = area.dice("axis").between(-0.6, 0.6)
    width = pitch
    while width < area.radius * 7:
        for side in (tilt, tilt + math.pi):
            middle = shapes.polar(area.centre, width / 2, side)
            yield shapes.ellipse(middle, (width / 2, width * 0.42), tilt)
        width = max(width + pitch, width * (1.14 if width < area.radius else 1.5))


def rays(area: Area, pitch: float) -> Iterator[Outline]:
    """Short rays in rings, like light in an engraving."""
    nearest, farthest = _span(area)
    band = pitch * 1.9
    for radius in _steps(max(band / 2, nearest - band), farthest, band / 2, band):
        count = max(6, round(math.tau * radius / pitch))
        for angle in shapes.angles(count, radius):
            start = shapes.polar(area.centre, radius - band * 0.2, angle)
            end = shapes.polar(area.centre, radius + band * 0.3, angle)
            if part_inside((start, end), area.box):
                yield shapes.line(start, end)


def spiral_arms(area: Area, pitch: float) -> Iterator[Outline]:
    """The arms of a cyclone."""
    count = min(16, max(4, round(area.radius / pitch)))
    for start in shapes.angles(count, area.dice("arms").between(0, math.tau)):
        shares = (step / 10 for step in range(1, 12))
        yield shapes.curve(
            [shapes.polar(area.centre, area.radius * s, start + 3.4 * s**0.7) for s in shares]
        )
