"""One cover's page, and words that are set on it as large as their room allows."""

import math
from typing import NamedTuple

from sheets.layout.book.paper import Paper
from sheets.layout.book.style.stylesheet.common import BASELINE
from sheets.layout.book.style.stylesheet.covers import MARGIN, CoverType
from sheets.layout.scene import BLEED, Align, Box, Node, Role, Tag
from sheets.layout.text import Line, Span, line_nodes, wrap
from sheets.layout.theme import Theme
from sheets.support.words import shortened

_SHRINK = 0.96


class Words(NamedTuple):
    tag: Tag
    bottom: float


class CoverPage:
    def __init__(self, theme: Theme, paper: Paper) -> None:
        self.theme = theme
        self.unit = paper.width / 100
        self.box = Box(0, 0, paper.width, paper.height)
        self.bleed = self.box.grown(2 * BLEED)  # a folded sheet is a little wider than two pages
        self.area = self.box.grown(-MARGIN * self.unit)

    def strip(self, across: Box, top: float, height: float) -> Box:
        """A box as wide as another. Its height is in units."""
        return across._replace(top=top, bottom=top + height * self.unit)

    def words(
        self, text: str, font: CoverType, room: Box, align: Align = "left", role: Role = "P"
    ) -> Words:
        """At the top of the room."""
        lines, size = self._fitted(text, font, room, align)
        leading = size * font.leading
        nodes: list[Node] = []
        for number, line in enumerate(lines):
            baseline = room.top + leading * (number + BASELINE)
            nodes += line_nodes(self.theme.fonts, line, baseline, {})
        return Words(Tag(role, nodes), room.top + leading * len(lines))

    def _fitted(
        self, text: str, font: CoverType, room: Box, align: Align
    ) -> tuple[list[Line], float]:
        """Words are broken, and then cut short, only if the smallest type is too large."""
        fonts, size = self.theme.fonts, max(font.size * self.unit, font.least)
        text = text.upper() if font.uppercase else text
        while True:
            lettering = self.theme.lettering(font.face, size, font.colour, font.tracking * size)
            lines = wrap(fonts, [Span(text, lettering)], room.left, room.width, align)
            most = max(1, math.floor(room.height / (size * font.leading)))
            is_whole = all(fonts.width(word, lettering) <= room.width for word in text.split())
            if len(lines) <= most and (is_whole or size == font.least):
                return lines, size
            if size == font.least:
                text = shortened(text, math.floor(len(text) * _SHRINK))
            size = max(font.least, size * _SHRINK)
