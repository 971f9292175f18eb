"""What a map of profiles draws in a way of its own: worlds, routes and borders."""

from collections.abc import Iterator

from sheets.layout.chart.factions.borders import Border
from sheets.layout.chart.factions.edging import sketch_border
from sheets.layout.chart.geometry import rounded
from sheets.layout.chart.lines.routes import is_secret
from sheets.layout.chart.plan import Plan
from sheets.layout.chart.profiles import signs
from sheets.layout.scene import Node, Outline, Paint, Path, Symbol
from sheets.layout.theme import Theme

_BAND, _BAND_TINT = 3.4, 0.36
_BORDER = 1.7
_SECRET_DASH = (3.0, 6.0)


def draw_worlds(plan: Plan, theme: Theme) -> Iterator[Node]:
    for marker in [each.marker for each in plan.hexes] or plan.markers.values():
        system, radius = marker.system, marker.discs[0].radius
        if system.travel_zone and system in plan.ringed:
            yield Symbol(*marker.centre, signs.zone_ring(system.travel_zone, radius, theme))
            radius *= signs.WITHIN_A_RING
        yield Symbol(*marker.centre, signs.system_shapes(system, radius, theme))


def draw_lanes(plan: Plan, theme: Theme) -> list[Path]:
    lanes = [
        lane_paths(rounded(line.polyline.outline), is_secret(line.route), theme)
        for line in plan.route_lines
    ]
    return [path for layer in zip(*lanes, strict=True) for path in layer]


def lane_paths(outline: Outline, secret: bool, theme: Theme) -> list[Path]:
    """A band so pale that words can stand on it or, without tints, a hollow one."""
    dash = _SECRET_DASH if secret else ()
    if theme.tints:
        return [Path(outline, Paint(None, theme.tint(theme["map.route"], _BAND_TINT), _BAND, dash))]
    return [
        Path(outline, Paint(None, colour, width, dash))
        for colour, width in ((theme["map.route"], _BAND), (theme.paper, _BAND - 1.2))
    ]


def draw_thin_border(border: Border, theme: Theme) -> Path:
    """A full hex has no room for the usual band and pattern."""
    line = sketch_border(border, theme, _BORDER)
    dash = _SECRET_DASH if border.faction.known == "hidden" else ()
    return Path(line.outline, line.paint._replace(dash=dash))
