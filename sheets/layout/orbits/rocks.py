"""Bodies too small or too broken to be round."""

import math
from collections.abc import Iterable

from sheets.layout import shapes
from sheets.layout.orbits.globe import Globe, darkened
from sheets.layout.orbits.pen import CENTRE, Pen, closed_between
from sheets.layout.orbits.terrain import Craters, roughened, scatter
from sheets.layout.orbits.worlds import WORLDS
from sheets.layout.scene import Group, Node, Paint, Path
from sheets.space.grid import Point
from sheets.support.dice import Dice

_SHADED_FROM = 1.9  # points


def _stone(corners: int, variant: int) -> list[Point]:
    """Its corners run clockwise from the top right, so that the first few are in shadow."""
    dice = Dice("stone", corners, variant)
    angles = [angle + dice.between(-0.3, 0.3) for angle in shapes.angles(corners, -0.9)]
    return [shapes.polar(CENTRE, dice.between(0.62, 1.08), angle) for angle in angles]


_STONES = [[_stone(corners, variant) for variant in range(16)] for corners in (4, 7)]


def rubble(pen: Pen, stones: Iterable[tuple[Point, float]], colour: str = "rock") -> None:
    """Stones, each with a centre and a size, lit from the left."""
    outlines, shadows = [], []
    for centre, size in stones:
        (x, y), scale = pen.at(centre), size * pen.radius
        large = scale > _SHADED_FROM
        corners = [(x + u * scale, y + v * scale) for u, v in pen.dice.pick(_STONES[large])]
        outlines.append(shapes.polygon(*corners))
        if large:
            shadows.append(shapes.polygon(*corners[:4], (x + scale * 0.25, y + scale * 0.15)))
    pen.fill_outlined(shapes.joined(outlines), colour, 0.2)
    if shadows:
        shade = pen.colour(colour, -0.3) if pen.theme.tints else pen.theme.ink
        pen.nodes.append(Path(shapes.joined(shadows), Paint(shade)))


def lump(pen: Pen, colour: str = "rock", thickness: float = 0.85) -> None:
    points = [shapes.polar(CENTRE, pen.dice.between(0.66, 0.98), a) for a in shapes.angles(11)]
    points = pen.tilted([(u, v * thickness) for u, v in points], pen.tilt * 2 - 0.3)
    outline = pen.curve(*points, closed=True)
    face = pen.layer(colour)
    face.nodes.append(Path(outline, Paint(pen.colour(colour))))
    Craters(3, 0.19)(face)
    # The light falls on the same shape, shifted a little further towards the star each time.
    steps = 1 + pen.detail * pen.theme.tints
    passes: list[Node] = (
        darkened(face, 0.5) if pen.theme.tints else [Path(outline, Paint(pen.theme.ink))]
    )
    for step in range(1, steps + 1):
        shift = 0.16 * step / steps**0.6
        lit = pen.curve(*((u - shift, v - shift * 0.7) for u, v in points), closed=True)
        passes.append(Group(darkened(face, 0.5 - 0.5 * step / steps), clip=lit))
    pen.nodes.append(Group(passes, clip=outline))
    pen.stroke(outline, pen.towards_ink(colour))


def oblong(pen: Pen) -> None:
    lump(pen, thickness=0.52)


def antimatter(pen: Pen) -> None:
    """A black rock in a blaze of annihilation."""
    for size, colour in ((1.0, "violet"), (0.76, "gold")):
        angles = shapes.angles(20, pen.tilt)
        reaches = [pen.dice.between(0.82, 1) if n % 2 else 0.58 for n in range(len(angles))]
        rays = (shapes.polar(CENTRE, size * r, a) for r, a in zip(reaches, angles, strict=True))
        pen.fill(pen.polygon(*rays), colour, 0.15)
    lump(pen.part(CENTRE, 0.48), "shadow")


def broken_planet(pen: Pen) -> None:
    """Half a globe with its molten heart laid bare, and the rest of it flying off."""
    dice = pen.dice
    facing = dice.between(-0.9, 0.9)
    half = pen.part(shapes.polar(CENTRE, -0.18, facing), 0.8)
    crust = half.arc((1, 1), 1.1, math.tau - 1.1, facing)
    lip = math.cos(1.1), math.sin(1.1)
    teeth = [(dice.between(0, 0.25) + n % 2 * 0.3, 0.6 - n * 0.3) for n in range(5)][::-1]
    fracture = roughened(
        pen.detail_dice, [(lip[0], -lip[1]), *teeth, lip], pen.detail, closed=False
    )
    outline = closed_between(crust, half.line(*half.tilted(fracture, facing)))
    face = half.layer("rock")
    face.nodes.append(Path(outline, Paint(pen.colour("rock"))))
    for size, colour in ((0.82, "soot"), (0.62, "lava"), (0.36, "gold")):
        face.fill(
            face.oval(shapes.polar(CENTRE, 0.25, facing), size * 0.75, size * 1.1, facing), colour
        )
    pen.paste(face, outline)
    pen.stroke(outline, pen.towards_ink("rock"))
    flung = [
        (shapes.polar(CENTRE, 0.74, facing + side), dice.between(0.15, 0.27))
        for side in (-0.7, 0, 0.7)
    ]
    rubble(pen, flung)


def small_worlds(pen: Pen, count: int) -> None:
    size = min(0.42, 0.68 / math.sqrt(count))
    start = pen.dice.between(0, math.tau)
    places = [
        shapes.polar(CENTRE, 1 - size, angle) for angle in shapes.angles(count - (count > 5), start)
    ]
    for place in places + [CENTRE] * (count > 5):
        world = Globe(pen.dice.pick(("rock", "ice", "metal", "sand")), Craters(2, 0.3))
        world(pen.part(place, size * pen.dice.between(0.8, 1)))


def protoplanet(pen: Pen) -> None:
    """A glowing world, with rubble still falling in."""
    stones = [
        shapes.polar(CENTRE, pen.dice.between(0.8, 0.9), a) for a in shapes.angles(6, pen.tilt)
    ]
    pen.dots(scatter(pen.detail_dice, 16 + 60 * pen.detail, 0.98), 0.012, "rust")
    rubble(pen, [(at, 0.09) for at in stones])
    WORLDS["protoplanet"](pen.part(CENTRE, 0.66))
