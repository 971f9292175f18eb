"""The title over a map or diagram, with two small lines about it."""

from sheets.layout import shapes
from sheets.layout.scene import Lettering, Node, Paint, Path, Scene, Text
from sheets.layout.text import Span, line_nodes, wrap
from sheets.layout.theme import Theme
from sheets.support.words import counted
from sheets.view.types import SectorView

_SMALLEST_TITLE = 11
_BESIDE_FROM = 400  # on anything narrower, the small lines go under the title
_CAP_HEIGHT = 0.7
_SMALL_LINE = 9.0


def heading(
    theme: Theme, width: float, title: str, kicker: str, facts: str, size: int = 20
) -> Scene:
    fonts = theme.fonts
    accented = theme.lettering("label", 7, "page.accent", 0.9)
    muted = theme.lettering("text", 7, "page.muted")
    kicker = kicker.upper()
    kicker_width, facts_width = (fonts.width(kicker, accented), fonts.width(facts, muted))
    beside = width >= _BESIDE_FROM and max(kicker_width, facts_width) < width / 2
    title_width = width - max(kicker_width, facts_width) - 14 if beside else width

    lettering = _title_lettering(theme, title.upper(), title_width, size)
    lines = wrap(fonts, [Span(title.upper(), lettering)], 0, title_width)
    nodes: list[Node] = []
    y = max(lettering.size * _CAP_HEIGHT + 1, 5 + _SMALL_LINE if beside else 0)
    for number, line in enumerate(lines):
        y += lettering.size * 1.15 if number else 0
        nodes += line_nodes(fonts, line, y, {})

    if beside:
        nodes.append(Text(width, y - _SMALL_LINE, kicker, accented, "right"))
        nodes.append(Text(width, y, facts, muted, "right"))
    else:
        y += 3
        for line in wrap(fonts, [Span(f"{kicker}   ", accented), Span(facts, muted)], 0, width):
            y += _SMALL_LINE
            nodes += line_nodes(fonts, line, y, {})
    y += size * 0.25
    nodes.append(Path(shapes.line((0.6, y), (width - 0.6, y)), Paint(None, theme.ink, 1.2)))
    return Scene(width, y + 1, nodes)


def _title_lettering(theme: Theme, title: str, title_width: float, largest: int) -> Lettering:
    for size in range(largest, _SMALLEST_TITLE - 1, -1):
        lettering = theme.lettering("title", size, tracking=size * 0.02)
        if theme.fonts.width(title, lettering) <= title_width:
            break
    return lettering


def audience_title(view: SectorView) -> str:
    return "Referee’s chart" if view.for_referee else "Players’ chart"


def scale_note(view: SectorView, systems: int) -> str:
    return f"{counted(systems, 'system')} · one {view.grid.cell_name} is one {view.unit}"
