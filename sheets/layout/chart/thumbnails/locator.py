"""The small map on a system's sheet, which shows its neighbourhood."""

import math

from sheets.layout.chart.labels.captions import caption, name_lines
from sheets.layout.chart.thumbnails.miniature import Miniature
from sheets.layout.scene import Circle, Node, Paint, Scene
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.support.words import shortened
from sheets.view.types import SectorView, SystemView

_NAMED_FROM = 80.0  # points a side
_STARS_SHOWN, _STARS_SHOWN_WITH_NAMES = 9, 18  # the nearest
_NARROWEST, _WIDEST = 6, 36  # cells across
_WEIGHT, _WEIGHT_WITH_NAMES = 0.45, 0.6
_MOST_NAMED = 5
_LONGEST_NAME = 16
_EMBLEM = 8.5
_TARGET = 3.7


def locator(
    view: SectorView, theme: Theme, system: SystemView, width: float, height: float
) -> Scene:
    """One that is large enough names the nearest ports, and shows who holds the space around."""
    grid, side = view.grid, min(width, height)
    is_named = side >= _NAMED_FROM
    stars = _STARS_SHOWN_WITH_NAMES if is_named else _STARS_SHOWN
    middle = grid.centre(system.at)
    for _ in range(2):  # near the sector's edge, the first pass moves the middle
        span = 2 * math.dist(middle, grid.centre(view.system_index.nearest(middle, stars)[-1].at))
        cell = side / min(_WIDEST, max(_NARROWEST, span))
        middle = _middle(view, system, width / cell, height / cell)
    weight = _WEIGHT_WITH_NAMES if is_named else _WEIGHT
    chart = Miniature(view, theme, middle, cell, (width, height), weight)

    ports = [each for each in chart.systems if each.is_port and each is not system]
    ports.sort(key=lambda port: grid.exact_distance(system.at, port.at))
    for port in ports:
        chart.mark_port(port)
    chart.mark(system, _target(theme), _TARGET)
    if is_named:
        lettering = theme.lettering("label", 6)
        for port in ports[:_MOST_NAMED]:
            variants = name_lines(theme, shortened(port.name, _LONGEST_NAME), "charted", lettering)
            chart.name(port, [caption(*lines) for lines in variants])
        chart.add_emblems(_EMBLEM, only_if_clear=True)
    return Scene(width, height, chart.nodes(), f"Where {system.name} is")


def _middle(view: SectorView, system: SystemView, across: float, down: float) -> Point:
    """The system, unless that would fill the map with what lies beyond the sector's edge."""
    left, top, right, bottom = view.grid.bounds(view.grid.full_window)

    def kept_inside(at: float, low: float, high: float, length: float) -> float:
        reach = min(length * 0.38, (high - low) / 2)
        return min(max(at, low + reach), high - reach)

    x, y = view.grid.centre(system.at)
    return kept_inside(x, left, right, across), kept_inside(y, top, bottom, down)


def _target(theme: Theme) -> list[Node]:
    """Solid with a bright eye, which no capital's ring is, even in black and white."""
    accent = theme["page.accent"]
    return [
        Circle(0, 0, _TARGET - 0.5, Paint(accent, theme.paper, 0.8)),
        Circle(0, 0, 1.3, Paint(theme.paper)),
    ]
