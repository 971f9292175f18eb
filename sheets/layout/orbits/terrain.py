"""What lies on the face of a globe: lands, craters, bands, clouds and ruins."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from sheets.layout import shapes
from sheets.layout.orbits.pen import CENTRE, Pen
from sheets.layout.scene import Outline, Paint, Path
from sheets.layout.theme import mix
from sheets.space.grid import Point
from sheets.support.dice import Dice

_LIMB = math.pi / 2
_GOLDEN_ANGLE = 2.39996
_BULGE = 0.2  # how far a line of latitude sags, since we look down on it a little


def projected(points: Iterable[Point]) -> list[Point]:
    """From a flat chart, in radians from the middle of the disc, onto the globe."""
    on_globe = []
    for u, v in points:
        angle = math.hypot(u, v) or 1e-9
        scale = (math.sin(angle) if angle < _LIMB else 1.03) / angle
        on_globe.append((u * scale, v * scale))
    return on_globe


def scatter(dice: Dice, count: int, reach: float = 1.25) -> list[Point]:
    """Places on the chart that look haphazard but never bunch, like seeds in a sunflower."""
    start = dice.between(0, math.tau)
    return [
        shapes.polar(
            CENTRE,
            reach * math.sqrt((index + dice.between(0.15, 0.85)) / count),
            start + index * _GOLDEN_ANGLE + dice.between(-0.3, 0.3),
        )
        for index in range(count)
    ]


def blob(dice: Dice, centre: Point, size: float, corners: int = 7) -> list[Point]:
    angles = shapes.angles(corners, dice.between(0, math.tau))
    return [shapes.polar(centre, size * dice.between(0.5, 1.35), angle) for angle in angles]


def roughened(dice: Dice, points: list[Point], times: int, closed: bool = True) -> list[Point]:
    """A coastline: each stretch is bent at its middle, again and again."""
    for _ in range(times):
        finer: list[Point] = []
        for (u0, v0), (u1, v1) in zip(points, points[1:] + points[:closed], strict=False):
            bend = dice.between(-0.3, 0.3)
            finer += (u0, v0), ((u0 + u1) / 2 + (v1 - v0) * bend, (v0 + v1) / 2 - (u1 - u0) * bend)
        points = finer if closed else [*finer, points[-1]]
    return points


def _upland(dice: Dice, coast: list[Point], centre: Point, share: float) -> list[Point]:
    """A smaller shape that leans towards one shore, as mountains do."""
    across, down = (centre[0] + coast[0][0]) / 2, (centre[1] + coast[0][1]) / 2
    shares = [share * dice.between(0.55, 1.3) for _ in coast]
    return [
        (across + (u - across) * each, down + (v - down) * each)
        for (u, v), each in zip(coast, shares, strict=True)
    ]


def coastlines(pen: Pen, blobs: Iterable[list[Point]], finer: int = 2) -> Outline:
    if not pen.detail:
        return shapes.joined(pen.curve(*projected(each), closed=True) for each in blobs)
    coasts = (roughened(pen.detail_dice, each, pen.detail + finer) for each in blobs)
    return shapes.joined(pen.polygon(*projected(coast)) for coast in coasts)


@dataclass(frozen=True)
class Lands:
    colour: str
    count: int
    size: float
    tone: float = 0.0
    inland: str = ""
    shelf: str = ""  # the colour of the water along the coast
    reach: float = 1.25

    def __call__(self, pen: Pen) -> None:
        centres = scatter(pen.dice, self.count, self.reach)
        corners = round(3 + 11 * self.size)
        blobs = [blob(pen.dice, centre, self.size, corners) for centre in centres]
        if self.colour == pen.background and not pen.theme.tints:
            return
        coasts = coastlines(pen, blobs, finer=1)
        if pen.detail:
            islets = scatter(pen.detail_dice, 5 * pen.detail, 1.4)
            specks = (
                blob(pen.detail_dice, at, pen.detail_dice.between(0.02, 0.07), 5) for at in islets
            )
            coasts += coastlines(pen, specks, finer=-1)
            if self.shelf and pen.theme.tints:
                pen.stroke(
                    coasts, mix(pen.colour(pen.background), pen.colour(self.shelf), 0.5), width=0.07
                )
            elif not pen.theme.tints:
                pen.nodes.append(Path(coasts, Paint(None, pen.theme.ink, pen.hairline * 2.5)))
        pen.fill(coasts, self.colour, self.tone)
        if pen.detail and pen.theme.tints:
            pen.paste(self._relief(pen.layer(self.colour), blobs, centres), coasts)

    def _relief(self, pen: Pen, blobs: list[list[Point]], centres: list[Point]) -> Pen:
        heights = ((0.75, 0.0), (0.45, -0.13), (0.2, 0.3)) if self.inland else ((0.6, -0.08),)
        for share, tone in heights[: pen.detail]:
            lands = zip(blobs, centres, strict=True)
            uplands = coastlines(
                pen, (_upland(pen.detail_dice, *land, share) for land in lands), finer=0
            )
            pen.fill(uplands, self.inland or self.colour, tone + self.tone)
        return pen


@dataclass(frozen=True)
class Craters:
    count: int
    size: float = 0.24
    floor: str = ""  # without one, a shade of the background

    def __call__(self, pen: Pen) -> None:
        dice = pen.dice
        craters = [
            (at, self.size * dice.between(0.55, 1.1)) for at in scatter(dice, self.count, 1.1)
        ]
        small = scatter(pen.detail_dice, 7 * pen.detail**2, 1.42)
        craters = [(at, 0.02 + 0.07 * pen.detail_dice.between(0, 1) ** 3) for at in small] + craters
        colour, tone = (self.floor, 0.0) if self.floor else (pen.background, -0.3)
        if not pen.detail:
            pen.fill(shapes.joined(patch(pen, *crater) for crater in craters), colour, tone)
            return
        for (u, v), size in craters:
            if pen.theme.tints:
                pen.fill(patch(pen, (u, v), size * 1.16), pen.background, 0.22)
            pen.fill(patch(pen, (u, v), size), colour, tone - 0.12)
            pen.fill(
                patch(pen, (u + size * 0.18, v + size * 0.06), size * 0.8), colour, tone + 0.18
            )


def patch(pen: Pen, site: Point, size: float) -> Outline:
    """A circle on the globe, which narrows towards the limb."""
    angle, bearing = math.hypot(*site), math.atan2(site[1], site[0])
    return pen.oval(projected([site])[0], size * max(0.15, math.cos(angle)), size, bearing)


def latitude(pen: Pen, height: float, ripple: float = 0.0) -> list[Point]:
    """A line right across the disc, from -1 at the north pole to 1 at the south."""
    steps = 2 + 6 * pen.detail
    sag = _BULGE * math.sqrt(max(0.1, 1 - height * height))
    across = [2.2 * step / steps - 1.1 for step in range(steps + 1)]
    line = [(u, height + sag * (0.5 - u * u)) for u in across]
    if pen.detail and ripple:
        line = [(u, v + pen.detail_dice.between(-ripple, ripple)) for u, v in line]
    return pen.tilted(line)


@dataclass(frozen=True)
class Bands:
    colours: tuple[tuple[str, float], ...]
    count: int = 5
    storm: str = ""

    def __call__(self, pen: Pen) -> None:
        dice, spacing = pen.dice, 1.8 / self.count
        for index in range(self.count):
            height = spacing * (index + dice.between(0.3, 0.7)) - 0.9
            width = spacing * dice.between(0.3, 0.7) * (1 if pen.theme.tints else 0.4)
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
class Caps:
    size: float = 0.42

    def __call__(self, pen: Pen) -> None:
        size = self.size * pen.dice.between(0.8, 1.25)
        edge = [(-1.0, -0.75), (-0.55, -0.15), (0.0, 0.0), (0.55, -0.15), (1.0, -0.75), (0.0, -1.2)]
        north = [(u * (0.5 + size), v + size * 1.5 - _LIMB) for u, v in edge]
        south = [(u, 0.16 - v) for u, v in north]
        pen.fill(coastlines(pen, map(pen.tilted, (north, south)), finer=1), "ice", 0.7)


@dataclass(frozen=True)
class Clouds:
    count: int = 3
    colour: str = "cloud"

    def __call__(self, pen: Pen) -> None:
        dice, detail_dice = pen.dice, pen.detail_dice
        banks = [(at, dice.between(0.3, 0.5)) for at in scatter(dice, self.count, 1.05)]
        wisps = [self._wisp(pen, at, length, 0.085) for at, length in banks]
        if pen.detail:
            for (u, v), length in banks + [
                (at, 0.25) for at in scatter(detail_dice, self.count * pen.detail, 1.45)
            ]:
                for _ in range(1 + pen.detail * pen.theme.tints):
                    near = u + detail_dice.between(-0.2, 0.2), v + detail_dice.between(-0.11, 0.11)
                    wisps.append(
                        self._wisp(pen, near, length * detail_dice.between(0.3, 0.9), 0.022)
                    )
        pen.fill(shapes.joined(wisps), self.colour)

    @staticmethod
    def _wisp(pen: Pen, centre: Point, length: float, thickness: float) -> Outline:
        """Drawn out to a point at each end, and bent by one wind that blows round the world."""
        u, v = centre
        edge = [(-1, 0), (-0.3, -1), (0.4, -0.5), (1, 0), (-0.1, 0.6)]
        ragged = roughened(pen.detail_dice, edge, pen.detail) if pen.detail else edge
        points = [(u + a * length, v + b * thickness) for a, b in ragged]
        blown = [(a, b + 0.09 * math.sin(a * 3.2 + b * 2.5)) for a, b in points]
        return pen.curve(*pen.tilted(projected(blown)), closed=True)


def dunes(pen: Pen) -> None:
    ridges = []
    for u, v in scatter(pen.detail_dice, 3 + 22 * pen.detail**2, 1.4 if pen.detail else 0.9):
        length = pen.detail_dice.between(0.2, 0.36) / (1 + pen.detail * 0.7)
        crest = [(u - length, v), (u - length / 3, v - length / 4), (u + length, v + length / 8)]
        ridges.append(pen.curve(*pen.tilted(projected(crest))))
    pen.stroke(shapes.joined(ridges), pen.background, -0.2)


@dataclass(frozen=True)
class Cracks:
    colour: str
    count: int = 4
    width: float = 0.08
    tone: float = 0.0

    def __call__(self, pen: Pen) -> None:
        dice = pen.dice
        heart = dice.between(-0.4, 0.2), dice.between(-0.3, 0.3)
        faults = [
            [
                heart,
                *(
                    shapes.polar(heart, far, angle + dice.between(-0.4, 0.4))
                    for far in (0.4, 0.85, 1.5)
                ),
            ]
            for angle in shapes.angles(self.count, dice.between(0, math.tau))
        ]
        faults = [roughened(pen.detail_dice, fault, pen.detail, closed=False) for fault in faults]
        if pen.detail:
            self._branches(pen, faults)
        outline = shapes.joined(pen.line(*projected(fault)) for fault in faults)
        width = self.width / (1 + pen.detail * 0.6)
        pen.stroke(outline, self.colour, self.tone, width)
        if pen.detail and pen.theme.tints:
            pen.stroke(outline, self.colour, 0.55, width / 3)

    def _branches(self, pen: Pen, faults: list[list[Point]]) -> None:
        detail_dice = pen.detail_dice
        forks = [detail_dice.pick(fault) for fault in faults for _ in range(2 * pen.detail)]
        twigs = [[at, shapes.polar(at, 0.45, detail_dice.between(0, math.tau))] for at in forks]
        jagged = (roughened(detail_dice, twig, pen.detail + 1, closed=False) for twig in twigs)
        outline = shapes.joined(pen.line(*projected(twig)) for twig in jagged)
        pen.stroke(outline, self.colour, self.tone, self.width / 8)


def fallen_cities(pen: Pen) -> None:
    """Street plans with half their blocks gone, and the broken roads between them."""
    towns = scatter(pen.dice, 3, 0.95)
    pen.dashes(pen.line(*pen.tilted(projected([towns[1], towns[0], towns[2]]))), "soot")
    across = 3 + 2 * pen.detail
    step = 0.66 / across
    offsets = [step * (index - across / 2) for index in range(across)]
    plots = [(u, v) for u in offsets for v in offsets]
    square = [(0, 0), (0.72 * step, 0), (0.72 * step, 0.72 * step), (0, 0.72 * step)]
    blocks = [
        pen.polygon(*pen.tilted(projected([(x + u + a, y + v + b) for a, b in square])))
        for x, y in towns
        for u, v in plots
        if pen.detail_dice.between(0.08, 0.48) > math.hypot(u + step / 2, v + step / 2)
    ]
    pen.fill(shapes.joined(blocks), "soot", 0.1)
