"""The whole map for a screen: its drawing, and where each thing and each cell lies on it."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from sheets.layout.chart.areas.area import plain_outline
from sheets.layout.chart.chart import Chart
from sheets.layout.chart.contents import described
from sheets.layout.chart.labels.label import Label
from sheets.layout.chart.lines.frame import AXIS_HEIGHT, axis_width
from sheets.layout.chart.lines.routes import RouteLine
from sheets.layout.chart.lines.wormholes import MouthSymbol
from sheets.layout.chart.pages.standalone import paper_layer
from sheets.layout.chart.plan import Plan
from sheets.layout.chart.projection import Projection
from sheets.layout.chart.scale import STANDARD_CELL, cell_needed
from sheets.layout.scene import Box, Scene
from sheets.layout.shapes import disc, polygon, rectangle
from sheets.layout.theme import Theme
from sheets.render.path_data import path_data
from sheets.render.svg import unstyled_svg
from sheets.space.grid import Cell, Point
from sheets.support.memory import Memory
from sheets.view.types import FactionView, LabelView, PlaceView, SectorView

_MARGIN = 8.0
_SMALLEST_TARGET = 6.0  # a radius, in points
_LEGEND_WIDTH = 180.0

Part = Literal["area", "line", "name", "symbol"]

_memory = Memory(rounds=3)  # enough for each audience's map in turn


class Target(NamedTuple):
    """A part of the drawing that stands for a record. Later ones lie over earlier ones."""

    id: str
    part: Part
    path: str  # as in SVG, from the top left corner of the chart
    key: str = ""  # of the record: the cell that moves when this is dragged
    cell: Cell | None = None  # what that key holds


class Cells(NamedTuple):
    """Enough to find the centre of any cell, without knowing a hex from a square."""

    first: Cell
    columns: list[tuple[float, float, str]]  # the centre of its first cell, and its number
    rows: list[str]  # their numbers
    pitch: float  # from one row to the next
    outline: list[Point]  # of a cell, about its centre


class ScreenMap(NamedTuple):
    svg: str
    size: tuple[float, float]
    origin: Point  # of the chart, within the drawing
    cells: Cells
    targets: list[Target]


def screen_map(view: SectorView, theme: Theme) -> ScreenMap:
    """It is far quicker if it is much like the last, and has the same `theme` object."""
    with _memory.round():
        return _drawn(view, theme)


def _drawn(view: SectorView, theme: Theme) -> ScreenMap:
    chart = _whole_chart(view, theme)
    x, y = _MARGIN + axis_width(view.grid), _MARGIN + AXIS_HEIGHT
    width, height = chart.width + 2 * x, chart.height + 2 * y
    nodes = [paper_layer(theme, width, height), *chart.framed(x, y)]
    scene = Scene(width, height, nodes, description=described(view, chart.window, chart.contents))
    return ScreenMap(
        svg=unstyled_svg(scene, theme.fonts, prefix="map-"),
        size=(width, height),
        origin=(x, y),
        cells=_cells(chart.plan.projection),
        targets=list(_targets(chart.plan)),
    )


def screen_legend(view: SectorView, theme: Theme) -> str:
    return unstyled_svg(_whole_chart(view, theme).legend(_LEGEND_WIDTH), theme.fonts)


def _whole_chart(view: SectorView, theme: Theme) -> Chart:
    """A crowded map grows in steps, or each new system would shift all the others."""
    window = view.grid.full_window
    cell = cell_needed(view, window)
    return Chart(view, theme, window, math.ceil(cell) if cell > STANDARD_CELL else cell)


def _cells(projection: Projection) -> Cells:
    grid, window = projection.grid, projection.window
    first = window.left, window.top
    x, y = projection.centre(first)
    corners = map(projection.point, grid.corners(first))
    return Cells(
        first=first,
        columns=[(*projection.centre((c, window.top)), grid.axis_label(c)) for c in window.columns],
        rows=list(map(grid.axis_label, window.rows)),
        pitch=projection.cell,
        outline=[(across - x, down - y) for across, down in corners],
    )


def _targets(plan: Plan) -> Iterator[Target]:
    for area in plan.buried_areas:
        yield Target(area.phenomenon.id, "area", path_data(plain_outline(area)))
    for area in plan.areas:
        yield Target(area.phenomenon.id, "area", path_data(polygon(*area.boundary)))
    for each in plan.hexes:  # its words fill it, but a line that crosses it can still be picked
        system = each.marker.system
        corners = map(plan.projection.point, plan.projection.grid.corners(system.at))
        yield Target(system.id, "name", path_data(polygon(*corners)), "at", system.at)
    lines = [(each.route.id, each.polyline) for each in plan.route_lines]
    lines += [(each.phenomenon.id, each.polyline) for each in plan.wormholes]
    for record_id, polyline in lines:
        if outline := polyline.outline:
            yield Target(record_id, "line", path_data(outline))
    for name in plan.route_names:
        yield Target(name.route.id, "name", path_data(name.outline))
    for label, candidate in plan.labels.items():
        yield from _name(label, candidate.box)
    yield from _symbols(plan)


def _symbols(plan: Plan) -> Iterator[Target]:
    for area in (*plan.buried_areas, *plan.areas):
        yield _symbol(area.phenomenon.id, area.centre, 0, "at", area.phenomenon.at)
    for link, mouths, _ in plan.wormholes:
        for mouth in (each for each in mouths if each.cell):
            key = "at" if mouth.cell == link.at else "ends"
            yield _symbol(link.id, *mouth.disc, key, mouth.cell)
    for marker in [each.marker for each in plan.hexes] or plan.markers.values():
        yield _symbol(marker.system.id, *marker.discs[0], "at", marker.system.at)


def _name(label: Label, box: Box) -> Iterator[Target]:
    """Only a name that belongs to one cell can be dragged. A day on the trail is no target."""
    path = path_data(rectangle(box))
    match label.owner, label.place:
        case LabelView() as own, _:
            yield Target(own.id, "name", path, "at", own.at)
        case FactionView() as faction, _:
            yield Target(faction.id, "name", path)
        case RouteLine(route=route), _:
            yield Target(route.id, "name", path)
        case MouthSymbol(), PlaceView() as link:
            yield Target(link.id, "name", path)
        case _, PlaceView() as place:
            yield Target(place.id, "name", path, "at", place.at)


def _symbol(record_id: str, centre: Point, radius: float, key: str, cell: Cell | None) -> Target:
    path = path_data(disc(centre, max(radius + 2, _SMALLEST_TARGET)))
    return Target(record_id, "symbol", path, key, cell)
