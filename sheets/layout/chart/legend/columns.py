"""The legend's sections, set in columns as low as the width allows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.labels.captions import caption
from sheets.layout.chart.legend.entries import LegendEntry, LegendSection
from sheets.layout.scene import Box, Group, Lettering, Node, Paint, Path, Scene, Text
from sheets.layout.theme import Theme

_HEADING = 10.0
_ROW = 11.2
_AFTER_SAMPLE = 3.0
_COLUMN_GAP = 5.0
_SECTION_GAP = 9.0
_BAND_GAP = 5.0


class _Block(NamedTuple):
    section: LegendSection
    columns: list[tuple[list[LegendEntry], float]]  # with the width of each
    width: float

    @property
    def height(self) -> float:
        return _HEADING + _ROW * len(self.columns[0][0])


def legend(sections: Sequence[LegendSection], theme: Theme, width: float) -> Scene:
    if not sections:
        return Scene(width, 0, [])
    most = max(len(section.entries) for section in sections)
    layouts = [_bands(sections, theme, rows, width) for rows in range(1, most + 1)]
    nodes: list[Node] = []
    top = 0.0
    for band in min(layouts, key=_height):
        gaps = _SECTION_GAP * (len(band) - 1)
        stretch = (width - gaps) / sum(block.width for block in band)
        left = 0.0
        for block in band:
            span = block.width * stretch
            nodes.append(Group(_draw(block, theme, span), left, top))
            left += span + _SECTION_GAP
        top += max(block.height for block in band) + _BAND_GAP
    return Scene(width, top - _BAND_GAP, nodes)


def _height(bands: list[list[_Block]]) -> float:
    return sum(max(block.height for block in band) + _BAND_GAP for band in bands)


def _bands(
    sections: Sequence[LegendSection], theme: Theme, rows: int, width: float
) -> list[list[_Block]]:
    """Sections side by side, going on to another band when the width runs out."""
    bands: list[list[_Block]] = [[]]
    for section in sections:
        blocks = (_block(section, theme, n) for n in range(rows, rows + len(section.entries) + 1))
        block = next(b for b in blocks if b.width <= width or len(b.columns) == 1)
        if bands[-1] and sum(each.width + _SECTION_GAP for each in bands[-1]) + block.width > width:
            bands.append([])
        bands[-1].append(block)
    return bands


def _block(section: LegendSection, theme: Theme, most_rows: int) -> _Block:
    entries = section.entries
    rows = math.ceil(len(entries) / math.ceil(len(entries) / most_rows))
    columns = []
    for first in range(0, len(entries), rows):
        column = entries[first : first + rows]
        words = max(caption(entry.words).width for entry in column)
        columns.append((column, section.sample_width + _AFTER_SAMPLE + words))
    width = sum(each for _, each in columns) + _COLUMN_GAP * (len(columns) - 1)
    heading = theme.fonts.width(section.heading.upper(), _heading_lettering(theme))
    return _Block(section, columns, max(width, heading))


def _heading_lettering(theme: Theme) -> Lettering:
    return theme.lettering("label", 6, "page.muted", 0.7)


def _draw(block: _Block, theme: Theme, span: float) -> list[Node]:
    section = block.section
    nodes: list[Node] = [
        Text(0, 5, section.heading.upper(), _heading_lettering(theme)),
        Path(shapes.line((0, 7.6), (span, 7.6)), Paint(None, theme["page.rule"], 0.4)),
    ]
    spare = (span - sum(width for _, width in block.columns)) / len(block.columns)
    left = 0.0
    for entries, width in block.columns:
        for row, entry in enumerate(entries):
            middle = _HEADING + _ROW * (row + 0.5)
            words = caption(entry.words)
            start = left + section.sample_width + _AFTER_SAMPLE
            nodes.append(Group(entry.sample, left + section.sample_width / 2, middle))
            nodes += words.draw(Box(start, middle - 2.9, start + words.width, middle + 4), "left")
        left += width + max(_COLUMN_GAP, spare)
    return nodes
