"""The signs that people live on a world. There are more of them for each nought in their number."""

import math
from itertools import islice, pairwise

from sheets.layout import shapes
from sheets.layout.orbits.pen import Pen
from sheets.layout.orbits.terrain import blob, coastlines, patch, projected, roughened, scatter
from sheets.layout.scene import Paint, Path
from sheets.space.grid import Point

_NIGHT_BEARING = 0.45
_LIMB = 1.25  # radians from the middle of the disc


def _noughts(pen: Pen) -> int:
    return min(10, len(str(pen.population)) - 1)


def city_lights(pen: Pen) -> None:
    """Where the night is furthest on, along the coasts if there are any."""
    dice = pen.dice.for_step("lights")
    sites = [site for site in pen.shores if math.hypot(*site) < _LIMB] or scatter(dice, 150, _LIMB)
    sites.sort(key=_lateness, reverse=True)
    del sites[len(sites) // 5 + 1 :]
    cities = [dice.pick(sites) for _ in range(math.ceil(_noughts(pen) ** 2 / 3))]
    if not cities:
        return
    towns = [
        shapes.polar(city, 0.14 * dice.between(0.15, 1) ** 2, dice.between(0, math.tau))
        for city in cities
        for _ in range(3 * pen.detail)
    ]
    width = 0.03 / pen.detail**0.7
    pen.dots(projected(towns), 0.004, "gold", 0.1)
    pen.dots(projected(cities), width * 1.7, "lava", 0.15)
    pen.dots(projected(cities), width, "gold", 0.6)


def _lateness(site: Point) -> float:
    return site[0] * math.cos(_NIGHT_BEARING) + site[1] * math.sin(_NIGHT_BEARING)


def domed_towns(pen: Pen) -> None:
    """Where there is no air to breathe: clusters of domes, with roads between."""
    dice = pen.dice
    hubs = [(u - 0.25, v - 0.05) for u, v in scatter(dice, (_noughts(pen) + 1) // 2, 0.75)]
    for hub in hubs[1:]:
        road = roughened(dice, [hubs[0], hub], 2, closed=False)
        pen.dashes(pen.curve(*projected(road)), "soot")
    for hub, size in zip(hubs, (0.14, 0.1, 0.085, 0.07, 0.06), strict=False):
        for bearing in shapes.angles(7, dice.between(0, math.tau))[: 2 + dice.below(3)]:
            dome(pen, shapes.polar(hub, size * 1.25, bearing), size * dice.between(0.3, 0.5))
        dome(pen, hub, size)


def dome(pen: Pen, site: Point, size: float) -> None:
    """A garden under glass. The larger it is drawn, the more panes it has."""
    pen.fill(patch(pen, (site[0] + size * 0.2, site[1] + size * 0.1), size * 1.04), "shadow", 0.3)
    pen.fill_outlined(patch(pen, site, size), "ice", 0.5)
    glass = pen.layer("cloud")
    if pen.theme.tints:
        for share, colour in ((0.72, "grass"), (0.36, "forest")):
            garden = blob(pen.detail_dice, site, size * share, 9)
            glass.fill(coastlines(pen, [garden], finer=-1), colour, 0.3)
    count = min(4, round(math.sqrt(size * pen.radius / 2)))
    rings = [[site]]
    for ring in range(1, count + 1):
        reach = size * math.sin(math.pi / 2 * (ring / count) ** 1.2)
        rings.append([shapes.polar(site, reach, a) for a in shapes.angles(6 * ring, pen.tilt)])
    ribs = [[*ring, ring[0]] for ring in rings[1:-1]]
    for inner, outer in pairwise(rings):
        for index, joint in enumerate(outer):
            along = index * len(inner) / len(outer)
            ends = (inner[rounded(along) % len(inner)] for rounded in (math.floor, math.ceil))
            ribs.append([next(ends), joint, next(ends)])
    struts = shapes.joined(pen.line(*projected(rib)) for rib in ribs)
    colour = pen.colour("sea", -0.1) if pen.theme.tints else pen.theme.ink
    glass.nodes.append(Path(struts, Paint(None, colour, round(pen.hairline * 0.55, 2))))
    pen.paste(glass, patch(pen, site, size * 0.98))


def fields(pen: Pen, reach: float) -> None:
    """A patchwork of farms."""
    dice, step = pen.detail_dice, 0.3 / (1 + pen.detail)
    offsets = [n * step for n in range(-round(reach / step), round(reach / step))]
    square = [(0, 0), (0.9 * step, 0), (0.9 * step, 0.9 * step), (0, 0.9 * step)]
    plots = [(u, v) for u in offsets for v in offsets]
    crops = dice.shuffled(plots)
    for colour, tone in (("forest", 0.2), ("grass", 0.3), ("gold", -0.1))[
        : 1 + 2 * pen.theme.tints
    ]:
        sown = islice(crops, len(plots) // 6)
        corners = (pen.tilted(projected((u + a, v + b) for a, b in square)) for u, v in sown)
        pen.fill(shapes.joined(pen.polygon(*each) for each in corners), colour, tone)
