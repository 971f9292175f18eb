"""The map as pages of a book: one if it fits, or else an overview and an atlas."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sheets.layout.chart.chart import Chart
from sheets.layout.chart.contents import span_of
from sheets.layout.chart.layers import Without
from sheets.layout.chart.lines.frame import AXIS_HEIGHT, axis_width
from sheets.layout.chart.pages.heading import heading, scale_note, whose_chart
from sheets.layout.chart.pages.margins import GUTTER, draw_pointers
from sheets.layout.chart.pages.overview import draw_overview
from sheets.layout.chart.pages.tiles import Tiling, tiling
from sheets.layout.chart.projection import extent, fitting
from sheets.layout.chart.scale import STANDARD_CELL, cell_needed, zoom_for
from sheets.layout.scene import Box, Group, Node, Scene
from sheets.layout.theme import Theme
from sheets.space.grid import Window
from sheets.support.words import counted, shortened
from sheets.view.types import SectorView

_TITLE_SIZES = (26, 20, 16)
_ATLAS_TITLE = 15
_ATLAS_TITLE_LETTERS = 36
_LEAST_GAP, _MOST_GAP = 2.5, 11.0
_TINY = 1.6  # a map is enlarged if its page has room for cells this many times as large
_LARGEST_CELL = 120.0


class MapPage(NamedTuple):
    title: str
    window: Window  # an atlas page also shows a little of its neighbours
    anchor: str
    draw: Callable[[], Scene]


def map_pages(
    view: SectorView,
    theme: Theme,
    width: float,
    height: float,
    *,
    window: Window | None = None,
    without: Without = (),
) -> Sequence[MapPage]:
    window = window or view.grid.whole
    whole = Chart(view, theme, window, cell_needed(view, window), without=without)
    page = Box(0, 0, width, height)
    if draw := _on_one_page(whole, page):
        title = "Sector map" if window == view.grid.whole else "Map"
        return [MapPage(title, window, "map", draw)]

    beside = axis_width(view.grid) + GUTTER[0]
    tallest_head = _atlas_heading(whole, 9999, width).height
    above_and_below = tallest_head + 2 * (AXIS_HEIGHT + GUTTER[1]) + _LEAST_GAP
    tiles, cell = tiling(view, window, whole.cell, width - 2 * beside, height - above_and_below)
    enlarged = replace(whole, cell=cell, zoom=zoom_for(cell, whole.cell))
    pages = [MapPage("Overview", window, "map", partial(_overview, whole, tiles, page))]
    for place, tile in tiles.items():
        draw = partial(_atlas_page, enlarged, tiles, place, page)
        pages.append(MapPage(f"Atlas page {tile.number}", tile.own, tile.anchor, draw))
    return pages


def _heading(chart: Chart, width: float, kicker: str, facts: str, size: int, title: str) -> Scene:
    if "title" in chart.without:
        return Scene(width, 0, [])
    return heading(chart.theme, width, title, kicker, facts, size)


def _on_one_page(chart: Chart, page: Box) -> Callable[[], Scene] | None:
    view = chart.view
    room_across = page.width - 2 * axis_width(view.grid)
    if chart.width > room_across or chart.height > page.height:
        return None
    facts = scale_note(view, len(chart.contents.systems))
    across, down = extent(view.grid, chart.window)
    # The title and legend line up with the frame, unless they need the page's whole width.
    for text_width in (room_across, page.width):
        key = chart.legend(text_width)
        for size in _TITLE_SIZES:
            head = _heading(chart, text_width, whose_chart(view), facts, size, view.name)
            gaps = 2 * _LEAST_GAP + (size - _TITLE_SIZES[-1])
            room_down = page.height - head.height - key.height - 2 * AXIS_HEIGHT - gaps
            filling = min(room_across / across, room_down / down)
            if filling < chart.cell:
                continue
            if chart.cell > STANDARD_CELL or filling >= _TINY * STANDARD_CELL:
                cell = max(chart.cell, min(filling, _LARGEST_CELL))
                chart = replace(chart, cell=cell, zoom=zoom_for(cell, chart.cell))
            return partial(_stacked, page, head, chart.width, chart.height, chart.framed, key)
    return None


def _stacked(
    page: Box,
    head: Scene,
    width: float,
    height: float,
    draw: Callable[[float, float], Sequence[Node]],
    key: Scene,
    border: float = AXIS_HEIGHT,
) -> Scene:
    """A heading, a picture with a border above and below it, and a legend if there is room."""
    spare = page.height - head.height - height - 2 * border
    has_key = key.height + 2 * _LEAST_GAP <= spare + 1e-6
    gap = min(_MOST_GAP, (spare - key.height) / 2 if has_key else spare)
    top = head.height + gap + border
    nodes: list[Node] = [Group(head.nodes, (page.width - head.width) / 2)]
    nodes += draw((page.width - width) / 2, top)
    if has_key:
        nodes.append(Group(key.nodes, (page.width - key.width) / 2, top + height + border + gap))
    return Scene(page.width, page.height, nodes)


def _overview(whole: Chart, tiles: Tiling, page: Box) -> Scene:
    view = whole.view
    width = page.width - 2 * axis_width(view.grid)
    facts = (
        f"{counted(len(whole.contents.systems), 'system')} on {counted(len(tiles), 'atlas page')}"
    )
    head = _heading(whole, width, whose_chart(view), facts, _TITLE_SIZES[1], view.name)
    key = whole.legend(width)
    taken = head.height + min(key.height, page.height / 2) + 2 * (AXIS_HEIGHT + 2 * _LEAST_GAP)
    projection = fitting(view.grid, whole.window, width, page.height - taken)

    def draw(x: float, y: float) -> list[Node]:
        return [Group(draw_overview(whole, tiles.values(), projection), x, y)]

    return _stacked(page, head, projection.frame.width, projection.frame.height, draw, key)


def _atlas_heading(chart: Chart, number: int, width: float) -> Scene:
    view = chart.view
    facts = f"{span_of(view, chart.window)} · one {view.grid.cell_name} is one {view.unit}"
    title = shortened(view.name, _ATLAS_TITLE_LETTERS)
    return _heading(chart, width, f"Atlas page {number}", facts, _ATLAS_TITLE, title)


def _atlas_page(whole: Chart, tiles: Tiling, place: tuple[int, int], page: Box) -> Scene:
    tile = tiles[place]
    chart = replace(whole, window=tile.shown)
    head = _atlas_heading(replace(whole, window=tile.own), tile.number, page.width)

    def draw(x: float, y: float) -> list[Node]:
        return [*chart.framed(x, y), Group(draw_pointers(chart, tiles, place), x, y)]

    key = chart.legend(page.width)
    return _stacked(page, head, chart.width, chart.height, draw, key, AXIS_HEIGHT + GUTTER[1])
