"""The face of each kind of round world."""

import math
from itertools import combinations, pairwise

from sheets.layout import shapes
from sheets.layout.orbits.globe import Drawing, Globe, close_up
from sheets.layout.orbits.pen import CENTRE, CLOSE_UP, Pen, closed_between
from sheets.layout.orbits.settlements import dome, domed_towns, fields
from sheets.layout.orbits.terrain import (
    Caps,
    Cracks,
    Craters,
    Lands,
    blob,
    coastlines,
    dunes,
    fallen_cities,
    latitude,
    patch,
    projected,
    roughened,
    scatter,
)
from sheets.layout.orbits.weather import Bands, Clouds
from sheets.layout.scene import Circle, Paint, Path


def _one_face(pen: Pen) -> None:
    """From a frozen night side, by a green strip of twilight, to a scorched day side."""
    heights = [step / 4 for step in range(-5, 6)]
    for bulge, colour in ((0.4, "ice"), (0.18, "forest"), (-0.02, "grass"), (-0.25, "sand")):
        meridian = [(bulge * math.sqrt(max(0.0, 1.1 - v * v)), v) for v in heights]
        edge = roughened(pen.detail_dice, meridian, pen.detail + bool(pen.detail), closed=False)
        lit = pen.polygon(*pen.tilted([*edge, (-1.2, 1.2), (-1.2, -1.2)], 0.3))
        pen.fill(lit, colour)
        if colour == "forest":
            pen.shores += pen.tilted(edge, 0.3)
        if pen.is_engraved:
            pen.fill_outlined(lit, colour)
            pen.hatch(lit, colour)
    day = pen.layer("sand")
    dunes(day)
    pen.paste(day, lit)


def _breach(pen: Pen) -> Pen:
    """A ragged hole through the shell. What is drawn with the pen returned shows inside it."""
    centre = pen.dice.between(-0.3, -0.1), pen.dice.between(-0.3, 0.1)
    corners = [shapes.polar(centre, pen.dice.between(0.5, 0.72), a) for a in shapes.angles(9)]
    edge = roughened(pen.detail_dice, corners, pen.detail)
    pen.fill_outlined(pen.polygon(*edge), pen.background, -0.4)
    inside = pen.layer("shadow").part(centre, 0.6)
    inside.nodes.append(Circle(pen.x, pen.y, pen.radius, Paint(pen.colour("shadow"))))
    inner_edge = pen.polygon(*((u * 0.86 + 0.02, v * 0.86 + 0.02) for u, v in edge))
    pen.paste(inside, inner_edge)
    return inside


def _inner_lands(pen: Pen) -> None:
    inside = _breach(pen)
    land = inside.part((0.3, 0.3), 1.7)
    if pen.theme.tints or pen.is_engraved:
        inside.background = land.background = "sea"
        land.circle(CENTRE, 1, "sea", -0.35)
        land.hatch(land.oval(CENTRE, 1), "sea")
        Lands("grass", 7, 0.25, -0.2, inland="forest", reach=0.9)(land)
    sun = inside.part((0.25, 0.25), 0.24)
    rays = (
        sun.line(*(shapes.polar(CENTRE, far, a) for far in (1.35, 1.9))) for a in shapes.angles(10)
    )
    sun.stroke(shapes.joined(rays), "gold", 0.3, width=0.14)
    sun.circle(CENTRE, 1, "gold", 0.2)


def _empty_shell(pen: Pen) -> None:
    _breach(pen)


def _caverns(pen: Pen) -> None:
    """A wedge cut away, to show the living caves under the crust."""
    start = pen.dice.between(-3.5, -2.9)
    end = start + 1.9
    strata = ((1.0, "soot"), (0.42, "rust"), (0.24, "gold"))
    for size, colour in strata:
        wedge = closed_between(pen.arc((size, size), start, end), pen.line(CENTRE))
        pen.fill_outlined(wedge, colour)
        pen.hatch(wedge, colour)
    levels: tuple[tuple[float, int, float], ...] = (
        (0.88, 7, 0.085),
        (0.71, 5, 0.095),
        (0.54, 4, 0.08),
    )
    if pen.detail < CLOSE_UP:
        levels = ((0.82, 4, 0.16), (0.58, 3, 0.14)) if pen.detail else ((0.7, 2, 0.28),)
    for depth, count, size in levels:
        bearings = [start + (end - start) * (index + 0.5) / count for index in range(count)]
        if pen.detail >= CLOSE_UP:
            shafts = (
                pen.line(*(shapes.polar(CENTRE, far, a) for far in (depth, depth + 0.13)))
                for a in bearings[1::2]
            )
            gallery = pen.arc((depth - 0.03, depth - 0.03), bearings[0], bearings[-1])
            pen.stroke(gallery + shapes.joined(shafts), "gold", -0.15, width=0.012)
        for bearing in bearings:
            cave = pen.part(shapes.polar(CENTRE, depth, bearing), size)
            cave.background, cave.tilt = "soot", bearing + math.pi / 2
            if pen.detail >= CLOSE_UP:
                _lit_cave(cave.part(CENTRE, pen.detail_dice.between(0.85, 1.15)))
            else:
                cave.fill(cave.oval(CENTRE, 0.55, 1, bearing), "grass", 0.1)


