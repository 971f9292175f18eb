"""An area's rim and its tints. Tints are opaque, so where areas overlap we mix them ourselves."""

import math
from collections.abc import Sequence
from itertools import pairwise

from sheets.layout import shapes
from sheets.layout.chart.areas import Area, blob
from sheets.layout.chart.geometry import bearing, between, overlap, rounded
from sheets.layout.chart.looks import look_of
from sheets.layout.scene import Colour, Group, Node, Outline, Paint, Path
from sheets.layout.theme import Theme, mix
from sheets.space.grid import Point

_FLAT = 0.09
# The strength of the tint at the rim and in the thick of it, on light paper and on dark.
_ON_LIGHT = {"dense": (0.06, 0.21), "bright": (0.15, 0.015), "dark": (0.1, 0.27)}
_ON_DARK = {"dense": (0.09, 0.28), "bright": (0.09, 0.33), "dark": (0.15, 0.0)}
_MIXED_WITH = 3  # the most areas whose tints show through one that lies on them
_TOOTH = 1.1
_CUSP = 1.3


def colour_of(area: Area, theme: Theme) -> Colour:
    return theme[f"phenomenon.{area.phenomenon.symbol}"]


def is_dark(theme: Theme) -> bool:
    return sum(bytes.fromhex(theme.paper[1:])) < sum(bytes.fromhex(theme.ink[1:]))


def rim_outline(area: Area, grain: float = 1.0) -> Outline:
    return rounded(_edge(area, grain))


def _edge(area: Area, grain: float) -> Outline:
    edge = look_of(area.phenomenon.symbol).edge
    if edge == "smooth":
        return shapes.curve(area.rim, closed=True)
    if edge == "billowed":
        # The cusps stand back, so that the billows straddle the rim and don't enlarge it.
        cusps = [shapes.polar(at, _CUSP * grain, bearing(at, area.centre)) for at in area.rim]
        billows = (_billow(*side) for side in pairwise([*cusps, cusps[0]]))
        return (("M", *cusps[0]), *billows, ("Z",))
    sides = pairwise([*area.rim, area.rim[0]])
    return shapes.polygon(*(point for side in sides for point in _teeth(*side, grain)))


def _billow(start: Point, end: Point) -> tuple[object, ...]:
    outward = bearing(start, end) - math.pi / 2
    height = min(3.0, math.dist(start, end) * 0.3)
    handles = (shapes.polar(between(start, end, share), height, outward) for share in (0.2, 0.8))
    return ("C", *(value for handle in handles for value in handle), *end)


def _teeth(start: Point, end: Point, grain: float) -> list[Point]:
    outward = bearing(start, end) - math.pi / 2
    count = 2 * min(4, max(1, round(math.dist(start, end) / 6)))
    return [
        shapes.polar(
            between(start, end, step / count), _TOOTH * grain * (-1) ** (step + 1), outward
        )
        for step in range(count)
    ]


def draw_rim(area: Area, outline: Outline, theme: Theme, grain: float = 1.0) -> Path:
    look = look_of(area.phenomenon.symbol)
    dash = tuple(max(0.01, length * grain) for length in look.dash)
    return Path(outline, Paint(None, colour_of(area, theme), look.weight * grain, dash))


def draw_tints(
    areas: Sequence[Area], outlines: Sequence[Outline], theme: Theme, levels: int = 5
) -> list[Node]:
    """The areas must come largest first."""
    if not theme.tints:
        return []
    nodes: list[Node] = []
    for number, (area, outline) in enumerate(zip(areas, outlines, strict=True)):
        contours = _contours(area, levels)
        layers = _shading(area, contours, theme, theme.paper)
        beneath = (n for n in range(number) if _meet(area, areas[n]))
        for _, under in zip(range(_MIXED_WITH), beneath, strict=False):
            ground = theme.tint(colour_of(areas[under], theme), _FLAT)
            layers.append(Group(_shading(area, contours, theme, ground), clip=outlines[under]))
        nodes.append(Group(layers, clip=outline))
    return nodes


def _meet(one: Area, other: Area) -> bool:
    apart = math.dist(one.centre, other.centre)
    return overlap(one.box, other.box) and apart < (one.radius + other.radius) * 1.05


def _shading(area: Area, contours: list[Outline], theme: Theme, ground: Colour) -> list[Node]:
    strengths = _ON_DARK if is_dark(theme) else _ON_LIGHT
    outer, inner = strengths.get(look_of(area.phenomenon.symbol).core, (_FLAT, _FLAT))
    if not contours:
        outer = (2 * outer + inner) / 3
    colour, steps = colour_of(area, theme), max(1, len(contours))
    return [
        Path(outline, Paint(mix(ground, colour, outer + (inner - outer) * level / steps)))
        for level, outline in enumerate([shapes.rectangle(area.box.grown(4)), *contours])
    ]


def _contours(area: Area, levels: int) -> list[Outline]:
    """Shapes within shapes, that part into a few knots as they shrink."""
    if look_of(area.phenomenon.symbol).core == "flat":
        return []
    dice = area.dice("knots")
    knots = [
        (shapes.polar(area.centre, area.radius * dice.between(0.2, 0.45), angle), size)
        for angle, size in zip(shapes.turns(3, dice.between(0, 6)), (0.62, 0.52, 0.44), strict=True)
    ]
    contours = []
    for level in range(levels):
        share = 1 - 0.78 * level / max(1, levels - 1)
        blobs = (
            blob(area.dice(f"knot {number}"), centre, area.radius * size * share, 0.3, 12)
            for number, (centre, size) in enumerate(knots)
        )
        contours.append(rounded(shapes.joined(shapes.curve(b, closed=True) for b in blobs)))
    return contours
