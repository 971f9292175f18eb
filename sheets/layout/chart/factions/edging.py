"""Drawing a border: a line, and inside it a band with a pattern that goes with its colour."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.areas.tints import Wash
from sheets.layout.chart.factions.borders import Border, Loop, inset, sides_of
from sheets.layout.chart.geometry import bounding, rounded
from sheets.layout.emblems import faction_colour
from sheets.layout.scene import Outline, Paint, Path
from sheets.layout.theme import Theme
from sheets.model.setting import FactionColour
from sheets.space.grid import Point
from sheets.space.segments import bearing, between
from sheets.support.memory import remembered
from sheets.view.types import FactionView

_LINE_INSET = 1.0  # so that two neighbours both show
_LINE, _MONO_LINE = 1.05, 1.45
_BAND = 3.2
_BAND_TINT, _WASH_TINT = 0.26, 0.07
_PITCH = 4.4  # of a pattern's repeats, stretched to fit each side
_HIDDEN_DASH = (3.0, 3.8)


class _Pattern(NamedTuple):
    """One repeat, in points along the line and in from it. With no points, a second line."""

    points: Sequence[Point]
    width: float = 0.0  # nought for a solid shape


_PATTERNS: dict[FactionColour, _Pattern] = {
    "blue": _Pattern([(0, 0), (0, 2.8)], 0.7),
    "red": _Pattern([(-1.6, 0), (0, 2.7), (1.6, 0)]),
    "gold": _Pattern([(0, 2.3), (0.1, 2.3)], 1.5),
    "green": _Pattern([], 0.55),
    "purple": _Pattern([(-1.1, 0), (-1.1, 2.2), (1.1, 2.2), (1.1, 0)]),
    "teal": _Pattern([(-2, 0), (0, 2.6), (2, 0)], 0.5),
    "orange": _Pattern([(-0.9, 2.2), (0.9, 2.2)], 0.9),
    "brown": _Pattern([(-1.3, 0), (1.3, 2.5)], 0.7),
}


@remembered
def wash_of(border: Border, theme: Theme) -> Wash:
    """It tells inside from outside where a border winds."""
    box = bounding(point for loop in border.loops for point in loop)
    colour = theme.tint(faction_colour(border.faction, theme), _WASH_TINT)
    return Wash(_outline([inset(loop, _LINE_INSET) for loop in border.loops]), box, colour)


def _band(border: Border, theme: Theme) -> Path:
    """Without tints it is blank, which keeps the pattern clear of the grid and of areas."""
    outer = (inset(loop, _LINE_INSET) for loop in border.loops)
    inner = (inset(loop, _LINE_INSET + _BAND)[::-1] for loop in border.loops)
    colour = theme.tint(faction_colour(border.faction, theme), _BAND_TINT)
    return Path(_outline([*outer, *inner]), Paint(colour))


@remembered
def draw_border(border: Border, theme: Theme) -> list[Path]:
    faction, colour = border.faction, faction_colour(border.faction, theme)
    pattern = _PATTERNS[faction.colour]
    lines = [inset(loop, _LINE_INSET) for loop in border.loops]
    if pattern.points:
        every = [each for line in lines for each in _repeats(pattern, line)]
        # A full pattern would fill the gaps in a hidden faction's line.
        repeats = rounded(shapes.joined(every[::2] if faction.known == "hidden" else every))
    else:
        repeats = _outline([inset(line, _BAND * 0.6) for line in lines])
    return [
        _band(border, theme),
        Path(repeats, Paint(None, colour, pattern.width) if pattern.width else Paint(colour)),
        Path(
            _outline(lines),
            Paint(None, colour, _LINE if theme.tints else _MONO_LINE, _dash(faction)),
        ),
    ]


@remembered
def sketch_border(border: Border, theme: Theme, width: float) -> Path:
    """A bare line, for a map too small for patterns."""
    lines = [inset(loop, width / 2) for loop in border.loops]
    return Path(_outline(lines), Paint(None, faction_colour(border.faction, theme), width))


def _dash(faction: FactionView) -> tuple[float, ...]:
    return _HIDDEN_DASH if faction.known == "hidden" else ()


def _outline(loops: Sequence[Loop]) -> Outline:
    return rounded(shapes.joined(shapes.polygon(*loop) for loop in loops))


def _repeats(pattern: _Pattern, line: Loop) -> Iterator[Outline]:
    for start, end in sides_of(line):
        heading = bearing(start, end)
        cos, sin = math.cos(heading), math.sin(heading)
        # The corners are left clear, or the repeats of two sides would run together in them.
        length = math.dist(start, end)
        count = max(1, round((length - _PITCH) / _PITCH))
        for number in range(count):
            x, y = between(start, end, (number + 1) / (count + 1))
            yield shapes.line(
                *((x + a * cos - b * sin, y + a * sin + b * cos) for a, b in pattern.points)
            )
