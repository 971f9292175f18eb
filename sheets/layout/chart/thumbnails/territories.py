"""Territories on a miniature: tinted or hatched, with straight edges that no cloud has."""

import math
from collections.abc import Sequence
from typing import get_args

from sheets.layout import shapes
from sheets.layout.chart.factions.borders import Border, Realm, border_of
from sheets.layout.chart.geometry import bounding
from sheets.layout.chart.projection import Projection
from sheets.layout.chart.thumbnails.signs import hazard_paint
from sheets.layout.emblems import faction_colour
from sheets.layout.scene import Group, Node, Outline, Paint, Path
from sheets.layout.theme import Theme
from sheets.model.setting import FactionColour
from sheets.space.index import BoxIndex
from sheets.space.loops import Loop, sides_of
from sheets.space.segments import bearing, between

_WASH, _BAND = 0.1, 0.3  # the strengths of tints
_HATCH_ANGLES = (-65, 65, 20, -20, -75, 75, 10, -10)  # one for each colour, and along no edge
_HATCH_PITCH = 1.7
_BUCKET = 24.0  # points


def bevelled_border(realm: Realm, projection: Projection) -> Border:
    """With its corners cut off, which turns a staircase of cells into one straight line."""
    faction, loops = border_of(realm, projection)
    return Border(faction, [_bevelled(loop, projection.cell / 2) for loop in loops])


def _bevelled(loop: Loop, cut: float) -> Loop:
    points: Loop = []
    for start, end in sides_of(loop):
        share = cut / math.dist(start, end)
        shares = (share, 1 - share) if share < 0.49 else (0.5,)
        points += [between(start, end, each) for each in shares]
    headings = [round(bearing(*side), 3) for side in sides_of(points)]
    return [point for n, point in enumerate(points) if headings[n] != headings[n - 1]]


def draw_washes(borders: Sequence[Border], hazards: Sequence[Loop], theme: Theme) -> list[Node]:
    """They are opaque, so the hazards that reach each are painted again on it."""
    index: BoxIndex[Loop] = BoxIndex(_BUCKET)
    for hazard in hazards:
        index.add(bounding(hazard).grown(1), hazard)
    nodes: list[Node] = []
    for border in borders:
        wash, outline = theme.tint(faction_colour(border.faction, theme), _WASH), border.outline
        nodes.append(Path(outline, Paint(wash)))
        if near := index.touching(border.box):
            nodes.append(Group([Path(clouds_of(near), hazard_paint(theme, wash))], clip=outline))
    return nodes


def clouds_of(hazards: Sequence[Loop]) -> Outline:
    return shapes.joined(shapes.curve(hazard, closed=True) for hazard in hazards)


def draw_edge(border: Border, theme: Theme, weight: float) -> Group:
    """It lies inside its own territory, so that two neighbours both show."""
    colour, outline = faction_colour(border.faction, theme), border.outline
    if theme.tints:
        band = [Path(outline, Paint(None, theme.tint(colour, _BAND), 6 * weight))]
    else:
        band = [
            _hatching(border, theme),
            Path(border.inset(5 * weight).outline, Paint(theme.paper)),
        ]
    line = Path(outline, Paint(None, colour, 2.4 * weight))
    gap = Path(outline, Paint(None, theme.paper, 0.6 * weight))
    return Group([*band, line, gap], clip=outline)


def _hatching(border: Border, theme: Theme) -> Path:
    angle = math.radians(_HATCH_ANGLES[get_args(FactionColour).index(border.faction.colour)])
    box = border.box
    reach = math.hypot(box.width, box.height) / 2
    steps = range(-int(reach / _HATCH_PITCH), int(reach / _HATCH_PITCH) + 1)
    middles = (shapes.polar(box.centre, n * _HATCH_PITCH, angle + math.pi / 2) for n in steps)
    lines = (
        shapes.line(shapes.polar(at, -reach, angle), shapes.polar(at, reach, angle))
        for at in middles
    )
    return Path(shapes.joined(lines), Paint(None, theme.ink, 0.3))
