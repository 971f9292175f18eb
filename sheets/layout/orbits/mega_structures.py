"""Each sort of mega-structure, seen whole."""

import math
from itertools import product

from sheets.layout import shapes
from sheets.layout.orbits.globe import Drawing
from sheets.layout.orbits.pen import CENTRE, Pen
from sheets.layout.orbits.solids import ORIGIN, Solid, hoop, on_circle
from sheets.layout.scene import Outline


def ring_world(pen: Pen) -> None:
    """A ribbon of land around its sun."""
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


def _siege_gun(pen: Pen) -> None:
    gun = Solid(pen, lean=0.35, roll=0.95)
    breech = [(0, -1), (0.2, -1), (0.34, -0.85), (0.34, -0.5), (0.2, -0.35), (0.11, -0.3)]
    gun.lathe(breech, "metal", sides=8)
    for angle in shapes.angles(4):
        gun.rod(on_circle(0.42, angle, -1.05), on_circle(0.42, angle, -0.5), 0.09, "soot", 6)
    for low in (-0.3, -0.05, 0.2, 0.45):
        gun.lathe([(0.1, low), (0.1, low + 0.18)], "metal", sides=10)
        gun.lathe(hoop(0.19 - low / 16, 0.08, 0.07, low + 0.215), "rust", sides=10)
    gun.lathe([(0.1, 0.7), (0.1, 1), (0.17, 1.08), (0.17, 1.25), (0.1, 1.25)], "metal", sides=10)
    gun.lathe([(0.1, 1.25), (0, 1.24)], "lava", sides=10)
    gun.draw()


def _bowl(radius: float, depth: float) -> list[tuple[float, float]]:
    """The outside of a bowl. Backwards, it is the inside."""
    return [(radius * share, depth * (share * share - 1)) for share in (0, 0.35, 0.6, 0.82, 1)]


def _star_engine(pen: Pen) -> None:
    """A mirror behind a sun, whose own light drives both along."""
    engine = Solid(pen, lean=0.5, roll=1.2)
    engine.lathe(_bowl(0.85, 0.7), "metal")
    engine.lathe(_bowl(0.85, 0.7)[::-1], "sand")
    engine.ball((0, 0, 0.12), 0.3, "gold")
    engine.lathe([(0.1, 0.45), (0.16, 0.7), (0.1, 1), (0, 1.4)], "shallows", sides=8)
    for radius, height in ((0.4, 0.6), (0.3, 0.9)):
        engine.lathe(hoop(radius, 0.05, 0.06, height), "metal")
    engine.draw()


def _sun_cage(pen: Pen) -> None:
    cage = Solid(pen, lean=0.35)
    cage.ball(ORIGIN, 0.55, "gold")
    bar = [(1, -0.045), (1, 0.045), (1, -0.045)]
    for angle in shapes.angles(8)[:4]:
        cage.lathe(bar, "metal", axis=on_circle(1, angle))
    cage.lathe(hoop(1.06, 0.06, 0.14), "rust")
    cage.draw()


def _world_forge(pen: Pen) -> None:
    forge = Solid(pen, lean=0.3)
    forge.ball((0, 0, 0.25), 0.48, "lava")
    forge.lathe(
        [(0, -1), (0.14, -0.8), (0.2, -0.6), (0.5, -0.42), (0.5, -0.32), (0, -0.32)],
        "metal",
        sides=8,
    )
    for angle in shapes.angles(4, 0.3):
        root, elbow, wrist, tip = (
            on_circle(radius, angle, height)
            for radius, height in ((0.45, -0.38), (0.85, 0.05), (0.75, 0.6), (0.4, 0.85))
        )
        forge.rod(root, elbow, 0.08, "metal")
        forge.rod(elbow, wrist, 0.065, "metal")
        forge.rod(wrist, tip, 0.04, "rust")
    forge.draw()


def _computer(pen: Pen) -> None:
    machine = Solid(pen)
    for x, y in product((-0.5, 0, 0.5), repeat=2):
        for z in (-0.5, 0, 0.5):
            colour = pen.dice.pick(("metal", "metal", "metal", "sea", "gold"))
            machine.rod((x, y, z - 0.17), (x, y, z + 0.17), 0.25, colour)
    machine.draw()


def _archive(pen: Pen) -> None:
    """Shelf upon shelf."""
    stacks = Solid(pen, lean=0.25, roll=0.2)
    for index in range(-3, 4):
        radius, low = 0.72 - 0.045 * index**2, index * 0.25
        stacks.lathe([(radius - 0.1, low - 0.17), (radius - 0.1, low)], "rust", sides=12)
        stacks.lathe(
            [(radius, low), (radius, low + 0.08), (radius - 0.3, low + 0.08)], "sand", sides=6
        )
    stacks.lathe([(0.1, 0.83), (0, 1.15)], "gold", sides=6)
    stacks.draw()


