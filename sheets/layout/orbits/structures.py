"""Artificial bodies: mega-structures and habitats."""

import math
from collections.abc import Sequence
from itertools import pairwise

from sheets.layout import shapes
from sheets.layout.orbits.belts import OrbitStrip
from sheets.layout.orbits.pen import CENTRE, Pen
from sheets.layout.scene import Node, Outline, Paint, Path

_THICKNESS = 0.55  # of one hoop of a mega-structure, as a share of its strip


def mega_structure(pens: Sequence[Pen], strips: Sequence[OrbitStrip]) -> list[Node]:
    """A hoop in each orbit that it fills, all braced together as one."""
    frame = pens[0].layer(pens[0].background)
    hoops = list(zip(pens, strips, strict=True))
    rungs = [step / 3 for step in range(-3, 4)]
    for (inner, inner_strip), (outer, outer_strip) in pairwise(hoops):
        left = [inner.at(inner_strip.at(_THICKNESS, along)) for along in rungs]
        right = [outer.at(outer_strip.at(-_THICKNESS, along)) for along in rungs]
        frame.wash(shapes.polygon(*left, *right[::-1]), "metal", 0.3)
        zigzag = [(left, right)[index % 2][index] for index in range(len(rungs))]
        frame.stroke(shapes.line(*zigzag), "metal", -0.3)
        beams = (shapes.line(*ends) for ends in zip(left[1::2], right[1::2], strict=True))
        frame.stroke(shapes.joined(beams), "metal", -0.3, width=0.16)
    for pen, strip in hoops:
        _hoop(pen, strip)
    return [*frame.nodes, *(node for pen in pens for node in pen.nodes)]


def _hoop(pen: Pen, strip: OrbitStrip) -> None:
    def plate(thickness: float, start: float, end: float, steps: int = 1) -> Outline:
        stations = [start + (end - start) * step / steps for step in range(steps + 1)]
        out = [strip.at(-thickness, at) for at in stations]
        back = [strip.at(thickness, at) for at in stations[::-1]]
        return pen.polygon(*out, *back)

    pen.fill_outlined(plate(_THICKNESS, -1, 1, 12), "metal", 0.15)
    for index in range(6):
        start = index / 3 - 1
        colour = pen.dice.pick(("sea", "forest", "grass", "sea", "sand"))
        pen.fill_outlined(plate(_THICKNESS * 0.55, start + 0.05, start + 0.29), colour)
    pen.fill_outlined(
        shapes.joined(plate(_THICKNESS * 1.3, at - 0.03, at + 0.03) for at in (-2 / 3, 0, 2 / 3)),
        "gold",
    )


def ring_world(pen: Pen) -> None:
    """A mega-structure seen whole: a ribbon of land around its sun."""
    radii, depth = (0.96, 0.4), 0.11

    def wall(start: float, end: float, half: float = depth) -> Outline:
        top, bottom = (pen.part(pen.tilted([(0, v)])[0], 1) for v in (-half, half))
        back = bottom.arc(radii, end, start, pen.tilt)
        return (*top.arc(radii, start, end, pen.tilt), ("L", *back[0][1:]), *back[1:], ("Z",))

    pen.fill_outlined(wall(math.pi, math.tau), "metal", 0.3)
    plots = 7 + 5 * pen.detail
    for index in range(plots):
        start = math.pi * (1 + index / plots)
        colour = pen.detail_dice.pick(("sea", "sea", "grass", "forest", "sand"))
        pen.fill(wall(start, start + math.pi / plots, depth * 0.7), colour)
    pen.fill_outlined(pen.oval(CENTRE, 0.15), "gold")
    for index in range(plots):
        start = math.pi * index / plots
        pen.fill_outlined(
            wall(start, start + math.pi / plots), "metal", round(-0.5 + 0.5 * index / plots, 2)
        )


def wheel(pen: Pen) -> None:
    rim = pen.oval(CENTRE, 0.88, 0.5, pen.tilt)
    ends = pen.tilted((0.88 * math.cos(a), 0.5 * math.sin(a)) for a in shapes.angles(6, 0.3))
    pen.stroke(shapes.joined(pen.line(CENTRE, end) for end in ends), "metal", -0.3, width=0.06)
    pen.stroke(rim, "outline", width=0.24)
    pen.nodes.append(
        Path(rim, Paint(None, pen.colour("metal", 0.4), 0.24 * pen.radius - 2 * pen.hairline))
    )
    pen.dots(ends, 0.1, "sea")
    pen.fill_outlined(
        pen.polygon(*pen.tilted([(-0.09, -0.75), (0.09, -0.75), (0.09, 0.1), (-0.09, 0.1)])),
        "metal",
    )
    pen.fill_outlined(pen.oval(CENTRE, 0.2, 0.15, pen.tilt), "gold")


def cylinder(pen: Pen) -> None:
    def turned(*points: tuple[float, float]) -> Outline:
        return pen.polygon(*pen.tilted(points, pen.tilt - 0.3))

    for side in (-1, 1):
        pen.fill_outlined(
            turned((0.6, side * 0.25), (-0.5, side * 0.72), (-0.56, side * 0.6)), "ice"
        )
    pen.fill_outlined(
        turned((-0.95, 0), (-0.72, -0.27), (0.72, -0.27), (0.95, 0), (0.72, 0.27), (-0.72, 0.27)),
        "metal",
        0.2,
    )
    for top, colour in ((-0.17, "sea"), (0.04, "forest")):
        pen.fill(turned((-0.62, top), (0.62, top), (0.62, top + 0.13), (-0.62, top + 0.13)), colour)


def pods(pen: Pen) -> None:
    places = [shapes.polar(CENTRE, 0.68, angle) for angle in shapes.angles(5, pen.tilt)]
    pen.stroke(shapes.joined(pen.line(CENTRE, at) for at in places), "metal", -0.3, width=0.08)
    for place in places:
        pen.fill_outlined(pen.oval(place, 0.27), "ice")
        pen.circle(place, 0.14, "forest", 0.15)
    pen.fill_outlined(pen.oval(CENTRE, 0.22), "gold")


HABITAT_DESIGNS = (wheel, cylinder, pods)
