"""The sector as a picture, with no grid and no words."""

import math
from collections.abc import Iterator, Sequence

from sheets.layout import shapes, stars
from sheets.layout.chart.areas.area import Area, blob, sketched_area
from sheets.layout.chart.areas.outline import draw_outline
from sheets.layout.chart.areas.patterns import draw_pattern
from sheets.layout.chart.areas.styles import colour_of
from sheets.layout.chart.chart import Chart
from sheets.layout.chart.drawing import motif_filter
from sheets.layout.chart.lines.routes import route_paint
from sheets.layout.chart.lines.wormholes import draw_wormhole
from sheets.layout.chart.markers import Marker, draw_marker
from sheets.layout.chart.plan import Plan
from sheets.layout.chart.projection import extent, systems_in
from sheets.layout.chart.scale import STANDARD_CELL
from sheets.layout.scene import Box, Circle, Group, Node, Paint, Path, Scene
from sheets.layout.theme import Theme, mix
from sheets.space.grid import Point, Window
from sheets.space.segments import bearing
from sheets.support.dice import Dice
from sheets.view.types import SectorView

_MOST_CELLS = 46  # a side
_AROUND_THE_STARS = 4
_MOST_STARS = 150
_MOST_AREAS = 16
_LARGEST_ZOOM = 1.5
_GAS_LEVELS = 14  # steps from the thinnest gas to the thickest
_TWIST = 1.9  # radians, from the outermost level to the innermost
_THICKEST = 0.44
_BLOBS = (0.86, 0.68, 0.56, 0.42)  # their sizes, as shares of the area's
_SPECKS = ((520, 0.45, 0.4), (170, 0.8, 0.6), (40, 1.3, 0.85))  # how many, how wide, how bright
_SPIKED_FROM = 3.6


def sector_art(view: SectorView, theme: Theme, width: float, height: float) -> Scene:
    window = _window_to_show(view)
    across, down = extent(view.grid, window)
    cell = max(width / across, height / down)
    zoom = min(_LARGEST_ZOOM, cell / STANDARD_CELL)
    chart = Chart(view, theme, window, cell, zoom, without=["names", "factions"])
    plan = chart.plan
    areas = [sketched_area(a.phenomenon, plan.projection, 0.2) for a in plan.areas[:_MOST_AREAS]]
    draw = _night_sky if theme.tints and theme.is_dark else _line_art
    nodes = list(draw(view, plan, areas, theme))
    picture = Group(nodes, (width - chart.width) / 2, (height - chart.height) / 2, zoom)
    return Scene(width, height, [Group([picture], clip=shapes.rectangle(Box(0, 0, width, height)))])


def _window_to_show(view: SectorView) -> Window:
    """All of a usual sector; of a large or crowded one, the part around its most central star."""
    grid = view.grid
    middle = (grid.width + 1) // 2, (grid.height + 1) // 2
    nearest = view.system_index.nearest(grid.centre(middle), 1)
    centre = nearest[0].at if nearest else middle
    window, reach = _window_with_stars(view), _MOST_CELLS // 2 - 1
    while max(extent(grid, window)) > _MOST_CELLS or len(systems_in(view, window)) > _MOST_STARS:
        window, reach = grid.around(centre, reach), reach * 3 // 4
    return window


def _window_with_stars(view: SectorView) -> Window:
    """An imported sector may have all of its stars in one corner."""
    if not view.systems:
        return view.grid.full_window
    return view.grid.around_all((system.at for system in view.systems), _AROUND_THE_STARS)


def _line_art(view: SectorView, plan: Plan, areas: Sequence[Area], theme: Theme) -> Iterator[Node]:
    """On white paper, the map's own patterns and symbols make the picture."""
    yield from _gas(areas, theme) if theme.tints else ()
    for area in areas:
        outline = shapes.curve(area.boundary, closed=True)
        yield from draw_pattern(area, outline, theme, motif_filter(plan.obstacles))
        yield draw_outline(area, outline, theme)
    for wormhole in plan.wormholes:
        yield from draw_wormhole(wormhole, theme)
    yield _routes(plan, route_paint(theme, secret=False))
    for marker in plan.markers.values():
        yield from draw_marker(marker, theme)


