"""The orbits of one row of a diagram, and what travels in them."""

from itertools import groupby

from sheets.layout import shapes
from sheets.layout.orbits import marks
from sheets.layout.orbits.bands import band_colour, band_tint, orbit_arc, sag_of
from sheets.layout.orbits.belts import BELTS, OrbitStrip
from sheets.layout.orbits.girders import girders
from sheets.layout.orbits.likeness import looks_of, structure_of
from sheets.layout.orbits.mega_structures import ring_world
from sheets.layout.orbits.pen import Pen
from sheets.layout.orbits.plan import HABITATS, NUMBER_RADIUS, DiagramRow, OrbitColumn
from sheets.layout.orbits.portraits import draw_body, pen_for
from sheets.layout.orbits.sizes import full_radius, reach
from sheets.layout.orbits.stations import STATIONS
from sheets.layout.scene import Box, Group, Node, Paint, Path
from sheets.layout.theme import Theme
from sheets.support.dice import Dice
from sheets.view.types import BodyView, SystemView

_MARGIN = 1.5
_WIDEST_BELT = 15.0
_WIDEST_STRIP = 0.37  # of its column, to either side, so that neighbouring belts stay apart


def orbits(system: SystemView, theme: Theme, row: DiagramRow) -> list[Node]:
    panel = row.panel
    along_orbits: list[Node] = []
    worlds: list[Node] = []
    for built, alike in groupby(row.columns, key=lambda column: _is_girder(system, column.body)):
        columns = list(alike)
        if built:
            pens = [_strip_pen(system.key, theme, row, column) for column in columns]
            has_land = any(each.body and structure_of(each.body) is ring_world for each in columns)
            along_orbits += girders(pens, [_strip(panel, pen) for pen in pens], has_land)
            continue
        for column in columns:
            body = column.body
            if body and body.symbol in BELTS:
                pen = _strip_pen(system.key, theme, row, column)
                BELTS[body.symbol](pen, _strip(panel, pen))
                along_orbits += pen.nodes
            elif body:
                worlds += _world(system.key, theme, row, column, body)
            elif column.band == HABITATS:
                worlds += _habitats(system.key, theme, panel, column)
    icons = [node for column in row.columns for node in _icons(system, theme, panel, column)]
    return [Group(along_orbits, clip=shapes.rectangle(panel)), *worlds, *icons]


def _is_girder(system: SystemView, body: BodyView | None) -> bool:
    """A mega-structure is drawn whole in its first orbit, unless it is a ring around the star."""
    if body is None or body.symbol != "mega-structure":
        return False
    first = next(each for each in system.bodies if each.symbol == body.symbol)
    return body is not first or structure_of(body) is ring_world


def _half_width(panel: Box, column: OrbitColumn) -> float:
    """The room on either side of a column's centre, which the curve of its orbit shifts right."""
    return min(column.width / 2, panel.right - column.x - sag_of(panel)) - _MARGIN


def _pen(key: str, theme: Theme, panel: Box, column: OrbitColumn, y: float, radius: float) -> Pen:
    assert column.body
    pen = pen_for(looks_of(column.body, key), theme, column.x + sag_of(panel), y, radius)
    pen.background, pen.most_detail = band_tint(theme, column.band), 0
    return pen


def _strip_pen(key: str, theme: Theme, row: DiagramRow, column: OrbitColumn) -> Pen:
    assert column.body
    panel = row.panel
    available = min(_half_width(panel, column), column.width * _WIDEST_STRIP, panel.height / 3)
    half_width = min(min(full_radius(column.body), _WIDEST_BELT) * row.zoom, available)
    return _pen(key, theme, panel, column, panel.centre[1], half_width)


def _strip(panel: Box, pen: Pen) -> OrbitStrip:
    return OrbitStrip(panel.height / pen.radius, sag_of(panel) / pen.radius)


