"""The grid lines, of squares or of hexes."""

import math
from functools import lru_cache

from sheets.layout import shapes
from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.areas.styles import colour_of
from sheets.layout.chart.geometry import Disc
from sheets.layout.chart.projection import Projection
from sheets.layout.chart.scale import SMALLEST_HEX
from sheets.layout.scene import Colour, Group, Node, Outline, Paint, Path, Symbol
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme, mix
from sheets.space.grid import Grid, HexGrid, Window, shared, widened

_TINT_BLEND = 0.2
_GUTTER = 1.5  # to each side of a line
_SQUARE_IN_A_HEX = 0.78
_SLOT = 2.4  # the room that a motif takes, as a multiple of its radius
_PATCH_SPAN = 90.0  # hexes are drawn in patches of about this size, each stored once


def _paint(theme: Theme, heavy: bool, cell: float, under: Colour | None) -> Paint:
    colour = theme["map.heavy-grid" if heavy else "map.grid"]
    if under:
        colour = mix(colour, under, _TINT_BLEND)
    if theme.tints:
        return Paint(None, colour, 0.45 if heavy else 0.35)
    # Dots divide a cell evenly, so that lines cross at one. They close up against a pattern.
    dots = round(cell / (1.3 if under else 1.6 if heavy else 2.9))
    return Paint(None, colour, 0.65 if under and heavy else 0.42, (0.01, cell / dots - 0.01))


def draw_grid(projection: Projection, theme: Theme) -> list[Node]:
    return _lines(projection, projection.window, *_paints(projection, theme, None))


def draw_grid_over(area: Area, outline: Outline, projection: Projection, theme: Theme) -> Group:
    """The grid inside an area, strong enough to show against its tint or its pattern."""
    paints = _paints(projection, theme, colour_of(area, theme))
    return Group(_lines(projection, _block_under(area, projection), *paints), clip=outline)


def draw_gutters(area: Area, outline: Outline, projection: Projection, theme: Theme) -> Group:
    """Bare paper along the grid's lines, which cuts a pattern into one tile for each cell."""
    bare = Paint(None, theme.paper, 2 * _GUTTER)
    return Group(_lines(projection, _block_under(area, projection), bare, bare), clip=outline)


def within_its_cell(motif: Disc, projection: Projection) -> Disc:
    """Moved to the nearest of as many slots as its cell has room for between the gutters."""
    side = projection.cell - 2 * _GUTTER
    side *= _SQUARE_IN_A_HEX if isinstance(projection.grid, HexGrid) else 1
    slots = max(1, int(side / (_SLOT * motif.radius)))

    def snapped(at: float, middle: float) -> float:
        slot = min(slots - 1, max(0, math.floor(((at - middle) / side + 0.5) * slots)))
        return middle + ((slot + 0.5) / slots - 0.5) * side

    x, y = map(snapped, motif.centre, projection.centre(projection.cell_at(motif.centre)))
    return Disc((x, y), motif.radius)


def _block_under(area: Area, projection: Projection) -> Window:
    first, last = (projection.cell_at(corner) for corner in (area.box[:2], area.box[2:]))
    return shared(widened(Window(*first, *last), 1), projection.window)


def _lines(projection: Projection, block: Window, light: Paint, heavy: Paint) -> list[Node]:
    if isinstance(projection.grid, HexGrid):
        return _hex_lines(projection, block, light)
    lines: dict[bool, list[Outline]] = {False: [], True: []}
    for points, is_heavy in projection.grid.grid_lines(block):
        lines[is_heavy].append(shapes.line(*map(projection.point, points)))
    return [Path(shapes.joined(lines[False]), light), Path(shapes.joined(lines[True]), heavy)]


def _paints(projection: Projection, theme: Theme, under: Colour | None) -> tuple[Paint, Paint]:
    """Light and heavy. Hexes have no heavy lines to count by, so theirs are of middling weight."""
    is_hex = isinstance(projection.grid, HexGrid)
    side = projection.cell / math.sqrt(3) if is_hex else projection.cell
    light, heavy = (_paint(theme, each, side, under) for each in (False, True))
    if is_hex and not theme.tints:  # a short side needs close dots to read as a line
        light = Paint(None, heavy.stroke, 0.25) if under else heavy
    elif is_hex and light.stroke and heavy.stroke:
        share = 1 if projection.cell >= SMALLEST_HEX else 0.25  # large ones are few, and hold words
        light = light._replace(stroke=mix(light.stroke, heavy.stroke, share))
    return light, heavy


def _hex_lines(projection: Projection, block: Window, paint: Paint) -> list[Node]:
    """Hexes out to the frame and past it, for the frame to cut off."""
    side = 2 * max(1, int(_PATCH_SPAN / projection.cell / 2))
    patch = _patch(projection.grid, projection.cell, side, paint)
    block = widened(block, 1)
    first_column = block.left - (block.left + 1) % 2  # a patch begins on an odd column
    return [
        Symbol(*projection.centre((column, row)), patch)
        for column in range(first_column, block.right + 1, side)
        for row in range(block.top, block.bottom + 1, side)
    ]


@lru_cache(maxsize=32)
def _patch(grid: Grid, cell: float, side: int, paint: Paint) -> Shapes:
    x, y = grid.centre((1, 1))
    upper_sides = (
        shapes.line(*(((across - x) * cell, (down - y) * cell) for across, down in points))
        for points, _ in grid.grid_lines(Window(1, 1, side, side))
        if len(points) > 2
    )
    return (Path(shapes.joined(upper_sides), paint),)
