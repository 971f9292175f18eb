"""Backgrounds, borders and rules."""

from sheets.layout import shapes
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.properties import Background, Bar, Border, Decoration, Hairline, Rule
from sheets.layout.scene import Box, Colour, Paint, Path


def decoration_path(
    styles: Styles, decoration: Decoration, area: Box, has_top: bool, has_bottom: bool
) -> Path | None:
    """`area` is the part of a box that is on this page, which may lack its top or its bottom."""
    theme = styles.theme
    left, top, right, bottom = area
    match decoration:
        case Hairline(edge="bottom") if has_bottom:
            return hairline(styles, (left, bottom), (right, bottom))
        case Hairline(edge="top") if has_top:
            return hairline(styles, (left, top), (right, top))
        case Rule(weight, colour) if has_bottom:
            return filled(Box(left, bottom - weight, right, bottom), theme[colour])
        case Bar(colour, width, inset):
            return filled(Box(left, top + inset, left + width, bottom - inset), theme[colour])
        case Background(colour, tint):
            return filled(area, theme[colour] if tint is None else theme.tint(theme[colour], tint))
        case Border(stroke, fill):
            return Path(shapes.rectangle(area), styles.paint(stroke, fill))
    return None


def hairline(styles: Styles, start: tuple[float, float], end: tuple[float, float]) -> Path:
    return Path(shapes.line(start, end), styles.hairline)


def filled(box: Box, colour: Colour) -> Path:
    return Path(shapes.rectangle(box), Paint(colour))
