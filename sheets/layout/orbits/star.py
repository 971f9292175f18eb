"""One star, close up. It fills the pen's circle; a remnant fits its disk and jets inside it."""

import math

from sheets.layout import shapes
from sheets.layout.orbits.globe import Drawing
from sheets.layout.orbits.pen import CENTRE, Pen, closed_between
from sheets.layout.scene import Circle, Outline, Paint
from sheets.layout.theme import mix
from sheets.view.types import StarView

CORONA = 1.22  # how far a living star's light is drawn
_SLANT = -0.2
_BEAM = -1.05
_ACCRETION = ((1.0, "star.accretion", 0.0), (0.62, "gold", 0.0), (0.28, "gold", 0.75))


def is_living(star: StarView) -> bool:
    return star.symbol not in _REMNANTS


def draw_star(pen: Pen, star: StarView) -> None:
    colour = pen.theme.star(star.letter)
    if not is_living(star):
        _REMNANTS[star.symbol](pen)
    elif star.symbol == "protostar":
        _protostar(pen, colour)
    else:
        _corona(pen, colour)
        _photosphere(pen, colour)


def _corona(pen: Pen, colour: str) -> None:
    theme = pen.theme
    if theme.tints:
        glare = pen.colour("shallows") if colour == theme.paper else colour
        for reach, strength in ((CORONA, 0.12), (1.14, 0.24), (1.07, 0.45)):
            pen.circle(CENTRE, reach, theme.tint(glare, strength))
    elif pen.radius > 8:
        rays = (
            pen.line(shapes.polar(CENTRE, 1.08, a), shapes.polar(CENTRE, 1.13 + n % 2 * 0.08, a))
            for n, a in enumerate(shapes.angles(2 * round(pen.radius * 0.9)))
        )
        pen.stroke(shapes.joined(rays), "page.ink")


def _photosphere(pen: Pen, colour: str) -> None:
    theme = pen.theme
    edge = mix(colour, theme.ink, 0.4) if theme.tints else theme.ink
    pen.nodes.append(Circle(pen.x, pen.y, pen.radius, Paint(colour, edge, pen.hairline * 1.3)))
    if theme.tints:
        steps = ((0.92, 0.08), (0.8, 0.16), (0.62, 0.25)) if pen.radius > 8 else ((0.65, 0.2),)
        for size, tone in steps:
            pen.circle(CENTRE, size, colour, tone)


def _protostar(pen: Pen, colour: str) -> None:
    """Still wrapped in the cloud that it is falling out of."""
    for size, strength in ((1.0, 0.14), (0.8, 0.3)):
        rim = [
            shapes.polar(CENTRE, size * pen.dice.between(0.9, 1.18), a) for a in shapes.angles(11)
        ]
        pen.wash(pen.curve(*rim, closed=True), colour, strength)
    arms = (
        pen.curve(*(shapes.polar(CENTRE, 0.6 + n * 0.14, angle + n * 0.45) for n in range(4)))
        for angle in shapes.angles(5)
    )
    pen.stroke(shapes.joined(arms), colour, -0.15)
    _photosphere(pen.part(CENTRE, 0.55), colour)


def _black_hole(pen: Pen, hole: float = 0.33) -> None:
    """The far side of its disk shows above the hole, bent over it by gravity."""
    if pen.theme.tints:
        for glow, colour, tone in _ACCRETION:
            pen.fill(_lensed(pen, hole, glow), colour, tone)
    else:
        for glow in (1.0, 0.62, 0.28) if pen.radius > 10 else (0.9,):
            pen.fill(_lensed(pen, hole, glow), "cloud")
    pen.circle(CENTRE, hole, "star.void")
    near_side = pen.part(pen.tilted([(0, 0.05)], _SLANT)[0], 1)
    for glow, colour, tone in _ACCRETION if pen.theme.tints else ((0.28, "cloud", 0.0),):
        pen.fill(near_side.oval(CENTRE, 0.5 + 0.5 * glow, 0.075 * glow**0.7, _SLANT), colour, tone)


def _lensed(pen: Pen, hole: float, glow: float) -> Outline:
    """A line of equal brightness: in along the disk, over the hole, and thinly back under it."""
    tip, height = 0.5 + 0.5 * glow, hole * (1 + 0.75 * glow)
    hump = [shapes.polar(CENTRE, height, -math.pi * step / 8) for step in (7, 5.5, 4, 2.5, 1)]
    flare = height + (tip - height) * 0.3
    over = [(-tip, 0.05), (-flare, -0.03 * glow), *hump, (flare, -0.03 * glow), (tip, 0.05)]
    under = hole * (1 + 0.36 * glow)
    return closed_between(
        pen.curve(*pen.tilted(over, _SLANT)), pen.arc((under, under), 0.15, math.pi - 0.15, _SLANT)
    )


def _massive_black_hole(pen: Pen) -> None:
    _jets(pen, _SLANT + math.pi / 2, 0.07)
    _black_hole(pen, hole=0.42)


def _jets(pen: Pen, angle: float, spread: float) -> None:
    for width, tone in ((spread, 0.45), (spread * 0.45, 0.0))[: 1 + pen.theme.tints]:
        cones = (
            pen.polygon(CENTRE, *(shapes.polar(CENTRE, 1, way + side) for side in (-width, width)))
            for way in (angle, angle + math.pi)
        )
        pen.fill(shapes.joined(cones), "sea", tone)


def _neutron_star(pen: Pen, reach: float = 1.0) -> None:
    """A bright point in the loops of its magnetic field."""
    across = _BEAM + math.pi / 2
    loops = (
        pen.oval(shapes.polar(CENTRE, side * size, across), size, size * 0.72, across)
        for size in (reach * 0.5, reach * 0.34)
        for side in (-1, 1)
    )
    pen.stroke(shapes.joined(loops), "star.beam")
    if pen.theme.tints:
        pen.circle(CENTRE, 0.29, "shallows", 0.2)
    pen.fill_outlined(pen.oval(CENTRE, 0.2), "cloud")


def _pulsar(pen: Pen) -> None:
    _jets(pen, _BEAM, 0.24)
    _neutron_star(pen, reach=0.72)


def _quasar(pen: Pen) -> None:
    for size, colour in ((0.95, "violet"), (0.7, "lava"), (0.45, "gold")):
        pen.fill(
            pen.oval(CENTRE, size, size * 0.3, _SLANT), colour if pen.theme.tints else "cloud", 0.15
        )
    _jets(pen, _SLANT + math.pi / 2, 0.1)
    rays = enumerate(shapes.angles(8, _SLANT + math.pi / 4))
    pen.fill(
        pen.polygon(*(shapes.polar(CENTRE, 0.11 if n % 2 else 0.42, a) for n, a in rays)), "cloud"
    )


_REMNANTS: dict[str, Drawing] = {
    "black-hole": _black_hole,
    "massive-black-hole": _massive_black_hole,
    "neutron-star": _neutron_star,
    "pulsar": _pulsar,
    "quasar": _quasar,
}
