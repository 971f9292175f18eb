"""Dust and rubble, scattered along an orbit."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple, Protocol

from sheets.layout import shapes
from sheets.layout.orbits.pen import CENTRE, Pen, closed_between
from sheets.layout.orbits.rocks import broken_planet, rubble
from sheets.layout.orbits.terrain import scatter
from sheets.layout.scene import Outline, Paint, Path
from sheets.space.grid import Point

_ELLIPSE_RADIUS, _ELLIPSE_FLATNESS, _ELLIPSE_SLANT = 3.0, 0.64, -0.45


class Track(Protocol):
    """A stretch of orbit. Places on it run from -1 to 1, both across it and along it."""

    @property
    def length(self) -> float: ...

    def at(self, across: float, along: float) -> Point: ...

    def path(self, pen: Pen, across: float, start: float = -1, end: float = 1) -> Outline: ...


class OrbitStrip(NamedTuple):
    """The part of an orbit that crosses a diagram. Its pen's radius is half its width."""

    length: float
    sag: float

    def at(self, across: float, along: float) -> Point:
        return across - self.sag * along * along, along * self.length / 2

    def path(self, pen: Pen, across: float, start: float = -1, end: float = 1) -> Outline:
        """A parabola, which one Bézier curve follows exactly."""
        third = (end - start) / 3
        lean = self.sag * third * third
        first, second = (self.at(across + lean, start + third * n) for n in (1, 2))
        handles = *pen.at(first), *pen.at(second)
        return ("M", *pen.at(self.at(across, start))), (
            "C",
            *handles,
            *pen.at(self.at(across, end)),
        )


class OrbitEllipse(NamedTuple):
    """A whole orbit, seen at a slant. Its pen's radius is half the width of the belt."""

    length: float = 16.0

    def at(self, across: float, along: float) -> Point:
        u, v = shapes.polar(CENTRE, _ELLIPSE_RADIUS + across, math.pi * along)
        v *= _ELLIPSE_FLATNESS
        return shapes.polar(CENTRE, math.hypot(u, v), math.atan2(v, u) + _ELLIPSE_SLANT)

    def path(self, pen: Pen, across: float, start: float = -1, end: float = 1) -> Outline:
        radii = _ELLIPSE_RADIUS + across, (_ELLIPSE_RADIUS + across) * _ELLIPSE_FLATNESS
        return pen.arc(radii, math.pi * start, math.pi * end, _ELLIPSE_SLANT)


@dataclass(frozen=True)
class Belt:
    """Lengths are in half-widths of the belt, and counts are for each half-width along it."""

    colour: str = "rock"
    dust: float = 10
    stones: float = 0
    size: float = 0.2
    wash: float = 0.0
    spread: float = 1.0
    grooves: int = 0

    def __call__(self, pen: Pen, track: Track) -> None:
        if self.wash:
            pen.wash(_ribbon(pen, track, self.spread), self.colour, self.wash)
            pen.wash(_ribbon(pen, track, self.spread * 0.55), self.colour, self.wash * 1.7)
        if self.grooves:
            grooves = (track.path(pen, at * self.spread) for at in _spaced(self.grooves))
            pen.stroke(shapes.joined(grooves), self.colour, -0.2)
        if self.dust:
            self._dust(pen, track, streams=7, width=0.045, share=0.75)
            self._dust(pen, track, streams=4, width=0.085, share=0.25)
        if self.stones:
            self._stones(pen, track)

    def _dust(self, pen: Pen, track: Track, streams: int, width: float, share: float) -> None:
        between, finer = pen.dice.between, 1 + pen.detail
        lines = []
        for across in _spaced(streams * finer):
            start = -1 - between(0, 1.5)
            stray = across + between(-0.06, 0.06)
            lines.append(track.path(pen, stray * self.spread * 0.92, start, 1))
        gap = streams / (self.dust * share * finer)
        pen.stipple(shapes.joined(lines), width / finer, gap, pen.towards_ink(self.colour))

    def _stones(self, pen: Pen, track: Track) -> None:
        """They keep to either side by turns, so as not to run into one another."""
        between, available = pen.dice.between, 1 - self.size
        stones = []
        for index, along in enumerate(_spaced(round(self.stones * track.length))):
            across = available * between(0.1, 1) * (1, -1, 0.3, -1, 1)[index % 5]
            size = self.size * between(0.5, 1)
            stones.append((track.at(across, along + between(-0.02, 0.02)), size))
        rubble(pen, stones, self.colour)


def _spaced(count: int) -> list[float]:
    return [2 * (index + 0.5) / count - 1 for index in range(count)]


def _ribbon(pen: Pen, track: Track, spread: float) -> Outline:
    return closed_between(track.path(pen, spread), track.path(pen, -spread, 1, -1))