def _lit_cave(pen: Pen) -> None:
    """A vault, with a few towers on its floor."""
    floor = pen.part(pen.tilted([(0, 0.4)])[0], 1)
    vault = floor.arc((1.05, 1.15), math.pi, math.tau, pen.tilt)
    floor.fill_outlined((*vault, ("Z",)), "gold", 0.55)
    for u in (-0.55, -0.18, 0.2, 0.55):
        tower = [(u, -0.1), (u, -pen.dice.between(0.25, 0.75))]
        floor.stroke(floor.line(*pen.tilted(tower)), "rust", -0.2, width=0.2)
    floor.stroke(floor.line(*pen.tilted([(-0.98, 0), (0.98, 0)])), "grass", width=0.22)


def _domes(pen: Pen) -> None:
    for site, size in zip(scatter(pen.dice, 3, 0.85), (0.36, 0.24, 0.2), strict=True):
        dome(pen, site, size)


def _fence(pen: Pen) -> None:
    """One green tract, within borders that were drawn with a ruler."""
    west, east, north, south = -0.85, pen.dice.between(0.1, 0.4), -0.55, pen.dice.between(0.3, 0.6)
    corners = [
        (west, north),
        (east, north),
        (east, 0),
        (east - 0.4, 0),
        (east - 0.4, south),
        (west, south),
    ]
    posts = [
        (u0 + (u1 - u0) * step / 3, v0 + (v1 - v0) * step / 3)
        for (u0, v0), (u1, v1) in pairwise([*corners, corners[0]])
        for step in range(3)
    ]
    turn = pen.dice.below(4) * math.pi / 2  # about its own middle
    posts = pen.tilted([(u + 0.3, v) for u, v in posts], turn)
    posts = pen.tilted(projected((u - 0.25, v) for u, v in posts))
    tract = pen.layer("grass")
    tract.fill(pen.polygon(*posts), "grass")
    if pen.detail >= CLOSE_UP:
        fields(tract, 1.0)
        Lands("sea", 2, 0.1, reach=0.6)(tract)
    elif pen.detail:
        Lands("forest", 5, 0.26, 0.1, reach=0.8)(tract)
    pen.paste(tract, pen.polygon(*posts))
    pen.stroke(pen.polygon(*posts), "shadow")
    pen.dots(posts[:: 1 if pen.detail else 3], 0.15 / (1 + 1.5 * pen.detail), "shadow")


def _graticule(pen: Pen, colour: str = "cloud") -> None:
    steps = 1 + min(2, pen.detail)
    widths = [math.sin(math.pi / 2 * (step + 0.5) / (steps + 0.5)) for step in range(steps)]
    meridians = (pen.oval(CENTRE, width, 1, pen.tilt) for width in widths)
    parallels = (
        pen.curve(*latitude(pen, side * width * 0.85)) for width in widths for side in (-1, 1)
    )
    lines = shapes.joined((*meridians, *parallels))
    if pen.detail >= CLOSE_UP:
        pen.dashes(lines, colour)
    else:
        pen.stroke(lines, colour)


def _cordon(pen: Pen) -> None:
    """A net of mines."""
    if pen.detail < CLOSE_UP:
        _graticule(pen, "lava")
        return
    pitch = 0.42
    joints = [(pitch * (a + b / 2), pitch * b * 0.866) for a in range(-5, 6) for b in range(-4, 5)]
    mines = [at for at in joints if math.hypot(*at) < 1.6]
    links = (pair for pair in combinations(mines, 2) if math.dist(*pair) < pitch * 1.1)
    pen.stroke(shapes.joined(pen.line(*pen.tilted(projected(link))) for link in links), "lava")
    pen.fill_outlined(shapes.joined(patch(pen, at, 0.026) for at in pen.tilted(mines)), "lava")


def _eye(pen: Pen) -> None:
    eye = pen.part((-0.12, pen.dice.between(-0.15, 0.1)), 0.68)
    lids = (*eye.curve((-1, 0), (0, -0.58), (1, 0)), *eye.curve((1, 0), (0, 0.58), (-1, 0))[1:])
    eye.fill_outlined(lids, "cloud")
    eye.fill_outlined(eye.oval(CENTRE, 0.48), "gold")
    eye.fill(eye.oval(CENTRE, 0.15, 0.4), "shadow")


