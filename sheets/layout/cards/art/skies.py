"""Worlds, stars, stations and phenomena, against the night."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheets.layout import shapes
from sheets.layout.book.drawing.covers.sky import sky_theme
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.cards.art.panels import own_picture, panel
from sheets.layout.chart.legend.swatch import swatch
from sheets.layout.orbits.globe import Drawing
from sheets.layout.orbits.likeness import is_ringed
from sheets.layout.orbits.pen import Pen
from sheets.layout.orbits.portraits import port_portrait, portrait
from sheets.layout.orbits.star import CORONA, draw_star
from sheets.layout.orbits.stations import STATIONS
from sheets.layout.orbits.worlds import WORLDS
from sheets.layout.scene import Box, Colour, Fade, Group, Node, Paint, Path
from sheets.layout.stars import map_radius
from sheets.layout.theme import Theme, mix
from sheets.support.dice import Dice
from sheets.support.words import abridged
from sheets.view.types import BodyView, FeatureView, PartView, PhenomenonView, StarView, SystemView

_FILL = 0.43  # a subject's radius, as a share of its box's shorter side
_RINGED = 1.6  # rings are flat, so in a wide box they may reach further
_GLOW = ((0.0, 0.55), (0.4, 0.34), (0.7, 0.1), (1.0, 0.0))
_GLOW_REACH, _GLOW_AT_CORONA = 2.1, 0.28
# The square points of sky for each star, its width, and its brightness.
_STARS = ((260, 0.6, 0.45), (800, 1.0, 0.7), (4200, 1.6, 0.95))
_MOST_COMPANIONS = 8
_SWATCH = 120.0, 44.0  # the widths at which an area and a wormhole are drawn, to be enlarged


def part_sky(theme: Theme, part: PartView, box: Box) -> list[Node]:
    system, thing = part
    if isinstance(thing, BodyView):
        return _world_sky(theme, system, thing, box)
    if not thing.kind:  # somewhere in the port
        return system_sky(theme, system, box)
    night, dice = sky_theme(theme), Dice(system.key, thing.name)
    drawing = WORLDS["rogue-moon"] if "moon" in thing.kind else dice.pick(STATIONS)
    radius = _radius(box)
    x, y = box.centre
    behind = _behind(night, system, thing, x - 0.58 * radius, y - 0.55 * radius, 0.5 * radius)
    subject = _drawn(night, dice, drawing, x + 0.25 * radius, y + 0.22 * radius, 0.78 * radius)
    nodes = [*_night(night, box, thing.name), *behind, *subject]
    return panel(theme, box, nodes, f"{thing.name}: {thing.kind}.")


def system_sky(theme: Theme, system: SystemView, box: Box) -> list[Node]:
    """Its port, or else its stars."""
    world, night = system.chief_world, sky_theme(theme)
    if world and world.picture:
        return _world_sky(theme, system, world, box)
    if system.is_port:
        subject = port_portrait(system, night, *box.centre, _radius(box))
        nodes = [*_night(night, box, system.name), *_sun(night, system, world, box), *subject]
        return panel(theme, box, nodes, f"The port of {system.name}, seen from space.")
    glow = night.star(system.stars[0].letter)
    nodes = [*_night(night, box, system.name, glow), *_stars(_lit(night, glow), system.stars, box)]
    stars = abridged([star.description for star in system.stars], _MOST_COMPANIONS)
    return panel(theme, box, nodes, f"{system.name}, seen from space: {stars}.")


def station_sky(theme: Theme, name: str, box: Box) -> list[Node]:
    """For something that is nowhere in particular."""
    night, dice = sky_theme(theme), Dice(name, "station")
    station = _drawn(night, dice, dice.pick(STATIONS), *box.centre, _radius(box))
    return panel(theme, box, [*_night(night, box, name), *station], "A station among the stars.")


def phenomenon_sky(theme: Theme, phenomenon: PhenomenonView, box: Box) -> list[Node]:
    night = sky_theme(theme)
    inner = box.grown(-0.1 * min(box.width, box.height))
    scale = inner.width / _SWATCH[phenomenon.ends is not None]
    if phenomenon.ends:
        scale = min(scale, inner.height / 16)
    sample = swatch(phenomenon, night, inner.width / scale, inner.height / scale)
    nodes = [
        *_night(night, box, phenomenon.name, night[f"phenomenon.{phenomenon.symbol}"]),
        Group(sample.nodes, inner.left, inner.top, scale),
    ]
    return panel(theme, box, nodes, f"{phenomenon.label}, as it is drawn on the map.")


def _world_sky(theme: Theme, system: SystemView, world: BodyView, box: Box) -> list[Node]:
    night, radius = sky_theme(theme), _radius(box)
    nodes = list(_night(night, box, world.name))
    if world.picture:
        nodes.append(own_picture(night, world.picture, box))
    else:
        if is_ringed(world) and not world.moons:
            radius = min(_RINGED * radius, _FILL * box.width)
        nodes += [
            *_sun(night, system, world, box),
            *portrait(world, system.key, night, *box.centre, radius),
        ]
    return panel(theme, box, nodes, f"A portrait of {world.name}: {world.label}.")


def _radius(box: Box) -> float:
    return _FILL * min(box.width, box.height)


def _night(theme: Theme, box: Box, name: str, glow: Colour = "") -> Iterator[Node]:
    """Stars, and a glow in the middle. Black and white has fewer stars, and no glow."""
    if theme.tints:
        fade = Fade(*box.centre, _GLOW_REACH * _radius(box), glow or theme["body.sea"], _GLOW)
        yield Path(shapes.rectangle(box), Paint(theme.paper, fade=fade))
    else:
        yield filled(box, theme.paper)
    dice = Dice(name, "sky")
    for room, width, brightness in _STARS if theme.tints else _STARS[1:]:
        points = [
            (dice.between(box.left, box.right), dice.between(box.top, box.bottom))
            for _ in range(math.ceil(box.width * box.height / room))
        ]
        colour = mix(theme.paper, theme.ink, brightness) if theme.tints else theme.ink
        yield Path(shapes.joined(map(shapes.dot, points)), Paint(None, colour, width))


def _lit(theme: Theme, glow: Colour) -> Theme:
    """A corona is mixed with the paper's colour, and must not be darker than the glow behind it."""
    paper = mix(theme.paper, glow, _GLOW_AT_CORONA) if theme.tints else theme.paper
    return replace(theme, colours=theme.colours | {"page.paper": paper})


