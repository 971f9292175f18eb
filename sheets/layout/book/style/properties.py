"""The properties that a style can have. Their values are all in `stylesheet/`."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from sheets.layout.scene import Align, Face


class TextStyle(Struct, frozen=True):
    face: Face
    size: float
    colour: str = "page.ink"
    tracking: float = 0.0
    uppercase: bool = False


class Padding(Struct, frozen=True, kw_only=True):
    top: float = 0.0
    right: float = 0.0
    bottom: float = 0.0
    left: float = 0.0


class Fit(Struct, frozen=True):
    """A width: that of the widest text in the column, and some extra."""

    extra: float
    least: float = 0.0
    most: float = math.inf


class Digits(Struct, frozen=True):
    """A width for codes, which depends on how many characters they have and not on which."""

    extra: float
    pitch: float | None = None  # of a character; otherwise that of a nought


class Stroke(Struct, frozen=True):
    colour: str
    width: float
    dash: tuple[float, ...] = ()


class Background(Struct, frozen=True):
    colour: str
    tint: float | None = None


class Border(Struct, frozen=True):
    stroke: Stroke
    fill: str = ""


class Bar(Struct, frozen=True):
    """A stripe down the left edge."""

    colour: str
    width: float
    inset: float = 0.0  # from the top and the bottom


class Rule(Struct, frozen=True):
    """A line inside the bottom edge."""

    weight: float
    colour: str = "page.ink"


class Hairline(Struct, frozen=True):
    edge: Literal["top", "bottom"]


class Leader(Struct, frozen=True):
    """Dots from an entry's name to its page number."""

    stroke: Stroke
    y: float
    gap: float


Decoration = Background | Border | Bar | Rule | Hairline | Leader


class Style(Struct, frozen=True, kw_only=True, eq=False):
    """Lengths are in points, and colours are names in the theme."""

    # These three are inherited.
    font: str = ""  # the name of a text style
    leading: float = 0.0
    align: Align | None = None

    baseline: float | None = None  # below the top of a line, if not where it usually is
    wrap: bool = True
    max_lines: int | None = None
    hanging: float = 0.0  # the indent of each line but the first

    width: float | Fit | Digits | None = None  # with padding; columns with none share what is left
    height: float | None = None  # without padding
    min_height: float = 0.0
    margin_top: float = 0.0  # dropped at the top of a page
    margin_left: float = 0.0
    space_after: float | None = None  # in place of the next element's margin
    padding: Padding = Padding()
    valign: Literal["top", "middle", "bottom"] = "top"  # beside something taller
    decorations: tuple[Decoration, ...] = ()
    overhang: Padding = Padding()  # of decorations, past an edge that a page break has cut

    penalty: float = 0.0  # for starting a page here
    stretch: float = 0.0  # how much the margin may grow, to fill a page
    keep_with_next: bool = False
    keep_together: bool = False  # unless it is too tall
    keep_whole: bool = False  # unless it is taller than a page

    columns: int = 1  # of a grid, an index or what is balanced
    column_gap: float = 0.0
    column_rule: bool = False
    gutter: float = 0.0  # kept clear at the right of a cell

    header: Style | None = None  # the parts of a table, list, grid or index
    row: Style | None = None
    cells: tuple[Style, ...] = ()


class StyleSet(Struct, frozen=True, kw_only=True):
    """The styles of one part of a book, by name."""

    blocks: Mapping[str, Style]
    text: Mapping[str, TextStyle] = {}
    narrow: Mapping[str, Style] = {}  # replacements on A5 and half-letter paper
    mono: Mapping[str, Style] = {}  # and in a theme without tints
