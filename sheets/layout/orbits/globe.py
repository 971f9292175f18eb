"""A round world: its face, lit from the left, and its rings."""

import math
from collections.abc import Callable, Iterable

from msgspec import structs

from sheets.layout import shapes
from sheets.layout.orbits.pen import CENTRE, CLOSE_UP, Pen, closed_between
from sheets.layout.orbits.settlements import city_lights
from sheets.layout.scene import Circle, Fade, Group, Node, Outline, Paint, Path
from sheets.layout.theme import mix

Drawing = Callable[[Pen], None]

RING_REACH = 1.75
# Rings that run from corner to corner of a square leave room for a larger world.
DIAGONAL, DIAGONAL_RING_REACH = -0.72, 1.37
_RING_FLATNESS = 0.27
_RINGS = ((1.26, 1.5), (1.58, RING_REACH))
_FINE_RINGS = ((1.24, 1.33), (1.335, 1.46), (1.46, 1.54), (1.59, 1.68), (1.695, RING_REACH))
_LIGHT = 0.3  # the star is to the left, and this angle above
_NOON_TO_NIGHT = _LIGHT + 0.15
_SUBSOLAR = shapes.polar(CENTRE, -0.8, _NOON_TO_NIGHT)  # the middle of the lit side
_MIDNIGHT = 1.7  # how far from there the shadow is deepest
# At each share of that distance, how deep it is.
_DUSK = ((0.42, 0.0), (0.54, 0.06), (0.66, 0.22), (0.8, 0.52), (0.91, 0.73), (1.0, 0.82))


class Globe:
    def __init__(self, background: str, *features: Drawing, air: str = "") -> None:
        self._background = background
        self._features = features
        self._air = air

    def __call__(self, pen: Pen) -> None:
        tints, background = pen.theme.tints, pen.colour(self._background)
        face = pen.layer(self._background)
        face.nodes.append(Circle(pen.x, pen.y, pen.radius, Paint(background)))
        if pen.detail and not tints and background == pen.theme.ink:
            _hatch_highlights(face)
        face.hatch(pen.oval(CENTRE, 1), self._background)
        for feature in self._features:
            feature(face)
        shade(face)
        if pen.detail >= CLOSE_UP and tints:
            city_lights(face)
            if self._air:
                _haze(face, self._air)
        pen.paste(face, pen.oval(CENTRE, 1))
        edge = Paint(None, pen.towards_ink(self._background), pen.hairline * 1.2)
        if self._air and pen.detail and tints:
            edge = Paint(
                None, pen.colour(self._air, 0.2), min(pen.radius * 0.016, pen.hairline * 2)
            )
        pen.nodes.append(Circle(pen.x, pen.y, pen.radius, edge))


def close_up(*features: Drawing) -> Drawing:
    """Features that show only in a large portrait. With dice of their own, they move no others."""

    def draw(pen: Pen) -> None:
        if pen.detail >= CLOSE_UP:
            near = structs.replace(pen, dice=pen.dice.for_step("close-up"))
            for feature in features:
                feature(near)

    return draw


def shade(face: Pen) -> None:
    """Darken the side of a face that is turned from the star."""
    if face.detail and face.theme.tints:
        face.nodes = _shaded(face)
    elif face.detail:
        _hatch_shadow(face)
    elif face.theme.tints:
        face.fill(_crescent(face, 0.66, 1), face.background, -0.48)
    else:
        face.nodes.append(Path(_crescent(face, 0.74, 1), Paint(face.theme.ink)))


def _crescent(pen: Pen, near: float, far: float) -> Outline:
    """The sliver between two meridians, which bulge that far from the star."""
    out = pen.arc((far, 1), -math.pi / 2, math.pi / 2, _LIGHT)
    return closed_between(out, pen.arc((near, 1), math.pi / 2, -math.pi / 2, _LIGHT))


def _shaded(face: Pen) -> list[Node]:
    """Paper takes no transparency, so each shape's own colour fades into the shadow."""
    fade = Fade(*face.at(_SUBSOLAR), _MIDNIGHT * face.radius, face.colour("shadow"), _DUSK)
    return _repainted(face.nodes, lambda paint: paint._replace(fade=fade))


def _haze(pen: Pen, air: str) -> None:
    """The air shows along the lit limb."""
    for depth, tone in ((0.955, 0.25), (0.978, 0.6)):
        pen.fill(_crescent(pen, -depth, -1), air, tone)


def darkened(face: Pen, strength: float) -> list[Node]:
    """All that the pen has drawn, as it looks in shadow."""

    def darker(paint: Paint) -> Paint:
        fill, stroke = (each and mix(each, face.colour("shadow"), strength) for each in paint[:2])
        return paint._replace(fill=fill, stroke=stroke)

    return _repainted(face.nodes, darker)


def _repainted(nodes: Iterable[Node], change: Callable[[Paint], Paint]) -> list[Node]:
    def repainted(node: Node) -> Node:
        if isinstance(node, Group):
            return Group(_repainted(node.children, change), clip=node.clip)
        assert isinstance(node, Path | Circle)
        return structs.replace(node, paint=change(node.paint))

    return list(map(repainted, nodes))


def _hatch_shadow(pen: Pen) -> None:
    """Shade as an engraver would, with lines that thicken towards the dark limb."""
    count = round(pen.radius**0.72)
    lines = []
    for index in range(count):
        depth = (index + 1) / count
        middle, half = 0.3 + 0.7 * depth, 0.36 / count * depth**1.6
        lines.append(_crescent(pen, middle - half, middle + half))
    pen.nodes.append(Path(shapes.joined(lines), Paint(pen.theme.ink)))


def _hatch_highlights(pen: Pen) -> None:
    """A black sea is hatched with white lines, which thicken towards the light."""
    count = round(2.6 * pen.radius**0.62)
    lines = []
    for index in range(count):
        v, half = 2 * (index + 0.5) / count - 1, 0.5 / count
        limb = math.sqrt(1 - v * v)
        ray = (-limb, v - half), (limb * 0.8, v), (-limb, v + half)
        lines.append(pen.polygon(*pen.tilted(ray, _LIGHT)))
    pen.nodes.append(Path(shapes.joined(lines), Paint(pen.theme.paper)))


def with_rings(pen: Pen, drawing: Drawing) -> None:
    dice = pen.dice.for_step("rings")
    colour = dice.pick(("sand", "sand", "metal", "rock"))
    edges = _FINE_RINGS if pen.detail and pen.theme.tints else _RINGS
    rings = [(inner, outer, dice.pick((-0.2, -0.08, 0.12, 0.35))) for inner, outer in edges]

    def half(start: float, end: float) -> None:
        outlines = []
        for inner, outer, tone in rings:
            outside = pen.arc((outer, outer * _RING_FLATNESS), start, end, pen.tilt)
            inside = pen.arc((inner, inner * _RING_FLATNESS), end, start, pen.tilt)
            pen.nodes.append(Path(closed_between(outside, inside), Paint(pen.colour(colour, tone))))
            outlines += [outside] if pen.theme.tints else [outside, inside]
        edge = pen.colour(colour, -0.45) if pen.theme.tints else pen.theme.ink
        pen.nodes.append(
            Path(shapes.joined(outlines), Paint(None, edge, round(pen.hairline * 0.8, 2)))
        )

    overlap = 0.03  # so that no seam shows where the halves meet
    half(math.pi - overlap, math.tau + overlap)
    drawing(pen)
    half(0, math.pi)