def _sun(theme: Theme, system: SystemView, world: BodyView | None, box: Box) -> list[Node]:
    """Far off, in the corner that portraits are lit from, unless something else is there."""
    radius = 0.045 * min(box.width, box.height)
    inset = 2.2 * radius
    is_beside = box.left + inset + radius < box.centre[0] - _radius(box)
    if not world or (world.moons > 1 and not is_beside):
        return []
    return _star(theme, system.stars[0], box.left + inset, box.top + inset, radius)


def _stars(theme: Theme, stars: Sequence[StarView], box: Box) -> Iterator[Node]:
    """The first in the middle, and its companions around it."""
    first, *companions = stars[: 1 + _MOST_COMPANIONS]
    (x, y), radius = box.centre, _radius(box)
    yield from _star(theme, first, x, y, radius * (0.66 if companions else 0.95))
    across = min(0.38 * box.width, 1.5 * radius)
    for star, angle in zip(companions, shapes.angles(len(companions), -0.6), strict=True):
        size = radius * 0.22 * min(1, math.sqrt(map_radius(star) / map_radius(first)))
        at = x + across * math.cos(angle), y + 0.9 * radius * math.sin(angle)
        yield from _star(theme, star, *at, size)


def _star(theme: Theme, star: StarView, x: float, y: float, reach: float) -> list[Node]:
    pen = Pen(theme, Dice(star.description), x, y, reach / CORONA)
    draw_star(pen, star)
    return pen.nodes


def _behind(
    theme: Theme, system: SystemView, feature: FeatureView, x: float, y: float, radius: float
) -> list[Node]:
    """What it orbits."""
    for body in system.parts:
        if isinstance(body, BodyView) and feature in body.features:
            return portrait(body, system.key, theme, x, y, radius)
    return _star(theme, system.stars[0], x, y, radius)


def _drawn(
    theme: Theme, dice: Dice, drawing: Drawing, x: float, y: float, radius: float
) -> list[Node]:
    pen = Pen.for_body(theme, dice, x, y, radius)
    pen.engrave_if_large()
    drawing(pen)
    return pen.nodes