def _night_sky(view: SectorView, plan: Plan, areas: Sequence[Area], theme: Theme) -> Iterator[Node]:
    yield from _gas(areas, theme)
    yield from _distant_stars(view, theme, plan.obstacles.frame)
    for area in areas:
        if area.phenomenon.symbol.endswith("asteroid-field"):
            yield from draw_pattern(area, (), theme, motif_filter(plan.obstacles))
    for wormhole in plan.wormholes:
        yield from draw_wormhole(wormhole, theme)
    yield _routes(plan, Paint(None, theme["map.route"], 0.7))
    for marker in plan.markers.values():
        yield from _glowing_star(marker, theme)


def _routes(plan: Plan, paint: Paint) -> Path:
    return Path(shapes.joined(line.polyline.outline for line in plan.route_lines), paint)


def _gas(areas: Sequence[Area], theme: Theme) -> Iterator[Node]:
    """Every area's faintest level is drawn before any stronger one, so that areas merge."""
    for level in range(_GAS_LEVELS):
        depth = level / (_GAS_LEVELS - 1)
        for area in areas:
            dice = area.dice("gas")
            blobs = []
            for share in _BLOBS:
                away = area.radius * (1.05 - share) * dice.between(0.7, 1.2)
                centre = shapes.polar(area.centre, away, dice.between(0, math.tau))
                radius = area.radius * share * 1.3 * (1 - 0.9 * depth**0.85)
                boundary = blob(dice, centre, radius, 0.28, 16)
                blobs.append([_rotated(point, centre, _TWIST * depth) for point in boundary])
            outline = shapes.joined(shapes.curve(points, closed=True) for points in blobs)
            strength = _THICKEST * (0.05 + 0.95 * depth**1.35)
            yield Path(outline, Paint(theme.tint(colour_of(area, theme), strength)))


def _rotated(point: Point, centre: Point, angle: float) -> Point:
    return shapes.polar(centre, math.dist(centre, point), bearing(centre, point) + angle)


def _distant_stars(view: SectorView, theme: Theme, frame: Box) -> Iterator[Node]:
    dice = Dice(view.name, "distant stars")
    for count, width, brightness in _SPECKS:
        points = (
            (dice.between(0, frame.width), dice.between(0, frame.height)) for _ in range(count)
        )
        specks = shapes.joined(map(shapes.dot, points))
        yield Path(specks, Paint(None, theme.tint(theme.ink, brightness), width))


def _glowing_star(marker: Marker, theme: Theme) -> Iterator[Node]:
    """A star as an eye would see it: white at the centre, and the larger ones with spikes."""
    first = marker.system.stars[0]
    if first.symbol not in stars.LIVING:
        yield from draw_marker(marker, theme)
        return
    (x, y), radius = marker.centre, stars.map_radius(first) * 0.8
    colour = mix(theme.star(first.letter), theme.ink, 0.25)
    if theme.glow:
        yield stars.glow(colour, x, y, radius * 1.35)
    if radius >= _SPIKED_FROM or marker.system.settled:
        reaches = zip((3.6, 0.42) * 4, shapes.angles(8), strict=True)
        tips = (shapes.polar((x, y), radius * reach, angle) for reach, angle in reaches)
        yield Path(shapes.polygon(*tips), Paint(mix(colour, theme.ink, 0.35)))
    for share, whiteness in ((1, 0), (0.78, 0.35), (0.52, 0.8)):
        yield Circle(x, y, radius * share, Paint(mix(colour, theme.ink, whiteness)))
    for star, disc in zip(marker.system.stars[1:], marker.discs[1:], strict=False):
        yield Circle(
            *disc.centre, disc.radius * 0.7, Paint(mix(theme.star(star.letter), theme.ink, 0.5))
        )