def _reflections(pen: Pen) -> None:
    mirror = pen.layer("sea")
    mirror.fill(pen.oval((0.2, 0.95), 1.4, 0.95, pen.tilt), "sea", -0.45)
    mirror.dots(
        [(u, 0.5 + v * 0.4) for u, v in scatter(pen.detail_dice, 4 + 12 * pen.detail, 0.8)],
        0.02,
        "cloud",
    )
    pen.nodes += mirror.nodes
    pen.stroke(pen.arc((0.72, 0.72), -2.75, -1.85), "cloud", width=0.13)


def _spiral(pen: Pen) -> None:
    start = pen.dice.between(0, math.tau)
    arms = (
        pen.curve(*(shapes.polar((-0.1, 0), step * 0.17, angle + step * 0.8) for step in range(8)))
        for angle in shapes.angles(2, start)
    )
    pen.stroke(shapes.joined(arms), "shallows", 0.4, width=0.14)


def _canopy(pen: Pen) -> None:
    """Thickets so large that they show from orbit."""
    if not pen.detail:
        pen.dots(projected(scatter(pen.detail_dice, 9, 1.1)), 0.17, "grass", 0.15)
        return
    dice, size = pen.detail_dice, 0.26 / (1 + pen.detail)
    thickets = scatter(dice, 8 + 10 * pen.detail, 1.3)
    crowns = [(u + a, v + b) for u, v in thickets for a, b in scatter(dice, 3 * pen.detail, 0.2)]
    # Those near the limb are seen at a slant, and so are drawn smaller.
    for near, far, share in ((0, 0.85, 1), (0.85, 1.2, 0.7), (1.2, 1.45, 0.45)):
        trees = projected(at for at in crowns if near <= math.hypot(*at) < far)
        width = size * share
        layers = ((0.2, 1.1, "shadow", 0.0), (0, 1, "grass", -0.25), (-0.17, 0.55, "grass", 0.1))
        for shift, scale, colour, tone in layers if pen.theme.tints else layers[:2]:
            ink = (
                pen.colour("forest", -0.35)
                if colour == "shadow" and pen.theme.tints
                else pen.colour(colour, tone)
            )
            dots = (shapes.dot(pen.at((u + shift * width, v + shift * width))) for u, v in trees)
            pen.nodes.append(
                Path(shapes.joined(dots), Paint(None, ink, round(width * scale * pen.radius, 2)))
            )


def _scar(pen: Pen) -> None:
    """The glow of a fresh impact."""
    centre = scatter(pen.dice, 1, 0.6)[0]
    for size, colour in ((0.45, "lava"), (0.2, "gold")):
        pen.fill(coastlines(pen, [blob(pen.dice, centre, size)]), colour)


def _gears(pen: Pen) -> None:
    """The gears of a clockwork world."""
    for index, site in enumerate(scatter(pen.dice, 4 + 2 * bool(pen.detail), 1.2)[::-1]):
        size, teeth = pen.dice.between(0.42, 0.58), 7 + 3 * pen.detail
        reaches = (1, 1, 0.78, 0.78) * teeth
        angles = shapes.angles(len(reaches), index)
        edge = [shapes.polar(site, size * r, a) for r, a in zip(reaches, angles, strict=True)]
        pen.fill_outlined(
            pen.polygon(*projected(edge)), ("metal", "gold", "sand", "gold")[index % 4]
        )
        if pen.detail:
            holes = (shapes.polar(site, size * 0.48, angle) for angle in shapes.angles(5, index))
            pen.fill_outlined(
                shapes.joined(patch(pen, at, size * 0.16) for at in holes), "rust", -0.4
            )
        pen.fill_outlined(patch(pen, site, size * 0.2), "soot")


def _continents(count: int, size: float, inland: str = "sand", reach: float = 1.2) -> Lands:
    return Lands("grass", count, size, inland=inland, shelf="shallows", reach=reach)


_GAS = (("rust", 0.15), ("rust", 0.4), ("cloud", -0.06), ("rust", -0.1))
_SLUSH = (("sea", 0.25), ("ice", 0.2), ("sea", 0.45))
_EMBERS = (("gold", 0.0), ("rust", -0.35), ("rust", -0.1))
_SMOG = (("sand", -0.12), ("cloud", -0.03), ("lava", 0.4))

