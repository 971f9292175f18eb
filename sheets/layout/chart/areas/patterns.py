"""An area's pattern: its hatching, and its motifs wherever nothing is in their way."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache

from sheets.layout import shapes
from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.areas.hatching import Hatching
from sheets.layout.chart.areas.motifs import VARIANTS, Motif
from sheets.layout.chart.areas.styles import Scatter, colour_of, lightened, loudness, style_of
from sheets.layout.chart.geometry import Disc, rounded
from sheets.layout.scene import Colour, Group, Node, Outline, Paint, Path, Symbol
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.space.segments import bearing
from sheets.support.dice import Dice
from sheets.support.memory import remembered

_DICE = Dice("texture")
_NOISE = [_DICE.between(-1, 1) for _ in range(251)]
_ROW_SPACING = math.sqrt(3) / 2
_BLACK_SPREAD = 1.25
_USUAL_SPAN = 420.0  # an area wider than this gets a coarser pattern, so its cost is bounded


def draw_pattern(
    area: Area,
    outline: Outline,
    theme: Theme,
    scale: float = 1.0,
    move: Callable[[Disc], Disc] | None = None,
    is_blocked: Callable[[Disc], bool] = lambda _: False,
) -> list[Node]:
    """With a `scale` under 1 the pattern is finer."""
    style, colour = style_of(area.phenomenon.symbol), colour_of(area, theme)
    spread = scale * max(1, area.box.width / _USUAL_SPAN, area.box.height / _USUAL_SPAN)
    if not theme.tints and scale >= 1:  # black can't be made paler, so it is spread thinner
        spread *= _BLACK_SPREAD / math.sqrt(loudness(area))
    nodes: list[Node] = []
    if style.hatch:
        pitch = style.hatch.pitch * spread
        paint = Paint(
            None, lightened(colour, 0.42 * loudness(area), theme), 0.45 if theme.tints else 0.25
        )
        lines = Path(_hatched(area, style.hatch.lines, pitch), paint)
        nodes.append(Group([lines], clip=outline))
    if style.scatter:
        size = round(style.scatter.size * math.sqrt(scale) * (1 if theme.tints else 0.85), 2)
        ink = lightened(colour, 0.62 * loudness(area), theme)
        lattice = _positions(area, style.scatter, style.scatter.pitch * spread)
        variants = {Disc(point, size): variant for point, variant in lattice}
        if move:
            variants = {move(motif): variant for motif, variant in variants.items()}
        nodes += [
            Symbol(*motif.centre, _motif_shapes(style.scatter.motif, ink, size, variant))
            for motif, variant in variants.items()
            if area.holds(motif.centre, size * 1.1) and not is_blocked(motif)
        ]
    return nodes


@remembered
def _hatched(area: Area, hatching: Hatching, pitch: float) -> Outline:
    return rounded(shapes.joined(hatching(area, pitch)))


@lru_cache(maxsize=1024)
def _motif_shapes(motif: Motif, colour: Colour, size: float, variant: int) -> Shapes:
    return motif(colour, size, variant)


def _positions(area: Area, scatter: Scatter, pitch: float) -> Iterator[tuple[Point, int]]:
    """A jittered lattice about the centre, so that an area is the same on every page."""
    (middle_x, middle_y), (left, top, right, bottom) = area.centre, area.box
    row_pitch, jitter = pitch * _ROW_SPACING, pitch * scatter.jitter
    columns = range(int((left - middle_x) // pitch), int((right - middle_x) // pitch) + 2)
    rows = range(int((top - middle_y) // row_pitch), int((bottom - middle_y) // row_pitch) + 2)
    for row in rows:
        for column in columns:
            index = (column * 37 + row * 101 + column * row * 7) % len(_NOISE)
            x = middle_x + (column - row % 2 / 2) * pitch + jitter * _NOISE[index]
            y = middle_y + row * row_pitch + jitter * _NOISE[index - 1]
            if left <= x <= right and top <= y <= bottom:
                turn = _NOISE[index - 2]
                if scatter.faces_out:
                    turn = bearing(area.centre, (x, y)) / math.tau
                yield (round(x, 1), round(y, 1)), round(turn * VARIANTS) % VARIANTS
