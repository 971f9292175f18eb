"""The picture on the referee's cover: a ship crosses a world that is too large for the page."""

import math
from collections.abc import Iterator
from dataclasses import replace

from sheets.layout import shapes
from sheets.layout.book.drawing.covers.content import CoverContent
from sheets.layout.book.drawing.covers.page import CoverPage
from sheets.layout.book.drawing.covers.world import cover_world, draw_world
from sheets.layout.book.style.stylesheet.covers import Sky
from sheets.layout.orbits.globe import RING_REACH
from sheets.layout.scene import Box, Circle, Node, Paint, Path
from sheets.layout.theme import Theme, mix
from sheets.space.grid import Point
from sheets.support.dice import Dice

# Half of each ship's outline, from its nose to its tail, as hundredths along it and across.
_HULLS = (
    ((50, 0), (30, 6), (2, 9), (-30, 33), (-46, 33), (-33, 12), (-50, 8)),
    ((50, 0), (36, 10), (14, 10), (10, 5), (4, 5), (4, 19), (-32, 19), (-36, 7), (-50, 11)),
    ((50, 0), (28, 7), (-14, 10), (-14, 22), (14, 26), (-10, 33), (-44, 30), (-34, 12), (-50, 7)),
)
_CANOPY = ((34, 0), (24, 3.2), (8, 3.6))


def sky_theme(theme: Theme) -> Theme:
    if not theme.tints:
        return theme
    night = theme.at_night()
    blue = mix(night.paper, night["body.sea"], Sky.BLUE)
    return replace(night, colours=night.colours | {"page.paper": blue})


def sky(page: CoverPage, content: CoverContent, top: float) -> Iterator[Node]:
    """There are no stars above `top`, where they would be taken for punctuation."""
    theme, unit = page.theme, page.unit

    def at(place: Point) -> Point:
        return place[0] * unit, top + place[1] * unit

    world = cover_world(content)
    is_ringed = bool(world and world.body.rings)
    centre = at(Sky.RINGED_WORLD if is_ringed else Sky.WORLD)
    radius = (Sky.RINGED_RADIUS if is_ringed else Sky.WORLD_RADIUS) * unit
    if theme.tints:
        yield from _haze(theme, centre, radius)
    yield from _stars(theme, Dice(content.title, "stars"), page.bleed._replace(top=top))
    yield from _sun(theme, at(Sky.SUN), unit)
    yield from draw_world(content, theme, centre, radius * (RING_REACH if is_ringed else 1))
    hull = Dice(content.title, "ship").pick(_HULLS)
    yield from _ship(theme, hull, at(Sky.WAKE_FROM), at(Sky.SHIP), Sky.SHIP_LENGTH * unit)


def _haze(theme: Theme, centre: Point, radius: float) -> Iterator[Node]:
    """Light around the world, in steps too fine to see. It leans towards the sun."""
    for step in range(Sky.HAZE_STEPS):
        depth = (step + 1) / Sky.HAZE_STEPS
        reach = radius * Sky.HAZE * (1 - depth) ** 1.6
        colour = mix(theme.paper, theme["body.sea"], Sky.HAZE_STRENGTH * depth**2)
        yield Circle(centre[0] - reach / 2, centre[1] - reach / 2, radius + reach, Paint(colour))


def _stars(theme: Theme, dice: Dice, area: Box) -> Iterator[Node]:
    for count, width, brightness in Sky.STARS if theme.tints else Sky.MONO_STARS:
        points = [
            (dice.between(area.left, area.right), dice.between(area.top, area.bottom))
            for _ in range(count)
        ]
        paint = Paint(None, mix(theme.paper, theme.ink, brightness), width)
        yield Path(shapes.joined(map(shapes.dot, points)), paint)


def _sun(theme: Theme, centre: Point, unit: float) -> Iterator[Node]:
    radius, glare = Sky.SUN_RADIUS * unit, Sky.SUN_GLARE * unit
    reaches = (glare, radius / 2, glare / 3, radius / 2) * 4
    tips = map(shapes.polar, [centre] * len(reaches), reaches, shapes.angles(len(reaches)))
    yield Path(shapes.polygon(*tips), Paint(theme["page.accent"]))
    yield Circle(*centre, radius, Paint(theme.ink))


def _ship(
    theme: Theme, hull: tuple[Point, ...], start: Point, centre: Point, length: float
) -> Iterator[Node]:
    heading = math.radians(Sky.SHIP_HEADING)

    def at(along: float, across: float) -> Point:
        ahead = shapes.polar(centre, along * length / 100, heading)
        return shapes.polar(ahead, across * length / 100, heading + math.pi / 2)

    def mirrored(half: tuple[Point, ...]) -> list[Point]:
        return [at(u, v) for u, v in half] + [at(u, -v) for u, v in reversed(half)]

    bend = at(-350, 0)
    wake = (
        ("M", *start),
        ("C", *start, *bend, *at(-50, -6)),
        ("L", *at(-50, 6)),
        ("C", *bend, *start, *start),
    )
    yield Path(wake, Paint(theme["page.accent"]))
    yield Path(
        shapes.polygon(*mirrored(hull)), Paint(theme["body.cloud"], theme["body.outline"], 0.9)
    )
    yield Path(shapes.polygon(*mirrored(_CANOPY)), Paint(theme["body.outline"]))
