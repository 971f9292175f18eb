"""The frame around a chart, and the numbers of its columns and rows."""

from sheets.layout import shapes
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Node, Paint, Path, Text
from sheets.layout.theme import Theme
from sheets.space.grid import Grid

AXIS_HEIGHT = 9.0
_NUMBER_PITCH = 9.5  # the least room between the numbers of rows


def axis_width(grid: Grid) -> float:
    return 4.5 + 3.2 * len(grid.axis_label(1))


def draw_frame(projection: Projection, theme: Theme) -> Path:
    return Path(shapes.rectangle(projection.frame), Paint(None, theme.ink, 0.9))


def draw_axes(projection: Projection, theme: Theme) -> list[Node]:
    """Numbers on all four sides, or as many of them as there is room for."""
    grid, window, frame = projection.grid, projection.window, projection.frame
    plain = theme.lettering("label", 6, "page.muted")
    strong = plain._replace(colour=theme.ink)
    widest = theme.fonts.width("0" * len(grid.axis_label(1)), plain) + 2
    nodes: list[Node] = []
    for column in _numbers_that_fit(window.columns, projection.cell * grid.column_pitch, widest):
        x, label = projection.centre((column, 1))[0], grid.axis_label(column)
        lettering = plain if column % 5 else strong
        nodes += [Text(x, y, label, lettering, "centre") for y in (-3, frame.bottom + 7.2)]
    for row in _numbers_that_fit(window.rows, projection.cell, _NUMBER_PITCH):
        label, lettering = grid.axis_label(row), plain if row % 5 else strong
        # On hexes, each number stands level with the hex next to it.
        left, right = (projection.centre((c, row))[1] + 2.1 for c in (window.left, window.right))
        nodes.append(Text(-3, left, label, lettering, "right"))
        nodes.append(Text(frame.right + 3, right, label, lettering))
    return nodes


def _numbers_that_fit(numbers: range, pitch: float, needed: float) -> list[int]:
    step = next((each for each in (1, 2, 5, 10, 20, 50, 100) if each * pitch >= needed), 200)
    return [number for number in numbers if number % step == 0]
