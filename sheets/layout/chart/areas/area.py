"""The region that a cloud, field or storm covers on a chart."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property

from sheets.layout import shapes
from sheets.layout.chart.geometry import bounding, corners, cropped
from sheets.layout.chart.projection import Projection
from sheets.layout.scene import Box, Outline
from sheets.space.grid import HexGrid, Point, SquareGrid
from sheets.space.index import Bounds
from sheets.space.segments import bearing
from sheets.support.dice import Dice
from sheets.view.types import PhenomenonView

# Cells by which the boundary lies outside the radius, on average. Rings of hexes allow more.
OUTSET = {SquareGrid: 0.14, HexGrid: 0.42}
_WHOLE_MAP = 3000  # a radius that covers the largest map from anywhere


@dataclass(frozen=True, eq=False)
class Area:
    phenomenon: PhenomenonView
    centre: Point
    radius: float
    boundary: list[Point]  # clockwise
    box: Box  # as much of it as is on the chart
    reach: Callable[[float], float]  # from the centre to about the boundary, on a bearing
    reaches: tuple[float, float]  # the least and the most that this is

    @cached_property
    def likeness(self) -> Hashable:
        return self.phenomenon.likeness, self.centre, self.radius, self.box, tuple(self.boundary)

    def depth(self, point: Point) -> float:
        """Roughly how far inside a point is. Outside, it is negative."""
        return self.reach(bearing(self.centre, point)) - math.dist(self.centre, point)

    def holds(self, point: Point, depth: float = 0) -> bool:
        """Whether a point is deeper than this. Only near the rim does its bearing matter."""
        least, most = self.reaches
        needed = math.dist(self.centre, point) + depth
        return needed < least or (needed < most and self.depth(point) > depth)

    def encloses(self, box: Bounds, depth: float) -> bool:
        left, top, right, bottom = box
        return (
            self.holds((left, top), depth)
            and self.holds((right, bottom), depth)
            and self.holds((right, top), depth)
            and self.holds((left, bottom), depth)
        )

    def reaches_into(self, box: Box) -> bool:
        """As far as its middle or a corner."""
        is_near = box.distance_to(self.centre) < self.reaches[1]
        return is_near and any(map(self.holds, (box.centre, *corners(box))))

    def dice(self, purpose: str) -> Dice:
        return ornament_dice(self.phenomenon, purpose)


def ornament_dice(phenomenon: PhenomenonView, purpose: str) -> Dice:
    # Not the key, whose suffix could count hidden phenomena in the same cell.
    return Dice(phenomenon.coordinate, phenomenon.name, purpose)


def angular_noise(dice: Dice, lobes: int) -> Callable[[float], float]:
    """A smooth function of an angle, from -1 to 1, with about this many bumps."""
    slow, middle, fast = max(2, lobes // 2), max(3, lobes), lobes * 3 // 2 + 2
    slow_phase, middle_phase, fast_phase = (dice.between(0, math.tau) for _ in range(3))

    def noise(angle: float) -> float:
        return (
            math.sin(slow * angle + slow_phase)
            + math.sin(middle * angle + middle_phase)
            + math.sin(fast * angle + fast_phase)
        ) / 3

    return noise


def sketched_boundary(
    phenomenon: PhenomenonView, projection: Projection, roughness: float
) -> list[Point]:
    """The area's rough shape, for pictures in which no one counts cells."""
    radius, centre = radius_of(phenomenon), projection.centre(phenomenon.at)
    noise = angular_noise(ornament_dice(phenomenon, "rim"), 5)
    boundary = []
    for angle in shapes.angles(24):
        reach = (projection.grid.reach(radius, angle) + 0.4) * (1 + roughness * noise(angle))
        boundary.append(shapes.polar(centre, reach * projection.cell, angle))
    return boundary


def plain_area(phenomenon: PhenomenonView, projection: Projection) -> Area:
    """A circle or a hexagon. It is far cheaper than a tracing, and holds the same cells."""
    radius, centre = radius_of(phenomenon), projection.centre(phenomenon.at)
    if isinstance(projection.grid, HexGrid):
        reach, corner_count = math.floor(radius) + OUTSET[HexGrid], 6
    else:  # the square of any distance between cells is a whole number
        reach, corner_count = math.sqrt(math.floor(radius**2) + 0.5), 4
    angles = shapes.angles(corner_count, math.pi / 2)
    boundary = [shapes.polar(centre, reach * projection.cell, angle) for angle in angles]
    return area_within(phenomenon, projection, boundary)


def plain_outline(area: Area) -> Outline:
    if len(area.boundary) == 4:
        return shapes.disc(area.centre, math.dist(area.centre, area.boundary[0]))
    return shapes.polygon(*area.boundary)


def sample_area(phenomenon: PhenomenonView, box: Box, boundary: list[Point]) -> Area:
    """An area of its kind that fills a box, for a legend."""

    def reach(angle: float) -> float:
        return 1 / math.hypot(math.cos(angle) / box.width, math.sin(angle) / box.height) / 2

    reaches = min(box.width, box.height) / 2, max(box.width, box.height) / 2
    return Area(phenomenon, box.centre, box.width / 2, boundary, box, reach, reaches)


def radius_of(phenomenon: PhenomenonView) -> float:
    return min(phenomenon.radius or 0, _WHOLE_MAP)


def area_within(phenomenon: PhenomenonView, projection: Projection, boundary: list[Point]) -> Area:
    grid, cell, radius = projection.grid, projection.cell, radius_of(phenomenon)
    noise = OUTSET[type(grid)]

    def reach(angle: float) -> float:
        return (max(0.3, grid.reach(radius, angle)) + noise) * cell

    return Area(
        phenomenon,
        projection.centre(phenomenon.at),
        (radius + noise) * cell,
        boundary,
        cropped(bounding(boundary), projection.frame),
        reach,
        (reach(0), reach(math.pi / 2)),  # on hexes, to a side and to a corner
    )
