"""The ruling of forms that are filled in by hand."""

import math
from collections.abc import Mapping, Sequence

from sheets.layout import shapes
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.stylesheet.guide import Form
from sheets.layout.scene import Box, Circle, Node, Path, Text


def draw_blanks(styles: Styles, lines: Sequence[Sequence[str]], box: Box) -> list[Node]:
    lettering, paint = styles.letterings["label"], styles.paint(Form.RULING)
    nodes: list[Node] = []
    for row, labels in enumerate(lines, 1):
        y = box.top + row * Form.LINE
        pitch = (box.width + Form.GAP) / len(labels)
        for column, label in enumerate(labels):
            x = box.left + column * pitch
            nodes.append(Path(shapes.line((x, y), (x + pitch - Form.GAP, y)), paint))
            if label:
                nodes.append(Text(x, y - Form.INSET, label.upper(), lettering))
    return nodes


def draw_ledger(
    styles: Styles, columns: Mapping[str, float], is_headed: bool, box: Box
) -> list[Node]:
    """Its lines are spread a little, so that the last is the foot of the box."""
    theme, top = styles.theme, box.top + (Form.HEADER if is_headed else 0)
    count = max(1, int(round((box.bottom - top) / Form.LINE, 6)))
    pitch = (box.bottom - top) / count
    heights = [top + pitch * line for line in range(count + 1)]
    shade = theme.tint(theme["page.muted"], Form.SHADE)
    nodes: list[Node] = [
        filled(Box(box.left, y, box.right, y + pitch), shade) for y in heights[1:-1:2]
    ]
    rules = [shapes.line((box.left, y), (box.right, y)) for y in heights[1:]]
    head: list[Node] = []
    x = box.left
    for title, share in columns.items():
        if x > box.left:
            rules.append(shapes.line((x, box.top), (x, box.bottom)))
        head.append(
            Text(x + Form.INSET, top - Form.INSET, title.upper(), styles.letterings["label"])
        )
        x += box.width * share / sum(columns.values())
    head.append(Path(shapes.line((box.left, top), (box.right, top)), styles.paint(Form.OUTLINE)))
    nodes.append(Path(shapes.joined(rules), styles.paint(Form.RULING)))
    return nodes + head if is_headed else nodes


def draw_orbits(styles: Styles, box: Box) -> list[Node]:
    """The limb of a star, and arcs about it that are numbered as the surveys number them."""
    middle, radius = box.centre[1], box.height / 2
    star = shapes.arc((box.left, middle), (radius, radius), -math.pi / 2, math.pi / 2)
    nodes: list[Node] = [Path((*star, ("Z",)), styles.paint(Form.OUTLINE))]
    count = int((box.width - radius) / Form.ORBIT_PITCH)
    lettering = styles.letterings["label"]
    for number in range(1, count + 1):
        reach = radius + (box.width - radius) * (number - 0.5) / count
        angle = math.asin((radius - Form.ORBIT_NUMBER) / reach)
        orbit = shapes.arc((box.left, middle), (reach, reach), -angle, angle)
        x, y = shapes.polar((box.left, middle), reach, angle)
        nodes += [
            Path(orbit, styles.paint(Form.ORBIT)),
            Circle(x, y, Form.ORBIT_NUMBER, styles.paint(Form.RULING, "page.paper")),
            Text(x, y + lettering.size * Form.CENTRE_LINE, str(number), lettering, "centre"),
        ]
    return nodes
