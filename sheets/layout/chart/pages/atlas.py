"""The map as pages of a book: one if it fits, or else an overview and an atlas."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sheets.layout.chart.chart import Chart
from sheets.layout.chart.contents import span_of
from sheets.layout.chart.layers import Without
from sheets.layout.chart.lines.frame import AXIS_HEIGHT, axis_width
from sheets.layout.chart.pages.heading import audience_title, scale_note
from sheets.layout.chart.pages.margins import GUTTER, draw_margins
from sheets.layout.chart.pages.page import (
    LEAST_GAP,
    TITLE_SIZES,
    MapPage,
    overview_page,
    page_heading,
    stacked,
)
from sheets.layout.chart.pages.subsector_atlas import block_page, subsector_pages
from sheets.layout.chart.pages.tiles import Tiling, tiling
from sheets.layout.chart.projection import extent
from sheets.layout.chart.scale import STANDARD_CELL, cell_needed, zoom_for
from sheets.layout.scene import Box, Group, Node, Scene
from sheets.layout.theme import Theme
from sheets.space.grid import Window
from sheets.support.words import shortened
from sheets.view.profiles import has_profiles
from sheets.view.types import SectorView

_ATLAS_TITLE = 15
_ATLAS_TITLE_LETTERS = 36
_SMALL = 1.15  # a map is enlarged if its page has room for cells this many times as large
_LARGEST_CELL = 120.0
_SHRINKAGE = (0.98, 0.96, 0.94, 0.92, 0.9)


def map_pages(
    view: SectorView,
    theme: Theme,
    width: float,
    height: float,
    *,
    window: Window | None = None,
    without: Without = (),
    may_shrink: bool = False,
) -> Sequence[MapPage]:
    """If it `may_shrink`, its cells close up a little where that keeps it to one page."""
    window = window or view.grid.full_window
    full_chart = Chart(view, theme, window, cell_needed(view, window), without=without)
    page = Box(0, 0, width, height)
    if has_profiles(view):
        return subsector_pages(full_chart, page)
    draw = _on_one_page(full_chart, page)
    # The party's rows in the legend must not turn a map into an atlas in mid campaign.
    unplayed = replace(full_chart, without=(*without, "party"))
    if not draw and (may_shrink or _on_one_page(unplayed, page)):
        draw = _shrunk(full_chart, page)
    if draw:
        title = "Sector map" if window == view.grid.full_window else "Map"
        return [MapPage(title, window, "map", draw)]

    beside = axis_width(view.grid) + GUTTER[0]
    tallest_head = _atlas_heading(full_chart, 9999, width).height
    above_and_below = tallest_head + 2 * (AXIS_HEIGHT + GUTTER[1]) + LEAST_GAP
    free_width, free_height = width - 2 * beside, height - above_and_below
    tiles, cell = tiling(view, window, full_chart.cell, free_width, free_height)
    enlarged = replace(full_chart, cell=cell, zoom=zoom_for(cell, full_chart.cell))
    pages = [MapPage("Overview", window, "map", partial(overview_page, full_chart, tiles, page))]
    for place, tile in tiles.items():
        draw = partial(_atlas_page, enlarged, tiles, place, page)
        pages.append(MapPage(tile.title, tile.own, tile.anchor, draw))
    return pages


def single_page(
    view: SectorView, theme: Theme, width: float, height: float, window: Window | None = None
) -> MapPage:
    """The map on one page, however large it is: at need, an overview with no atlas after it."""
    window = window or view.grid.full_window
    chart, page = Chart(view, theme, window, cell_needed(view, window)), Box(0, 0, width, height)
    if has_profiles(view):
        draw = block_page(chart, page)
    else:
        draw = _on_one_page(chart, page) or _shrunk(chart, page)
    return MapPage("Sector map", window, "map", draw or partial(overview_page, chart, {}, page))


def _on_one_page(chart: Chart, page: Box) -> Callable[[], Scene] | None:
    view = chart.view
    free_width = page.width - 2 * axis_width(view.grid)
    if chart.width > free_width or chart.height > page.height:
        return None
    facts = scale_note(view, len(chart.contents.systems))
    across, down = extent(view.grid, chart.window)
    # The title and legend line up with the frame, unless they need the page's whole width.
    for text_width in (free_width, page.width):
        legend = chart.legend(text_width)
        for size in TITLE_SIZES:
            head = page_heading(chart, text_width, audience_title(view), facts, size, view.name)
            gaps = 2 * LEAST_GAP + (size - TITLE_SIZES[-1])
            free_height = page.height - head.height - legend.height - 2 * AXIS_HEIGHT - gaps
            filling = min(free_width / across, free_height / down)
            if filling < chart.cell:
                continue
            if chart.cell > STANDARD_CELL or filling >= _SMALL * STANDARD_CELL:
                cell = max(chart.cell, min(filling, _LARGEST_CELL))
                chart = replace(chart, cell=cell, zoom=zoom_for(cell, chart.cell))
            return partial(
                stacked, chart, page, head, chart.width, chart.height, chart.framed, legend
            )
    return None


def _shrunk(chart: Chart, page: Box) -> Callable[[], Scene] | None:
    tighter = (replace(chart, cell=chart.cell * share) for share in _SHRINKAGE)
    return next(filter(None, (_on_one_page(each, page) for each in tighter)), None)


def _atlas_heading(chart: Chart, number: int, width: float) -> Scene:
    view = chart.view
    facts = f"{span_of(view, chart.window)} · one {view.grid.cell_name} is one {view.unit}"
    title = shortened(view.name, _ATLAS_TITLE_LETTERS)
    return page_heading(chart, width, f"Atlas page {number}", facts, _ATLAS_TITLE, title)


def _atlas_page(full_chart: Chart, tiles: Tiling, place: tuple[int, int], page: Box) -> Scene:
    tile = tiles[place]
    chart = replace(full_chart, window=tile.shown)
    head = _atlas_heading(replace(full_chart, window=tile.own), tile.number, page.width)

    def draw(x: float, y: float) -> list[Node]:
        return [*chart.framed(x, y), Group(draw_margins(chart, tiles, place), x, y)]

    legend = chart.legend(page.width)
    border = AXIS_HEIGHT + GUTTER[1]
    return stacked(chart, page, head, chart.width, chart.height, draw, legend, border)
