"""The margins of an atlas page: where the overlap begins, and which page continues each edge."""

import math

from sheets.layout import shapes
from sheets.layout.chart.chart import Chart
from sheets.layout.chart.geometry import box_around
from sheets.layout.chart.lines.frame import AXIS_HEIGHT, axis_width
from sheets.layout.chart.pages.tiles import Tile, Tiling
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box, Link, Node, Paint, Path, Text
from sheets.layout.theme import Theme
from sheets.space.grid import Point

GUTTER = (16.0, 10.0)  # at each side, and at the top and bottom
_ARROW = 3.0
_BAND = 2.0
_WIDTH_FOR_A_NOTE = 130.0


def draw_margins(chart: Chart, tiles: Tiling, place: tuple[int, int]) -> list[Node]:
    theme, tile = chart.theme, tiles[place]
    projection = Projection(chart.view.grid, tile.shown, chart.cell)
    frame = projection.frame
    middle_x, middle_y = frame.centre
    reach_x = frame.width / 2 + axis_width(chart.view.grid) + GUTTER[0] / 2
    reach_y = frame.height / 2 + AXIS_HEIGHT + GUTTER[1] / 2
    nodes: list[Node] = [_overlap_marks(frame, projection.box(tile.own), tile, theme)]
    for across, down in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        if neighbour := tiles.get((place[0] + across, place[1] + down)):
            centre = middle_x + across * reach_x, middle_y + down * reach_y
            draw = _at_the_side if across else _at_the_end
            nodes += draw(neighbour, centre, math.atan2(down, across), theme)
    y = middle_y + reach_y
    if frame.width >= _WIDTH_FOR_A_NOTE:
        nodes.append(Path(shapes.line((1, y), (9, y)), Paint(None, theme["page.accent"], _BAND)))
        nodes.append(Text(13, y + 2.1, "overlap", theme.lettering("label", 6, "page.muted")))
    return nodes


def _overlap_marks(frame: Box, own: Box, tile: Tile, theme: Theme) -> Path:
    """The frame is thickened along the cells that the next page shows too."""
    bars = []
    for x in (frame.left, frame.right):
        bars += [((x, frame.top), (x, own.top))] * (tile.own.top != tile.shown.top)
        bars += [((x, own.bottom), (x, frame.bottom))] * (tile.own.bottom != tile.shown.bottom)
    for y in (frame.top, frame.bottom):
        bars += [((frame.left, y), (own.left, y))] * (tile.own.left != tile.shown.left)
        bars += [((own.right, y), (frame.right, y))] * (tile.own.right != tile.shown.right)
    outline = shapes.joined(shapes.line(*bar) for bar in bars)
    return Path(outline, Paint(None, theme["page.accent"], _BAND))


def _arrow(centre: Point, heading: float, theme: Theme) -> Path:
    points = (shapes.polar(centre, _ARROW, angle) for angle in shapes.angles(3, heading))
    return Path(shapes.polygon(*points), Paint(theme["page.accent"]))


def _at_the_end(tile: Tile, centre: Point, heading: float, theme: Theme) -> list[Node]:
    x, y = centre
    name, lettering = f"ATLAS {tile.number}", theme.lettering("label", 7, "page.accent", 0.5)
    width = theme.fonts.width(name, lettering)
    page = theme.lettering("label", 6, "page.muted")
    return [
        _arrow((x - width / 2 - 7, y - math.sin(heading) * 0.7), heading, theme),
        Text(x, y + 2.4, name, lettering, "centre"),
        Text(x + width / 2 + 4, y + 2.4, "p. ", page, page_of=tile.anchor),
        Link(box_around(centre, width + 40, GUTTER[1]), tile.anchor, tile.title),
    ]


def _at_the_side(tile: Tile, centre: Point, heading: float, theme: Theme) -> list[Node]:
    x, y = centre
    lettering = theme.lettering("label", 6, "page.accent")
    return [
        _arrow((x - math.cos(heading) * 0.7, y - 14), heading, theme),
        Text(x, y - 3, "ATLAS", lettering, "centre"),
        Text(x, y + 5, str(tile.number), lettering._replace(size=8), "centre"),
        Text(x, y + 13, "p. ", theme.lettering("label", 6, "page.muted"), "centre", tile.anchor),
        Link(box_around(centre, GUTTER[0], 36), tile.anchor, tile.title),
    ]