def _planetesimals(pen: Pen, track: Track) -> None:
    """Each in a lane that it has swept clean."""
    Belt(dust=0, wash=0.12, grooves=4)(pen, track)
    places = zip((-0.5, 0.5, 0, -0.5, 0.5), (-0.7, -0.4, -0.05, 0.3, 0.6), strict=True)
    rubble(pen, [(track.at(a, b + pen.dice.between(-0.1, 0.1)), 0.3) for a, b in places])


def _planet_remains(pen: Pen, track: Track) -> None:
    Belt("rust", spread=0.7)(pen, track)
    places = [
        along for along in _spaced(round(track.length * 1.4)) if abs(along) * track.length > 2.2
    ]
    rubble(pen, [(track.at(pen.dice.between(-0.5, 0.5), along), 0.19) for along in places])
    broken_planet(pen.part(track.at(0, 0), 1))


def _veiled_fragments(pen: Pen, track: Track) -> None:
    """Rocks, with streams of gas drawn over them."""
    Belt("violet", dust=0, wash=0.14)(pen, track)
    Belt(dust=0, stones=1.1, size=0.48)(pen, track)
    for across, middle in ((-0.45, -0.35), (0.0, 0.1), (0.42, -0.15), (-0.3, 0.6), (0.5, 0.55)):
        veil = _streamer(pen, track, across, middle + pen.dice.between(-0.1, 0.1), 0.42, 0.15)
        if pen.theme.tints:
            pen.wash(veil, "violet", 0.45)
        else:
            pen.nodes.append(Path(veil, Paint(pen.theme.paper)))
            pen.stipple(veil, 0.04, 0.12, "page.ink")


def _trojan_rubble(pen: Pen, track: Track) -> None:
    """Two swarms, one ahead and one behind."""
    pen.dashes(track.path(pen, 0), "page.muted")
    for along in (-0.52, 0.42):
        swarm = pen.part(track.at(0, along), min(0.9, track.length / 5.5))
        swarm.wash(swarm.oval(CENTRE, 1), "rock", 0.2)
        swarm.dots(scatter(pen.dice, 10 + 30 * pen.detail, 1), 0.06, pen.towards_ink("rock"))
        rubble(swarm, [(at, 0.24) for at in scatter(pen.dice, 3, 0.75)])


def _oort_cloud(pen: Pen, track: Track) -> None:
    """Comets, with their tails blown away from the star."""
    Belt("shallows", dust=14, wash=0.08)(pen, track)
    for across, along in ((-0.65, -0.55), (-0.35, -0.05), (-0.7, 0.45)):
        along += pen.dice.between(-0.1, 0.1)
        left, right = (track.at(across, along + side * 0.3 / track.length) for side in (-1, 1))
        tip = track.at(across + 1.3, along - 0.5 / track.length)
        pen.fill(pen.polygon(left, tip, right), "sea", 0.3)
        pen.fill_outlined(pen.oval(track.at(across, along), 0.16), "cloud")


def _disk_remnant(pen: Pen, track: Track) -> None:
    streamers = cycle((("sand", -0.5), ("flesh", 0.45), ("rust", -0.1)))
    for across, (colour, along) in zip(_spaced(5), streamers, strict=False):
        middle = along + pen.dice.between(-0.15, 0.15)
        pen.fill(_streamer(pen, track, across * 0.9, middle, 0.6, 0.15), colour, 0.2)
    Belt("rust", dust=7)(pen, track)


def _streamer(
    pen: Pen, track: Track, across: float, middle: float, half: float, thickness: float
) -> Outline:
    """A streamer of gas, which tapers at both ends."""
    steps = (-1, -0.5, 0, 0.5, 1)
    out, back = (
        pen.curve(
            *(
                track.at(across + side * thickness * (1 - t * t), middle + side * t * half)
                for t in steps
            )
        )
        for side in (1, -1)
    )
    return closed_between(out, back)


BELTS: dict[str, Callable[[Pen, Track], None]] = {
    "dust": Belt("sand", dust=30, wash=0.16, spread=0.75),
    "grit": Belt(dust=14, stones=2.4, size=0.13),
    "ice-and-dust": Belt("shallows", dust=10, stones=0.9, size=0.14, wash=0.1, spread=0.6),
    "pebbles": Belt(dust=6, stones=2.2, size=0.24),
    "boulders": Belt(dust=14, stones=1.1, size=0.42, wash=0.12),
    "tumbling-mountains": Belt(dust=6, stones=0.95, size=0.62),
    "planetesimals": _planetesimals,
    "planet-remains": _planet_remains,
    "veiled-fragments": _veiled_fragments,
    "dust-rings": Belt("sand", dust=4, wash=0.35, grooves=6, spread=0.85),
    "trojan-rubble": _trojan_rubble,
    "kuiper-belt": Belt("ice", dust=10, stones=1.6, size=0.34, wash=0.3),
    "oort-cloud": _oort_cloud,
    "disk-remnant": _disk_remnant,
    "debris-disk": Belt("rust", dust=12, stones=1.4, size=0.22, wash=0.14, grooves=2),
}
