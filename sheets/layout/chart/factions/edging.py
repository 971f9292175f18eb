"""Drawing a border: a line, and inside it a band with a pattern that goes with its colour."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.areas.tints import Wash
from sheets.layout.chart.factions.borders import Border
from sheets.layout.chart.geometry import rounded
from sheets.layout.emblems import faction_colour
from sheets.layout.scene import Outline, Paint, Path
from sheets.layout.theme import Theme
from sheets.model.setting import FactionColour
from sheets.space.grid import Point
from sheets.space.segments import bearing, between
from sheets.support.memory import remembered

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
    colour = theme.tint(faction_colour(border.faction, theme), _WASH_TINT)
    return Wash(rounded(border.inset(_LINE_INSET).outline), border.box, colour)


@remembered
def draw_border(border: Border, theme: Theme) -> list[Path]:
    """Without tints the band is blank, which keeps the pattern clear of the grid and of areas."""
    colour, pattern = faction_colour(border.faction, theme), _PATTERNS[border.faction.colour]
    is_hidden = border.faction.known == "hidden"
    line = border.inset(_LINE_INSET)
    outline = rounded(line.outline)
    holes = (shapes.polygon(*reversed(loop)) for loop in border.inset(_LINE_INSET + _BAND).loops)
    if pattern.points:
        every = list(_repeats(pattern, line))
        # A full pattern would fill the gaps in a hidden faction's line.
        repeats = shapes.joined(every[::2] if is_hidden else every)
    else:
        repeats = line.inset(_BAND * 0.6).outline
    weight, dash = _LINE if theme.tints else _MONO_LINE, _HIDDEN_DASH if is_hidden else ()
    return [
        Path(outline + rounded(shapes.joined(holes)), Paint(theme.tint(colour, _BAND_TINT))),
        Path(
            rounded(repeats), Paint(None, colour, pattern.width) if pattern.width else Paint(colour)
        ),
        Path(outline, Paint(None, colour, weight, dash)),
    ]


@remembered
def sketch_border(border: Border, theme: Theme, width: float) -> Path:
    """A bare line, for a map too small for patterns."""
    outline = rounded(border.inset(width / 2).outline)
    return Path(outline, Paint(None, faction_colour(border.faction, theme), width))


def _repeats(pattern: _Pattern, line: Border) -> Iterator[Outline]:
    for start, end in line.sides:
        heading = bearing(start, end)
        cos, sin = math.cos(heading), math.sin(heading)
        turned = [(a * cos - b * sin, a * sin + b * cos) for a, b in pattern.points]
        # The corners are left clear, or the repeats of two sides would run together in them.
        length = math.dist(start, end)
        count = max(1, round((length - _PITCH) / _PITCH))
        for number in range(count):
            x, y = between(start, end, (number + 1) / (count + 1))
            yield shapes.line(*[(x + across, y + down) for across, down in turned])
