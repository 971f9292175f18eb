"""Users' tables, whose columns are as wide as their words call for."""

from collections.abc import Iterator, Sequence

from sheets.layout.book.content import Column, Container, Element, Paragraph, RichText, Row, Table
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.properties import Style
from sheets.layout.book.style.stylesheet.own_pages import COLUMN, GUTTER, SLACK
from sheets.layout.scene import Align

Rows = Sequence[Sequence[Element]]


def natural_width(styles: Styles, titles: Sequence[RichText], rows: Rows) -> float:
    """With nothing wrapped."""
    return sum(_natural_widths(styles, titles, rows))


def tables_within(
    width: float,
    styles: Styles,
    titles: Sequence[RichText],
    rows: Rows,
    alignments: Sequence[Align],
    style: str,
) -> list[Table]:
    """One table or, if it has too many columns, several that each repeat its first."""
    if not rows:  # a table with no rows prints no header either
        titles, rows = [""] * len(titles), [[Paragraph(title) for title in titles]]
    natural = _natural_widths(styles, titles, rows)
    tables = []
    for numbers in _column_sets(natural, width):
        widths = _shared_out(width, [natural[number] for number in numbers])
        columns = [
            Column(titles[number], Style(width=share, align=alignments[number]))
            for number, share in zip(numbers, widths, strict=True)
        ]
        tables.append(Table(columns, [Row([row[n] for n in numbers]) for row in rows], style))
    return tables


def _natural_widths(styles: Styles, titles: Sequence[RichText], rows: Rows) -> list[float]:
    def width_of(element: Element) -> float:
        if isinstance(element, Container):
            return max(map(width_of, element.children), default=0)
        if isinstance(element, Paragraph):
            return styles.text_width(element.text, "own-cell")
        return COLUMN  # a picture

    columns = zip(map(Paragraph, titles), *rows, strict=True)
    return [max(map(width_of, cells)) + GUTTER + SLACK for cells in columns]


def _column_sets(natural: Sequence[float], width: float) -> Iterator[list[int]]:
    least = [min(each, COLUMN) for each in natural]
    numbers, used = [0], least[0]
    for number in range(1, len(natural)):
        if used + least[number] > width:
            yield numbers
            numbers, used = [0], least[0]
        numbers.append(number)
        used += least[number]
    yield numbers


def _shared_out(width: float, natural: Sequence[float]) -> list[float]:
    """Narrow columns have all that they need, and the others equal parts of what is left."""
    widths = list(natural)
    left = width
    for done, number in enumerate(sorted(range(len(natural)), key=natural.__getitem__)):
        widths[number] = min(natural[number], left / (len(natural) - done))
        left -= widths[number]
    return [each + left / len(widths) for each in widths]
