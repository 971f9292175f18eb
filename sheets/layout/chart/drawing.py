"""Drawing a plan, as named layers."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.areas.area import plain_outline
from sheets.layout.chart.areas.outline import area_outline, draw_outline
from sheets.layout.chart.areas.patterns import draw_pattern
from sheets.layout.chart.areas.tints import draw_tints
from sheets.layout.chart.factions.edging import draw_border, wash_of
from sheets.layout.chart.factions.marks import draw_mark
from sheets.layout.chart.geometry import Disc, bounding, corners, rounded
from sheets.layout.chart.labels.candidates import Candidate
from sheets.layout.chart.labels.constraints import PADDING
from sheets.layout.chart.labels.label import Label
from sheets.layout.chart.lines.grid_lines import (
    draw_grid,
    draw_grid_over,
    draw_gutters,
    within_its_cell,
)
from sheets.layout.chart.lines.routes import draw_routes
from sheets.layout.chart.lines.wormholes import draw_wormhole
from sheets.layout.chart.markers import Marker, draw_marker
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.party.ribbon import draw_trail
from sheets.layout.chart.party.ship import draw_ship
from sheets.layout.chart.plan import Plan
from sheets.layout.chart.profiles.drawing import (
    draw_lanes,
    draw_thin_border,
    draw_worlds,
)
from sheets.layout.chart.profiles.subsectors import draw_subsector_lines
from sheets.layout.chart.recall import recalled
from sheets.layout.scene import Box, Group, Link, Node, Outline, Paint, Path
from sheets.layout.theme import Theme
from sheets.support.words import uncapitalised
from sheets.view.types import PhenomenonView, PlaceView

_STAR_HALO = 1.5  # patterns stop this far short of a star
_WORLD_HALO = 0.36  # and this many hexes short of a world, to clear all its marks
_MOST_OVERLAP = 3  # where more areas than this overlap on average, their patterns thin out


class _Systems(NamedTuple):
    """The parts that depend on whether it is a map of stars or of worlds' profiles."""

    symbols: Sequence[Node]
    marks: Sequence[Node]
    routes: Sequence[Node]
    borders: Sequence[Node]
    zones: Sequence[Node] = ()
    words: Sequence[Node] = ()


def draw_chart(plan: Plan, theme: Theme, with_grid: bool) -> list[Group]:
    frame = shapes.rectangle(plan.obstacles.frame)
    label_knockout = knockout(plan.obstacles.frame, plan.obstacles.reserved)
    label_knockout += rounded(shapes.joined(name.outline for name in plan.route_names))
    outlines = [area_outline(area) for area in plan.areas]
    grid = _grid(plan, outlines, theme) if with_grid else []
    wormholes = [node for wormhole in plan.wormholes for node in draw_wormhole(wormhole, theme)]
    washes = [wash_of(border, theme) for border in plan.borders]
    systems = _as_worlds(plan, theme) if plan.has_profiles else _as_stars(plan, theme)
    line_clip = label_knockout if plan.is_tangled else frame
    # Words stand on a pale band, but without tints it has to give way to them.
    route_clip = label_knockout if plan.has_profiles and not theme.tints else line_clip
    routes = Group(systems.routes, clip=route_clip, layer="routes")
    tints = [*draw_tints(plan.areas, outlines, theme, washes=washes), *systems.zones]
    route_names = [name.draw() for name in plan.route_names]
    tiled = with_grid and not theme.tints
    phenomena = [*_patterns(plan, outlines, theme, tiled), *_bare_rims(plan, theme)]
    ground = [
        Group(grid, clip=label_knockout, layer="grid"),
        Group(phenomena, clip=label_knockout, layer="phenomena"),
    ]
    layers = [
        Group(tints, clip=frame, layer="tints"),
        *(reversed(ground) if tiled else ground),
        *([routes] if plan.has_profiles else []),  # a band would hide the trail
        Group(draw_trail(plan.trail, theme), clip=label_knockout, layer="trail"),
        Group(systems.borders, clip=label_knockout, layer="borders"),
        Group(wormholes, clip=label_knockout if plan.has_full_hexes else line_clip, layer="links"),
        *([] if plan.has_profiles else [routes]),
        Group(systems.symbols, layer="stars"),
        Group(systems.marks, layer="marks"),
        Group(draw_ship(plan.ship, theme) if plan.ship else [], layer="party"),
        Group([*systems.words, *draw_labels(plan.labels), *route_names], layer="names"),
    ]
    return [layer for layer in layers if layer.children]


def _as_stars(plan: Plan, theme: Theme) -> _Systems:
    markers = plan.markers.values()
    marks = ((mark, marker.system) for marker in markers for mark in marker.marks)
    return _Systems(
        symbols=[node for marker in markers for node in draw_marker(marker, theme)],
        marks=[node for mark, system in marks for node in draw_mark(mark, system, theme)],
        routes=draw_routes(plan.route_lines, theme),
        borders=_patterned_borders(plan, theme),
    )