def _mirror_array(pen: Pen) -> None:
    array = Solid(pen, lean=0.85, roll=-0.6)
    for column, row in product(range(-2, 3), repeat=2):
        if abs(column + row) <= 2:
            x, y = 0.44 * (column + row / 2), 0.38 * row
            at, facing = (x, y, 0.2 * (x * x + y * y)), (-0.4 * x, -0.4 * y, 1)
            array.lathe([(0.22, -0.04), (0.22, 0), (0, 0)], "ice", at, facing, sides=6)
    array.draw()


def _shipyard(pen: Pen) -> None:
    yard = Solid(pen, lean=0.4, roll=1.25)
    hull = [
        (0, -0.7),
        (0.25, -0.7),
        (0.27, -0.35),
        (0.27, 0),
        (0.27, 0.35),
        (0.22, 0.7),
        (0.12, 1),
        (0, 1.2),
    ]
    yard.lathe(hull, "metal", sides=10)
    for height in (-0.85, -0.4, 0.05, 0.5):
        yard.lathe(hoop(0.62, 0.08, 0.07, height), "gold", sides=4)
    for angle in shapes.angles(4, math.pi / 4):
        yard.rod(on_circle(0.6, angle, -1), on_circle(0.6, angle, 0.65), 0.035, "rust")
    yard.draw()


def _lattice_city(pen: Pen) -> None:
    city = Solid(pen, lean=0.35)
    joints = [on_circle(1, angle) for angle in shapes.angles(4)]
    poles = [(0.0, 0.0, height) for height in (-1, 1)]
    for start, end in (*product(joints, poles), *zip(joints, joints[1:] + joints[:1], strict=True)):
        city.rod(start, end, 0.03, "metal")
    for x, y, z in (*joints, *poles):
        city.rod(ORIGIN, (x, y, z), 0.025, "metal")
    for x, y, z in (ORIGIN, *joints, *poles):
        city.lathe([(0, -0.16), (0.24, 0), (0, 0)], "metal", (x, y, z), sides=6)
        for angle in shapes.angles(3, x + z):
            u, v, _ = on_circle(0.11, angle)
            top = z + pen.dice.between(0.15, 0.35)
            city.rod((x + u, y + v, z + 0.02), (x + u, y + v, top), 0.06, "gold")
    city.draw()


def _necropolis(pen: Pen) -> None:
    tombs = Solid(pen, lean=0.35)
    tombs.lathe([(0, -0.75), (1, -0.1), (1, 0), (0.72, 0)], "soot", sides=4)
    for step in range(4):
        radius, low = 0.72 - 0.15 * step, 0.16 * step
        tombs.lathe(
            [(radius, low), (radius - 0.04, low + 0.16), (radius - 0.15, low + 0.16)],
            "rock",
            sides=4,
        )
    tombs.lathe([(0.12, 0.64), (0, 0.85)], "gold", sides=4)
    for angle in shapes.angles(4, math.pi / 4):
        tombs.lathe([(0.07, 0), (0.05, 0.45), (0, 0.53)], "rock", on_circle(0.88, angle), sides=4)
    tombs.draw()


def _radio_dish(pen: Pen) -> None:
    dish = Solid(pen, lean=0.55, roll=-0.7)
    dish.lathe(_bowl(1, 0.32), "metal")
    dish.lathe(_bowl(1, 0.32)[::-1], "ice")
    dish.lathe([(0, -1), (0.16, -0.9), (0.16, -0.6), (0.3, -0.32)], "metal", sides=8)
    for angle in shapes.angles(3):
        dish.rod(on_circle(0.9, angle, -0.03), (0, 0, 0.8), 0.02, "soot")
    dish.rod((0, 0, 0.75), (0, 0, 0.95), 0.09, "rust", sides=8)
    dish.draw()


def unknown_structure(pen: Pen) -> None:
    """Plainly built, and for no plain purpose."""
    hulk = Solid(pen, lean=0.3, roll=0.35)
    hulk.lathe([(0, -1.1), (0.3, -0.6), (0.5, -0.12), (0.36, -0.12)], "metal", sides=6)
    hulk.lathe([(0.36, -0.12), (0.36, 0.12)], "gold", sides=6)
    hulk.lathe([(0.5, 0.12), (0.3, 0.6), (0, 1.1)], "metal", sides=6)
    for angle in shapes.angles(6):
        hulk.rod(on_circle(0.36, angle), on_circle(0.8, angle), 0.03, "metal")
        hulk.lathe([(0, -0.4), (0.09, 0), (0, 0.4)], "metal", on_circle(0.85, angle), sides=4)
    hulk.draw()


# By the words for each in a survey.
MEGA_STRUCTURES: dict[str, Drawing] = {
    "ring.?world": ring_world,
    "star engine": _star_engine,
    "sun cage": _sun_cage,
    "world forge": _world_forge,
    "computer|thinking machine": _computer,
    "siege gun": _siege_gun,
    "archive": _archive,
    "mirror array": _mirror_array,
    "shipyard": _shipyard,
    "lattice city": _lattice_city,
    "necropolis": _necropolis,
    "radio dish": _radio_dish,
}
