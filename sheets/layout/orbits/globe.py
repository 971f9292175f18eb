"""A round world: its face, lit from the left, and its rings."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle, pairwise

from sheets.layout import shapes
from sheets.layout.orbits.pen import CENTRE, CLOSE_UP, Pen, closed_between
from sheets.layout.orbits.settlements import city_lights
from sheets.layout.scene import Circle, Colour, Group, Node, Outline, Paint, Path
from sheets.layout.theme import mix
from sheets.space.grid import Point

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
# From dusk to night: how deep a shade is, and how far from that middle it starts and is complete.
_SHADES = ((0.42, 1.0, 1.36), (0.8, 1.33, 1.62))
_WIDEST_STROKE = 0.2
_FEATHER = 0.45  # points between the teeth of a shade's edge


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
            near = replace(pen, dice=pen.dice.for_step("close-up"))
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
    """Paper takes no transparency, so what lies in each shade is painted again, darker."""
    passes, in_shade = list(face.nodes), face
    for strength, start, end in _SHADES:
        lit = face.at(_SUBSOLAR), (start - _WIDEST_STROKE / 2) * face.radius
        in_shade = replace(in_shade, nodes=list(_reaching_beyond(in_shade.nodes, *lit)))
        passes.append(Group(darkened(in_shade, strength), clip=_feathered(face, start, end)))
    return passes


def _reaching_beyond(nodes: Iterable[Node], centre: Point, radius: float) -> Iterator[Node]:
    """Without the shapes that lie wholly inside a circle."""

    def reaches(outline: Outline) -> bool:
        return any(len(step) > 1 and math.dist(step[-2:], centre) > radius for step in outline)

    for node in nodes:
        if isinstance(node, Path):
            starts = [n for n, step in enumerate(node.outline) if step[0] == "M"]
            pieces = (node.outline[a:b] for a, b in pairwise([*starts, len(node.outline)]))
            if outline := shapes.joined(filter(reaches, pieces)):
                yield Path(outline, node.paint)
        elif not isinstance(node, Group):
            yield node
        elif reaches(node.clip):
            yield Group(list(_reaching_beyond(node.children, centre, radius)), clip=node.clip)


def _feathered(pen: Pen, start: float, end: float) -> Outline:
    """The far side of the globe. Its edge has teeth so fine that the eye blends them."""
    away = math.hypot(*_SUBSOLAR)
    to_limb = math.acos((start**2 + away**2 - 1) / (2 * start * away))
    steps = 2 * round(to_limb * end * pen.radius / _FEATHER)
    bearings = [_NOON_TO_NIGHT + to_limb * (2 * step / steps - 1) for step in range(steps + 1)]
    sun = pen.at(_SUBSOLAR)
    reaches = cycle((start * pen.radius, end * pen.radius))
    teeth = map(partial(shapes.polar, sun), reaches, bearings)
    around = (shapes.polar(sun, 3 * pen.radius, bearings[n]) for n in (-1, steps // 2, 0))
    return shapes.polygon(*teeth, *around)


def _haze(pen: Pen, air: str) -> None:
    """The air shows along the lit limb."""
    for depth, tone in ((0.955, 0.25), (0.978, 0.6)):
        pen.fill(_crescent(pen, -depth, -1), air, tone)


def darkened(face: Pen, strength: float) -> list[Node]:
    """All that the pen has drawn, as it looks in shadow."""
    return [_darkened(node, face.colour("shadow"), strength) for node in face.nodes]


def _darkened(node: Node, shadow: Colour, strength: float) -> Node:
    if isinstance(node, Group):
        return Group([_darkened(each, shadow, strength) for each in node.children], clip=node.clip)
    assert isinstance(node, Path | Circle)
    fill, stroke = (colour and mix(colour, shadow, strength) for colour in node.paint[:2])
    paint = node.paint._replace(fill=fill, stroke=stroke)
    if isinstance(node, Path):
        return Path(node.outline, paint)
    return Circle(node.x, node.y, node.radius, paint)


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
