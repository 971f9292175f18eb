"""The orbits of one row of a diagram, and what travels in them."""

from itertools import groupby

from sheets.layout import shapes
from sheets.layout.orbits import marks
from sheets.layout.orbits.bands import band_colour, band_tint, bow, sag_of
from sheets.layout.orbits.belts import BELTS, Lane
from sheets.layout.orbits.pen import Pen
from sheets.layout.orbits.plan import HABITATS, NUMBER_RADIUS, Column, Row
from sheets.layout.orbits.portraits import draw_body, pen_for
from sheets.layout.orbits.sizes import full_radius, reach
from sheets.layout.orbits.structures import HABITAT_DESIGNS, mega_structure
from sheets.layout.scene import Box, Group, Node, Paint, Path
from sheets.layout.theme import Theme
from sheets.support.dice import Dice
from sheets.view.types import BodyView, SystemView

_MARGIN = 1.5
_WIDEST_LANE = 0.37  # of its column, to either side, so that neighbouring belts stay apart


def orbits(system: SystemView, theme: Theme, row: Row) -> list[Node]:
    sky = row.sky
    along_orbits: list[Node] = []
    worlds: list[Node] = []
    for built, alike in groupby(row.columns, key=_is_mega_structure):
        columns = list(alike)
        if built:
            pens = [_lane_pen(system.key, theme, row, column) for column in columns]
            along_orbits += mega_structure(pens, [_lane(sky, pen) for pen in pens])
            continue
        for column in columns:
            body = column.body
            if body and body.symbol in BELTS:
                pen = _lane_pen(system.key, theme, row, column)
                BELTS[body.symbol](pen, _lane(sky, pen))
                along_orbits += pen.nodes
            elif body:
                worlds += _world(system.key, theme, row, column, body)
            elif column.band == HABITATS:
                worlds += _habitats(system.key, theme, sky, column)
    signs = [node for column in row.columns for node in _signs(theme, sky, column)]
    return [Group(along_orbits, clip=shapes.rectangle(sky)), *worlds, *signs]


def _is_mega_structure(column: Column) -> bool:
    return column.body is not None and column.body.symbol == "mega-structure"


def _fills_its_orbit(body: BodyView) -> bool:
    return body.symbol in BELTS or body.symbol == "mega-structure"


def _half_width(sky: Box, column: Column) -> float:
    """The room on either side of a column's centre, which the bow of its orbit shifts right."""
    return min(column.width / 2, sky.right - column.x - sag_of(sky)) - _MARGIN


def _pen(key: str, theme: Theme, sky: Box, column: Column, y: float, radius: float) -> Pen:
    assert column.body
    pen = pen_for(column.body, key, theme, column.x + sag_of(sky), y, radius)
    pen.ground, pen.plain = band_tint(theme, column.band), True
    return pen


def _lane_pen(key: str, theme: Theme, row: Row, column: Column) -> Pen:
    assert column.body
    sky = row.sky
    room = min(_half_width(sky, column), column.width * _WIDEST_LANE, sky.height / 3)
    half_width = min(full_radius(column.body) * row.zoom, room)
    return _pen(key, theme, sky, column, sky.centre[1], half_width)


def _lane(sky: Box, pen: Pen) -> Lane:
    return Lane(sky.height / pen.radius, sag_of(sky) / pen.radius)


def _world(key: str, theme: Theme, row: Row, column: Column, body: BodyView) -> list[Node]:
    sky = row.sky
    half_width = _half_width(sky, column)
    radius, y = _fitted(row, column, body, marks.MOON_ROOM if body.moons else 0)
    fanned = marks.moons_fit(body.moons, radius, half_width + _MARGIN)
    if not fanned:
        radius, y = _fitted(row, column, body, marks.TALLY_ROOM)
    x = column.x + sag_of(sky)
    nodes = [_orbit_line(theme, sky, column, y - radius, y + radius)]
    if body.outpost:
        nodes += marks.flag(theme, x + radius * 0.3, y - radius * 0.92, foot=y)
    pen = _pen(key, theme, sky, column, y, radius)
    draw_body(pen, body)
    if fanned:
        return [*nodes, *pen.nodes, *marks.moon_fan(theme, body.moons, x, y, radius)]
    return [*nodes, *pen.nodes, *marks.moon_tally(theme, body.moons, x, y + radius, half_width)]


def _fitted(row: Row, column: Column, body: BodyView, below: float) -> tuple[float, float]:
    """A world's radius and height: level with the others, unless its signs need the room."""
    sky = row.sky
    signs = marks.SIGN_ROOM if body.held_back or body.features else 0
    top = sky.top + _MARGIN + signs + (marks.FLAG_HEIGHT - 1 if body.outpost else 0)
    bottom = sky.bottom - NUMBER_RADIUS - 1 - below
    room = min(_half_width(sky, column) / reach(body), (bottom - top) / 2)
    radius = min(full_radius(body) * row.zoom, room)
    return radius, min(max(axis_of(sky), top + radius), bottom - radius)


def axis_of(sky: Box) -> float:
    return sky.centre[1] - NUMBER_RADIUS / 2


def _orbit_line(theme: Theme, sky: Box, column: Column, top: float, bottom: float) -> Node:
    """The line breaks for the world, which may have holes in it."""
    above, below = ((y - sky.centre[1]) / (sky.height / 2) for y in (top - 1, bottom + 1))
    outline = bow(sky, column.x, -1, above) + bow(sky, column.x, below, 1)
    if theme.tints:
        return Path(outline, Paint(None, theme.tint(band_colour(theme, column.band), 0.45), 0.45))
    return Path(outline, Paint(None, theme.ink, 0.5, dash=(0.01, 1.6)))


def _habitats(key: str, theme: Theme, sky: Box, column: Column) -> list[Node]:
    dice = Dice(key, HABITATS)
    radius = min(sky.height / 2 - 4, _half_width(sky, column), 16)
    count = max(1, min(len(HABITAT_DESIGNS), int(column.width / (radius * 3))))
    nodes: list[Node] = []
    for index, design in zip(range(count), dice.shuffled(HABITAT_DESIGNS), strict=False):
        x = column.left + column.width * (index + 0.5) / count + sag_of(sky)
        pen = Pen.for_body(theme, dice, x, sky.centre[1], radius)
        design(pen)
        nodes += pen.nodes
    return nodes


def _signs(theme: Theme, sky: Box, column: Column) -> list[Node]:
    """These hang from the top of an orbit, as its number stands at the foot."""
    body = column.body
    if body is None:
        return []
    wanted = {marks.held_back: body.held_back, marks.station: bool(body.features)}
    signs = [sign for sign, is_wanted in wanted.items() if is_wanted]
    first = column.x + sag_of(sky) / 3 - (len(signs) - 1) * marks.SIGN_ROOM / 2
    nodes = [sign(theme, first + n * marks.SIGN_ROOM, sky.top + 5) for n, sign in enumerate(signs)]
    if body.outpost and _fills_its_orbit(body):
        nodes += marks.flag(theme, column.x + sag_of(sky), axis_of(sky), foot=axis_of(sky) + 2)
    return nodes
