"""What lies on the face of a globe: lands, mountains, craters, ice and ruins."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from sheets.layout import shapes
from sheets.layout.orbits.pen import CENTRE, CLOSE_UP, Pen
from sheets.layout.scene import Outline, Paint, Path
from sheets.layout.theme import mix
from sheets.space.grid import Point
from sheets.space.segments import bearing, between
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
        count = round(3 + 11 * self.size)
        blobs = [blob(pen.dice, centre, self.size, count) for centre in centres]
        if self.colour == pen.background and not pen.theme.tints:
            return
        if not pen.detail:
            pen.fill(coastlines(pen, blobs), self.colour, self.tone)
            return
        lands = [roughened(pen.detail_dice, each, pen.detail + (self.size > 0.2)) for each in blobs]
        outlines = [pen.polygon(*projected(land)) for land in lands]
        coasts = shapes.joined(outlines) + coastlines(pen, self._islets(pen, lands), finer=-2)
        if pen.is_engraved:
            pen.nodes.append(Path(coasts, Paint(None, pen.theme.paper, pen.hairline * 6)))
        if not pen.theme.tints:
            pen.nodes.append(Path(coasts, Paint(None, pen.theme.ink, pen.hairline * 2.2)))
        elif self.shelf:
            water = mix(pen.colour(pen.background), pen.colour(self.shelf), 0.45)
            pen.stroke(coasts, water, width=0.09 / pen.detail**0.7)
        pen.nodes.append(Path(coasts, Paint(pen.colour(self.colour, self.tone))))
        for outline, corners, land, centre in zip(outlines, blobs, lands, centres, strict=True):
            pen.hatch(outline, self.colour)
            if pen.theme.tints or pen.is_engraved:
                pen.paste(self._relief(pen.layer(self.colour), corners, centre), outline)
            pen.shores += [between(at, centre, 0.08) for at in land] * bool(self.shelf)

    def _islets(self, pen: Pen, lands: list[list[Point]]) -> Iterable[list[Point]]:
        """In chains that run out from the coasts."""
        dice = pen.detail_dice
        for land in lands:
            at, heading = dice.pick(land), dice.between(0, math.tau)
            for _ in range(2 * pen.detail):
                heading += dice.between(-0.3, 0.7)
                at = shapes.polar(at, dice.between(0.05, 0.13), heading)
                yield blob(dice, at, 0.01 + 0.04 * dice.between(0, 1) ** 2, 5)

    def _relief(self, pen: Pen, coast: list[Point], centre: Point) -> Pen:
        dice, colour = pen.detail_dice, self.inland or self.colour
        heights = ((0.8, 0.55), (0.55, 1.0)) if self.inland else ((0.6, 0.0),)
        for share, strength in heights[-1:] if pen.is_engraved else heights[: pen.detail]:
            upland = coastlines(
                pen, [_upland(dice, coast, centre, share)], finer=0 if self.size > 0.2 else -1
            )
            if pen.theme.tints:
                blend = mix(pen.colour(self.colour), pen.colour(colour), strength)
                pen.fill(upland, blend, self.tone - 0.08 * (colour == self.colour))
            elif self.inland == "forest":
                pen.hatch(upland, colour)
        if pen.detail >= CLOSE_UP and self.inland and self.size > 0.3:
            spine = [between(centre, coast[n], 0.6) for n in (1, 0, -2)]
            for mouth in coast[2:-2] if self.shelf else ():
                source = between(between(centre, spine[1], 0.5), mouth, dice.between(0.2, 0.7))
                course = [source, between(centre, mouth, 1.2)]
                river = roughened(dice, course, pen.detail + 1, closed=False)
                pen.stroke(pen.line(*projected(river)), "sea", 0.15)
            _mountains(pen, spine, "rock" if colour == "forest" else colour)
        return pen


def _mountains(pen: Pen, spine: list[Point], colour: str) -> None:
    """A ridge with spurs, lit on one side and dark on the other."""
    dice = pen.detail_dice
    crest = roughened(dice, spine, pen.detail + 1, closed=False)
    for side, tone in ((-1, 0.4), (1, -0.4)):
        feet = []
        for index, at in enumerate(crest):
            taper = math.sin(math.pi * index / (len(crest) - 1)) ** 0.5
            spur = dice.between(0.04, 0.1) if index % 2 else dice.between(0.005, 0.025)
            feet.append(shapes.polar(at, side * spur * taper, dice.between(0.2, 1.1)))
        slope = pen.polygon(*projected([*crest, *reversed(feet)]))
        if pen.theme.tints:
            pen.fill(slope, colour, tone)
        else:
            pen.nodes.append(Path(slope, Paint(pen.theme.ink if side > 0 else pen.theme.paper)))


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
            pen.fill(patch(pen, (u, v), size), "shadow" if pen.is_engraved else colour, tone - 0.12)
            pen.fill(
                patch(pen, (u + size * 0.18, v + size * 0.06), size * 0.8), colour, tone + 0.18
            )


def patch(pen: Pen, site: Point, size: float) -> Outline:
    """A circle on the globe, which narrows towards the limb."""
    angle, outward = math.hypot(*site), bearing(CENTRE, site)
    return pen.oval(projected([site])[0], size * max(0.15, math.cos(angle)), size, outward)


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
class Caps:
    size: float = 0.42

    def __call__(self, pen: Pen) -> None:
        size = self.size * pen.dice.between(0.8, 1.25)
        edge = [(-1.0, -0.75), (-0.55, -0.15), (0.0, 0.0), (0.55, -0.15), (1.0, -0.75), (0.0, -1.2)]
        north = [(u * (0.5 + size), v + size * 1.5 - _LIMB) for u, v in edge]
        south = [(u, 0.16 - v) for u, v in north]
        pen.fill(coastlines(pen, map(pen.tilted, (north, south)), finer=1), "ice", 0.7)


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
        outline = shapes.joined(pen.line(*projected(fault)) for fault in faults)
        width = self.width / (1 + pen.detail * (0.3 + 0.3 * pen.detail + pen.is_engraved))
        if pen.detail:
            self._branches(pen, faults, width / 3)
        pen.stroke(outline, self.colour, self.tone, width)
        if pen.detail and pen.theme.tints:
            pen.stroke(outline, self.colour, 0.55, width / 3)

    def _branches(self, pen: Pen, faults: list[list[Point]], width: float) -> None:
        detail_dice = pen.detail_dice
        forks = [detail_dice.pick(fault) for fault in faults for _ in range(2 * pen.detail)]
        twigs = [[at, shapes.polar(at, 0.45, detail_dice.between(0, math.tau))] for at in forks]
        jagged = (roughened(detail_dice, twig, pen.detail + 1, closed=False) for twig in twigs)
        outline = shapes.joined(pen.line(*projected(twig)) for twig in jagged)
        pen.stroke(outline, self.colour, self.tone, width)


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
    pen.fill(shapes.joined(blocks), "outline" if pen.is_engraved else "soot", 0.1)
