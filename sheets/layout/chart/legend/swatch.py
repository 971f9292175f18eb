"""A sample of a phenomenon's look, for a legend."""

import math

from sheets.layout import shapes
from sheets.layout.chart.areas.area import ornament_dice, sample_area, wobble
from sheets.layout.chart.areas.outline import draw_rim, rim_outline
from sheets.layout.chart.areas.patterns import draw_texture
from sheets.layout.chart.areas.tints import draw_tints
from sheets.layout.chart.geometry import Disc
from sheets.layout.chart.lines.polylines import plot_course
from sheets.layout.chart.lines.wormholes import MOUTH, Mouth, Passage, draw_passage, openings_of
from sheets.layout.scene import Box, Group, Node, Scene
from sheets.layout.theme import Theme
from sheets.view.types import PhenomenonView

_FULL_GRAIN_HEIGHT = 52.0  # a swatch lower than this has a finer pattern than the map
_FINEST_GRAIN = 0.42
_PLAIN_UP_TO = 20.0  # a swatch no higher than this has a flat tint
_LINK_SPAN = 38.0  # the least width that shows a link at the size that it has on the map


def swatch(phenomenon: PhenomenonView, theme: Theme, width: float, height: float) -> Scene:
    draw = _area if phenomenon.ends is None else _link
    return Scene(width, height, draw(phenomenon, theme, Box(0, 0, width, height)), phenomenon.label)


def _area(phenomenon: PhenomenonView, theme: Theme, box: Box) -> list[Node]:
    grain = min(1, max(_FINEST_GRAIN, box.height / _FULL_GRAIN_HEIGHT))
    inner = box.grown(-box.height * 0.06)
    swell = wobble(ornament_dice(phenomenon, "swatch"), 5)
    x, y = box.centre
    rim = []
    for angle in shapes.turns(max(10, round((box.width + box.height) / 5))):
        # Squarer than an ellipse, to show more of the pattern.
        cos, sin = math.cos(angle), math.sin(angle)
        reach = (abs(cos) ** 3 + abs(sin) ** 3) ** (-1 / 3) * (0.96 + 0.07 * swell(angle))
        rim.append((x + cos * reach * inner.width / 2, y + sin * reach * inner.height / 2))
    area = sample_area(phenomenon, box, rim)
    outline = rim_outline(area, grain)
    return [
        *draw_tints([area], [outline], theme, levels=4 if box.height > _PLAIN_UP_TO else 0),
        Group(draw_texture(area, outline, theme, grain=grain), clip=outline),
        draw_rim(area, outline, theme, math.sqrt(grain)),
    ]


def _link(phenomenon: PhenomenonView, theme: Theme, box: Box) -> list[Node]:
    scale = min(1.2, box.width / _LINK_SPAN)
    width, height = box.width / scale, box.height / scale
    rise = max(0, height / 2 - MOUTH) * 0.6
    line = (MOUTH, height / 2 + rise), (width - MOUTH, height / 2 - rise)
    near, far = (
        Mouth(Disc(centre, MOUTH), opening, "")
        for centre, opening in zip(line, openings_of(phenomenon), strict=True)
    )
    course = plot_course(line, (MOUTH + 1.5, MOUTH + 1.5), [], -rise / 2)
    return [Group(draw_passage(Passage(phenomenon, (near, far), course), theme), scale=scale)]