def _as_worlds(plan: Plan, theme: Theme) -> _Systems:
    thin = (draw_thin_border(border, theme) for border in plan.borders)
    return _Systems(
        symbols=list(draw_worlds(plan, theme)),
        marks=[node for each in plan.hexes for node in each.signs],
        routes=draw_lanes(plan, theme),
        borders=list(thin) if plan.has_full_hexes else _patterned_borders(plan, theme),
        zones=[node for each in plan.hexes for node in each.zone],
        words=[*plan.empty_numbers, *(node for each in plan.hexes for node in each.words)],
    )


def _patterned_borders(plan: Plan, theme: Theme) -> list[Path]:
    return [node for border in plan.borders for node in draw_border(border, theme)]


def knockout(frame: Box, labels: Iterable[Box]) -> Outline:
    """A clip that leaves the paper bare behind each label."""
    holes = (shapes.rectangle(box.grown(PADDING)) for box in labels)
    return shapes.rectangle(frame) + rounded(shapes.joined(holes))


def _grid(plan: Plan, outlines: list[Outline], theme: Theme) -> list[Node]:
    pairs = zip(plan.areas, outlines, strict=True)
    over_areas = (draw_grid_over(*pair, plan.projection, theme) for pair in pairs)
    lines = [*draw_grid(plan.projection, theme), *over_areas]
    if plan.subsectors:
        lines.append(draw_subsector_lines(plan.subsectors, plan.projection, theme))
    return lines


def _patterns(plan: Plan, outlines: list[Outline], theme: Theme, tiled: bool) -> list[Node]:
    """A `tiled` pattern stops short of every grid line, for when both are in the same ink."""
    if not plan.areas:
        return []
    is_blocked = partial(_is_blocked, plan.obstacles)
    move = partial(within_its_cell, projection=plan.projection) if tiled else None
    pairs = list(zip(plan.areas, outlines, strict=True))
    chart_area = plan.obstacles.frame.width * plan.obstacles.frame.height
    mean_overlap = sum(area.box.width * area.box.height for area in plan.areas) / chart_area
    scale = math.sqrt(max(1, mean_overlap / _MOST_OVERLAP))
    patterns: list[Node] = []
    for area, outline in pairs:
        draw = partial(draw_pattern, area, outline, theme, scale, move, is_blocked)
        given = draw_pattern, area, theme, scale, tiled, plan.projection
        patterns += recalled(draw, given, [plan.obstacles])
    if tiled:
        patterns += [draw_gutters(*pair, plan.projection, theme) for pair in pairs]
    near = (found for area in plan.areas for found in plan.obstacles.symbols_near(area.box))
    stars = (disc for disc, of in near if isinstance(of, Marker) and disc.centre == of.centre)
    halo = plan.projection.cell * _WORLD_HALO if plan.has_full_hexes else _STAR_HALO
    halos = (
        shapes.polygon(*(shapes.polar(centre, radius + halo, a) for a in shapes.angles(10)))
        for (centre, radius) in dict.fromkeys(stars)
    )
    star_knockout = shapes.rectangle(plan.obstacles.frame) + rounded(shapes.joined(halos))
    edges = (draw_outline(*pair, theme) for pair in pairs)
    return [Group(patterns, clip=star_knockout), *edges]


def _bare_rims(plan: Plan, theme: Theme) -> list[Path]:
    frame, cell = plan.projection.frame, plan.projection.cell
    seen = (area for area in plan.buried_areas if not area.encloses(frame, cell))
    return [draw_outline(area, rounded(plain_outline(area)), theme) for area in seen]


def _is_blocked(obstacles: Obstacles, motif: Disc) -> bool:
    box = motif.box
    return (
        obstacles.has_a_label(box, PADDING)
        or obstacles.has_a_symbol(box, PADDING)
        or obstacles.is_crossed(box)
    )


def draw_labels(labels: Mapping[Label, Candidate]) -> list[Node]:
    nodes: list[Node] = []
    for label, candidate in labels.items():
        nodes += candidate.caption.draw(candidate.box, candidate.align)
        if candidate.leader:
            colour = candidate.caption.colour
            nodes.append(Path(shapes.line(*candidate.leader), Paint(None, colour, 0.4)))
        place = label.place
        if place is None:
            continue
        boxes = [candidate.box]
        if isinstance(label.owner, Marker):
            star = label.discs[0].box
            both = bounding(corners(star) + corners(candidate.box))
            boxes = [star, candidate.box] if candidate.leader else [both]
        nodes += [Link(box.grown(PADDING), place.key, _title(place)) for box in boxes]
    return nodes


def _title(place: PlaceView) -> str:
    kind = f"{uncapitalised(place.label)}, " if isinstance(place, PhenomenonView) else ""
    return f"{place.name}, {kind}{place.coordinate}"
