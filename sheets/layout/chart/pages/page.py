"""One page of a map: a heading, a chart or an overview, and a legend."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sheets.layout.chart.chart import Chart
from sheets.layout.chart.contents import described
from sheets.layout.chart.lines.frame import AXIS_HEIGHT, axis_width
from sheets.layout.chart.pages.heading import audience_title, heading, scale_note
from sheets.layout.chart.pages.overview import draw_overview
from sheets.layout.chart.pages.tiles import Tiling
from sheets.layout.chart.projection import fitting
from sheets.layout.scene import Box, Group, Node, Scene
from sheets.space.grid import Window
from sheets.support.words import counted

TITLE_SIZES = (26, 20, 16)
LEAST_GAP, _MOST_GAP = 2.5, 11.0


class MapPage(NamedTuple):
    title: str
    window: Window  # an atlas page also shows a little of its neighbours
    anchor: str
    draw: Callable[[], Scene]


def page_heading(
    chart: Chart, width: float, kicker: str, facts: str, size: int, title: str
) -> Scene:
    if "title" in chart.without:
        return Scene(width, 0, [])
    return heading(chart.theme, width, title, kicker, facts, size)


def stacked(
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
    room = spare - 2 * LEAST_GAP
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


def overview_page(full_chart: Chart, tiles: Tiling, page: Box) -> Scene:
    view = full_chart.view
    width = page.width - 2 * axis_width(view.grid)
    systems, pages = len(full_chart.contents.systems), len(tiles)
    on_pages = f"{counted(systems, 'system')} on {counted(pages, 'atlas page')}"
    if is_of_subsectors := full_chart.contents.has_profiles:
        on_pages = f"{counted(systems, 'system')} in {counted(pages, 'subsector')}"
    facts = on_pages if tiles else scale_note(view, systems)
    head = page_heading(full_chart, width, audience_title(view), facts, TITLE_SIZES[1], view.name)
    # It is the key to the atlas too, whose pages may have no room for their own.
    legend = full_chart.legend(width, with_codes=bool(tiles) and not is_of_subsectors)
    taken = head.height + min(legend.height, page.height / 2) + 2 * (AXIS_HEIGHT + 2 * LEAST_GAP)
    projection = fitting(view.grid, full_chart.window, width, page.height - taken)

    def draw(x: float, y: float) -> list[Node]:
        return [Group(draw_overview(full_chart, tiles.values(), projection), x, y)]

    frame = projection.frame
    return stacked(full_chart, page, head, frame.width, frame.height, draw, legend)
