"""A thread's clock: a segment for each step, filled once it has happened."""

import math

from sheets.layout import shapes
from sheets.layout.book.style.stylesheet.front import Clock
from sheets.layout.scene import Box, Circle, Node, Paint, Path
from sheets.layout.theme import Theme


def clock_face(theme: Theme, steps: int, done: int, box: Box) -> list[Node]:
    centre, radius = box.centre, (min(box.width, box.height) - Clock.RIM) / 2
    noon = -math.pi / 2
    nodes: list[Node] = []
    if done:
        edge = shapes.arc(centre, (radius, radius), noon, noon + math.tau * done / steps)
        nodes.append(Path((*edge, ("L", *centre), ("Z",)), Paint(theme.ink)))
    for step, angle in enumerate(shapes.angles(steps, noon)):
        colour = theme.paper if 0 < step < done else theme.ink
        spoke = shapes.line(centre, shapes.polar(centre, radius, angle))
        nodes.append(Path(spoke, Paint(None, colour, Clock.SPOKE)))
    return [*nodes, Circle(*centre, radius, Paint(None, theme.ink, Clock.RIM))]
