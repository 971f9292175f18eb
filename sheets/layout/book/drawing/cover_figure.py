"""The picture on the cover: the sector's stars in a navigator's dial, behind one of its worlds."""

import math
from collections.abc import Sequence

from sheets.layout import shapes
from sheets.layout.book.style.stylesheet.covers import CoverFigure
from sheets.layout.chart.thumbnails.cover_art import sector_art
from sheets.layout.orbits.portraits import portrait
from sheets.layout.scene import Box, Circle, Group, Node, Paint, Path
from sheets.layout.theme import Theme
from sheets.space.grid import Point
from sheets.view.highlights import Highlight
from sheets.view.types import SectorView


def cover_figure(
    view: SectorView, theme: Theme, highlights: Sequence[Highlight], room: Box
) -> list[Node]:
    radius = min(room.width, room.height * CoverFigure.HEIGHT_SHARE) / 2
    centre = room.centre[0], room.centre[1] - (room.height - 2 * radius) * CoverFigure.RISE
    sky_radius = radius * CoverFigure.SKY_RADIUS
    night = theme.at_night()
    art = sector_art(view, night, 2 * sky_radius, 2 * sky_radius)
    sky = Group(art.nodes, centre[0] - sky_radius, centre[1] - sky_radius)
    nodes: list[Node] = [
        Circle(*centre, sky_radius, Paint(night.paper)),
        Group([sky], clip=shapes.disc(centre, sky_radius)),
        *_dial(theme, centre, sky_radius, radius),
    ]
    angle = math.radians(CoverFigure.WORLD_ANGLE)
    x, y = shapes.polar(centre, radius * CoverFigure.WORLD_DISTANCE, angle)
    for system, body in highlights:
        nodes.append(Circle(x, y, radius * CoverFigure.HALO_RADIUS, Paint(theme.paper)))
        nodes += portrait(body, system.key, theme, x, y, radius * CoverFigure.WORLD_RADIUS)
    return nodes


def _dial(theme: Theme, centre: Point, inner: float, outer: float) -> list[Node]:
    nodes: list[Node] = [
        Circle(*centre, inner, Paint(stroke=theme.ink, width=CoverFigure.INNER_RING)),
        Circle(*centre, outer, Paint(stroke=theme.ink, width=CoverFigure.OUTER_RING)),
    ]
    for count, share, stroke in CoverFigure.TICKS:
        tip = outer - (outer - inner) * share
        ticks = shapes.joined(
            shapes.line(shapes.polar(centre, outer, angle), shapes.polar(centre, tip, angle))
            for angle in shapes.angles(count)
        )
        nodes.append(Path(ticks, Paint(stroke=theme[stroke.colour], width=stroke.width)))
    return nodes
