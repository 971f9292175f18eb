"""The order in which a chart's labels have their choice of places."""

from collections.abc import Sequence
from functools import partial

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.areas.overlaps import indexed
from sheets.layout.chart.contents import Contents
from sheets.layout.chart.factions.names import Across, realm_label
from sheets.layout.chart.geometry import overlap
from sheets.layout.chart.labels.detours import reroute_around
from sheets.layout.chart.labels.label import (
    area_label,
    buried_area_label,
    day_label,
    destination_labels,
    mouth_labels,
    own_labels,
    star_label,
)
from sheets.layout.chart.labels.placement import Labeller
from sheets.layout.chart.labels.route_names import name_routes
from sheets.layout.chart.lines.routes import place_badge
from sheets.layout.chart.obstacles import Footprint
from sheets.layout.chart.plan import Plan
from sheets.layout.chart.ports import by_importance
from sheets.layout.chart.profiles.subsectors import from_its_corner, subsector_label
from sheets.layout.theme import Theme
from sheets.space.subsectors import letter_at
from sheets.support.progress import tracked
from sheets.view.types import LogView

_MOST_OVERLAID = 8  # with this many areas on top of another, its label stops avoiding them
_MANY_AREAS = 30  # areas on a chart; past this, only those centred on it are named


def place_labels(plan: Plan, contents: Contents, theme: Theme) -> None:
    frame, cell = plan.obstacles.frame, plan.projection.cell
    labeller = Labeller(
        plan.obstacles,
        plan.areas,
        lambda box: reroute_around(box, plan.route_lines, plan.markers, plan.obstacles),
        plan.borders,
    )
    unnamed = {} if plan.has_full_hexes else plan.markers
    stars = {
        system: star_label(marker, theme, plan.projection) for system, marker in unnamed.items()
    }
    ports = [stars.pop(port) for port in by_importance(unnamed)]
    mouths = [each for wormhole in plan.wormholes for each in mouth_labels(wormhole, theme)]

    if not plan.has_profiles:
        _place_badges(plan)
    # What matters most has first choice, and has its leader before lesser names close it in.
    labeller.label_symbols(tracked(ports, "Naming ports"))
    # A wormhole's label is long, and would not fit anywhere once the stars had theirs.
    labeller.label_symbols(each for each in mouths if not each.optional)
    for own in own_labels(contents.labels, theme, plan.projection):
        labeller.label_spot(own, cell)
    labeller.label_symbols(tracked(list(stars.values()), "Placing names"))
    plan.route_names = name_routes(plan.route_lines, labeller, plan.obstacles, theme)
    _name_areas(plan, labeller, theme)
    labeller.label_symbols(each for each in mouths if each.optional)
    labeller.label_symbols(destination_labels(plan.route_lines, plan.markers, frame, theme))
    for block, name in contents.subsectors.items() if plan.has_full_hexes else ():
        if letter_at(block[:2]):
            inside = partial(from_its_corner, block, projection=plan.projection)
            labeller.label_realm(subsector_label(block, name, theme), inside)
    for realm in contents.realms:
        label = realm_label(realm, theme, plan.has_full_hexes)
        labeller.label_realm(label, Across(realm, plan.projection))
    _place_days(plan, contents.arrivals, labeller, theme)
    plan.labels = labeller.placed


def _name_areas(plan: Plan, labeller: Labeller, theme: Theme) -> None:
    """The smallest first, since they have the least choice."""
    frame, index = plan.obstacles.frame, indexed(plan.areas)
    is_busy = len(plan.areas) + len(plan.buried_areas) > _MANY_AREAS
    smaller: set[Area] = set()
    for area in reversed(plan.areas):
        if frame.holds(area.centre) or not is_busy:
            near = (each for each in index.scan(area.box) if each in smaller)
            overlaid = [each for each in near if overlap(each.box, area.box)]
            avoided = overlaid if len(overlaid) < _MOST_OVERLAID else []
            labeller.label_area(area_label(area, theme, frame), area, avoided)
        smaller.add(area)
    for area in reversed(plan.buried_areas):
        if frame.holds(area.centre):
            labeller.label_buried_area(buried_area_label(area, theme), area)


def _place_days(plan: Plan, arrivals: Sequence[LogView], labeller: Labeller, theme: Theme) -> None:
    for leg in arrivals:
        stop = plan.stop_at(leg.course[-1])
        if plan.ship and plan.party_at == leg.course[-1]:
            stop = Footprint(plan.ship.discs[0], stop.owner)
        labeller.label_symbols([day_label(leg, stop, theme)])


def _place_badges(plan: Plan) -> None:
    # The shortest routes have the least choice.
    for route_line in sorted(plan.route_lines, key=lambda route_line: route_line.route.length):
        route_line.badge = place_badge(route_line, plan.obstacles)
        if route_line.badge:
            plan.obstacles.add_symbol([route_line.badge])
