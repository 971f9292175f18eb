"""A world's air: the bands of a giant, and clouds."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from sheets.layout import shapes
from sheets.layout.orbits.pen import CLOSE_UP, Pen
from sheets.layout.orbits.terrain import latitude, projected, roughened, scatter
from sheets.layout.scene import Outline, Paint, Path
from sheets.space.grid import Point
from sheets.space.segments import bearing

_STORM_RADIUS = 0.3


@dataclass(frozen=True)
class Bands:
    colours: tuple[tuple[str, float], ...]
    count: int = 5
    storm: str = ""

    def __call__(self, pen: Pen) -> None:
        dice, spacing = pen.dice, 1.8 / self.count
        for index in range(self.count):
            height = spacing * (index + dice.between(0.3, 0.7)) - 0.9
            width = (
                spacing
                * dice.between(0.3, 0.7)
                * (1 if pen.theme.tints else 0.4 / (1 + 2 * pen.is_engraved))
            )
            pen.stroke(pen.curve(*latitude(pen, height, 0.012)), *dice.pick(self.colours), width)
        for _ in range(pen.detail * (11 if pen.theme.tints else 5)):
            colour, tone = pen.detail_dice.pick(
                (*self.colours, (pen.background, 0.0), (pen.background, 0.3))
            )
            streak = pen.curve(*latitude(pen, pen.detail_dice.between(-1, 0.95), 0.014))
            pen.stroke(streak, colour, tone, pen.detail_dice.between(0.005, 0.05) * pen.theme.tints)
        eye = dice.between(-0.45, 0.1), dice.pick((-0.3, 0.3, 0.45))
        if self.storm and dice.chance(60):
            whorls = (
                (0.3, pen.background, 0.4),
                (0.24, self.storm, -0.1),
                (0.13, self.storm, 0.25),
            )
            for size, colour, tone in whorls if pen.detail else whorls[1:2]:
                pen.fill(pen.oval(eye, size, size * 0.55, pen.tilt), colour, tone)


@dataclass(frozen=True)
class Clouds:
    count: int = 3
    colour: str = "cloud"

    def __call__(self, pen: Pen) -> None:
        dice, detail_dice = pen.dice, pen.detail_dice
        banks = [(at, dice.between(0.3, 0.5)) for at in scatter(dice, self.count, 1.05)]
        if pen.detail >= CLOSE_UP:
            # In an engraving they show only over open sea, and would rub out any coast.
            if pen.theme.tints or (pen.background == "sea" and not pen.shores):
                self._weather(pen, [at for at, _ in banks])
            return
        wisps = [self._wisp(pen, at, length, 0.085) for at, length in banks]
        if pen.detail:
            for (u, v), length in banks * (1 + pen.theme.tints):
                near = u + detail_dice.between(-0.2, 0.2), v + detail_dice.between(-0.11, 0.11)
                wisps.append(self._wisp(pen, near, length * detail_dice.between(0.3, 0.9), 0.022))
        pen.fill(shapes.joined(wisps), self.colour)

    def _weather(self, pen: Pen, banks: list[Point]) -> None:
        dice, winds = pen.detail_dice, Winds(pen, banks)
        sizes = [((u, v + off), 0.5, 0.036) for u, v in banks for off in (-0.07, 0.06)]
        for at in scatter(dice, (3 + 2 * self.count) * (1 + pen.theme.tints), 1.4):
            sizes.append((at, dice.between(0.08, 0.4), dice.between(0.008, 0.032)))
        clouds = shapes.joined(winds.streak(*each) for each in sizes)
        pen.nodes.append(Path(clouds, Paint(pen.colour(self.colour))))
        if pen.theme.tints:
            puffs = (
                winds.blown((u + dice.between(-1.2, 1.2) * length, v + dice.between(-0.07, 0.07)))
                for (u, v), length, _ in sizes
                for _ in range(pen.detail**2)
            )
            pen.dots(pen.tilted(projected(puffs)), 0.02 / pen.detail, self.colour)

    @staticmethod
    def _wisp(pen: Pen, centre: Point, length: float, thickness: float) -> Outline:
        """Drawn out to a point at each end, and bent by one wind that blows round the world."""
        u, v = centre
        edge = [(-1, 0), (-0.3, -1), (0.4, -0.5), (1, 0), (-0.1, 0.6)]
        ragged = roughened(pen.detail_dice, edge, pen.detail) if pen.detail else edge
        points = [(u + a * length, v + b * thickness) for a, b in ragged]
        blown = [(a, b + 0.09 * math.sin(a * 3.2 + b * 2.5)) for a, b in points]
        return pen.curve(*pen.tilted(projected(blown)), closed=True)


class Winds:
    """Storms, which wind up whatever is drawn across them."""

    def __init__(self, pen: Pen, eyes: Iterable[Point]) -> None:
        self._pen = pen
        # They turn opposite ways in north and south.
        self._storms = [(at, math.copysign(pen.detail_dice.between(2, 4.5), at[1])) for at in eyes]

    def blown(self, point: Point) -> Point:
        for eye, twist in self._storms:
            away = math.dist(eye, point)
            if away < 2.5 * _STORM_RADIUS:
                turn = twist * math.exp(-((away / _STORM_RADIUS) ** 1.6))
                point = shapes.polar(eye, away, bearing(eye, point) + turn)
        return point

    def streak(self, centre: Point, length: float, thickness: float) -> Outline:
        """A long ragged cloud, which tapers at both ends."""
        pen, (u, v) = self._pen, centre
        steps = round(length * 4.5 * pen.detail**2) + 3
        edge = []
        for side in (1, -1):
            swell = 1.0
            for step in range(steps):
                along = side * (2 * step / steps - 1)
                swell += (pen.detail_dice.between(-0.5, 2.5) - swell) * 0.45
                depth = side * thickness * swell * (1 - along * along)
                edge.append(self.blown((u + along * length, v + depth + along * length * v * 0.3)))
        return pen.polygon(*pen.tilted(projected(edge)))
