"""Where everything on a chart goes: symbols, then lines that avoid them, then labels."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, permutations

from sheets.layout.chart.areas.area import plain_area
from sheets.layout.chart.areas.overlaps import buried_among, indexed
from sheets.layout.chart.areas.tracing import traced_area
from sheets.layout.chart.contents import Contents
from sheets.layout.chart.factions.borders import border_of
from sheets.layout.chart.factions.marks import place_marks
from sheets.layout.chart.geometry import Disc
from sheets.layout.chart.labelling import place_labels
from sheets.layout.chart.layers import Without
from sheets.layout.chart.lines.routes import RouteLine, course_of, legs_near, plan_route
from sheets.layout.chart.lines.straying import STRAY_MARGIN, stray_test
from sheets.layout.chart.lines.wormholes import Wormhole, find_mouths, plan_wormhole
from sheets.layout.chart.markers import Marker, marker_for, star_positions
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.party.ribbon import edges_of
from sheets.layout.chart.party.ship import RADIUS as SHIP_RADIUS
from sheets.layout.chart.party.ship import place_ship
from sheets.layout.chart.party.stretches import Stretch, Way
from sheets.layout.chart.party.trail import TrailLine, across_open_space, along_a_line, fork_at
from sheets.layout.chart.plan import Plan, has_full_hexes
from sheets.layout.chart.profiles.hexes import HexSetter, Measures
from sheets.layout.chart.profiles.signs import WITHIN_A_RING
from sheets.layout.chart.projection import Projection
from sheets.layout.theme import Theme
from sheets.space.grid import Cell, Point
from sheets.space.segments import bearing
from sheets.view.types import PhenomenonView, RouteView, SystemView

_SMALLEST_WORLD, _WORLD_SHARE = 2.6, 0.15  # a radius, and its share of a hex with no profile in it
_SHIP_BY_A_HEX = 6.8

_Bearings = Mapping[SystemView, list[float]]  # on which routes and recent legs leave each system


def plan_chart(contents: Contents, theme: Theme, projection: Projection, without: Without) -> Plan:
    party_at, named = contents.party.at if contents.party else None, "names" not in without
    plan = Plan(projection, Obstacles(projection.frame), party_at, contents.has_profiles)
    plan.has_full_hexes = has_full_hexes(contents, projection.cell, without)
    plan.subsectors = list(contents.subsectors)
    if plan.has_profiles:
        _place_worlds(plan, contents)
    else:
        _place_stars(plan, contents)
    plan.borders = [border_of(realm, projection) for realm in contents.realms]
    occupied = {system.at for system in contents.systems}
    _place_areas(plan, contents.phenomena, occupied)
    _place_wormholes(plan, contents.phenomena, occupied)
    _place_routes(plan, contents.routes)
    setter = HexSetter(Measures(projection.cell), theme, plan.obstacles, without)
    if plan.has_full_hexes:  # after the routes, which run beneath
        plan.hexes = setter.set_all(plan.markers.values())
    _place_party(plan, contents.trail)
    if named:
        place_labels(plan, contents, theme)
    if plan.has_full_hexes and "coordinates" not in without:
        plan.empty_numbers = setter.number_the_rest(_empty_cells(plan))
    _lay_trail_on_lines(plan, contents.trail)  # last, since a label may have bent a route
    return plan


def _empty_cells(plan: Plan) -> dict[str, Point]:
    projection, taken = plan.projection, {system.at for system in plan.markers}
    empty = (cell for cell in projection.window.cells() if cell not in taken)
    return {projection.grid.label(cell): projection.centre(cell) for cell in empty}


def _bearings(contents: Contents, projection: Projection) -> _Bearings:
    centre = projection.centre
    bearings = defaultdict(list)
    for route in contents.routes:
        cells = [route.start.at, *route.via, route.end.at]
        for here, onward in ((route.start, cells[1]), (route.end, cells[-2])):
            bearings[here].append(bearing(centre(here.at), centre(onward)))
    systems = {system.at: system for system in contents.systems}
    for stretch in contents.trail:
        for cell, onward in permutations(stretch.ends):
            if stretch.look.is_recent and stretch.way is None and cell in systems:
                bearings[systems[cell]].append(bearing(centre(cell), centre(onward)))
    return bearings


def _place_worlds(plan: Plan, contents: Contents) -> None:
    projection = plan.projection
    if not plan.has_full_hexes:
        plan.ringed = {system for system in contents.marked if system.travel_zone}
    for system, position in star_positions(contents.systems, projection).items():
        if plan.has_full_hexes:
            disc = Disc(projection.centre(system.at), Measures(projection.cell).world)
        else:
            radius = max(_SMALLEST_WORLD, projection.cell * _WORLD_SHARE)
            disc = Disc(position, radius / (WITHIN_A_RING if system in plan.ringed else 1))
        plan.markers[system] = marker = Marker(system, [disc], is_profile=True)
        plan.obstacles.add_symbol(marker.discs, marker)


def _place_stars(plan: Plan, contents: Contents) -> None:
    bearings = _bearings(contents, plan.projection)
    for system, position in star_positions(contents.systems, plan.projection).items():
        marker = marker_for(system, position, bearings[system], plan.obstacles.frame)
        plan.markers[system] = marker
        plan.obstacles.add_symbol(marker.discs, marker)
    for system in contents.marked:
        place_marks(plan.markers[system], bearings[system], plan.obstacles)


def _place_areas(plan: Plan, phenomena: Sequence[PhenomenonView], occupied: set[Cell]) -> None:
    areas = [plain_area(each, plan.projection) for each in phenomena if not each.ends]
    buried = buried_among(areas)
    for area in areas:
        if area in buried:
            plan.buried_areas.append(area)
        else:
            plan.areas.append(traced_area(area.phenomenon, plan.projection, occupied))


def _place_wormholes(plan: Plan, phenomena: Sequence[PhenomenonView], occupied: set[Cell]) -> None:
    links = (each for each in phenomena if each.ends)
    mouths_of = {each: find_mouths(each, plan.projection, occupied) for each in links}
    for mouth in chain.from_iterable(mouths_of.values()):
        plan.obstacles.add_symbol([mouth.disc], mouth)
    for phenomenon, mouths in mouths_of.items():
        if mouths:
            plan.wormholes.append(plan_wormhole(phenomenon, mouths, plan.obstacles))
            plan.obstacles.add_line(plan.wormholes[-1].polyline.segments)


def _place_routes(plan: Plan, routes: Sequence[RouteView]) -> None:
    areas = indexed(plan.areas, plan.projection.cell + STRAY_MARGIN)  # their boxes are tight
    for route in routes:
        legs = legs_near(course_of(route, plan.projection, plan.markers), plan.obstacles.frame)
        strays = stray_test(route, legs, areas, plan.obstacles.frame)
        route_line = plan_route(route, legs, strays, plan.markers, plan.obstacles)
        plan.route_lines.append(route_line)
        plan.obstacles.add_line(route_line.polyline.segments, route_line)


def _place_party(plan: Plan, trail: Sequence[Stretch]) -> None:
    """Labels keep off the recent legs and the ship. No line bends for either."""
    obstacles, projection = plan.obstacles, plan.projection
    in_the_open = [stretch for stretch in trail if stretch.way is None]
    turnings = {cell for stretch in in_the_open for cell in stretch.ends} - {plan.stopped_at}
    forks = {}
    for stretch in (each for each in trail if each.way):
        line = _line_of(stretch.way, plan)
        for cell in turnings.intersection(stretch.cells):
            if line.polyline.parts and projection.window.holds(cell):
                forks[cell] = fork_at(cell, line.polyline, projection)
        if stretch.look.is_recent:
            edges = edges_of(along_a_line(stretch, line.polyline, plan.stopped_at, projection))
            obstacles.add_line(edges, line if isinstance(line, RouteLine) else None)
    stops = forks | plan.stops
    for stretch in in_the_open:
        polyline = across_open_space(stretch, stops, projection, obstacles)
        plan.trail.append(TrailLine(polyline, stretch.look))
        if stretch.look.is_recent:
            obstacles.add_line([*polyline.segments, *edges_of(polyline)], stretch)
    if plan.party_at:
        target, radius = plan.stop_at(plan.party_at).disc, SHIP_RADIUS
        if plan.has_full_hexes and target.radius:  # it points to the hex, which has no room for it
            target, radius = target._replace(radius=projection.cell / 3), _SHIP_BY_A_HEX
        plan.ship = place_ship(target, obstacles, radius)
        obstacles.add_symbol(plan.ship.discs)


def _lay_trail_on_lines(plan: Plan, trail: Sequence[Stretch]) -> None:
    for stretch in (each for each in trail if each.way):
        line = _line_of(stretch.way, plan).polyline
        polyline = along_a_line(stretch, line, plan.stopped_at, plan.projection)
        plan.trail.append(TrailLine(polyline, stretch.look))


def _line_of(way: Way, plan: Plan) -> RouteLine | Wormhole:
    if isinstance(way, RouteView):
        return next(line for line in plan.route_lines if line.route is way)
    return next(wormhole for wormhole in plan.wormholes if wormhole.phenomenon is way)
