"""The layout of a cover, whose title is as large as it can be."""

from typing import NamedTuple

from sheets.layout.book.boxes.builder import BoxBuilder
from sheets.layout.book.content import Figure, Paragraph, RichText
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.book.drawing.painter import Painter
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.properties import TextStyle
from sheets.layout.book.style.stylesheet.common import BASELINE, BODY
from sheets.layout.book.style.stylesheet.covers import CoverStyle
from sheets.layout.scene import Box, Group, Node, Tag, Text
from sheets.layout.text import Line, Span, line_nodes, wrap


class Front(NamedTuple):
    kicker: str
    title: str
    tagline: str
    figure: Figure
    caption: RichText
    imprint: str


def cover_page(styles: Styles, cover: Front) -> list[Node]:
    builder, painter = BoxBuilder(styles), Painter(styles, {})
    theme, area = styles.theme, styles.paper.text_area(1)
    style = CoverStyle(area.width, area.height)

    def paragraph(text: str, font: TextStyle, baseline: float) -> Tag:
        return Tag("P", [Text(0, baseline, text, styles.lettering(font))])

    lines, size = _title_lines(styles, style, cover.title, area.width)
    leading = size * style.TITLE_LEADING
    title: list[Node] = []
    for number, line in enumerate(lines):
        baseline = style.title_top + style.TITLE_DROP * size + leading * (number + BASELINE)
        title += line_nodes(theme.fonts, line, baseline, {})
    rule = style.title_top + len(lines) * leading + style.title_to_rule
    room = Box(0, rule + style.rule_to_figure, area.width, style.figure_bottom)
    nodes: list[Node] = [
        paragraph(cover.kicker.upper(), style.kicker, style.kicker.size),
        Tag("H1", title),
        Tag("Artifact", [filled(Box(0, rule - style.rule_weight, area.width, rule), theme.ink)]),
        paragraph(cover.tagline, style.tagline, rule + style.rule_to_tagline),
        Tag("Figure", cover.figure.draw(room), alt=cover.figure.alt),
    ]
    if cover.caption:
        caption = Paragraph(cover.caption, "cover-caption")
        box = builder.box(caption, BODY, style.caption_left, area.width)
        nodes.append(Tag("Caption", painter.box(box, style.caption_bottom - box.height).children))
    nodes.append(paragraph(cover.imprint.upper(), style.imprint, style.imprint_baseline))
    return [Group(nodes, area.left, area.top)]


def _title_lines(
    styles: Styles, style: CoverStyle, title: str, width: float
) -> tuple[list[Line], float]:
    """The largest lettering that fits the room and breaks no word."""
    fonts = styles.theme.fonts
    for size in range(style.largest_title, style.SMALLEST_TITLE - 1, -1):
        lettering = styles.theme.lettering("title", size)
        lines = wrap(fonts, [Span(title, lettering)], 0, width)
        widest = max(fonts.width(word, lettering) for word in title.split(" "))
        if widest <= width and len(lines) * size <= style.title_room:
            break
    return lines, size
