"""Blank forms. Each is one figure, since there is nothing in it to read but its headings."""

from collections.abc import Mapping, Sequence
from functools import partial

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Figure
from sheets.layout.book.drawing.forms import draw_blanks, draw_ledger, draw_orbits
from sheets.layout.book.style.stylesheet.guide import Form
from sheets.support.words import listed


def blanks(context: Context, lines: Sequence[Sequence[str]]) -> Figure:
    """Lines to write on, each shared equally among its labels."""
    labels = [label.lower() for line in lines for label in line if label]
    draw = partial(draw_blanks, context.styles, lines)
    return Figure(draw, f"Blanks for: {listed(labels)}.", "", lambda _: len(lines) * Form.LINE)


def ledger(
    context: Context, columns: Mapping[str, float], height: float, is_headed: bool = True
) -> Figure:
    """`columns` are titles, with their widths in proportion. One with no head continues another."""
    alt = f"A blank table, with columns for: {listed([title.lower() for title in columns])}."
    draw = partial(draw_ledger, context.styles, columns, is_headed)
    return Figure(draw, alt if is_headed else "", "", lambda _: height)


def blank_orbits(context: Context) -> Figure:
    alt = "A star and its numbered orbits, left empty to draw in."
    return Figure(partial(draw_orbits, context.styles), alt, "blank-orbits")
