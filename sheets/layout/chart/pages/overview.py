"""The key to an atlas: the whole map small, under the numbered pages that it is cut into."""

import math
from collections.abc import Collection
from dataclasses import replace

from sheets.layout import shapes
from sheets.layout.chart.chart import Chart
from sheets.layout.chart.drawing import draw_labels, knockout
from sheets.layout.chart.geometry import corners
from sheets.layout.chart.layers import Without
from sheets.layout.chart.lines.frame import draw_axes, draw_frame
from sheets.layout.chart.markers import is_port_marker
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.pages.overview_names import overview_names
from sheets.layout.chart.pages.overview_pictures import Reduction, Sketch
from sheets.layout.chart.pages.tiles import Tile
from sheets.layout.chart.party.ship import draw_ship, place_ship
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box, Group, Link, Node, Paint, Path, Text
from sheets.layout.theme import Theme
from sheets.space.loops import sides_of
from sheets.support.words import shortened

_LARGE_TILE = 46.0  # from this size up, a tile gives its page in the book as well as its number
_PAGE_WIDTH = 19.0
_LETTER_WIDTH = 4.0
_TAG_STEP = 6.0
_STRAY = 0.3  # how far along its tile's side a tag may move
_SMALLEST_ZOOM = 0.3  # smaller than this, the map's own symbols would be smudges
_UNLABELLED_ZOOM = 1.3  # without their labels, stars can be drawn this much closer
_LARGEST_ZOOM = 0.7
_PLAIN_HEX = 26.0
_FINEST_GRID = 6.0
_SHIP_RADIUS = 6.5


def draw_overview(full_chart: Chart, tiles: Collection[Tile], projection: Projection) -> list[Node]:
    """With no tiles it is the only map, and has its grid if that is coarse enough to count."""
    theme, frame = full_chart.theme, projection.frame
    zoom = min(_LARGEST_ZOOM, projection.cell / full_chart.cell * _UNLABELLED_ZOOM)
    if full_chart.contents.has_profiles:  # its symbols are sized by the hex, so needn't shrink
        zoom = min(_LARGEST_ZOOM, projection.cell / _PLAIN_HEX)
    without: Without = (*full_chart.without, "names")
    if tiles or projection.cell < _FINEST_GRID:
        without = (*without, "grid")
    small = replace(full_chart, cell=projection.cell, zoom=zoom, without=without)
    picture = Reduction(small) if zoom >= _SMALLEST_ZOOM else Sketch(small, projection)

    obstacles = Obstacles(frame)
    picture.add_to(obstacles)
    boxes = {tile: _box(tile, projection) for tile in tiles}
    tags = [node for tile, box in boxes.items() for node in _tag(tile, box, obstacles, theme)]
    for box in boxes.values():
        obstacles.add_line(sides_of(corners(box)))
    ship: list[Node] = []
    if party := full_chart.contents.party:
        placed = place_ship(picture.stop_at(party.at), obstacles, _SHIP_RADIUS)
        obstacles.add_symbol(placed.discs)
        obstacles.reserve(placed.head.box, placed)  # a port's name may hide a mere symbol
        ship = draw_ship(placed, theme)
    names = {}
    if "names" not in full_chart.without:
        names = overview_names(full_chart, picture, projection, obstacles)
    taken = [name.box for name in names.values()]
    edges = shapes.joined(map(shapes.rectangle, boxes.values()))
    cuts = Path(edges, Paint(None, theme["page.muted"], 0.4))
    return [
        *(Link(box, tile.anchor, tile.title) for tile, box in boxes.items()),
        *picture.draw(taken),
        *([Group([cuts], clip=knockout(frame, taken))] if tiles else []),
        *draw_labels(names),
        draw_frame(projection, theme),
        *(() if "coordinates" in full_chart.without else draw_axes(projection, theme)),
        *tags,
        *ship,
    ]


def _box(tile: Tile, projection: Projection) -> Box:
    """Blocks of hexes interlock, so each border is drawn half-way through the join."""
    own, window = tile.own, projection.window
    left, top, right, bottom = projection.box(own)
    one_cell = projection.box(own._replace(right=own.left, bottom=own.top))
    across = (one_cell.width - projection.cell * projection.grid.column_pitch) / 2
    down = (one_cell.height - projection.cell) / 2
    return Box(
        left + across * (own.left != window.left),
        top + down * (own.top != window.top),
        right - across * (own.right != window.right),
        bottom - down * (own.bottom != window.bottom),
    )


def _tag(tile: Tile, box: Box, obstacles: Obstacles, theme: Theme) -> list[Node]:
    """A number at the top of the tile. Where tiles are tiny, only some numbers fit."""
    is_large = min(box.width, box.height) >= _LARGE_TILE
    number = theme.lettering("bold", 9 if is_large and not tile.letter else 6, "page.paper")
    height = number.size + 2.4  # a subsector's is low enough to fit between two rows of worlds
    mark, bold = tile.letter or str(tile.number), theme.lettering("bold", 6.6)
    width = max(theme.fonts.width(mark, number) + 4, height * is_large)
    letters = int((box.width - width - _PAGE_WIDTH) / _LETTER_WIDTH)
    name = shortened(tile.name, letters) if is_large and letters > 3 else ""
    name_width = theme.fonts.width(name, bold) + 3 if name else 0
    whole = _free_of_stars(box, width + name_width + _PAGE_WIDTH * is_large, height, obstacles)
    if obstacles.has_a_label(whole):
        return []
    obstacles.reserve(whole, tile)
    tag = whole._replace(right=whole.left + width)
    baseline = tag.bottom - 1.2 - number.size * 0.15
    grey = theme["page.muted"]
    nodes: list[Node] = [
        Path(shapes.rectangle(whole), Paint(theme.paper, grey, 0.6)),
        Path(shapes.rectangle(tag), Paint(grey)),
        Text(tag.centre[0], baseline, mark, number, "centre"),
    ]
    if is_large:
        page = theme.lettering("label", 6, "page.muted")
        middle = tag.right + name_width + _PAGE_WIDTH / 2
        nodes += [Text(tag.right + 3, baseline, name, bold)] if name else []
        nodes.append(
            Text(
                middle, baseline - (number.size - page.size) / 3, "p. ", page, "centre", tile.anchor
            )
        )
    return nodes


def _free_of_stars(box: Box, width: float, height: float, obstacles: Obstacles) -> Box:
    """The place nearest a tile's corner, along its top or left, that hides the least."""
    left = min(box.left, obstacles.frame.right - width)
    top = min(box.top, obstacles.frame.bottom - height)
    across, down = (int(side * _STRAY / _TAG_STEP) for side in (box.width, box.height))
    across = min(across, int((box.right - left - width) / _TAG_STEP) + 1)
    places = [(left + n * _TAG_STEP, top) for n in range(max(1, across))]
    places += [(left, top + n * _TAG_STEP) for n in range(down)]
    places.sort(key=lambda place: math.dist(place, (left, top)))

    def hidden(tag: Box) -> tuple[int, int]:
        owners = [owner for _, owner in obstacles.symbols_near(tag, 0.5)]
        return sum(map(is_port_marker, owners)), len(owners)

    return min((Box(x, y, x + width, y + height) for x, y in places), key=hidden)
