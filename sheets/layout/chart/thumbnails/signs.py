"""The signs on a miniature, and the key that explains them. Each is drawn about the origin."""

import math
from collections.abc import Mapping, Sequence

from sheets.layout import shapes
from sheets.layout.scene import Circle, Colour, Group, Node, Paint, Path, Text
from sheets.layout.theme import Theme, mix

RING_GAP = 1.7  # between a dot and the ring around it
_SMALLEST_PORT, _LARGEST_PORT = 1.5, 3.9
_GROWTH = 0.34  # of a port's radius, for each nought in its population past a thousand
_DASHES = 8
_HAZARD_TINT = 0.06
_SIGN_WIDTH, _KEY_GAP, _KEY_LEADING = 12.0, 7.0, 10.0


def dot_radius(population: int) -> float:
    noughts = math.log10(max(1, population / 1000))
    return min(_LARGEST_PORT, _SMALLEST_PORT + _GROWTH * noughts)


def port_dot(theme: Theme, radius: float) -> Circle:
    return Circle(0, 0, radius, Paint(theme.ink))


def capital_ring(theme: Theme, radius: float) -> Circle:
    return Circle(0, 0, radius, Paint(theme.paper, theme.ink, min(0.7, radius / 6)))


def contested_ring(theme: Theme, radius: float) -> Circle:
    pitch = math.tau * radius / _DASHES
    dash = round(pitch * 0.35, 2), round(pitch * 0.65, 2)
    return Circle(0, 0, radius, Paint(theme.paper, theme["travel.red"], min(0.8, radius / 5), dash))


def clue_diamond(theme: Theme, radius: float) -> Path:
    corners = (shapes.polar((0, 0), radius, angle) for angle in shapes.angles(4))
    return Path(shapes.polygon(*corners), Paint(theme["page.accent"]))


def hazard_paint(theme: Theme, background: Colour) -> Paint:
    if theme.tints:
        return Paint(mix(background, theme.ink, _HAZARD_TINT * (1 + theme.is_dark / 2)))
    return Paint(None, theme.ink, 0.7, (0.01, 1.8))


def route_paint(theme: Theme, weight: float, is_hidden: bool = False) -> Paint:
    return Paint(None, theme["map.route"], 0.15 + 0.5 * weight, (1.5, 1.8) if is_hidden else ())


def key_of(
    entries: Mapping[str, Sequence[Node]], theme: Theme, width: float
) -> tuple[list[Node], float]:
    """Each sign with its meaning, in as many lines as they need; and the height of those."""
    lettering = theme.lettering("label", 6, "page.muted")
    nodes: list[Node] = []
    x, y = 0.0, _KEY_LEADING / 2
    for meaning, sign in entries.items():
        length = _SIGN_WIDTH + theme.fonts.width(meaning, lettering)
        if x + length > width:
            x, y = 0.0, y + _KEY_LEADING
        nodes += (
            Group(sign, x + _SIGN_WIDTH / 2 - 1, y),
            Text(x + _SIGN_WIDTH, y + 2, meaning, lettering),
        )
        x += length + _KEY_GAP
    return nodes, y + _KEY_LEADING / 2 if entries else 0.0
