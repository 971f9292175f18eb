"""The parts of a mega-structure that cross a diagram, one in each orbit that it fills."""

from collections.abc import Sequence
from itertools import pairwise

from sheets.layout import shapes
from sheets.layout.orbits.belts import OrbitStrip
from sheets.layout.orbits.pen import Pen
from sheets.layout.scene import Node, Outline

_THICKNESS = 0.55  # of one hoop of a mega-structure, as a share of its strip


def girders(pens: Sequence[Pen], strips: Sequence[OrbitStrip], has_land: bool) -> list[Node]:
    """A hoop in each, all braced together as one. Only those of a ringworld have land on them."""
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
        _hoop(pen, strip, has_land)
    return [*frame.nodes, *(node for pen in pens for node in pen.nodes)]


def _hoop(pen: Pen, strip: OrbitStrip, has_land: bool) -> None:
    def plate(thickness: float, start: float, end: float, steps: int = 1) -> Outline:
        stations = [start + (end - start) * step / steps for step in range(steps + 1)]
        out = [strip.at(-thickness, at) for at in stations]
        back = [strip.at(thickness, at) for at in stations[::-1]]
        return pen.polygon(*out, *back)

    pen.fill_outlined(plate(_THICKNESS, -1, 1, 12), "metal", 0.15)
    if not has_land:
        braces = (strip.at(_THICKNESS * (-1) ** step, step / 6) for step in range(-6, 7))
        pen.stroke(pen.line(*braces), "metal", -0.45)
        return
    for index in range(6):
        start = index / 3 - 1
        colour = pen.dice.pick(("sea", "forest", "grass", "sea", "sand"))
        pen.fill_outlined(plate(_THICKNESS * 0.55, start + 0.05, start + 0.29), colour)
    pen.fill_outlined(
        shapes.joined(plate(_THICKNESS * 1.3, at - 0.03, at + 0.03) for at in (-2 / 3, 0, 2 / 3)),
        "gold",
    )
