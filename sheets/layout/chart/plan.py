"""Where everything on a chart goes: symbols, then lines that avoid them, then names."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.areas.tracing import traced_area
from sheets.layout.chart.contents import Contents
from sheets.layout.chart.geometry import bearing, overlap
from sheets.layout.chart.labels.candidates import Spot
from sheets.layout.chart.labels.detours import make_way
from sheets.layout.chart.labels.label import (
    Subject,
    area_subject,
    mouth_subjects,
    signposts,
    star_subject,
)
from sheets.layout.chart.labels.placement import Labeller
from sheets.layout.chart.lines.routes import Lane, lay_lane, place_badge, route_line
from sheets.layout.chart.lines.wormholes import Mouth, Passage, find_mouths, lay_passage
from sheets.layout.chart.markers import Marker, marker_for, star_sites
from sheets.layout.chart.obstacles import Room
from sheets.layout.chart.projection import Projection
from sheets.layout.theme import Theme
from sheets.space.grid import Cell
from sheets.support.progress import tracked
from sheets.view.types import PhenomenonView, RouteView, SystemView

_BURIED = 8  # with this many areas lying on another, its name gives up avoiding them
_TOO_MANY_FOR_FRINGES = 30  # areas on a chart; past this, only those centred on it are named


@dataclass(eq=False)
class Plan:
    projection: Projection
    room: Room
    markers: dict[SystemView, Marker] = field(default_factory=dict)
    areas: list[Area] = field(default_factory=list)  # largest first
    passages: list[Passage] = field(default_factory=list)
    lanes: list[Lane] = field(default_factory=list)
    labels: dict[Subject, Spot] = field(default_factory=dict)


def plan_chart(contents: Contents, theme: Theme, projection: Projection, named: bool) -> Plan:
    plan = Plan(projection, Room(projection.frame))
    _place_stars(plan, contents.systems, contents.routes)
    _place_phenomena(plan, contents.phenomena)
    _lay_routes(plan, contents.routes)
    if named:
        _place_names(plan, theme)
    return plan


def _place_stars(plan: Plan, systems: Sequence[SystemView], routes: Sequence[RouteView]) -> None:
    centre = plan.projection.centre
    bearings = defaultdict(list)
    for route in routes:
        for here, there in ((route.start, route.end), (route.end, route.start)):
            bearings[here].append(bearing(centre(here.at), centre(there.at)))
    for system, site in star_sites(systems, plan.projection).items():
        marker = marker_for(system, site, bearings[system], plan.room.frame)
        plan.markers[system] = marker
        plan.room.add_symbol(marker.discs, marker)


def _place_phenomena(plan: Plan, phenomena: Sequence[PhenomenonView]) -> None:
    occupied: set[Cell] = {system.at for system in plan.markers}
    links: list[tuple[PhenomenonView, tuple[Mouth, Mouth]]] = []
    for each in phenomena:
        if each.ends is None:
            plan.areas.append(traced_area(each, plan.projection, occupied))
        elif mouths := find_mouths(each, plan.projection, occupied):
            links.append((each, mouths))
            for mouth in mouths:
                plan.room.add_symbol([mouth.disc], mouth)
    for link, mouths in links:
        plan.passages.append(lay_passage(link, mouths, plan.room))
        plan.room.add_line(plan.passages[-1].course.segments)


def _lay_routes(plan: Plan, routes: Sequence[RouteView]) -> None:
    for route in routes:
        line = route_line(route, plan.projection, plan.markers)
        lane = lay_lane(route, line, plan.markers, plan.room)
        plan.lanes.append(lane)
        plan.room.add_line(lane.course.segments, lane)


def _place_names(plan: Plan, theme: Theme) -> None:
    frame, cell = plan.room.frame, plan.projection.cell
    labeller = Labeller(
        plan.room, plan.areas, lambda box: make_way(box, plan.lanes, plan.markers, plan.room)
    )
    stars = [star_subject(marker, theme, cell) for marker in plan.markers.values()]
    # Settled systems go first: they matter most, and their routes hem them in.
    settled = [each for each, system in zip(stars, plan.markers, strict=True) if system.settled]
    others = [each for each, system in zip(stars, plan.markers, strict=True) if not system.settled]
    mouths = [each for passage in plan.passages for each in mouth_subjects(passage, theme)]

    _place_badges(plan)
    # A link's name is long, and would find no room at all once the stars had theirs.
    labeller.name_symbols(each for each in mouths if not each.optional)
    labeller.name_symbols(tracked([*settled, *others], "Placing names"))
    for number, area in reversed(list(enumerate(plan.areas))):
        subject = area_subject(area, theme, frame)
        if subject.optional and len(plan.areas) > _TOO_MANY_FOR_FRINGES:
            continue
        lesser = (other for other in plan.areas[number + 1 :] if overlap(other.box, area.box))
        overlaid = list(islice(lesser, _BURIED))
        labeller.name_area(subject, area, overlaid if len(overlaid) < _BURIED else [])
    labeller.name_symbols(each for each in mouths if each.optional)
    labeller.name_symbols(signposts(plan.lanes, plan.markers, frame, theme))
    plan.labels = labeller.placed


def _place_badges(plan: Plan) -> None:
    # The shortest routes have the least choice.
    for lane in sorted(plan.lanes, key=lambda lane: lane.route.length):
        lane.badge = place_badge(lane, plan.room)
        if lane.badge:
            plan.room.add_symbol([lane.badge])
