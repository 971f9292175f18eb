"""What lies behind all the orbits when something has changed the whole system."""

import math
from collections.abc import Callable
from itertools import pairwise

from sheets.layout import shapes
from sheets.layout.orbits.bands import band_outline, band_tint
from sheets.layout.orbits.pen import CENTRE, Pen, closed_between
from sheets.layout.orbits.plan import DiagramRow
from sheets.layout.scene import Group, Node, Outline
from sheets.layout.theme import Theme, mix
from sheets.space.grid import Point
from sheets.support.dice import Dice
from sheets.view.types import SystemView

_PUFF = 0.55


def backdrop(system: SystemView, theme: Theme, row: DiagramRow) -> list[Node]:
    """It is drawn afresh over each zone's tint, so that the zones still show through it."""
    if system.condition not in _BACKDROPS:
        return []
    panel = row.panel
    nodes: list[Node] = []
    for columns in row.bands():
        dice, tint = Dice(system.key, system.condition), band_tint(theme, columns[0].band)
        pen = Pen(theme, dice, panel.left, panel.centre[1], panel.height / 2, background=tint)
        _BACKDROPS[system.condition](pen, panel.width / pen.radius)
        nodes.append(Group(pen.nodes, clip=band_outline(row, columns)))
    return nodes


def _nebula(pen: Pen, length: float) -> None:
    """Banks of cloud, which cover all but the inner orbits."""
    between = pen.dice.between
    for front, strength in ((0.14, 0.17), (0.36, 0.3), (0.58, 0.43), (0.8, 0.56)):
        # A bank's front is a hollow that the star's light has blown in it.
        angles = [-1.57 + 0.285 * (step + between(-0.3, 0.3)) for step in range(12)]
        depth = between(1.6, 2.6)
        edge = [(length * front + depth * (math.cos(a) - 0.7), 1.25 * math.sin(a)) for a in angles]
        billows = _billows(pen, edge)
        far_side = pen.line((length + 3, 1.4), (length + 3, -1.4))
        pen.wash(closed_between(billows, far_side), "flesh", strength)
        if pen.theme.tints:
            pen.stroke(
                billows, mix(pen.colour(pen.background), pen.colour("flesh"), strength + 0.25)
            )
            continue
        pen.stroke(billows, "page.ink")
        for inward in (0.14, 0.3, 0.5):
            inside = _billows(pen, [(u + inward, v) for u, v in edge])
            pen.stipple(inside, 0.02, 0.1 + inward / 3, "page.ink")


def _billows(pen: Pen, points: list[Point]) -> Outline:
    """A line that puffs out between each point and the next."""
    commands: list[tuple[object, ...]] = [("M", *pen.at(points[0]))]
    for (u0, v0), (u1, v1) in pairwise(points):
        across, down = (v0 - v1) * _PUFF, (u1 - u0) * _PUFF
        handles = *pen.at((u0 + across, v0 + down)), *pen.at((u1 + across, v1 + down))
        commands.append(("C", *handles, *pen.at((u1, v1))))
    return tuple(commands)


def _disk(pen: Pen, length: float) -> None:
    """The accretion disk, seen nearly edge on, with the gaps that young planets clear."""
    rings = (
        (1.0, 0.3),
        (0.88, 0.14),
        (0.82, 0.42),
        (0.64, 0.2),
        (0.58, 0.55),
        (0.38, 0.3),
        (0.33, 0.72),
        (0.16, 0.9),
    )
    for size, strength in rings:
        ring = pen.oval(CENTRE, length * size * 0.995, 0.95 * size**0.8)
        pen.wash(ring, "sand", strength * 0.85)
        if not pen.theme.tints:
            pen.stipple(ring, 0.016, 0.1 - strength / 12, "page.ink")


def _shards(pen: Pen, length: float) -> None:
    """Splinters of the lost planets, in every orbit and between them."""
    count, between = round(length * 5), pen.dice.between
    shards = []
    for index in range(count):
        centre, size = (length * (index + 0.5) / count, between(-0.95, 0.95)), between(0.04, 0.15)
        splinter = pen.tilted(
            [(-size, 0), (size * 0.2, -size * 0.45), (size, size * 0.2)], between(0, 6)
        )
        shards.append(pen.polygon(*((centre[0] + u, centre[1] + v) for u, v in splinter)))
    pen.fill(shapes.joined(shards[::2]), "rust", 0.15)
    pen.fill(shapes.joined(shards[1::2]), "rock")


_BACKDROPS: dict[str, Callable[[Pen, float], None]] = {
    "emerging": _nebula,
    "protoplanetary-disk": _disk,
    "shattered": _shards,
}
