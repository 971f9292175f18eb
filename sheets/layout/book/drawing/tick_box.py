"""A box for the referee's pencil."""

from sheets.layout import shapes
from sheets.layout.book.style.stylesheet.tables import TickBox
from sheets.layout.scene import Box, Node, Paint, Path
from sheets.layout.theme import Theme


def tick_box(theme: Theme, is_ticked: bool, box: Box) -> list[Node]:
    nodes: list[Node] = [Path(shapes.rectangle(box), Paint(None, theme.ink, TickBox.OUTLINE))]
    if is_ticked:
        points = [(box.left + x * box.width, box.top + y * box.height) for x, y in TickBox.TICK]
        nodes.append(Path(shapes.line(*points), Paint(None, theme.ink, TickBox.TICK_WEIGHT)))
    return nodes
