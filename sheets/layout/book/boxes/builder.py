"""A box for each element. Boxes nest as their elements do."""

import math
from collections.abc import Iterable, Sequence
from itertools import count

from msgspec import Struct

from sheets.layout.book import content
from sheets.layout.book.boxes.balance import bands_of
from sheets.layout.book.boxes.box import BlockBox
from sheets.layout.book.boxes.widths import column_edges, equal_columns
from sheets.layout.book.content import Cell, Element, RichText, Row
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.properties import Style
from sheets.layout.scene import Role
from sheets.layout.text import Line, unwrapped, wrap
from sheets.support.progress import tracked

_HEADING_ROLES: dict[int, Role] = {1: "H1", 2: "H2", 3: "H3"}
_ROLES: dict[type[Element], Role] = {
    content.Paragraph: "P",
    content.Figure: "Figure",
    content.DefinitionList: "L",
    content.Table: "Table",
    content.Index: "TOC",
    content.Contents: "TOC",
    content.Aside: "Aside",
    content.Section: "Sect",
    content.Packed: "Sect",
    content.Filler: "Sect",
}
_LONG_SECTION = 50  # elements, beyond which its progress is shown


class _Track(Struct, frozen=True, gc=False):
    """A column of cells, in a table, a list or an index."""

    role: Role
    style: str | Style
    left: float
    right: float