def _world(
    key: str, theme: Theme, row: DiagramRow, column: OrbitColumn, body: BodyView
) -> list[Node]:
    panel = row.panel
    half_width = _half_width(panel, column)
    radius, y = _fitted(row, column, body, marks.MOON_FAN_HEIGHT if body.moons else 0)
    fanned = marks.moons_fit(body.moons, radius, half_width + _MARGIN)
    if not fanned:
        radius, y = _fitted(row, column, body, marks.MOON_COUNT_HEIGHT)
    x = column.x + sag_of(panel)
    nodes = [_orbit_line(theme, panel, column, y - radius, y + radius)]
    if body.outpost:
        nodes += marks.flag(theme, x + radius * 0.3, y - radius * 0.92, foot=y)
    pen = _pen(key, theme, panel, column, y, radius)
    draw_body(pen, looks_of(body, key))
    if fanned:
        return [*nodes, *pen.nodes, *marks.moon_fan(theme, body.moons, x, y, radius)]
    return [*nodes, *pen.nodes, *marks.moon_count(theme, body.moons, x, y + radius, half_width)]


def _fitted(
    row: DiagramRow, column: OrbitColumn, body: BodyView, below: float
) -> tuple[float, float]:
    """A world's radius and height: level with the others, unless its icons need the room."""
    panel = row.panel
    icons = marks.ICON_SIZE if body.held_back or body.features else 0
    top = panel.top + _MARGIN + icons + (marks.FLAG_HEIGHT - 1 if body.outpost else 0)
    bottom = panel.bottom - NUMBER_RADIUS - 1 - below
    available = min(_half_width(panel, column) / reach(body), (bottom - top) / 2)
    radius = min(full_radius(body) * row.zoom, available)
    return radius, min(max(axis_of(panel), top + radius), bottom - radius)


def axis_of(panel: Box) -> float:
    return panel.centre[1] - NUMBER_RADIUS / 2


def _orbit_line(theme: Theme, panel: Box, column: OrbitColumn, top: float, bottom: float) -> Node:
    """The line breaks for the world, which may have holes in it."""
    above, below = ((y - panel.centre[1]) / (panel.height / 2) for y in (top - 1, bottom + 1))
    outline = orbit_arc(panel, column.x, -1, above) + orbit_arc(panel, column.x, below, 1)
    if theme.tints:
        return Path(outline, Paint(None, theme.tint(band_colour(theme, column.band), 0.45), 0.45))
    return Path(outline, Paint(None, theme.ink, 0.5, dash=(0.01, 1.6)))


def _habitats(key: str, theme: Theme, panel: Box, column: OrbitColumn) -> list[Node]:
    dice = Dice(key, HABITATS)
    radius = min(panel.height / 2 - 4, _half_width(panel, column), 16)
    count = max(1, min(len(STATIONS), int(column.width / (radius * 3))))
    nodes: list[Node] = []
    for index, design in zip(range(count), dice.shuffled(STATIONS), strict=False):
        x = column.left + column.width * (index + 0.5) / count + sag_of(panel)
        pen = Pen.for_body(theme, dice, x, panel.centre[1], radius)
        pen.most_detail = 0
        design(pen)
        nodes += pen.nodes
    return nodes


def _icons(system: SystemView, theme: Theme, panel: Box, column: OrbitColumn) -> list[Node]:
    """These go at the top of an orbit, and its number at the bottom."""
    body = column.body
    if body is None:
        return []
    wanted = {marks.held_back: body.held_back, marks.station: bool(body.features)}
    icons = [icon for icon, is_wanted in wanted.items() if is_wanted]
    first = column.x + sag_of(panel) / 3 - (len(icons) - 1) * marks.ICON_SIZE / 2
    nodes = [
        icon(theme, first + n * marks.ICON_SIZE, panel.top + 5) for n, icon in enumerate(icons)
    ]
    if body.outpost and (body.symbol in BELTS or _is_girder(system, body)):
        nodes += marks.flag(
            theme, column.x + sag_of(panel), axis_of(panel), foot=axis_of(panel) + 2
        )
    return nodes
