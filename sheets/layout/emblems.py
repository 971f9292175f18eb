"""A faction's emblem: a charge in the paper's colour, on a shield in the faction's."""

import math
from functools import lru_cache
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.charges import CHARGES, traced
from sheets.layout.scene import Box, Colour, Group, Node, Outline, Paint, Path, Symbol
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.model.setting import Emblem, Shield
from sheets.view.types import FactionView

_SIDE = 28.0  # of the square that every shield fits in
_TRIMMED_FROM = 18.0  # points; in a smaller emblem, a line inside the rim would blur it
_TRIM = 0.89  # of the shield's size
_TRIMMED_CHARGE = 0.86


class _Field(NamedTuple):
    outline: Outline
    charge_size: float
    charge_drop: float = 0.0


_FIELDS: dict[Shield, _Field] = {
    "disc": _Field(shapes.disc((0, 0), 14), 1.06),
    "shield": _Field(
        traced("M -12 -13.5 L 12 -13.5 L 12 0 C 12 7 6.5 11.5 0 14 C -6.5 11.5 -12 7 -12 0 Z"),
        0.96,
        -1.2,
    ),
    "lozenge": _Field(
        traced(
            "M 0 -14 C 5.5 -10.5 10.5 -5.5 14 0 C 10.5 5.5 5.5 10.5 0 14"
            "C -5.5 10.5 -10.5 5.5 -14 0 C -10.5 -5.5 -5.5 -10.5 0 -14 Z"
        ),
        0.82,
    ),
    "square": _Field(shapes.rectangle(Box(-12.5, -12.5, 12.5, 12.5)), 1.0),
    "hexagon": _Field(
        shapes.polygon(*(shapes.polar((0, 0), 14, a) for a in shapes.angles(6, math.pi / 2))), 0.96
    ),
    "banner": _Field(traced("M -11 -14 L 11 -14 L 11 14 L 0 9.5 L -11 14 Z"), 0.9, -2.2),
}


def faction_colour(faction: FactionView, theme: Theme) -> Colour:
    return theme[f"faction.{faction.colour}"]


def emblem_nodes(faction: FactionView, box: Box, theme: Theme) -> list[Node]:
    """As large as fits in the box, and in its middle."""
    side = min(box.width, box.height)
    colours = faction_colour(faction, theme), theme.paper
    drawing = _emblem_shapes(faction.shield, faction.emblem, *colours, side >= _TRIMMED_FROM)
    return [Group([Symbol(0, 0, drawing)], *box.centre, side / _SIDE)]


@lru_cache(maxsize=256)
def _emblem_shapes(
    shield: Shield, emblem: Emblem, colour: Colour, paper: Colour, is_trimmed: bool
) -> Shapes:
    outline, size, drop = _FIELDS[shield]
    drawn = [Path(outline, Paint(colour))]
    if is_trimmed:
        drawn.append(Path(_placed(outline, _TRIM, 0), Paint(None, paper, 0.5)))
        size, drop = size * _TRIMMED_CHARGE, drop * _TRIMMED_CHARGE
    for part in CHARGES[emblem]:
        ink = colour if part.is_cut else paper
        paint = Paint(None, ink, part.width * size) if part.width else Paint(ink)
        drawn.append(Path(_placed(part.outline, size, drop), paint))
    return tuple(drawn)


def _placed(outline: Outline, size: float, drop: float) -> Outline:
    return tuple(
        (verb, *(n * size + drop * (index % 2) for index, n in enumerate(numbers)))
        for verb, *numbers in outline
    )
