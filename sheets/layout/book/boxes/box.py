"""Boxes: content that has been given its lines and its place, and still knows what it is."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from sheets.layout.book.content import Element, Row
from sheets.layout.book.style.properties import Style
from sheets.layout.book.style.stylesheet import breaks
from sheets.layout.scene import Role
from sheets.layout.text import Line

_SHARE_ABOVE = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class BlockBox(Struct, eq=False, gc=False):
    """It holds lines, or boxes, or a drawing. Left and right are from the edge of the text area."""

    role: Role
    key: int
    element: Element | Row | None  # none for the parts that layout adds, such as cells
    style: Style
    left: float
    right: float
    inset: float  # from its top to the top of its content
    page_height: float
    top: float = 0.0  # from the top of its parent's content
    height: float = 0.0
    lines: Sequence[Line] = ()
    children: Sequence[BlockBox] = ()
    repeated_header: BlockBox | None = None

    @property
    def content_edges(self) -> tuple[float, float]:
        return self.left + self.style.padding.left, self.right - self.style.padding.right

    @property
    def is_unbreakable(self) -> bool:
        """A tall box breaks whatever its style says, or it might run off the page."""
        if self.style.keep_together and self.height <= breaks.UNBROKEN_HEIGHT:
            return True
        if self.style.keep_whole and self.height <= self.page_height:
            return True
        return self.role == "Figure"

    def fit(self, content_height: float) -> BlockBox:
        """Take the height that the style gives to so much content."""
        style = self.style
        inner = content_height if style.height is None else style.height
        height = style.padding.top + inner + style.padding.bottom
        self.height = height if height > style.min_height else style.min_height
        return self

    def shift(self, across: float) -> None:
        self.left += across
        self.right += across
        self.lines = [Line(line.x + across, line.spans, line.align) for line in self.lines]
        for child in self.children:
            child.shift(across)

    def stack(self, children: Sequence[BlockBox]) -> BlockBox:
        """Hold these boxes, one below another."""
        y, space = 0.0, None
        for child in children:
            child.top = y + (child.style.margin_top if space is None else space)
            y, space = child.top + child.height, child.style.space_after
        self.children = children
        return self.fit(y)

    def side_by_side(self, children: Sequence[BlockBox], below: BlockBox | None = None) -> BlockBox:
        """Hold these boxes level with one another, each grown to the height of the tallest."""
        height = max([child.height for child in children], default=0.0)
        for child in children:
            if child.height < height and child.role != "Figure":
                child.inset += (height - child.height) * _SHARE_ABOVE[child.style.valign]
                child.height = height
        self.children = children
        if below:
            self.children, below.top = [*children, below], height
            height += below.height
        return self.fit(height)
