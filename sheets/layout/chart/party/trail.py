"""Where the trail runs on a chart: on the line of a route or wormhole, or on one of its own."""

from collections.abc import Mapping
from typing import NamedTuple

from sheets.layout.chart.geometry import Disc, bounding, corners
from sheets.layout.chart.lines.polylines import CLEARANCE, WIDEST_BOW, Polyline, avoid_obstacles
from sheets.layout.chart.lines.routes import legs_near
from sheets.layout.chart.obstacles import Footprint, Obstacles
from sheets.layout.chart.party.stretches import Look, Stretch
from sheets.layout.chart.projection import Projection
from sheets.space.grid import Cell

_END_GAP = 2.5
_TURN_OFF = 12.0  # how far ahead of a stop the trail leaves a route's line


class TrailLine(NamedTuple):
    polyline: Polyline  # in the direction of flight
    look: Look


def across_open_space(
    stretch: Stretch, stops: Mapping[Cell, Footprint], projection: Projection, obstacles: Obstacles
) -> Polyline:
    """It joins the middles of two cells, or else what `stops` has in them."""
    cells = stretch.ends
    ends = [
        stops[cell].disc if cell in stops else Disc(projection.centre(cell), 0) for cell in cells
    ]
    legs = legs_near([end.centre for end in ends], obstacles.frame)
    if not legs:
        return Polyline([])
    own = [stops[cell].owner for cell in cells if cell in stops]
    nearby = obstacles.symbols_along(legs[0], WIDEST_BOW + CLEARANCE)
    others = [disc for disc, owner in nearby if owner not in own]
    before, after = (end.radius + _END_GAP if end.radius else 0 for end in ends)
    bounds = bounding([*corners(obstacles.frame.grown(-CLEARANCE)), *legs[0]]).grown(0.1)
    return avoid_obstacles(
        legs[0], (before, after), others, strays=lambda point: not bounds.holds(point)
    )


def fork_at(cell: Cell, line: Polyline, projection: Projection) -> Footprint:
    """Where a ship that changed course in this cell left the line."""
    point, _ = line.at(line.distance_along(projection.centre(cell)))
    return Footprint(Disc(point, 0), None)


def along_a_line(
    stretch: Stretch, line: Polyline, stopped_at: Cell | None, projection: Projection
) -> Polyline:
    """A line misses its cells' middles, so the trail turns off it for a ship stopped in one."""
    start, end = map(projection.centre, stretch.ends)
    if line.distance_along(start) > line.distance_along(end):
        line = line.backwards
    first, last = line.distance_along(start), line.distance_along(end)
    slip = min(_TURN_OFF, (last - first) / 3)
    joins, leaves = (cell == stopped_at for cell in stretch.ends)
    parts = line.cut(first + slip * joins, last - slip * leaves).parts
    if parts and joins:
        parts.insert(0, [start, parts[0][0]])
    if parts and leaves:
        parts.append([parts[-1][-1], end])
    return Polyline(parts)
