"""How wide each column is."""

from collections.abc import Iterable, Sequence

from sheets.layout.book.content import Cell, Columns, Element, Heading, Paragraph, RichText, Stack
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.properties import Digits, Fit, Style
from sheets.layout.book.style.stylesheet.common import BODY


def column_edges(
    styles: Styles,
    columns: Sequence[Style],
    rows: Sequence[Sequence[Cell]],
    left: float,
    right: float,
    gap: float = 0.0,
) -> list[tuple[float, float]]:
    """The left and right of each column. Those with no width of their own share what is left."""
    widths = [
        _width(styles, style, (row[number] for row in rows)) for number, style in enumerate(columns)
    ]
    spare = right - left - sum(filter(None, widths)) - gap * (len(columns) - 1)
    edges = []
    for width in widths:
        end = left + (spare / widths.count(None) if width is None else width)
        edges.append((left, end))
        left = end + gap
    return edges


def equal_columns(style: Style, left: float, right: float) -> list[tuple[float, float]]:
    pitch = (right - left + style.column_gap) / style.columns
    starts = [left + number * pitch for number in range(style.columns)]
    return [(start, start + pitch - style.column_gap) for start in starts]


def fits_on_one_line(styles: Styles, columns: Columns) -> bool:
    """Whether the page is wide enough for these columns' text with none of it wrapped."""
    parent = styles.computed(columns.style, BODY)
    needed = parent.column_gap * (len(columns.children) - 1)
    for child in columns.children:
        style = styles.computed(child.style, parent)
        width = _width(styles, style, [child])
        if width is None:
            padding = style.padding.left + style.padding.right
            width = style.margin_left + padding + styles.text_width(_text_of(child), style.font)
        needed += width
    return needed <= styles.paper.text_area(1).width


def _width(styles: Styles, style: Style, cells: Iterable[Cell]) -> float | None:
    width = style.width
    if width is None:
        return None
    if isinstance(width, Fit):
        widest = max((_text_width(styles, cell, style.font) for cell in cells), default=0)
        width = min(width.most, max(width.least, widest + width.extra))
    elif isinstance(width, Digits):
        codes = (styles.spans(_text_of(cell), style.font) for cell in cells)
        count = max((sum(len(span.text) for span in code) for code in codes), default=0)
        digits = count * width.pitch if width.pitch else styles.text_width("0" * count, style.font)
        width = digits + width.extra
    return style.margin_left + width


def _text_width(styles: Styles, cell: Cell, font: str) -> float:
    if isinstance(cell, Stack):
        lines = ((child, styles.computed(child.style, BODY).font) for child in cell.children)
        return max((_text_width(styles, line, own) for line, own in lines), default=0.0)
    return styles.text_width(_text_of(cell), font)


def _text_of(cell: Cell) -> RichText:
    if isinstance(cell, (Paragraph, Heading)):
        return cell.text
    return "" if isinstance(cell, Element) else cell
