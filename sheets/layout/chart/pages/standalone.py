"""A map that stands alone: title, chart and legend on a sheet of just the size that they need."""

from collections.abc import Callable

from msgspec.structs import replace

from sheets.layout import shapes
from sheets.layout.chart.chart import Chart
from sheets.layout.chart.contents import described, span_of
from sheets.layout.chart.layers import Without
from sheets.layout.chart.lines.frame import AXIS_HEIGHT, axis_width
from sheets.layout.chart.pages.heading import audience_title, heading, scale_note
from sheets.layout.chart.projection import extent
from sheets.layout.chart.scale import cell_needed
from sheets.layout.scene import Box, Group, Node, Paint, Path, Scene
from sheets.layout.theme import Theme
from sheets.space.grid import Window
from sheets.view.types import SectorView

# At this width on a screen of 375 pixels, names are ten pixels high.
PHONE_WIDTH = 262.0
_MARGIN, _CROP_MARGIN = 20.0, 5.0
_GAP = 7.0
_TIGHTEST = 0.8  # how far a crop's cells may close up, to keep to a phone's width
_NARROWEST = 230.0
_LARGEST_CELL = 110.0
_WIDEST_LEGEND = 760.0
_TALLEST_TABLE = 150.0


def standalone_map(
    view: SectorView,
    theme: Theme,
    *,
    window: Window | None = None,
    without: Without = (),
    title: str = "",
    under: Callable[[Chart], list[Group]] = lambda _: [],
) -> Scene:
    """A `window` makes a crop for a phone, and a `title` goes in place of the sector's name.

    `under` gives any layers that are to lie under the chart's own.
    """
    margin = _CROP_MARGIN if window else _MARGIN
    numbered = "coordinates" not in without
    side = margin + axis_width(view.grid) * numbered
    chart = _chart(view, theme, window, without, PHONE_WIDTH - 2 * side)
    width = max(chart.width + 2 * side, PHONE_WIDTH)
    inset = margin + 2 if window else side
    title = title or view.name

    nodes: list[Node] = []
    y = margin + 2
    if "title" not in without:
        facts = scale_note(view, len(chart.contents.systems))
        size = 15 if window else 24
        head = heading(theme, width - 2 * inset, title, audience_title(view), facts, size)
        nodes.append(Group(head.nodes, inset, y, layer="title"))
        y += head.height + _GAP * (0.5 if window else 1)
    y += AXIS_HEIGHT * numbered
    x = (width - chart.width) / 2
    nodes += [replace(layer, x=x, y=y) for layer in under(chart)]
    nodes += chart.framed(x, y)
    y += chart.height + AXIS_HEIGHT * numbered
    legend = chart.legend(min(width - 2 * inset, _WIDEST_LEGEND))
    if not window:
        legend = chart.with_ports(legend, legend.height + _TALLEST_TABLE)
    if legend.nodes:
        nodes.append(Group(legend.nodes, inset, y + _GAP, layer="legend"))
        y += _GAP + legend.height
    height = y + margin

    part = f", {span_of(view, window)}" if window and title == view.name else ""
    return Scene(
        width,
        height,
        [paper_layer(theme, width, height), *nodes],
        f"{title}{part}: {audience_title(view).lower()}",
        described(view, chart.window, chart.contents),
    )


def paper_layer(theme: Theme, width: float, height: float) -> Group:
    sheet = Path(shapes.rectangle(Box(0, 0, width, height).grown(1)), Paint(theme.paper))
    return Group([sheet], layer="paper")


def _chart(
    view: SectorView, theme: Theme, window: Window | None, without: Without, phone_width: float
) -> Chart:
    shown = window or view.grid.full_window
    needed = cell_needed(view, shown)
    across, down = extent(view.grid, shown)
    filling = min(_LARGEST_CELL, phone_width / across, 2 * phone_width / down)
    if window:
        return Chart(view, theme, shown, max(needed * _TIGHTEST, filling), without=without)
    is_tiny = max(across, down) * needed < _NARROWEST
    return Chart(view, theme, shown, max(needed, filling) if is_tiny else needed, without=without)
