"""What an overview shows under its names: the map reduced or, if that would be a blur, a sketch."""

import math
from collections.abc import Sequence

from sheets.layout.chart.chart import Chart
from sheets.layout.chart.drawing import draw_chart, knockout
from sheets.layout.chart.factions.borders import Border
from sheets.layout.chart.geometry import Disc
from sheets.layout.chart.markers import Marker
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.ports import by_importance, draw_port, port_radius
from sheets.layout.chart.projection import Projection
from sheets.layout.chart.thumbnails.sketch import (
    sketch_borders,
    sketch_phenomena,
    sketch_routes,
    sketch_stars,
    sketch_trail,
)
from sheets.layout.scene import Box, Group, Node, Paint
from sheets.space.grid import Cell

_RING_SCALE = 0.36
_ROOM_FOR_A_PORT = 1400.0  # square points, with its name


class Reduction:
    """The map itself, reduced."""

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self.markers = {each: at.scaled(chart.zoom) for each, at in chart.plan.markers.items()}
        self.borders = [border.scaled(chart.zoom) for border in chart.plan.borders]

    def add_to(self, obstacles: Obstacles) -> None:
        plan, zoom = self._chart.plan, self._chart.zoom
        for marker in self.markers.values():
            obstacles.add_symbol(marker.footprint, marker)
        for wormhole in plan.wormholes:
            obstacles.add_symbol((mouth.disc.scaled(zoom) for mouth in wormhole.mouths), wormhole)
        polylines = [line.polyline for line in plan.route_lines]
        polylines += [wormhole.polyline for wormhole in plan.wormholes]
        for number, polyline in enumerate(polylines):
            for (x0, y0), (x1, y1) in polyline.segments:
                obstacles.add_line([((x0 * zoom, y0 * zoom), (x1 * zoom, y1 * zoom))], number)

    def stop_at(self, cell: Cell) -> Disc:
        return self._chart.plan.stop_at(cell).disc.scaled(self._chart.zoom)

    def draw(self, names: Sequence[Box]) -> list[Node]:
        """All but its tints gives way to the names."""
        chart = self._chart
        layers = draw_chart(chart.plan, chart.theme, "grid" not in chart.without)
        layers = [layer for layer in layers if layer.layer != "party"]  # too small to be found
        tints = [layer for layer in layers if layer.layer == "tints"]
        ink = Group(layers[len(tints) :], scale=chart.zoom)
        beyond = Box(0, 0, chart.width, chart.height).grown(chart.cell)  # a ring may overhang
        return [Group(tints, scale=chart.zoom), Group([ink], clip=knockout(beyond, names))]


class Sketch:
    """Plain tints, lines and dots, with rings for as many ports as a page could name."""

    def __init__(self, chart: Chart, projection: Projection) -> None:
        self._chart, self._projection = chart, projection
        most = int(chart.width * chart.height / _ROOM_FOR_A_PORT)
        self.markers = {
            port: Marker(port, [Disc(projection.centre(port.at), port_radius(port) * _RING_SCALE)])
            for port in by_importance(chart.contents.systems)[:most]
        }
        self.borders: list[Border] = []  # too fine to be worth avoiding

    def add_to(self, obstacles: Obstacles) -> None:
        for marker in self.markers.values():
            obstacles.add_symbol(marker.discs, marker)

    def stop_at(self, cell: Cell) -> Disc:
        rings = (marker.discs[0] for port, marker in self.markers.items() if port.at == cell)
        return next(rings, Disc(self._projection.centre(cell), 0))

    def draw(self, names: Sequence[Box]) -> list[Node]:
        contents, theme, projection = self._chart.contents, self._chart.theme, self._projection
        frame = projection.frame
        spacing = math.sqrt(frame.width * frame.height / max(1, len(contents.systems)))
        radius = min(1.2, max(0.45, spacing / 10))
        picture: list[Node] = [
            *sketch_phenomena(contents, projection, theme),
            sketch_trail(contents, projection, theme),
            *sketch_borders(contents, projection, theme, radius * 0.8),
            sketch_routes(contents, projection, Paint(None, theme["map.route"], radius / 2.4)),
            *sketch_stars(contents, projection, theme, radius),
        ]
        rings = (
            Group([draw_port(port, (0, 0), theme)], *marker.centre, _RING_SCALE)
            for port, marker in self.markers.items()
        )
        return [Group(picture, clip=knockout(frame, names)), *rings]
