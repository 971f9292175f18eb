"""The key to an atlas: the whole map small, under the numbered pages that it is cut into."""

import math
from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from sheets.layout import shapes
from sheets.layout.chart.chart import Chart
from sheets.layout.chart.drawing import draw_chart, draw_labels
from sheets.layout.chart.geometry import corners
from sheets.layout.chart.labels.captions import caption, name_lettering, name_lines
from sheets.layout.chart.labels.label import Label
from sheets.layout.chart.labels.placement import Labeller
from sheets.layout.chart.layers import Without
from sheets.layout.chart.lines.frame import draw_axes, draw_frame
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.pages.tiles import Tile
from sheets.layout.chart.plan import Plan
from sheets.layout.chart.projection import Projection
from sheets.layout.chart.thumbnails.sketch import (
    sketch_borders,
    sketch_phenomena,
    sketch_routes,
    sketch_stars,
)
from sheets.layout.scene import Box, Group, Link, Node, Paint, Path, Text
from sheets.layout.theme import Theme

_LARGE_TILE = 46.0  # from this size up, a tile gives its page in the book as well as its number
_PAGE_WIDTH = 19.0
_TAG_STEP = 6.0
_SMALLEST_ZOOM = 0.3  # smaller than this, the map's own symbols would be smudges
_UNLABELLED_ZOOM = 1.3  # without their labels, stars can be drawn this much closer
_LARGEST_ZOOM = 0.7
_ALL_NAMED_UP_TO = 120


def draw_overview(full_chart: Chart, tiles: Collection[Tile], projection: Projection) -> list[Node]:
    theme, frame = full_chart.theme, projection.frame
    boxes = {tile: _box(tile, projection) for tile in tiles}
    zoom = min(_LARGEST_ZOOM, projection.cell / full_chart.cell * _UNLABELLED_ZOOM)
    without: Without = (*full_chart.without, "names")
    small = replace(full_chart, cell=projection.cell, zoom=zoom, without=without)
    in_full = zoom >= _SMALLEST_ZOOM
    obstacles = _scaled_obstacles(small.plan, zoom, frame) if in_full else Obstacles(frame)
    tags = [node for tile, box in boxes.items() for node in _tag(tile, box, obstacles, theme)]
    for box in boxes.values():
        obstacles.add_line(pairwise([*corners(box), box[:2]]))
    named = "names" not in full_chart.without
    picture = _miniature(small, obstacles, named) if in_full else _sketch(full_chart, projection)
    borders = shapes.joined(map(shapes.rectangle, boxes.values()))
    return [
        *(Link(box, tile.anchor, f"Atlas page {tile.number}") for tile, box in boxes.items()),
        *picture,
        Path(borders, Paint(None, theme["page.accent"], 0.6)),
        draw_frame(projection, theme),
        *(() if "coordinates" in full_chart.without else draw_axes(projection, theme)),
        *tags,
    ]


def _scaled_obstacles(plan: Plan, zoom: float, frame: Box) -> Obstacles:
    """Lettering can't shrink with the map, so it is placed against a shrunken copy of it."""
    obstacles = Obstacles(frame)
    for marker in plan.markers.values():
        obstacles.add_symbol((disc.scaled(zoom) for disc in marker.footprint), marker)
    for wormhole in plan.wormholes:
        obstacles.add_symbol((mouth.disc.scaled(zoom) for mouth in wormhole.mouths), wormhole)
    polylines = [line.polyline for line in plan.route_lines]
    polylines += [wormhole.polyline for wormhole in plan.wormholes]
    for polyline in polylines:
        for (x0, y0), (x1, y1) in polyline.segments:
            obstacles.add_line([((x0 * zoom, y0 * zoom), (x1 * zoom, y1 * zoom))])
    return obstacles


def _miniature(small: Chart, obstacles: Obstacles, named: bool) -> list[Node]:
    """The map itself, with as many labels as fit: those of settled systems first."""
    theme, zoom, plan = small.theme, small.zoom, small.plan
    labels = []
    for system, marker in sorted(plan.markers.items(), key=lambda pair: not pair[0].settled):
        name = system.name.upper() if system.settled else system.name
        lettering = name_lettering(theme, system.settled, system.known)._replace(size=6)
        captions = [caption(*lines) for lines in name_lines(theme, name, system.known, lettering)]
        discs = [disc.scaled(zoom) for disc in marker.footprint]
        if named and (system.settled or len(plan.markers) <= _ALL_NAMED_UP_TO):
            labels.append(Label(system, marker, discs, captions, optional=True))
    labeller = Labeller(obstacles, [])
    labeller.label_symbols(labels)
    for label, candidate in labeller.placed.items():
        plan.obstacles.reserve(Box(*(edge / zoom for edge in candidate.box)), label)
    layers = draw_chart(plan, theme, with_grid=False)
    return [Group(layers, scale=zoom), *draw_labels(labeller.placed)]


def _sketch(full_chart: Chart, projection: Projection) -> list[Node]:
    contents, theme, frame = full_chart.contents, full_chart.theme, projection.frame
    spacing = math.sqrt(frame.width * frame.height / max(1, len(contents.systems)))
    radius = min(1.2, max(0.45, spacing / 10))
    picture = [
        *sketch_phenomena(contents, projection, theme),
        *sketch_borders(contents, projection, theme, radius * 0.8),
        sketch_routes(contents, projection, Paint(None, theme["map.route"], radius / 2.4)),
        *sketch_stars(contents, projection, theme, radius),
    ]
    return [Group(picture, clip=shapes.rectangle(frame))]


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
    number = theme.lettering("bold", 9 if is_large else 6, "page.paper")
    height = number.size + 2.4
    width = max(theme.fonts.width(str(tile.number), number) + 4, height * is_large)
    full_chart = _free_of_stars(box, width + _PAGE_WIDTH * is_large, height, obstacles)
    if obstacles.reserved_in(full_chart):
        return []
    obstacles.reserve(full_chart, tile)
    tag = full_chart._replace(right=full_chart.left + width)
    baseline = tag.bottom - 1.2 - number.size * 0.15
    accent = theme["page.accent"]
    nodes: list[Node] = [
        Path(shapes.rectangle(full_chart), Paint(theme.paper, accent, 0.6)),
        Path(shapes.rectangle(tag), Paint(accent)),
        Text(tag.centre[0], baseline, str(tile.number), number, "centre"),
    ]
    if is_large:
        page = theme.lettering("label", 6, "page.accent")
        middle = tag.right + _PAGE_WIDTH / 2
        nodes.append(Text(middle, baseline - 1, "p. ", page, "centre", tile.anchor))
    return nodes


def _free_of_stars(box: Box, width: float, height: float, obstacles: Obstacles) -> Box:
    """The first place along a tile's top or left edge that hides no star; or else its corner."""
    left = min(box.left, obstacles.frame.right - width)
    top = min(box.top, obstacles.frame.bottom - height)
    places = [(left + n * _TAG_STEP, top) for n in range(int((box.width - width) / _TAG_STEP))]
    places += [(left, top + n * _TAG_STEP) for n in range(int((box.height - height) / _TAG_STEP))]
    places.sort(key=lambda place: math.dist(place, (left, top)))
    tags = (Box(x, y, x + width, y + height) for x, y in places)
    clear = (tag for tag in tags if not obstacles.symbols_near(tag.grown(0.5)))
    return next(clear, Box(left, top, left + width, top + height))
