"""Exotic worlds that are not plain globes."""

import math

from msgspec.structs import replace

from sheets.layout import shapes
from sheets.layout.orbits.globe import DIAGONAL, DIAGONAL_RING_REACH, darkened, with_rings
from sheets.layout.orbits.pen import CENTRE, CLOSE_UP, Pen
from sheets.layout.orbits.rocks import lump
from sheets.layout.orbits.terrain import Lands, scatter
from sheets.layout.orbits.worlds import WORLDS
from sheets.layout.scene import Group, Paint, Path
from sheets.space.grid import Point
from sheets.space.segments import between


def contra_worlds(pen: Pen, rings: bool = False) -> None:
    """Two worlds at the ends of one orbit, with their sun between them."""
    kinds = pen.dice.shuffled(("verdant-world", "pangaea", "desert-world", "island-world"))
    if pen.detail >= CLOSE_UP:
        # Seen from just behind one of them.
        orbit, sun = pen.oval((-0.25, -0.25), 0.75, 0.5, math.pi / 4), pen.oval((-0.4, -0.4), 0.07)
        worlds = [((0.25, 0.25), 0.74), ((-0.75, -0.75), 0.24)]
    else:
        orbit, sun = pen.oval(CENTRE, 0.68, 0.5, -0.75), pen.oval(CENTRE, 0.11)
        worlds = [(shapes.polar(CENTRE, side * 0.62, -0.75), 0.43) for side in (-1, 1)]
    pen.stroke(orbit, "page.muted")
    pen.fill_outlined(sun, "gold")
    near, far = (replace(pen.part(centre, size), shores=[]) for centre, size in worlds)
    if rings:
        near.tilt = DIAGONAL
        with_rings(near.part(CENTRE, 1 / DIAGONAL_RING_REACH), WORLDS[next(kinds)])
    else:
        WORLDS[next(kinds)](near)
    WORLDS[next(kinds)](far)


def crystal_planetoid(pen: Pen) -> None:
    rim = [shapes.polar(CENTRE, 1, angle) for angle in shapes.angles(6, pen.tilt)]
    table = [shapes.polar((-0.08, -0.06), 0.58, angle) for angle in shapes.angles(3, pen.tilt)]
    for index, corner in enumerate(table):
        before, at, after = rim[2 * index - 1], rim[2 * index], rim[2 * index + 1]
        for facet in ((before, at, corner), (at, after, corner), (corner, after, table[index - 2])):
            facing = sum(u + v / 2 for u, v in facet) / 3
            pen.fill_outlined(
                pen.polygon(*facet),
                "violet" if facing > 0.6 else "shallows",
                round(0.2 - 0.6 * facing, 1),
            )
    pen.fill_outlined(pen.polygon(*table), "ice", 0.4)


def giant_crystal(pen: Pen) -> None:
    for lean, length, width in ((-0.75, 0.72, 0.15), (0.9, 0.62, 0.14), (0.0, 1.0, 0.25)):
        shoulder = length - width * 1.4
        for side, colour, tone in ((-1, "ice", 0.1), (1, "violet", 0.1)):
            facet = (0, -length), (side * width, -shoulder), (side * width, shoulder), (0, length)
            pen.fill_outlined(pen.polygon(*pen.tilted(facet, 0.45 + pen.tilt + lean)), colour, tone)


def cube_world(pen: Pen) -> None:
    """Each face keeps its sea in the middle, where gravity pools it."""
    corners = [shapes.polar(CENTRE, 1, angle) for angle in shapes.angles(6, math.pi / 2 + pen.tilt)]
    for index, tone in ((0, 0.0), (2, 0.3), (4, -0.35)):
        face = CENTRE, corners[index], corners[index + 1], corners[(index + 2) % 6]
        pen.fill_outlined(pen.polygon(*face), "sand", tone)
        middle = face[2][0] / 2, face[2][1] / 2
        for share, colour in ((0.72, "grass"), (0.48, "sea")):
            shore = [between(middle, corner, share * pen.dice.between(0.85, 1)) for corner in face]
            coast = pen.curve(*shore, closed=True)
            if pen.theme.tints or colour == "sea":
                pen.fill(coast, colour, tone)
                pen.hatch(coast, colour)


