"""The grid lines, of squares or of hexes."""

import math
from functools import lru_cache

from sheets.layout import shapes
from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.areas.styles import colour_of
from sheets.layout.chart.projection import Projection, shared, widened
from sheets.layout.scene import Colour, Group, Node, Outline, Paint, Path, Symbol
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme, mix
from sheets.space.grid import Grid, HexGrid, Window

_TINT_BLEND = 0.2
_PATCH_SPAN = 90.0  # hexes are drawn in patches of about this size, each stored once


def _paint(theme: Theme, heavy: bool, cell: float, under: Colour | None) -> Paint:
    colour = theme["map.heavy-grid" if heavy else "map.grid"]
    if under:
        colour = mix(colour, under, _TINT_BLEND)
    if theme.tints:
        return Paint(None, colour, 0.45 if heavy else 0.35)
    # The dots divide a cell evenly, so that lines cross at a dot.
    dots = round(cell / (1.6 if heavy else 2.9))
    return Paint(None, colour, 0.42, (0.01, cell / dots - 0.01))


def draw_grid(projection: Projection, theme: Theme) -> list[Node]:
    return _lines(projection, projection.window, theme, None)


def draw_grid_over(area: Area, outline: Outline, projection: Projection, theme: Theme) -> Group:
    """The grid inside an area, in a deeper colour that shows against its tint."""
    first, last = (projection.cell_at(corner) for corner in (area.box[:2], area.box[2:]))
    block = shared(widened(Window(*first, *last), 1), projection.window)
    return Group(_lines(projection, block, theme, colour_of(area, theme)), clip=outline)


def _lines(projection: Projection, block: Window, theme: Theme, under: Colour | None) -> list[Node]:
    if isinstance(projection.grid, HexGrid):
        return _hex_lines(projection, block, _hex_paint(theme, projection.cell, under))
    lines: dict[bool, list[Outline]] = {False: [], True: []}
    for points, heavy in projection.grid.grid_lines(block):
        lines[heavy].append(shapes.line(*map(projection.point, points)))
    return [
        Path(shapes.joined(outlines), _paint(theme, heavy, projection.cell, under))
        for heavy, outlines in lines.items()
    ]


def _hex_paint(theme: Theme, cell: float, under: Colour | None) -> Paint:
    """Hexes have no heavy lines to count by, so all of theirs are of a middling weight."""
    light, heavy = (_paint(theme, each, cell / math.sqrt(3), under) for each in (False, True))
    if not (theme.tints and light.stroke and heavy.stroke):
        return light
    return light._replace(stroke=mix(light.stroke, heavy.stroke, 0.25))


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
