"""The books' small drawings, each with the words that stand in for it."""

from collections.abc import Callable
from functools import lru_cache, partial

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.pictures import picture_figure
from sheets.layout.book.content import Figure
from sheets.layout.book.drawing.clock import clock_face
from sheets.layout.book.style.stylesheet.reference import SPECTRAL_DISC_OUTLINE
from sheets.layout.chart.legend.swatch import swatch
from sheets.layout.chart.thumbnails.locator import locator
from sheets.layout.chart.thumbnails.political import political_map
from sheets.layout.emblems import emblem_nodes
from sheets.layout.orbits.diagram import diagram_description, diagram_height, orbit_diagram
from sheets.layout.orbits.key import diagram_key
from sheets.layout.orbits.portraits import port_portrait, portrait
from sheets.layout.scene import Box, Circle, Group, Node, Paint, Scene
from sheets.layout.stars import extent, map_radius, star_symbol
from sheets.view.types import (
    BodyView,
    FactionView,
    PhenomenonView,
    RegionView,
    StarView,
    SystemView,
    ThreadView,
)


def scene_figure(
    make: Callable[[Box], Scene],
    alt: str,
    style: str = "",
    height_at: Callable[[float], float] | None = None,
) -> Figure:
    return Figure(lambda box: [Group(make(box).nodes, box.left, box.top)], alt, style, height_at)


def diagram_figure(context: Context, system: SystemView, compact: bool = False) -> Figure:
    return scene_figure(
        lambda box: orbit_diagram(system, context.theme, box.width, compact=compact),
        f"The orbits of {system.name}. {diagram_description(system)}",
        "orbit-diagram",
        partial(diagram_height, system, context.theme, compact=compact),
    )


def diagram_key_figure(context: Context) -> Figure:
    # It is measured, and then drawn.
    key = lru_cache(maxsize=1)(
        partial(diagram_key, context.theme, for_referee=context.view.for_referee)
    )
    alt = "The marks that are used in the diagrams of orbits, each with its meaning."
    return scene_figure(lambda box: key(box.width), alt, height_at=lambda width: key(width).height)


def locator_figure(context: Context, system: SystemView, style: str) -> Figure:
    return scene_figure(
        lambda box: locator(context.view, context.theme, system, box.width, box.height),
        f"A small map, with {system.name} marked at {system.coordinate}.",
        style,
    )


def swatch_figure(context: Context, phenomenon: PhenomenonView) -> Figure:
    return scene_figure(
        lambda box: swatch(phenomenon, context.theme, box.width, box.height),
        f"{phenomenon.label}, as it is drawn on the map.",
        "swatch",
    )


def portrait_figure(
    context: Context, system: SystemView, body: BodyView, style: str = "card-portrait"
) -> Figure:
    def draw(box: Box) -> list[Node]:
        return portrait(body, system.key, context.theme, *box.centre, box.width / 2)

    return Figure(draw, f"A portrait of {body.name}: {body.label}.", style)


def world_figure(context: Context, system: SystemView, world: BodyView, style: str) -> Figure:
    """The user's own picture of it, if there is one."""
    drawn = portrait_figure(context, system, world, style)
    return picture_figure(context, world.picture, drawn.alt, style) if world.picture else drawn


def port_figure(context: Context, system: SystemView, style: str) -> Figure:
    """The user's own picture of its world, if there is one."""
    world = system.chief_world
    alt = f"A portrait of {world.name}: {world.label}." if world else f"The port of {system.name}."
    if world and world.picture:
        return picture_figure(context, world.picture, alt, style)

    def draw(box: Box) -> list[Node]:
        radius = min(box.width, box.height) / 2
        return port_portrait(system, context.theme, *box.centre, radius, context.has_many_ports)

    return Figure(draw, alt, style)


def star_figure(context: Context, star: StarView, style: str) -> Figure:
    """As large as on the map, if there is room."""

    def draw(box: Box) -> list[Node]:
        radius = min(map_radius(star), box.width / 2 / extent(star, 1))
        return star_symbol(context.theme, star, *box.centre, radius)

    return Figure(draw, f"Map symbol: {star.label}.", style)


def spectral_figure(context: Context, letter: str) -> Figure:
    paint = Paint(context.theme.star(letter), context.theme["star.outline"], SPECTRAL_DISC_OUTLINE)
    alt = f"The colour of class {letter}."
    return Figure(lambda box: [Circle(*box.centre, box.height / 2, paint)], alt, "spectral-disc")


def emblem_figure(context: Context, faction: FactionView, style: str) -> Figure:
    alt = f"The emblem of {faction.name}: {faction.emblem}, on a {faction.shield}."
    return Figure(lambda box: emblem_nodes(faction, box, context.theme), alt, style)


def clock_figure(context: Context, thread: ThreadView) -> Figure:
    steps = len(thread.steps)
    alt = f"A clock, with {thread.clock} of its {steps} segments filled."
    return Figure(partial(clock_face, context.theme, steps, thread.clock), alt, "clock")


def political_figure(
    context: Context,
    region: RegionView | None = None,
    style: str = "political-map",
    height_at: Callable[[float], float] | None = None,
) -> Figure:
    view = context.view
    return scene_figure(
        lambda box: political_map(view, context.theme, box.width, box.height, region),
        f"A map of the powers and ports of {region.name if region else view.name}.",
        style,
        height_at,
    )
