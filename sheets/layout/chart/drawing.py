"""A plan in ink, as named layers."""

import math
from collections.abc import Callable, Mapping

from sheets.layout import shapes
from sheets.layout.chart.areas.outline import draw_rim, rim_outline
from sheets.layout.chart.areas.patterns import draw_texture
from sheets.layout.chart.areas.tints import draw_tints
from sheets.layout.chart.geometry import Disc, bounding, corners, rounded
from sheets.layout.chart.labels.candidates import Spot
from sheets.layout.chart.labels.constraints import PADDING
from sheets.layout.chart.labels.label import Subject
from sheets.layout.chart.lines.grid_lines import draw_grid, draw_grid_over
from sheets.layout.chart.lines.routes import draw_lanes
from sheets.layout.chart.lines.wormholes import draw_passage
from sheets.layout.chart.markers import Marker, draw_marker
from sheets.layout.chart.obstacles import Room
from sheets.layout.chart.plan import Plan
from sheets.layout.scene import Group, Link, Node, Outline, Paint, Path
from sheets.layout.theme import Theme
from sheets.view.types import PhenomenonView, PlaceView

_STAR_HALO = 1.5  # patterns stop this far short of a star
_DEEPEST = 3  # where areas lie deeper than this on average, their patterns thin out


def draw_chart(plan: Plan, theme: Theme, ruled: bool) -> list[Group]:
    frame = shapes.rectangle(plan.room.frame)
    boxes = (box.grown(PADDING) for box in plan.room.claims)
    but_for_names = frame + rounded(shapes.joined(map(shapes.rectangle, boxes)))
    outlines = [rim_outline(area) for area in plan.areas]
    grid = _grid(plan, outlines, theme) if ruled else []
    links = [node for passage in plan.passages for node in draw_passage(passage, theme)]
    stars = [node for marker in plan.markers.values() for node in draw_marker(marker, theme)]
    layers = [
        Group(draw_tints(plan.areas, outlines, theme), clip=frame, layer="tints"),
        Group(grid, clip=but_for_names, layer="grid"),
        Group(_patterns(plan, outlines, theme), clip=but_for_names, layer="phenomena"),
        Group(links, clip=frame, layer="links"),
        Group(draw_lanes(plan.lanes, theme), clip=frame, layer="routes"),
        Group(stars, layer="stars"),
        Group(draw_names(plan.labels), layer="names"),
    ]
    return [layer for layer in layers if layer.children]


def _grid(plan: Plan, outlines: list[Outline], theme: Theme) -> list[Node]:
    nodes = draw_grid(plan.projection, theme)
    if theme.tints:
        pairs = zip(plan.areas, outlines, strict=True)
        nodes += [draw_grid_over(*pair, plan.projection, theme) for pair in pairs]
    return nodes


def _patterns(plan: Plan, outlines: list[Outline], theme: Theme) -> list[Node]:
    if not plan.areas:
        return []
    has_room = room_for_motif(plan.room)
    ground = plan.room.frame.width * plan.room.frame.height
    layers_deep = sum(area.box.width * area.box.height for area in plan.areas) / ground
    grain = math.sqrt(max(1, layers_deep / _DEEPEST))
    textures = [
        node
        for area, outline in zip(plan.areas, outlines, strict=True)
        for node in draw_texture(area, outline, theme, has_room, grain)
    ]
    near = (found for area in plan.areas for found in plan.room.symbols_near(area.box))
    halos = (
        shapes.polygon(*(shapes.polar(centre, radius + _STAR_HALO, a) for a in shapes.turns(10)))
        for (centre, radius), owner in dict.fromkeys(near)
        if isinstance(owner, Marker) and centre == owner.centre
    )
    but_for_stars = shapes.rectangle(plan.room.frame) + rounded(shapes.joined(halos))
    rims = (draw_rim(*pair, theme) for pair in zip(plan.areas, outlines, strict=True))
    return [Group(textures, clip=but_for_stars), *rims]


def room_for_motif(room: Room) -> Callable[[Disc], bool]:
    def has_room(motif: Disc) -> bool:
        box = motif.box.grown(PADDING)
        return not (room.claims_on(box) or room.symbols_near(box) or room.crossing(motif.box))

    return has_room


def draw_names(labels: Mapping[Subject, Spot]) -> list[Node]:
    nodes: list[Node] = []
    for subject, spot in labels.items():
        nodes += spot.caption.draw(spot.box, spot.align)
        if spot.leader:
            colour = spot.caption.lines[0][0].lettering.colour
            nodes.append(Path(shapes.line(*spot.leader), Paint(None, colour, 0.4)))
        place = subject.place
        if place is None:
            continue
        boxes = [spot.box]
        if isinstance(subject.owner, Marker):
            star = subject.discs[0].box
            boxes = (
                [star, spot.box] if spot.leader else [bounding(corners(star) + corners(spot.box))]
            )
        nodes += [Link(box.grown(PADDING), place.key, _title(place)) for box in boxes]
    return nodes


def _title(place: PlaceView) -> str:
    kind = f"{place.label.lower()}, " if isinstance(place, PhenomenonView) else ""
    return f"{place.name}, {kind}{place.coordinate}"