class BoxBuilder:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._fonts = styles.theme.fonts
        self._keys = count(1)
        self._page_height = styles.paper.text_area(1).height

    def box(self, element: Element, parent: Style, left: float, right: float) -> BlockBox:
        style = self._styles.computed(element.style, parent)
        if isinstance(style.width, (int, float)):
            right = left + style.margin_left + style.width
        box = self._empty(_role_of(element), element, style, left, right)
        match element:
            case content.Paragraph() | content.Heading():
                return self._text(box, element.text)
            case content.Container():
                return self._container(box, element)
            case content.DefinitionList():
                return self._list(box, element.items)
            case content.Figure():
                return self._figure(box, element)
            case content.Table():
                return self._table(box, element)
            case content.Index():
                return self._index(box, element.entries)
            case content.Contents():
                return self._contents(box, element.entries)
        raise TypeError(f"There is no layout for {type(element).__name__}.")

    def _empty(
        self, role: Role, element: Element | Row | None, style: Style, left: float, right: float
    ) -> BlockBox:
        left += style.margin_left
        key, inset = next(self._keys), style.padding.top
        return BlockBox(role, key, element, style, left, right, inset, self._page_height)

    def _text(self, box: BlockBox, text: RichText) -> BlockBox:
        style = box.style
        left, right = box.content_edges
        spans, align = self._styles.spans(text, style.font), style.align or "left"
        if style.wrap:
            lines = wrap(self._fonts, spans, left, right - left - style.hanging, align)
            if style.hanging:
                lines[1:] = [Line(each.x + style.hanging, each.spans, align) for each in lines[1:]]
            box.lines = lines[: style.max_lines]
        else:
            box.lines = [unwrapped(spans, left, right - left, align)]
        return box.fit(len(box.lines) * style.leading)

    def _figure(self, box: BlockBox, figure: content.Figure) -> BlockBox:
        left, right = box.content_edges
        return box.fit(figure.height_at(right - left) if figure.height_at else 0.0)

    def _container(self, box: BlockBox, container: content.Container) -> BlockBox:
        if isinstance(container, content.Columns):
            return self._columns(box, container.children)
        if isinstance(container, content.ItemGrid):
            return self._grid(box, container.children)
        if isinstance(container, content.Balanced):
            return self._balanced(box, container.children)
        left, right = box.content_edges
        children: Iterable[Element] = container.children
        if isinstance(container, content.Section):
            if container.repeated_header:
                box.repeated_header = self.box(container.repeated_header, box.style, left, right)
            if len(container.children) > _LONG_SECTION:
                children = tracked(container.children, "Laying out pages")
        return box.stack([self.box(child, box.style, left, right) for child in children])

    def _columns(self, box: BlockBox, children: Sequence[Element]) -> BlockBox:
        styles = [self._styles.computed(child.style, box.style) for child in children]
        left, right = box.content_edges
        edges = column_edges(self._styles, styles, [children], left, right, box.style.column_gap)
        columns = zip(children, edges, strict=True)
        return box.side_by_side([self.box(child, box.style, *edge) for child, edge in columns])

    def _grid(self, box: BlockBox, children: Sequence[Element]) -> BlockBox:
        style = self._styles.computed(box.style.row, box.style)
        edges = equal_columns(box.style, *box.content_edges)
        rows = []
        for start in range(0, len(children), len(edges)):
            row = self._empty("Div", None, style, *box.content_edges)
            cells = zip(children[start:], edges, strict=False)
            rows.append(row.side_by_side([self.box(child, style, *edge) for child, edge in cells]))
        return box.stack(rows)

    def _balanced(self, box: BlockBox, children: Sequence[Element]) -> BlockBox:
        plain = self._styles.computed("", box.style)
        band_style = self._styles.computed(box.style.row, box.style)
        edges = equal_columns(box.style, *box.content_edges)
        boxes = [self.box(child, box.style, *edges[0]) for child in children]
        bands = []
        for band in bands_of(boxes, len(edges), self._page_height):
            columns = [self._empty("Div", None, plain, *edges[0]).stack(each) for each in band]
            for column, (left, _) in zip(columns[1:], edges[1:], strict=False):
                column.shift(left - column.left)
            row = self._empty("Div", None, band_style, *box.content_edges)
            bands.append(row.side_by_side(columns))
        return box.stack(bands)

    def _list(self, box: BlockBox, items: Sequence[tuple[RichText, Cell]]) -> BlockBox:
        tracks = self._tracks(box, ["Lbl", "LBody"], box.style.cells, items)
        return box.stack([self._row(box, "LI", box.style.row, tracks, item) for item in items])

    def _table(self, box: BlockBox, table: content.Table) -> BlockBox:
        if not table.rows:
            return box
        styles = [column.style for column in table.columns]
        tracks = self._tracks(box, ["TD"] * len(styles), styles, [row.cells for row in table.rows])
        rows = []
        if any(column.title for column in table.columns):
            titles = [_as_title(column.title) for column in table.columns]
            box.repeated_header = self._row(box, "TR", box.style.header, tracks, titles)
            for cell in box.repeated_header.children:
                cell.role = "TH"
            rows.append(box.repeated_header)
        for row in table.rows:
            rows.append(self._row(box, "TR", row.style or box.style.row, tracks, row.cells, row))
        return box.stack(rows)

    def _index(self, box: BlockBox, entries: Sequence[content.IndexEntry]) -> BlockBox:
        """It is set as one long column, and dealt out once the page breaks are known."""
        box.left, box.right = equal_columns(box.style, box.left, box.right)[0]
        return self._entries(box, entries)

    def _contents(self, box: BlockBox, entries: Sequence[content.IndexEntry]) -> BlockBox:
        depth = math.ceil(len(entries) / box.style.columns)
        columns = []
        for number, edges in enumerate(equal_columns(box.style, *box.content_edges)):
            column = self._empty("TOC", None, box.style, *edges)
            columns.append(self._entries(column, entries[number * depth :][:depth]))
        return box.side_by_side([column for column in columns if column.children])

    def _entries(self, box: BlockBox, entries: Sequence[content.IndexEntry]) -> BlockBox:
        rows = [
            (entry.label, [entry.name], [content.PageRef("", link=entry.name.link)])
            for entry in entries
        ]
        tracks = self._tracks(box, ["Lbl", "Reference", "Reference"], box.style.cells, rows)
        return box.stack([self._row(box, "TOCI", box.style.row, tracks, row) for row in rows])

    def _tracks(
        self,
        box: BlockBox,
        roles: Sequence[Role],
        styles: Sequence[str | Style],
        rows: Sequence[Sequence[Cell]],
    ) -> list[_Track]:
        columns = [self._styles.computed(style, box.style) for style in styles]
        edges = column_edges(self._styles, columns, rows, *box.content_edges)
        tracks = []
        for number, (left, right) in enumerate(edges):
            if columns[number].align != "centre" and number < len(edges) - 1:
                right -= box.style.gutter
            tracks.append(_Track(roles[number], styles[number], left, right))
        return tracks

    def _row(
        self,
        parent: BlockBox,
        role: Role,
        style: str | Style | None,
        tracks: Sequence[_Track],
        cells: Sequence[Cell],
        row: Row | None = None,
    ) -> BlockBox:
        style = self._styles.computed(style, parent.style)
        box = self._empty(role, row, style, *parent.content_edges)
        boxes = [self._cell(track, cell, style) for track, cell in zip(tracks, cells, strict=True)]
        if not (row and row.details):
            return box.side_by_side(boxes)
        across = _Track("TD", "", *box.content_edges)
        return box.side_by_side(boxes, below=self._cell(across, row.details, style))

    def _cell(self, track: _Track, cell: Cell, parent: Style) -> BlockBox:
        style = self._styles.computed(track.style, parent)
        box = self._empty(track.role, None, style, track.left, track.right)
        if isinstance(cell, Element):
            return box.stack([self.box(cell, style, *box.content_edges)])
        return self._text(box, cell)


def _as_title(title: RichText) -> RichText:
    return [content.Run(title, "label")] if isinstance(title, str) else title


def _role_of(element: Element) -> Role:
    if isinstance(element, content.Heading):
        return _HEADING_ROLES[element.level]
    return _ROLES.get(type(element), "Div")
