"""An area's pattern: its line work, and its motifs wherever there is room for them."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache

from sheets.layout import shapes
from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.areas.motifs import VARIANTS, Motif
from sheets.layout.chart.areas.styles import Strewn, colour_of, look_of
from sheets.layout.chart.geometry import Disc, bearing, rounded
from sheets.layout.scene import Colour, Group, Node, Outline, Paint, Path, Symbol
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.support.dice import Dice

_DICE = Dice("texture")
_LUCK = [_DICE.between(-1, 1) for _ in range(251)]
_ROW_SPACING = math.sqrt(3) / 2
_USUAL_SPAN = 420.0  # an area wider than this gets a coarser pattern, so its cost is bounded


def draw_texture(
    area: Area,
    outline: Outline,
    theme: Theme,
    has_room: Callable[[Disc], bool] = lambda _: True,
    grain: float = 1.0,
) -> list[Node]:
    """With a `grain` under 1 the pattern is finer, for a swatch."""
    look, colour = look_of(area.phenomenon.symbol), colour_of(area, theme)
    spread = grain * max(1, area.box.width / _USUAL_SPAN, area.box.height / _USUAL_SPAN)
    nodes: list[Node] = []
    if look.ruled:
        # Black lines need more air than tinted ones, or names drown in them.
        pitch = look.ruled.pitch * spread * (1 if theme.tints else 1.25)
        pen = Paint(None, _thinned(colour, 0.42, theme), 0.45 if theme.tints else 0.25)
        lines = Path(rounded(shapes.joined(look.ruled.strokes(area, pitch))), pen)
        nodes.append(Group([lines], clip=outline))
    if look.strewn:
        size = round(look.strewn.size * math.sqrt(grain) * (1 if theme.tints else 0.85), 2)
        ink = _thinned(colour, 0.62, theme)
        for point, variant in _sites(area, look.strewn, look.strewn.pitch * spread):
            if area.depth(point) > size * 1.1 and has_room(Disc(point, size)):
                nodes.append(Symbol(*point, _figure(look.strewn.motif, ink, size, variant)))
    return nodes


def _thinned(colour: Colour, strength: float, theme: Theme) -> Colour:
    return theme.tint(colour, strength) if theme.tints else colour


@lru_cache(maxsize=1024)
def _figure(motif: Motif, colour: Colour, size: float, variant: int) -> Shapes:
    return motif(colour, size, variant)


def _sites(area: Area, strewn: Strewn, pitch: float) -> Iterator[tuple[Point, int]]:
    """A shaken lattice about the centre, so that every page strews an area alike."""
    (middle_x, middle_y), box = area.centre, area.box
    row_pitch, shake = pitch * _ROW_SPACING, pitch * strewn.jitter
    columns = range(int((box.left - middle_x) // pitch), int((box.right - middle_x) // pitch) + 2)
    rows = range(
        int((box.top - middle_y) // row_pitch), int((box.bottom - middle_y) // row_pitch) + 2
    )
    for row in rows:
        for column in columns:
            luck = (column * 37 + row * 101 + column * row * 7) % len(_LUCK)
            x = middle_x + (column - row % 2 / 2) * pitch + shake * _LUCK[luck]
            y = middle_y + row * row_pitch + shake * _LUCK[luck - 1]
            turn = bearing(area.centre, (x, y)) / math.tau if strewn.faces_out else _LUCK[luck - 2]
            if box.holds((x, y)):
                yield (round(x, 1), round(y, 1)), round(turn * VARIANTS) % VARIANTS
