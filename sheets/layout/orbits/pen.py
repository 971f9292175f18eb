"""Drawing one thing at any size: its centre is (0, 0), and its radius is 1."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from sheets.layout import shapes
from sheets.layout.scene import Circle, Colour, Group, Node, Outline, Paint, Path
from sheets.layout.theme import Theme, mix
from sheets.space.grid import Point
from sheets.support.dice import Dice

CENTRE = (0.0, 0.0)
_DETAIL_FROM = (13.0, 30.0, 50.0, 160.0)  # the radii, in points, at which a drawing gains detail
CLOSE_UP = 2  # the detail from which a world has weather, mountains and towns
_COLOUR_CASTS = ("sea", "grass", "sand", "rust", "violet", "shallows")
_CAST_STRENGTH = 0.09
_ALWAYS_INKED = ("shadow", "outline")
_STIPPLE_GAPS = (0.5, 1.5, 0.8, 0.3, 1.9, 1.1, 0.6, 1.3)


class Pen(Struct, dict=True):
    """Colours are named as in the theme's `[body]`, with a tone from -1 (shadow) to 1 (white).

    In black and white there are no tones, so the pen outlines whatever would vanish against
    its `background`, and draws its lines in the opposite of that. An engraving goes further,
    to save ink: it is all lines on white, and what would be black is hatched.
    """

    theme: Theme
    dice: Dice
    x: float
    y: float
    radius: float
    tilt: float = 0.0  # of a world's axis
    colour_cast: str = ""  # a colour that tinges all the others
    background: str = "page.paper"
    most_detail: int = len(_DETAIL_FROM)  # less where a booklet has hundreds of these to paint
    is_engraved: bool = False
    dyes: Mapping[str, Colour] = {}  # in place of the theme's colours
    population: int = 0
    shores: list[Point] = []  # found while drawing, for towns to stand on
    nodes: list[Node] = []

    @classmethod
    def for_body(cls, theme: Theme, dice: Dice, x: float, y: float, radius: float) -> Pen:
        return cls(theme, dice, x, y, radius, dice.between(-0.42, 0.22), dice.pick(_COLOUR_CASTS))

    @property
    def detail(self) -> int:
        """From 0, in a diagram, to 4, on a cover."""
        return min(self.most_detail, bisect_right(_DETAIL_FROM, self.radius))

    @cached_property
    def detail_dice(self) -> Dice:
        """Dice for what shows only close up, so that a world keeps its face at every size."""
        return self.dice.for_step("grain")

    @property
    def hairline(self) -> float:
        return _hairline(self.radius)

    def engrave_if_large(self) -> None:
        self.is_engraved = not self.theme.tints and self.radius >= _DETAIL_FROM[CLOSE_UP - 1]

    def part(self, centre: Point, size: float) -> Pen:
        """A pen for a part of the drawing, which adds to the same nodes."""
        x, y = self.at(centre)
        return replace(self, x=x, y=y, radius=self.radius * size)

    def layer(self, background: str) -> Pen:
        """The same pen, with nodes of its own that are to be laid over that colour."""
        return replace(self, background=background, nodes=[])

    def at(self, point: Point) -> Point:
        return self.x + point[0] * self.radius, self.y + point[1] * self.radius

    def tilted(self, points: Iterable[Point], angle: float | None = None) -> list[Point]:
        angle = self.tilt if angle is None else angle
        cos, sin = math.cos(angle), math.sin(angle)
        return [(u * cos - v * sin, u * sin + v * cos) for u, v in points]

    def line(self, *points: Point) -> Outline:
        x, y, radius = self.x, self.y, self.radius  # `at` is written out, for long coastlines
        steps = [("L", x + u * radius, y + v * radius) for u, v in points]
        return ("M", *steps[0][1:]), *steps[1:]

    def polygon(self, *points: Point) -> Outline:
        return (*self.line(*points), ("Z",))

    def curve(self, *points: Point, closed: bool = False) -> Outline:
        return shapes.curve([self.at(point) for point in points], closed)

    def oval(self, centre: Point, across: float, down: float = 0.0, tilt: float = 0.0) -> Outline:
        radii = across * self.radius, (down or across) * self.radius
        return shapes.ellipse(self.at(centre), radii, tilt)

    def arc(self, radii: Point, start: float, end: float, tilt: float = 0.0) -> Outline:
        scaled = radii[0] * self.radius, radii[1] * self.radius
        return shapes.arc((self.x, self.y), scaled, start, end, tilt)

    def towards_ink(self, name: str) -> Colour:
        """A colour mixed towards the ink, so that fine work shows on light and dark pages."""
        return mix(self.colour(name), self.theme.ink, 0.45) if self.theme.tints else self.theme.ink

    def colour(self, name: str, tone: float = 0.0) -> Colour:
        if self.is_engraved and name.isalpha() and name not in _ALWAYS_INKED:
            return self.theme.paper
        return _colour(self.theme, self.dyes.get(name, name), tone, self.colour_cast)

    def hatch(self, outline: Outline, name: str) -> None:
        """In an engraving, rule lines across one shape if its colour is a dark one."""
        if not self.is_engraved or _colour(self.theme, name, 0, "") != self.theme.ink:
            return
        pitch = self.hairline * 4
        heights = [command[-1] for command in outline if command[0] != "Z"]
        rows = range(math.ceil(min(heights) / pitch), math.ceil(max(heights) / pitch))
        left, right = self.x - 1.1 * self.radius, self.x + 1.1 * self.radius
        lines = shapes.joined(shapes.line((left, n * pitch), (right, n * pitch)) for n in rows)
        dash = () if name == "sea" else (0.01, round(pitch * 0.8, 2))
        paint = Paint(None, self.theme.ink, round(self.hairline * (1.2 if dash else 0.55), 2), dash)
        self.nodes.append(Group([Path(lines, paint)], clip=outline))

    def fill(self, outline: Outline, name: str, tone: float = 0.0) -> None:
        self.nodes.append(Path(outline, self._flat(name, tone)))

    def circle(self, centre: Point, size: float, name: str, tone: float = 0.0) -> None:
        self.nodes.append(Circle(*self.at(centre), size * self.radius, self._flat(name, tone)))

    def fill_outlined(self, outline: Outline, name: str, tone: float = 0.0) -> None:
        """A filled shape with a line around it."""
        paint = Paint(self.colour(name, tone), self.colour("outline"), self.hairline)
        self.nodes.append(Path(outline, paint))

    def stroke(self, outline: Outline, name: str, tone: float = 0.0, width: float = 0.0) -> None:
        colour = self._line_colour(name, tone)
        points = round(max(self.hairline, width * self.radius), 2)
        self.nodes.append(Path(outline, Paint(None, colour, points)))

    def dashes(self, outline: Outline, name: str, tone: float = 0.0) -> None:
        colour = self._line_colour(name, tone)
        dash = self.hairline * 3, self.hairline * 3.5
        self.nodes.append(Path(outline, Paint(None, colour, self.hairline * 1.3, dash)))

    def dots(self, points: Iterable[Point], width: float, name: str, tone: float = 0.0) -> None:
        """Many dots as one path: each is a stroke of next to no length, with round ends."""
        commands: list[tuple[object, ...]] = []
        for x, y in map(self.at, points):
            commands += ("M", x, y), ("L", x + 0.02, y)
        self.stroke(tuple(commands), name, tone, width)

    def stipple(self, lines: Outline, width: float, gap: float, name: str) -> None:
        """Dots at uneven gaps along each line: a great many from a short outline."""
        dash = tuple(
            x for share in _STIPPLE_GAPS for x in (0.01, round(share * gap * self.radius, 1))
        )
        points = round(max(self.hairline, width * self.radius), 2)
        self.nodes.append(Path(lines, Paint(None, self._line_colour(name, 0), points, dash)))

    def wash(self, outline: Outline, name: str, strength: float) -> None:
        """A thin colour over the background. Black and white has none."""
        if self.theme.tints:
            colour = mix(self.colour(self.background), self.colour(name), strength)
            self.nodes.append(Path(outline, Paint(colour)))

    def paste(self, layer: Pen, clip: Outline) -> None:
        self.nodes.append(Group(layer.nodes, clip=clip))

    def _flat(self, name: str, tone: float) -> Paint:
        colour = self.colour(name, tone)
        if self.theme.tints or colour != self.colour(self.background):
            return Paint(colour)
        return Paint(colour, self._against_background(), self.hairline)

    def _line_colour(self, name: str, tone: float) -> Colour:
        return self.colour(name, tone) if self.theme.tints else self._against_background()

    def _against_background(self) -> Colour:
        theme = self.theme
        return theme.paper if self.colour(self.background) == theme.ink else theme.ink


def closed_between(out: Outline, back: Outline) -> Outline:
    """The shape between a line and another that runs back beside it."""
    return (*out, ("L", *back[0][1:]), *back[1:], ("Z",))


@lru_cache(maxsize=64)
def _hairline(radius: float) -> float:
    return round(0.34 + min(radius, 40) * 0.004 + radius * 0.001, 2)


@lru_cache(maxsize=8192)
def _colour(theme: Theme, name: str, tone: float, colour_cast: str) -> Colour:
    """A name may also be a colour itself, or any in the theme, such as `page.ink`."""
    colour = name if name.startswith("#") else theme[name if "." in name else f"body.{name}"]
    if not theme.tints:
        return colour
    if colour_cast and name.isalpha() and name not in ("cloud", "outline"):
        colour = mix(colour, theme[f"body.{colour_cast}"], _CAST_STRENGTH)
    return mix(colour, theme["body.cloud" if tone > 0 else "body.shadow"], abs(tone))