WORLDS: dict[str, Drawing] = {
    "slag-world": Globe(
        "lava",
        Cracks("gold", 4, 0.14),
        Lands("soot", 5, 0.38, -0.1, shelf="gold"),
        air="lava",
    ),
    "cinder": Globe("soot", Craters(4), Cracks("rust", 3, 0.04)),
    "mesoplanet": Globe("rock", Lands("rock", 2, 0.5, -0.12), Craters(3), close_up(domed_towns)),
    "unstable-world": Globe("rust", Lands("soot", 2, 0.5, 0.1), Cracks("gold", 5, 0.13)),
    "rogue-moon": Globe("metal", Craters(5, 0.28)),
    "hothouse-world": Globe("gold", Bands(_SMOG, 4), Clouds(3), air="gold"),
    "water-world": Globe("sea", Lands("sea", 3, 0.55, -0.16), Clouds(4), air="shallows"),
    "ice-world": Globe(
        "ice",
        Lands("ice", 3, 0.6, 0.8),
        Cracks("sea", 3, 0.05, 0.3),
        close_up(Lands("rock", 4, 0.13, inland="soot"), domed_towns),
        air="ice",
    ),
    "verdant-world": Globe("sea", _continents(4, 0.56, "forest"), Clouds(2), air="shallows"),
    "desert-world": Globe(
        "sand",
        dunes,
        Lands("rust", 3, 0.5, 0.12, "rust"),
        Caps(0.3),
        close_up(Lands("grass", 3, 0.08, inland="sea"), Clouds(1)),
        air="sand",
    ),
    "underground-world": Globe("rock", Craters(4), _caverns),
    "hollow-world": Globe("sand", Lands("rock", 3, 0.5), _inner_lands),
    "overgrown-world": Globe(
        "forest",
        Lands("forest", 3, 0.5, 0.15),
        Cracks("shallows", 3, 0.05),
        _canopy,
        close_up(Clouds(1)),
        air="grass",
    ),
    "ruins": Globe("sand", Lands("rock", 3, 0.55, 0.1), fallen_cities),
    "island-world": Globe(
        "sea",
        Lands("grass", 11, 0.15, 0.2, "forest", "shallows"),
        close_up(Lands("sand", 14, 0.05, shelf="shallows")),
        Clouds(1),
        air="shallows",
    ),
    "pangaea": Globe("sea", _continents(1, 0.8, reach=0.25), Clouds(1), air="shallows"),
    "one-face-world": Globe("shadow", _one_face),
    "wilderness": Globe(
        "grass",
        Lands("forest", 3, 0.5, inland="forest"),
        Lands("sea", 2, 0.3),
        Caps(),
        close_up(Clouds(2)),
        air="shallows",
    ),
    "nature-preserve": Globe("sea", _continents(3, 0.65, "forest"), _graticule, air="shallows"),
    "restricted-world": Globe(
        "metal", Lands("soot", 3, 0.45, 0.25, "rock"), close_up(Clouds(1)), _cordon, air="lava"
    ),
    "reservation-world": Globe(
        "sand", dunes, close_up(Lands("rust", 4, 0.4, 0.3, "rock")), _fence, air="sand"
    ),
    "enclave-world": Globe(
        "shallows",
        Lands("sand", 3, 0.6, inland="grass", shelf="ice"),
        close_up(Clouds(1)),
        _domes,
        air="shallows",
    ),
    "abandoned-world": Globe(
        "soot", Lands("rock", 3, 0.6, 0.2, "sand"), Caps(), Clouds(1), air="metal"
    ),
    "cold-gas-giant": Globe("sand", Bands(_GAS, 6, storm="rust"), air="sand"),
    "ice-giant": Globe("shallows", Bands(_SLUSH, 3, storm="sea"), air="shallows"),
    "hot-gas-giant": Globe("lava", Bands(_EMBERS, 8, storm="gold"), air="gold"),
    "massive-rocky-world": Globe("rock", Lands("rust", 3, 0.55, 0.2, "soot"), Craters(3, 0.16)),
    "dwarf-planet": Globe("ice", Lands("rust", 2, 0.55, 0.35), Craters(2, 0.18)),
    "protoplanet": Globe("soot", Craters(4, 0.2, floor="lava"), _scar),
    "strange-mesoplanet": Globe("violet", _spiral, air="violet"),
    "rogue-planet": Globe("shadow", Lands("soot", 3, 0.5), Cracks("ice", 3, 0.03, -0.3)),
    "mega-planet": Globe(
        "sea",
        Lands("sand", 7, 0.36, inland="rust", shelf="shallows"),
        _continents(8, 0.32, "forest"),
        Caps(0.35),
        Clouds(3),
        air="shallows",
    ),
    "carbon-monoxide-planet": Globe(
        "rust", Lands("shadow", 4, 0.45), Clouds(3, "gold"), air="gold"
    ),
    "hollow-moon": Globe("metal", Craters(5, 0.18), _empty_shell),
    "living-world": Globe("flesh", Cracks("violet", 6, 0.06), _eye),
    "clockwork-world": Globe("rust", _gears),
    "mirror-sphere": Globe("ice", _reflections),
}
# Giants whose bands are lost in haze.
FEATURELESS: dict[str, Drawing] = {
    "cold-gas-giant": Globe("sand", air="sand"),
    "ice-giant": Globe("shallows", air="shallows"),
}
