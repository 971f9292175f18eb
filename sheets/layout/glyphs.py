"""Letters as outlines, which need no font and can be cut like any shape."""

import io
from functools import lru_cache
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from sheets.layout.fonts import Font
from sheets.layout.scene import Outline
from sheets.space.grid import Point

EM = 500


@lru_cache(maxsize=1024)
def glyph_outline(font: Font, character: str) -> Outline:
    """With y down and `EM` units to the em. Its curves are quadratic: ("Q", x1, y1, x, y)."""
    glyphs = _glyph_set(font)
    pen = _OutlinePen(glyphs, EM / font.ttf.face.unitsPerEm)
    glyphs[f"g{font.ttf.face.charToGlyph[ord(character)]}"].draw(pen)
    return tuple(pen.commands)


def letter_shape(font: Font, character: str) -> Outline:
    """The same in cubic curves, as a scene has them."""
    shape: list[tuple[Any, ...]] = []
    for verb, *numbers in glyph_outline(font, character):
        if verb == "Q":
            handle, end = numbers[:2], numbers[2:]
            handles = (
                (near + 2 * toward) / 3
                for point in (shape[-1][-2:], end)
                for near, toward in zip(point, handle, strict=True)
            )
            shape.append(("C", *handles, *end))
        else:
            shape.append((verb, *numbers))
    return tuple(shape)


@lru_cache(maxsize=8)
def _glyph_set(font: Font) -> Any:
    tables = TTFont(io.BytesIO(font.content), lazy=True, fontNumber=0)
    # Made-up glyph names save reading the font's own, which is most of the cost.
    tables.setGlyphOrder([f"g{number}" for number in range(tables["maxp"].numGlyphs)])
    return tables.getGlyphSet()


class _OutlinePen(BasePen):  # type: ignore[misc]
    """The names of the methods are those that fontTools calls."""

    def __init__(self, glyphs: Any, scale: float) -> None:
        super().__init__(glyphs)
        self._scale = scale
        self.commands: list[tuple[Any, ...]] = []

    def _scaled(self, point: Point) -> Point:
        return point[0] * self._scale, -point[1] * self._scale

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.commands.append(("M", *self._scaled(point)))

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.commands.append(("L", *self._scaled(point)))

    def _qCurveToOne(self, handle: Point, point: Point) -> None:  # noqa: N802
        self.commands.append(("Q", *self._scaled(handle), *self._scaled(point)))

    def _closePath(self) -> None:  # noqa: N802
        self.commands.append(("Z",))
