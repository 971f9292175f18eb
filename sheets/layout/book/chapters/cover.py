"""The cover: the sector's own sky in a navigator's dial, and its finest world before it."""

import math
from collections.abc import Sequence
from functools import partial

from sheets.layout import shapes
from sheets.layout.book.chapters.common import bold, muted
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Cover, Figure, Inline
from sheets.layout.chart.thumbnails.cover_art import sector_art
from sheets.layout.orbits.portraits import portrait
from sheets.layout.scene import Box, Circle, Group, Node, Paint, Path
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.support.prose import say
from sheets.view.highlights import Highlight, highlights_of


def cover(context: Context, subtitle: str) -> Cover:
    view = context.view
    highlights = highlights_of(view, 1)
    alt = f"The stars of {view.name}, in a navigator’s dial."
    caption: list[Inline] = []
    for system, body in highlights:
        alt += f" In front of them is {body.name}."
        caption += [bold(body.name), muted(f"  {body.label} of {system.name}")]
    figure = Figure(partial(_artwork, context, highlights), alt, "")
    tagline = say("book", "tagline", view=view)
    return Cover(subtitle, view.name, tagline, figure, caption, imprint="Star Sheets")


def _artwork(context: Context, highlights: Sequence[Highlight], room: Box) -> list[Node]:
    theme = context.theme
    radius = min(room.width, room.height * 0.94) / 2
    centre = room.centre[0], room.centre[1] - (room.height - 2 * radius) * 0.2
    sky_radius = radius * 0.94
    night = theme.at_night()
    art = sector_art(context.view, night, 2 * sky_radius, 2 * sky_radius)
    sky = Group(art.nodes, centre[0] - sky_radius, centre[1] - sky_radius)
    nodes: list[Node] = [
        Circle(*centre, sky_radius, Paint(night.paper)),
        Group([sky], clip=shapes.disc(centre, sky_radius)),
        *_dial(theme, centre, sky_radius, radius),
    ]
    for system, body in highlights:
        x, y = shapes.polar(centre, radius * 0.92, math.radians(52))
        nodes.append(Circle(x, y, radius * 0.325, Paint(theme.paper)))
        nodes += portrait(body, system.key, theme, x, y, radius * 0.3)
    return nodes


def _dial(theme: Theme, centre: Point, inner: float, outer: float) -> list[Node]:
    ink = theme.ink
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
        ticks(4, band * 0.85, 2.2, theme["page.accent"]),
    ]
