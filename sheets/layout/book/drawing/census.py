"""The bar chart of a sector's stars."""

from collections.abc import Mapping

from sheets.layout import shapes
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.stylesheet.common import THIN_RULE
from sheets.layout.book.style.stylesheet.front import Census
from sheets.layout.scene import Box, Node, Paint, Path, Text


def census_chart(styles: Styles, counts: Mapping[str, int], box: Box) -> list[Node]:
    theme, letterings = styles.theme, styles.letterings
    axis = box.top + Census.AXIS
    pitch = box.width / len(counts)
    half_bar = pitch * Census.BAR_SHARE / 2
    scale = Census.TALLEST_BAR / max(counts.values())
    nodes: list[Node] = []
    for index, (letter, count) in enumerate(counts.items()):
        x, top = box.left + (index + 0.5) * pitch, axis - count * scale
        if count:
            paint = Paint(theme.star(letter), theme["star.outline"], Census.BAR_OUTLINE)
            nodes.append(Path(shapes.rectangle(Box(x - half_bar, top, x + half_bar, axis)), paint))
        lettering = letterings["bold" if letter else "plain"]
        nodes.append(Text(x, top - Census.COUNT_GAP, f"{count:,}", letterings["muted"], "centre"))
        nodes.append(Text(x, axis + Census.LETTER_BASELINE, letter or "other", lettering, "centre"))
    bottom = axis + Census.RULE_BOTTOM
    return [*nodes, filled(Box(box.left, bottom - THIN_RULE.weight, box.right, bottom), theme.ink)]
