"""The legend's sections, set in columns as low as the width allows."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.labels.captions import caption
from sheets.layout.chart.legend.entries import ROW, LegendEntry, LegendSection
from sheets.layout.scene import Box, Group, Lettering, Node, Paint, Path, Scene, Text
from sheets.layout.theme import Theme

HEADING = 9.5
_AFTER_SAMPLE = 3.0
_COLUMN_GAP = 4.0
_SECTION_GAP = 8.0
_GAP_BELOW = 3.5


class _Block(NamedTuple):
    """A section, cut into columns."""

    section: LegendSection
    columns: list[tuple[list[LegendEntry], float]]  # with the width of each
    width: float
    rows: list[float]  # the height of each
    height: float


_Stack = list[_Block]  # one below another
_Band = list[_Stack]  # side by side


def legend(sections: Sequence[LegendSection], theme: Theme, width: float) -> Scene:
    if not sections:
        return Scene(width, 0, [])
    choices = [list(_blocks(section, theme, width)) for section in sections]
    most_rows = 2 + max(len(section.entries) for section in sections)
    limits = (HEADING + ROW * halves / 2 for halves in range(2, 2 * most_rows))
    layouts = (_bands(choices, tallest, width) for tallest in limits)
    nodes: list[Node] = []
    top = 0.0
    for band in min(layouts, key=lambda bands: sum(map(_band_height, bands))):
        nodes.append(Group(list(_draw_band(band, theme, width)), 0, top))
        top += _band_height(band)
    return Scene(width, top - _GAP_BELOW, nodes)


def _blocks(section: LegendSection, theme: Theme, widest: float) -> Iterator[_Block]:
    """The section in one column, and then in more for as long as they fit."""
    entries = section.entries
    heading = theme.fonts.width(section.heading.upper(), _heading_lettering(theme))
    widths = [caption(entry.words).width for entry in entries]
    for rows in sorted({math.ceil(len(entries) / n) for n in range(1, len(entries) + 1)})[::-1]:
        columns = []
        for first in range(0, len(entries), rows):
            column = entries[first : first + rows]
            words = max(widths[first : first + rows])
            columns.append((column, section.sample_width + _AFTER_SAMPLE + words))
        width = sum(each for _, each in columns) + _COLUMN_GAP * (len(columns) - 1)
        if width > widest and len(columns) > 1:
            return
        heights = [max(entry.height for entry in entries[row::rows]) for row in range(rows)]
        yield _Block(section, columns, max(width, heading), heights, HEADING + sum(heights))


def _bands(choices: Sequence[list[_Block]], tallest: float, width: float) -> list[_Band]:
    """Each section goes under an earlier one if it can, or beside it, or else in a new band."""
    bands: list[_Band] = [[]]
    for blocks in choices:
        band = bands[-1]
        block = next((each for each in blocks if each.height <= tallest), blocks[-1])
        spare = width - sum(_width(stack) + _SECTION_GAP for stack in band)
        gaps = (
            (stack, each)
            for stack in band
            for each in blocks
            if _height(stack) + each.height <= tallest
            and each.width - _width(stack) <= min(block.width, spare + _SECTION_GAP)
        )
        if gap := min(gaps, key=lambda gap: gap[1].width - _width(gap[0]), default=None):
            gap[0].append(gap[1])
        elif band and block.width > spare:
            bands.append([[block]])
        else:
            band.append([block])
    return bands


def _width(stack: _Stack) -> float:
    return max(block.width for block in stack)


def _height(stack: _Stack) -> float:
    return sum(block.height + _GAP_BELOW for block in stack)


def _band_height(band: _Band) -> float:
    return max(map(_height, band))


def _draw_band(band: _Band, theme: Theme, width: float) -> Iterator[Node]:
    stretch = (width - _SECTION_GAP * (len(band) - 1)) / sum(map(_width, band))
    left = 0.0
    for stack in band:
        span, top = _width(stack) * stretch, 0.0
        for block in stack:
            yield Group(_draw_block(block, theme, span), left, top)
            top += block.height + _GAP_BELOW
        left += span + _SECTION_GAP


def _heading_lettering(theme: Theme) -> Lettering:
    return theme.lettering("label", 6, "page.muted", 0.7)


def draw_heading(text: str, theme: Theme, span: float) -> list[Node]:
    return [
        Text(0, 5, text.upper(), _heading_lettering(theme)),
        Path(shapes.line((0, 7.6), (span, 7.6)), Paint(None, theme["page.rule"], 0.4)),
    ]


def _draw_block(block: _Block, theme: Theme, span: float) -> list[Node]:
    section = block.section
    nodes = draw_heading(section.heading, theme, span)
    spare = (span - sum(width for _, width in block.columns)) / len(block.columns)
    left = 0.0
    for entries, width in block.columns:
        top = HEADING
        for entry, height in zip(entries, block.rows, strict=False):
            middle = top + height / 2
            words = caption(entry.words)
            start = left + section.sample_width + _AFTER_SAMPLE
            nodes.append(Group(entry.sample, left + section.sample_width / 2, middle))
            nodes += words.draw(Box(start, middle - 2.9, start + words.width, middle + 4), "left")
            top += height
        left += width + max(_COLUMN_GAP, spare)
    return nodes
