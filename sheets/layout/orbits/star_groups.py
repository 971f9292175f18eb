"""A system's stars together, at the left of its diagram."""

import math
from collections.abc import Sequence

from sheets.layout import shapes
from sheets.layout.orbits.pen import Pen
from sheets.layout.orbits.star import CORONA, draw_star, is_living
from sheets.layout.scene import Box, Group, Node, Text
from sheets.layout.stars import SYMBOLS, map_radius
from sheets.layout.theme import Theme
from sheets.support.dice import Dice
from sheets.view.types import StarView, SystemView

_PRIMARY_WIDTH = 46.0  # the part of a diagram that belongs to the primary star
_CELL = 21.0
_CROWDED_CELL = 14.5
_MOST_LABELLED = 6
_LABEL_HEIGHT = 8.0
_LARGEST = SYMBOLS["supergiant"][0]  # on the map


def star_group_width(system: SystemView) -> float:
    companions = len(system.stars) - 1
    columns = math.ceil(companions / _stack(companions))
    return _PRIMARY_WIDTH + min(columns, 4) * (
        _CELL if companions <= _MOST_LABELLED else _CROWDED_CELL
    )


def _stack(companions: int) -> int:
    """How many companions stand one above another."""
    if companions <= _MOST_LABELLED:
        return 2
    return 3 if companions <= 12 else math.ceil(math.sqrt(companions))


def star_group(system: SystemView, theme: Theme, box: Box, axis: float) -> list[Node]:
    """The first star, level with the worlds at `axis`, and its companions beside it."""
    first, *companions = system.stars
    pen = Pen(theme, Dice(system.key, "stars"), box.left + _PRIMARY_WIDTH / 2 - 2, axis, 1)
    if is_living(first) and first.symbol != "protostar":
        pen.radius = 4 + 1.25 * map_radius(first) ** 2
        # A large star runs off the left edge, as if the page were too small for it.
        pen.x = min(pen.x, box.left + _PRIMARY_WIDTH - 5 - pen.radius * CORONA)
    else:
        pen.radius = min(_PRIMARY_WIDTH / 2 - 3, box.height / 2) / _reach(first)
    pen.y = max(box.centre[1], min(axis, box.bottom - pen.radius * _reach(first)))
    draw_star(pen, first)
    nodes: list[Node] = [Group(pen.nodes, clip=shapes.rectangle(box))]
    beside = box._replace(left=box.left + _PRIMARY_WIDTH - 3, right=box.right - 3)
    for star, cell in zip(
        companions, _cells(beside, len(companions), _stack(len(companions))), strict=True
    ):
        nodes += _in_cell(star, theme, pen.dice, cell)
    return nodes


def _cells(box: Box, count: int, stack: int) -> Sequence[Box]:
    """Columns of cells. A column with fewer in it is centred."""
    columns = math.ceil(count / stack)
    cells = []
    for index in range(count):
        column, place = divmod(index, stack)
        width, height = box.width / columns, box.height / min(stack, count)
        missing = min(stack, count) - min(stack, count - column * stack)
        left, top = box.left + column * width, box.top + (place + missing / 2) * height
        cells.append(Box(left, top, left + width, top + height))
    return cells


def _in_cell(star: StarView, theme: Theme, dice: Dice, cell: Box) -> list[Node]:
    lettering = theme.lettering("label", 6, "page.muted")
    fits = theme.fonts.width(star.code, lettering) <= cell.width - 1
    if not (star.code and fits and cell.height >= 2 * _LABEL_HEIGHT):
        return _fitted(star, theme, dice, cell)
    x, y = cell.centre
    side = min(cell.width, cell.height - _LABEL_HEIGHT)
    top = y - (side + _LABEL_HEIGHT) / 2
    picture = Box(cell.left, top, cell.right, top + side)
    baseline = picture.centre[1] + _radius(star, picture) * _reach(star) + 5.6
    return [*_fitted(star, theme, dice, picture), Text(x, baseline, star.code, lettering, "centre")]


def _fitted(star: StarView, theme: Theme, dice: Dice, box: Box) -> list[Node]:
    pen = Pen(theme, dice, *box.centre, _radius(star, box))
    draw_star(pen, star)
    return pen.nodes


def _radius(star: StarView, box: Box) -> float:
    available = min(box.width, box.height) * 0.48 / _reach(star)
    if not is_living(star) or star.symbol == "protostar":
        return available
    return available * math.pow(min(1, map_radius(star) / _LARGEST), 0.8)


def _reach(star: StarView) -> float:
    return CORONA if is_living(star) else 1.0
