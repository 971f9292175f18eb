"""The cover: the sector's own sky in a navigator's dial, and its finest world before it."""

import math

from sheets.layout import shapes
from sheets.layout.book.binding import Plate
from sheets.layout.book.setter import Setter
from sheets.layout.chart.thumbnails.cover_art import sector_art
from sheets.layout.orbits.portraits import portrait
from sheets.layout.scene import Box, Circle, Group, Node, Paint, Path, Scene, Text
from sheets.layout.text import Line, Span
from sheets.space.grid import Point
from sheets.support.prose import say
from sheets.view.highlights import Highlight, highlights_of

_SMALLEST_TITLE = 14


def cover(setter: Setter, subtitle: str) -> Plate:
    return Plate(lambda: _draw(setter, subtitle), is_cover=True)


def _draw(setter: Setter, subtitle: str) -> Scene:
    paper, theme = setter.paper, setter.theme
    area = paper.text_area(1)
    unit = area.width / 100
    kicker = theme.lettering("label", 5.5 + 1.3 * unit, "page.accent", tracking=0.55 * unit)
    lines, size = _title(setter, area.height * 0.17)
    title_top = kicker.size + 3 * unit
    rule = title_top + len(lines) * size * 1.04 + 2.4 * unit
    small = theme.lettering("text", 6 + 1.1 * unit, "page.muted")
    imprint = theme.lettering("title", 5.5 + 1.1 * unit, tracking=0.2 * unit)
    nodes: list[Node] = [
        Text(0, kicker.size, subtitle.upper(), kicker),
        *setter.nodes(lines, title_top + 0.06 * size, size * 1.04),
        setter.rule(rule, 0.8 * unit),
        Text(0, rule + small.size + 1.6 * unit, say("book", "tagline", view=setter.view), small),
        *_picture(setter, Box(0, rule + 8 * unit, area.width, area.height - 5 * unit)),
        Text(0, area.height + unit, "STAR SHEETS", imprint),
    ]
    return Scene(paper.width, paper.height, [Group(nodes, area.left, area.top)])


def _title(setter: Setter, height: float) -> tuple[list[Line], float]:
    """The largest lettering that fits the room and breaks no word."""
    name = setter.view.name
    for size in range(round(setter.width / 7.5), _SMALLEST_TITLE - 1, -1):
        lettering = setter.theme.lettering("title", size)
        lines = setter.wrap([Span(name, lettering)])
        widest = max(setter.width_of(Span(word, lettering)) for word in name.split(" "))
        if widest <= setter.width and len(lines) * size <= height:
            break
    return lines, size


def _picture(setter: Setter, room: Box) -> list[Node]:
    theme = setter.theme
    radius = min(room.width, room.height * 0.94) / 2
    centre = room.centre[0], room.centre[1] - (room.height - 2 * radius) * 0.2
    sky_radius = radius * 0.94
    night = theme.at_night()
    art = sector_art(setter.view, night, 2 * sky_radius, 2 * sky_radius)
    sky = Group(art.nodes, centre[0] - sky_radius, centre[1] - sky_radius)
    nodes: list[Node] = [
        Circle(*centre, sky_radius, Paint(night.paper)),
        Group([sky], clip=shapes.disc(centre, sky_radius)),
        *_dial(setter, centre, sky_radius, radius),
    ]
    for highlight in highlights_of(setter.view, 1):
        nodes += _world(setter, highlight, room, centre, radius)
    return nodes


def _dial(setter: Setter, centre: Point, inner: float, outer: float) -> list[Node]:
    ink = setter.theme.ink
    band = outer - inner

    def ticks(count: int, length: float, width: float, colour: str) -> Path:
        outline = shapes.joined(
            shapes.line(
                shapes.polar(centre, outer, angle), shapes.polar(centre, outer - length, angle)
            )
            for angle in shapes.angles(count)
        )
        return Path(outline, Paint(stroke=colour, width=width))

    return [
        Circle(*centre, inner, Paint(stroke=ink, width=1.4)),
        Circle(*centre, outer, Paint(stroke=ink, width=0.6)),
        ticks(180, band * 0.3, 0.4, ink),
        ticks(36, band * 0.6, 0.8, ink),
        ticks(4, band * 0.85, 2.2, setter.theme["page.accent"]),
    ]


def _world(
    setter: Setter, highlight: Highlight, room: Box, centre: Point, radius: float
) -> list[Node]:
    system, body = highlight
    size = radius * 0.3
    x, y = shapes.polar(centre, radius * 0.92, math.radians(52))
    caption = [
        Span(body.name, setter.bold),
        Span(f"  {body.label} of {system.name}", setter.muted),
    ]
    lines = setter.wrap(caption, room.width * 0.35, room.width, "right")[:2]
    return [
        Circle(x, y, radius * 0.325, Paint(setter.theme.paper)),
        *portrait(body, system.key, setter.theme, x, y, size),
        *setter.nodes(lines, room.bottom + room.width * 0.06 - 10.6 * len(lines) + 2.5),
    ]
