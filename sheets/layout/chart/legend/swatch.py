"""A sample of how a phenomenon is drawn, for a legend."""

import math

from sheets.layout import shapes
from sheets.layout.chart.areas.area import angular_noise, ornament_dice, sample_area
from sheets.layout.chart.areas.outline import area_outline, draw_outline
from sheets.layout.chart.areas.patterns import draw_pattern
from sheets.layout.chart.areas.tints import draw_tints
from sheets.layout.chart.geometry import Disc
from sheets.layout.chart.lines.polylines import Polyline, avoid_obstacles
from sheets.layout.chart.lines.wormholes import (
    MOUTH_RADIUS,
    MouthSymbol,
    Wormhole,
    draw_wormhole,
    openings_of,
)
from sheets.layout.scene import Box, Group, Node, Scene
from sheets.layout.theme import Theme
from sheets.view.types import PhenomenonView

_FULL_SCALE_HEIGHT = 52.0  # a swatch lower than this has a finer pattern than the map
_SMALLEST_SCALE = 0.42
_PLAIN_UP_TO = 20.0  # a swatch no higher than this has a flat tint
_WORMHOLE_SPAN = 38.0  # the least width that shows a wormhole at its size on the map
_MOUTH_ROOM = 2.3 * MOUTH_RADIUS
_LARGEST_MOUTH = 2.0  # times its size on the map


def swatch(phenomenon: PhenomenonView, theme: Theme, width: float, height: float) -> Scene:
    draw = _area if phenomenon.ends is None else _wormhole
    return Scene(width, height, draw(phenomenon, theme, Box(0, 0, width, height)), phenomenon.label)


def _area(phenomenon: PhenomenonView, theme: Theme, box: Box) -> list[Node]:
    scale = min(1, max(_SMALLEST_SCALE, box.height / _FULL_SCALE_HEIGHT))
    inner = box.grown(-box.height * 0.06)
    noise = angular_noise(ornament_dice(phenomenon, "swatch"), 5)
    x, y = box.centre
    boundary = []
    for angle in shapes.angles(max(10, round((box.width + box.height) / 5))):
        # Squarer than an ellipse, to show more of the pattern.
        cos, sin = math.cos(angle), math.sin(angle)
        reach = (abs(cos) ** 3 + abs(sin) ** 3) ** (-1 / 3) * (0.96 + 0.07 * noise(angle))
        boundary.append((x + cos * reach * inner.width / 2, y + sin * reach * inner.height / 2))
    area = sample_area(phenomenon, box, boundary)
    outline = area_outline(area, scale)
    return [
        *draw_tints([area], [outline], theme, levels=4 if box.height > _PLAIN_UP_TO else 0),
        Group(draw_pattern(area, outline, theme, scale=scale), clip=outline),
        draw_outline(area, outline, theme, math.sqrt(scale)),
    ]


def _wormhole(phenomenon: PhenomenonView, theme: Theme, box: Box) -> list[Node]:
    if phenomenon.is_lone_mouth:
        mouth = MouthSymbol(Disc((0, 0), MOUTH_RADIUS), openings_of(phenomenon)[0], "")
        nodes = draw_wormhole(Wormhole(phenomenon, [mouth], Polyline([])), theme)
        return [Group(nodes, *box.centre, min(_LARGEST_MOUTH, box.height / _MOUTH_ROOM))]
    scale = min(1.2, box.width / _WORMHOLE_SPAN)
    width, height = box.width / scale, box.height / scale
    rise = max(0, height / 2 - MOUTH_RADIUS) * 0.6
    line = (MOUTH_RADIUS, height / 2 + rise), (width - MOUTH_RADIUS, height / 2 - rise)
    near, far = (
        MouthSymbol(Disc(centre, MOUTH_RADIUS), opening, "")
        for centre, opening in zip(line, openings_of(phenomenon), strict=True)
    )
    polyline = avoid_obstacles(line, (MOUTH_RADIUS + 1.5, MOUTH_RADIUS + 1.5), [], -rise / 2)
    return [Group(draw_wormhole(Wormhole(phenomenon, (near, far), polyline), theme), scale=scale)]