def torus_world(pen: Pen) -> None:
    outside = pen.oval(CENTRE, 1, 0.68, pen.tilt)
    hole = pen.oval((0, -0.06), 0.4, 0.19, pen.tilt)
    face = pen.layer("sea")
    face.nodes.append(Path(outside, Paint(pen.colour("sea"))))
    face.hatch(outside, "sea")
    Lands("grass", 7, 0.26, inland="forest", shelf="shallows", reach=1.1)(face)
    if pen.theme.tints:
        underside = outside + pen.oval((-0.05, -0.1), 0.98, 0.64, pen.tilt)
        inner_wall = pen.oval((-0.02, -0.13), 0.46, 0.25, pen.tilt)
        face.nodes += [Group(darkened(face, 0.5), clip=part) for part in (underside, inner_wall)]
    pen.paste(face, outside + hole)
    pen.stroke(outside + hole, pen.towards_ink("sea"))


def phantom_planet(pen: Pen) -> None:
    """Half there: a world in slices, inside a broken outline."""
    world = pen.layer(pen.background)
    WORLDS["ice-giant"](world)
    count = 5 + 3 * pen.detail
    slices = []
    for index in range(count):
        top, bottom = 2 * index / count - 1, (2 * index + 1.2) / count - 1
        end = pen.dice.between(-0.1, 0.8)
        slices.append(pen.polygon((-1.1, top), (end, top), (end, bottom), (-1.1, bottom)))
    pen.paste(world, shapes.joined(slices))
    pen.dashes(pen.oval(CENTRE, 1), "page.muted")


def world_tree(pen: Pen) -> None:
    crown = [(u, v * 0.62 - 0.42) for u, v in scatter(pen.dice, 8, 0.58)]
    for at in crown:
        pen.circle(at, 0.25, "forest")
    leaves = pen.part(CENTRE, 1)
    leaves.background = "forest"
    tufts = [
        (u - 0.04, v * 0.66 - 0.48) for u, v in scatter(pen.detail_dice, 7 + 40 * pen.detail, 0.6)
    ]
    leaves.dots(tufts, 0.16 / (1 + pen.detail * (0.6 + pen.is_engraved)), "grass")
    boughs = (pen.curve((0, 0.55), (u * 0.2, 0.1), (u, -0.18)) for u in (-0.42, 0.03, 0.4))
    pen.stroke(shapes.joined(boughs), "rust", -0.3, width=0.1)
    lump(pen.part((0, 0.68), 0.34), "ice")


def derelict_ark(pen: Pen) -> None:
    def plate(colour: str, tone: float, *corners: Point) -> None:
        pen.fill_outlined(pen.polygon(*pen.tilted(corners, pen.tilt - 0.4)), colour, tone)

    for side in (-1, 1):
        plate(
            "soot",
            0.1,
            (0.6, side * 0.04),
            (0.92, side * 0.02),
            (0.92, side * 0.32),
            (0.6, side * 0.2),
        )
    plate("metal", 0.2, (-1, 0), (-0.72, -0.26), (0.66, -0.26), (0.66, 0.26), (-0.72, 0.26))
    plate("metal", -0.3, (-0.9, 0.1), (0.66, 0.1), (0.66, 0.26), (-0.72, 0.26))
    for u in (-0.55, 0.36):
        plate("metal", -0.1, (u, -0.42), (u + 0.16, -0.42), (u + 0.16, 0.42), (u, 0.42))
    plate("shadow", 0, (-0.24, -0.26), (0.22, -0.26), (0.1, -0.08), (0.02, -0.14), (-0.08, 0.06))
    if pen.detail:
        ports = [(u / 14, 0.03) for u in (-11, -10, -9, -5, -4, -3, 1, 2, 3, 4, 8)]
        pen.dots(pen.tilted(ports, pen.tilt - 0.4), 0.03, "soot")


def empty_orbit(pen: Pen) -> None:
    pen.dashes(pen.oval(CENTRE, 1), "page.muted")
