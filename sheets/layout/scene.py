"""A drawing that no back end owns. Lengths are in points, and y runs down the page."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import msgspec

MM = 72 / 25.4
BLEED = 72 / 8  # how far backgrounds run past the edge: the most that any printer asks for

Colour = str  # "#rrggbb"
Face = Literal["title", "label", "text", "italic", "bold", "bold-italic", "mono"]
Align = Literal["left", "centre", "right"]
# The structure types of tagged PDF.
Role = Literal[
    "Sect", "Div", "Aside", "H1", "H2", "H3", "P", "Figure", "Caption", "Artifact",
    "L", "LI", "Lbl", "LBody", "Table", "TR", "TH", "TD", "TOC", "TOCI", "Reference",
]  # fmt: skip
# ("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y) or ("Z",), as in SVG.
Outline = tuple[tuple[Any, ...], ...]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: tuple[float, float]) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def distance_to(self, point: tuple[float, float]) -> float:
        (x, y), (left, top, right, bottom) = point, self
        across = left - x if x < left else x - right if x > right else 0
        down = top - y if y < top else y - bottom if y > bottom else 0
        return math.hypot(across, down)


class Fade(NamedTuple):
    """Mixes another colour into a shape's own, by the distance from a point. It is opaque."""

    x: float
    y: float
    radius: float
    colour: Colour
    # A share of the radius, in rising order from 0 to 1, and how much of the colour is there.
    stops: tuple[tuple[float, float], ...]


class Paint(NamedTuple):
    """Fills follow the non-zero winding rule, and strokes have round caps and joins."""

    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.5
    dash: tuple[float, ...] = ()
    opacity: float = 1.0  # for glows on screens only; in a symbol, for all its shapes or none
    fade: Fade | None = None  # of both fill and stroke; never in a symbol or a turned group


class Lettering(NamedTuple):
    face: Face
    size: float
    colour: Colour
    tracking: float = 0.0


class Path(msgspec.Struct, frozen=True, gc=False):
    outline: Outline
    paint: Paint


class Circle(msgspec.Struct, frozen=True, gc=False):
    x: float
    y: float
    radius: float
    paint: Paint


class Text(msgspec.Struct, frozen=True, gc=False):
    """One line, with its baseline at y. With `page_of`, that anchor's page number follows it."""

    x: float
    y: float
    text: str
    lettering: Lettering
    align: Align = "left"
    page_of: str = ""


class Symbol(msgspec.Struct, frozen=True, gc=False):
    """Small shapes drawn about the origin, stored once however often they are placed."""

    x: float
    y: float
    shapes: tuple[Path | Circle, ...]


class Link(msgspec.Struct, frozen=True, gc=False):
    """A box that leads to an anchor, where the medium has links and the anchor exists.

    In a PDF, the anchor may be a web address instead. A link with no title lies over the `Text`
    that comes just before it, and is read as that text.
    """

    box: Box
    anchor: str
    title: str = ""


class Group(msgspec.Struct, frozen=True, gc=False):
    """Nodes that are scaled, turned and moved. The clip is even-odd, in the children's space."""

    children: Sequence[Node]
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    clip: Outline = ()
    layer: str = ""
    angle: float = 0.0  # in degrees, clockwise; links inside it are not turned


class Bitmap(msgspec.Struct, frozen=True, gc=False):
    """The bytes of a PNG or JPEG file, stretched to fill a box."""

    box: Box
    data: bytes
    media_type: str
    backdrop: Colour = "#ffffff"  # what shows through it, where there can be no transparency


class Tag(msgspec.Struct, frozen=True, gc=False):
    """What some nodes mean. Tags nest as the document does, and come in reading order.

    All that is inside an "Artifact" is decoration, whatever other tags it has. So is text in no
    tag, a shape outside a "Figure", and a figure with no `alt`. An element that runs over several
    pages or columns has a tag in each, with the same `key`.
    """

    role: Role
    children: Sequence[Node]
    key: int = 0  # nought for what is never split
    alt: str = ""
    box: Box | None = None  # of a figure that doesn't fill its page
    span: int = 0  # of a cell that lies under the others of its row: how many those are


Node = Path | Circle | Text | Symbol | Link | Group | Bitmap | Tag


class Anchor(NamedTuple):
    """A place that links and page references lead to. One with a title is a bookmark."""

    page: int
    y: float
    title: str = ""
    level: int = 0


class Scene(NamedTuple):
    width: float
    height: float
    nodes: Sequence[Node]
    title: str = ""
    description: str = ""
