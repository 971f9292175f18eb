"""What lies near each system, how far off, and through what."""

import math
from itertools import pairwise

from sheets.space.grid import Cell
from sheets.space.index import bounds_around, square_around
from sheets.space.segments import distance_to_segment
from sheets.view.types import Hazard, Neighbour, PhenomenonView, RouteView, SectorView, SystemView

_NEIGHBOURS = 4
_HAZARD_RANGE = 3


def join_routes(view: SectorView) -> None:
    for route in view.routes:
        route.start.routes[route.end] = route.end.routes[route.start] = route
        route.through = _crossed(view, route.course)


def add_surroundings(view: SectorView) -> None:
    for system in view.systems:
        system.neighbours = _neighbours(view, system)
        system.hazards = _hazards(view, system)
        for hazard in system.hazards:
            if hazard.distance == 0 and hazard.phenomenon.radius is not None:
                hazard.phenomenon.systems.append(system)


def _neighbours(view: SectorView, system: SystemView) -> list[Neighbour]:
    """The ends of its routes, and the nearest systems to make up the number."""
    grid, routed = view.grid, system.routes
    # On hexes the nearest by count are not quite the nearest by ruler, so ask for spares.
    near = view.system_index.nearest(grid.centre(system.at), 2 * _NEIGHBOURS)
    near.sort(key=lambda other: grid.exact_distance(system.at, other.at))
    unrouted = [other for other in near if other is not system and other not in routed]
    neighbours = []
    for other in [*routed, *unrouted[: max(2, _NEIGHBOURS - len(routed))]]:
        route = routed.get(other)
        via = _bends_from(system, route) if route else []
        course = [system.at, *via, other.at]
        through = route.through if route else _crossed(view, course)
        neighbours.append(
            Neighbour(
                system=other,
                distance=grid.length_of(course),
                by_route=route is not None,
                route_name=route.name if route else "",
                route_is_hidden=route is not None and route.known == "hidden",
                through=[] if view.pace.jump else through,
                via=via,
            )
        )
    return sorted(neighbours, key=lambda each: (each.distance, each.system.at))


def _bends_from(system: SystemView, route: RouteView) -> list[Cell]:
    return route.via if route.start is system else route.via[::-1]


def _crossed(view: SectorView, course: list[Cell]) -> list[PhenomenonView]:
    """Flown either way, so that the sheets of its two ends agree."""
    grid = view.grid
    points = [grid.centre(cell) for cell in course]
    legs = list(pairwise(points))
    days: set[Cell] = set()
    crossed = []
    for area in view.phenomenon_index.scan(bounds_around(points, 0)):
        centre, radius = grid.centre(area.at), area.radius
        if radius is None:
            continue
        # A day's cell is less than one from the line, which rules out most areas cheaply.
        if any(distance_to_segment(centre, leg) < radius + 1 for leg in legs):
            days = days or set(grid.flight_along(course + course[::-1]))
            if any(grid.covers(area.at, radius, day) for day in days):
                crossed.append(area)
    return crossed


def _hazards(view: SectorView, system: SystemView) -> list[Hazard]:
    grid = view.grid
    hazards = []
    search = square_around(grid.centre(system.at), _HAZARD_RANGE + 1)
    for phenomenon in view.phenomenon_index.touching(search):
        nearest = phenomenon.at
        if phenomenon.ends:
            mouths = filter(grid.holds, (phenomenon.at, phenomenon.ends))
            nearest = min(mouths, key=lambda mouth: grid.distance(system.at, mouth))
            distance = grid.distance(system.at, nearest)
        else:
            beyond = grid.exact_distance(system.at, phenomenon.at) - (phenomenon.radius or 0)
            distance = max(0, math.ceil(beyond))
        if distance <= _HAZARD_RANGE:
            is_far = nearest != phenomenon.at
            hazards.append(Hazard(phenomenon=phenomenon, distance=distance, is_far_mouth=is_far))
    return sorted(hazards, key=lambda hazard: hazard.distance)
