"""A navigator's ornaments, for the players' covers."""

from collections.abc import Iterator

from sheets.layout import shapes
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.book.style.stylesheet.covers import Pilot
from sheets.layout.scene import Box, Circle, Group, Node, Outline, Paint, Path
from sheets.layout.theme import Theme
from sheets.space.grid import Point


def compass(theme: Theme, chart: Box, radius: float) -> Iterator[Node]:
    """An empty dial in the middle of the chart, with bearings that run out to its edges."""
    centre, inner = chart.centre, radius * Pilot.DIAL_INNER
    faint = theme.tint(theme.ink, Pilot.RHUMB_STRENGTH) if theme.tints else theme.ink
    rhumbs = _spokes(centre, radius, chart.height + chart.width, Pilot.RHUMBS)
    yield Group([Path(rhumbs, Paint(None, faint, Pilot.HAIRLINE))], clip=shapes.rectangle(chart))
    yield Circle(*centre, radius, Paint(None, theme.ink, Pilot.RULE))
    yield Circle(*centre, inner, Paint(None, theme.ink, Pilot.HAIRLINE))
    for count, share, width in Pilot.TICKS:
        ticks = _spokes(centre, radius - (radius - inner) * share, radius, count)
        yield Path(ticks, Paint(None, theme.ink, width))
    for angle in shapes.angles(4):
        point = shapes.polygon(
            shapes.polar(centre, inner, angle - Pilot.POINT_WIDTH),
            shapes.polar(centre, radius, angle),
            shapes.polar(centre, inner, angle + Pilot.POINT_WIDTH),
        )
        yield Path(point, Paint(theme["page.accent"]))


def scale_border(theme: Theme, outer: Box, inner: Box, bar: float) -> list[Node]:
    """Bars of ink and paper, each about that long, between two rules."""
    across, down = _bars(inner.left, inner.right, bar), _bars(inner.top, inner.bottom, bar)
    bars = [outer._replace(left=start, right=end) for start, end in across]
    bars += [outer._replace(top=start, bottom=end) for start, end in down]
    scale = Path(shapes.joined(map(shapes.rectangle, bars)), Paint(theme.ink))
    ring = shapes.rectangle(outer) + shapes.rectangle(inner)
    return [
        Group([filled(outer, theme.paper), scale], clip=ring),
        Path(ring, Paint(None, theme.ink, Pilot.RULE)),
    ]


def _bars(start: float, end: float, about: float) -> list[tuple[float, float]]:
    """Every other one of an odd number, so that both corners are alike."""
    count = round((end - start) / about) | 1
    length = (end - start) / count
    return [(start + length * bar, start + length * (bar + 1)) for bar in range(0, count, 2)]


def _spokes(centre: Point, near: float, far: float, count: int) -> Outline:
    return shapes.joined(
        shapes.line(shapes.polar(centre, near, angle), shapes.polar(centre, far, angle))
        for angle in shapes.angles(count)
    )
