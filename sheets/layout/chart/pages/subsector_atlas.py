"""A map of profiles as pages: one if it fits, or else an overview and one for each subsector."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sheets.layout import shapes
from sheets.layout.chart.chart import Chart
from sheets.layout.chart.contents import span_of
from sheets.layout.chart.geometry import box_around
from sheets.layout.chart.pages.heading import audience_title, scale_note
from sheets.layout.chart.pages.page import LEAST_GAP, MapPage, overview_page, page_heading, stacked
from sheets.layout.chart.pages.tiles import Tile, Tiling
from sheets.layout.chart.projection import extent, systems_in
from sheets.layout.chart.scale import ROOMY_HEX, SMALLEST_HEX, zoom_for
from sheets.layout.scene import Box, Group, Link, Node, Paint, Path, Scene, Text
from sheets.layout.theme import Theme
from sheets.space import subsectors
from sheets.space.grid import Point, Window, shared
from sheets.support.words import shortened
from sheets.view.profiles import subsector_name

_GUTTER = 11.0  # all round the frame, for the names of the neighbours
_MARGIN = 4.0  # where there are none
_TITLE_SIZE, _TITLE_LETTERS = 18, 30
_LARGEST_HEX = 84.0
_WORTH_A_LEGEND = 44.0  # the legend is left out if it would make the hexes smaller than this
_ALWAYS_PRINTED = 16  # of more subsectors than this, the empty ones are left out
# The step to a neighbour, and how its name is turned.
_SIDES = (((0, -1), 0), ((1, 0), 90), ((0, 1), 0), ((-1, 0), -90))


def subsector_pages(chart: Chart, page: Box) -> list[MapPage]:
    window, tiles = chart.window, _tiles(chart)
    is_whole = window == chart.view.grid.full_window
    if (len(tiles) == 1 or not is_whole) and (draw := block_page(chart, page)):
        return [MapPage("Sector map" if is_whole else "Map", window, "map", draw)]
    pages = [MapPage("Overview", window, "map", partial(overview_page, chart, tiles, page))]
    # The tallest legend sets the scale, so that all the pages match.
    tallest = max(
        replace(chart, window=each.own).legend(page.width).height for each in tiles.values()
    )
    for place, tile in tiles.items():
        draw = partial(_subsector_page, chart, tiles, place, page, tallest)
        pages.append(MapPage(tile.title, tile.own, tile.anchor, draw))
    return pages


def block_page(chart: Chart, page: Box) -> Callable[[], Scene] | None:
    """The whole window on one page, if its hexes have room there."""
    view = chart.view
    facts = scale_note(view, len(chart.contents.systems))
    head = page_heading(chart, page.width, audience_title(view), facts, _TITLE_SIZE, view.name)
    legend = chart.legend(page.width)
    fitted = _fitted(chart, chart.window, page, head.height, legend.height, _MARGIN)
    if fitted.cell < SMALLEST_HEX:
        return None
    return partial(
        stacked, fitted, page, head, fitted.width, fitted.height, fitted.framed, legend, _MARGIN
    )


def _tiles(chart: Chart) -> Tiling:
    view, blocks = chart.view, list(subsectors.subsectors_in(chart.window))
    if len(blocks) > _ALWAYS_PRINTED:
        blocks = [block for block in blocks if systems_in(view, block)] or blocks[:1]
    tiles = {}
    for number, block in enumerate(blocks, 1):
        own, letter = shared(block, chart.window), subsectors.letter_at(block[:2])
        place = block.left // subsectors.WIDTH, block.top // subsectors.HEIGHT
        tiles[place] = Tile(number, own, own, letter, subsector_name(view, block))
    return tiles


def _fitted(
    chart: Chart, block: Window, page: Box, head: float, legend: float, gutter: float
) -> Chart:
    """At the scale at which this block fills the page, between a heading and a legend so high."""
    across, down = extent(chart.view.grid, block)
    widest = min(_LARGEST_HEX, (page.width - 2 * gutter) / across)
    height = page.height - head - 2 * (gutter + LEAST_GAP)
    cell = min(widest, (height - legend) / down)
    if cell < min(widest, _WORTH_A_LEGEND):
        cell = min(widest, height / down)
    return replace(chart, cell=cell, zoom=zoom_for(cell, ROOMY_HEX))


def _subsector_page(
    whole: Chart, tiles: Tiling, place: tuple[int, int], page: Box, tallest_legend: float
) -> Scene:
    view, tile = whole.view, tiles[place]
    chart = replace(whole, window=tile.own)
    kicker = shortened(view.name, _TITLE_LETTERS)
    kicker += f" · subsector {tile.letter}" if tile.name else ""
    facts = f"{span_of(view, tile.own)} · {scale_note(view, len(chart.contents.systems))}"
    title = shortened(tile.title, _TITLE_LETTERS)
    head = page_heading(chart, page.width, kicker, facts, _TITLE_SIZE, title)
    block, legend = subsectors.subsector_at(tile.own[:2]), chart.legend(page.width)
    chart = _fitted(chart, block, page, head.height, tallest_legend, _GUTTER)

    def draw(x: float, y: float) -> list[Node]:
        nodes: list[Node] = [*chart.framed(x, y)]
        for (across, down), turn in _SIDES:
            if neighbour := tiles.get((place[0] + across, place[1] + down)):
                centre = (
                    x + chart.width / 2 + across * (chart.width + _GUTTER) / 2,
                    y + chart.height / 2 + down * (chart.height + _GUTTER) / 2,
                )
                nodes += _signpost(neighbour, centre, turn, down > 0, chart.theme)
        return nodes

    return stacked(chart, page, head, chart.width, chart.height, draw, legend, _GUTTER)


def _signpost(tile: Tile, centre: Point, turn: int, points_down: bool, theme: Theme) -> list[Node]:
    name = shortened(tile.title, _TITLE_LETTERS).upper()
    lettering = theme.lettering("label", 7, "page.accent", 0.5)
    half = theme.fonts.width(name, lettering) / 2
    tip = 2.2 if points_down else -2.2
    arrow = shapes.polygon((-half - 10, -tip), (-half - 4.6, -tip), (-half - 7.3, tip))
    words: list[Node] = [
        Path(arrow, Paint(theme["page.accent"])),
        Text(0, 2.4, name, lettering, "centre"),
        Text(half + 4, 2.4, "p. ", theme.lettering("label", 6, "page.muted"), page_of=tile.anchor),
    ]
    size = (2 * half + 40, _GUTTER)
    box = box_around(centre, *(size[::-1] if turn else size))
    return [Group(words, *centre, angle=turn), Link(box, tile.anchor, tile.title)]
