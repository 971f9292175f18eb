"""The map as pages of a book: one if it fits, or else an overview and an atlas."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sheets.layout.chart.chart import Chart
from sheets.layout.chart.contents import described, span_of
from sheets.layout.chart.layers import Without
from sheets.layout.chart.lines.frame import AXIS_HEIGHT, axis_width
from sheets.layout.chart.pages.heading import audience_title, heading, scale_note
from sheets.layout.chart.pages.margins import GUTTER, draw_margins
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
_SMALL = 1.15  # a map is enlarged if its page has room for cells this many times as large
_LARGEST_CELL = 120.0
_SHRINKAGE = (0.98, 0.96, 0.94, 0.92, 0.9)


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
    may_shrink: bool = False,
) -> Sequence[MapPage]:
    """If it `may_shrink`, its cells close up a little where that keeps it to one page."""
    window = window or view.grid.full_window
    full_chart = Chart(view, theme, window, cell_needed(view, window), without=without)
    page = Box(0, 0, width, height)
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
    above_and_below = tallest_head + 2 * (AXIS_HEIGHT + GUTTER[1]) + _LEAST_GAP
    free_width, free_height = width - 2 * beside, height - above_and_below
    tiles, cell = tiling(view, window, full_chart.cell, free_width, free_height)
    enlarged = replace(full_chart, cell=cell, zoom=zoom_for(cell, full_chart.cell))
    pages = [MapPage("Overview", window, "map", partial(_overview, full_chart, tiles, page))]
    for place, tile in tiles.items():
        draw = partial(_atlas_page, enlarged, tiles, place, page)
        pages.append(MapPage(f"Atlas page {tile.number}", tile.own, tile.anchor, draw))
    return pages


def single_page(
    view: SectorView, theme: Theme, width: float, height: float, window: Window | None = None
) -> MapPage:
    """The map on one page, however large it is: at need, an overview with no atlas after it."""
    window = window or view.grid.full_window
    chart, page = Chart(view, theme, window, cell_needed(view, window)), Box(0, 0, width, height)
    draw = _on_one_page(chart, page) or _shrunk(chart, page) or partial(_overview, chart, {}, page)
    return MapPage("Sector map", window, "map", draw)


def _heading(chart: Chart, width: float, kicker: str, facts: str, size: int, title: str) -> Scene:
    if "title" in chart.without:
        return Scene(width, 0, [])
    return heading(chart.theme, width, title, kicker, facts, size)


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
        for size in _TITLE_SIZES:
            head = _heading(chart, text_width, audience_title(view), facts, size, view.name)
            gaps = 2 * _LEAST_GAP + (size - _TITLE_SIZES[-1])
            free_height = page.height - head.height - legend.height - 2 * AXIS_HEIGHT - gaps
            filling = min(free_width / across, free_height / down)
            if filling < chart.cell:
                continue
            if chart.cell > STANDARD_CELL or filling >= _SMALL * STANDARD_CELL:
                cell = max(chart.cell, min(filling, _LARGEST_CELL))
                chart = replace(chart, cell=cell, zoom=zoom_for(cell, chart.cell))
            return partial(
                _stacked, chart, page, head, chart.width, chart.height, chart.framed, legend
            )
    return None


def _shrunk(chart: Chart, page: Box) -> Callable[[], Scene] | None:
    tighter = (replace(chart, cell=chart.cell * share) for share in _SHRINKAGE)
    return next(filter(None, (_on_one_page(each, page) for each in tighter)), None)


def _stacked(
    chart: Chart,
    page: Box,
    head: Scene,
    width: float,
    height: float,
    draw: Callable[[float, float], Sequence[Node]],
    legend: Scene,
    border: float = AXIS_HEIGHT,
) -> Scene:
    """A heading, a picture with a border above and below it, and what has room of the foot."""
    spare = page.height - head.height - height - 2 * border
    room = spare - 2 * _LEAST_GAP
    # An atlas page that has no room for a legend may still have some for its ports.
    fitting_legend = legend if legend.height <= room + 1e-6 else Scene(legend.width, 0, [])
    foot = chart.with_ports(fitting_legend, room)
    gap = min(_MOST_GAP, (spare - foot.height) / 2)
    top = head.height + gap + border
    nodes: list[Node] = [Group(head.nodes, (page.width - head.width) / 2)]
    nodes += draw((page.width - width) / 2, top)
    nodes.append(Group(foot.nodes, (page.width - foot.width) / 2, top + height + border + gap))
    description = described(chart.view, chart.window, chart.contents)
    return Scene(page.width, page.height, nodes, description=description)


def _overview(full_chart: Chart, tiles: Tiling, page: Box) -> Scene:
    view = full_chart.view
    width = page.width - 2 * axis_width(view.grid)
    systems, pages = len(full_chart.contents.systems), len(tiles)
    on_pages = f"{counted(systems, 'system')} on {counted(pages, 'atlas page')}"
    facts = on_pages if tiles else scale_note(view, systems)
    head = _heading(full_chart, width, audience_title(view), facts, _TITLE_SIZES[1], view.name)
    # It is the key to the atlas too, whose pages may have no room for their own.
    legend = full_chart.legend(width, with_codes=bool(tiles))
    taken = head.height + min(legend.height, page.height / 2) + 2 * (AXIS_HEIGHT + 2 * _LEAST_GAP)
    projection = fitting(view.grid, full_chart.window, width, page.height - taken)

    def draw(x: float, y: float) -> list[Node]:
        return [Group(draw_overview(full_chart, tiles.values(), projection), x, y)]

    frame = projection.frame
    return _stacked(full_chart, page, head, frame.width, frame.height, draw, legend)


def _atlas_heading(chart: Chart, number: int, width: float) -> Scene:
    view = chart.view
    facts = f"{span_of(view, chart.window)} · one {view.grid.cell_name} is one {view.unit}"
    title = shortened(view.name, _ATLAS_TITLE_LETTERS)
    return _heading(chart, width, f"Atlas page {number}", facts, _ATLAS_TITLE, title)


def _atlas_page(full_chart: Chart, tiles: Tiling, place: tuple[int, int], page: Box) -> Scene:
    tile = tiles[place]
    chart = replace(full_chart, window=tile.shown)
    head = _atlas_heading(replace(full_chart, window=tile.own), tile.number, page.width)

    def draw(x: float, y: float) -> list[Node]:
        return [*chart.framed(x, y), Group(draw_margins(chart, tiles, place), x, y)]

    legend = chart.legend(page.width)
    border = AXIS_HEIGHT + GUTTER[1]
    return _stacked(chart, page, head, chart.width, chart.height, draw, legend, border)
