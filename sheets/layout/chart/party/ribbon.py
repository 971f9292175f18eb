"""Drawing the trail: a ribbon wider than any route, with chevrons that point the way."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.geometry import rounded
from sheets.layout.chart.lines.polylines import Polyline
from sheets.layout.chart.party.trail import TrailLine
from sheets.layout.scene import Outline, Paint, Path
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.space.segments import Segment, bearing

WIDTH = 6.0
_TINT_ON_DARK = 0.1  # more, since a faint colour is lost sooner on black than on white
_SWEEP = 0.85  # the angle of a chevron's arms
_BEAD_PITCH, _BEAD_GAP = 12.0, 3.0


class _Style(NamedTuple):
    width: float
    rim: float
    tint: float
    pitch: float  # of the chevrons
    arm: float
    stroke: float
    strength: float  # of the colour of rim and chevrons


_RECENT = _Style(WIDTH, 0.5, 0.24, 8.0, 2.7, 1.05, 1)
_OLDER = _Style(4.2, 0.25, 0.15, 18.0, 2.3, 0.6, 0.65)


def draw_trail(lines: Sequence[TrailLine], theme: Theme) -> list[Path]:
    """The older legs lie under the recent ones."""
    paths: list[Path] = []
    for is_recent in (False, True):
        for held_back in (False, True):
            alike = [each for each in lines if each.look[:2] == (is_recent, held_back)]
            paths += _draw_alike(alike, is_recent, held_back, theme)
    return [path for path in paths if path.outline]


def _draw_alike(
    lines: Sequence[TrailLine], is_recent: bool, held_back: bool, theme: Theme
) -> Iterator[Path]:
    """What is held back is broken into beads, as a hidden route is into dashes."""
    colour = theme["map.party"]
    style = _RECENT if is_recent else _OLDER
    pitch = _BEAD_PITCH if held_back else style.pitch
    places = [place for line in lines for place in _places(line, pitch)]
    if held_back:
        reach = (pitch - _BEAD_GAP - style.width) / 2
        ribbon = shapes.joined(_bead(*place, reach) for place in places)
    else:
        ribbon = shapes.joined(line.polyline.outline for line in lines)
    ink = theme.tint(colour, style.strength) if theme.tints else colour
    if held_back or not theme.tints:
        yield Path(rounded(ribbon), Paint(None, ink, style.width + 2 * style.rim))
    tint = theme.tint(colour, style.tint + _TINT_ON_DARK * theme.is_dark)
    yield Path(rounded(ribbon), Paint(None, tint, style.width))
    chevrons = shapes.joined(_chevron(*place, style.arm) for place in places)
    yield Path(rounded(chevrons), Paint(None, ink, style.stroke))


def _places(line: TrailLine, pitch: float) -> Iterator[tuple[Point, float]]:
    """On what was flown both ways, each half points to its own end."""
    both_ways = line.look.both_ways
    count = max(1 + both_ways, round(line.polyline.length / pitch))
    for number, (point, heading) in enumerate(line.polyline.spaced(count)):
        yield point, heading + math.pi * (both_ways and number < count // 2)


def _chevron(middle: Point, heading: float, arm: float) -> Outline:
    tip = shapes.polar(middle, arm * math.cos(_SWEEP) / 2, heading)
    left, right = (shapes.polar(tip, -arm, heading + turn) for turn in (-_SWEEP, _SWEEP))
    return shapes.line(left, tip, right)


def _bead(middle: Point, heading: float, reach: float) -> Outline:
    return shapes.line(shapes.polar(middle, -reach, heading), shapes.polar(middle, reach, heading))


def edges_of(line: Polyline) -> Iterator[Segment]:
    """The sides of a recent leg's ribbon, for labels to keep off."""
    for start, end in line.segments:
        across = bearing(start, end) + math.pi / 2
        for side in (-WIDTH / 2, WIDTH / 2):
            yield shapes.polar(start, side, across), shapes.polar(end, side, across)
