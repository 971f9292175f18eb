"""What lies near each system, how far off, and through what."""

import math
from collections import defaultdict

from sheets.space.index import square_around
from sheets.view.types import Hazard, Neighbour, PhenomenonView, SectorView, SystemView

_NEIGHBOURS = 4
_HAZARD_RANGE = 3


def add_surroundings(view: SectorView) -> None:
    routed: dict[SystemView, list[SystemView]] = defaultdict(list)
    for route in view.routes:
        routed[route.start].append(route.end)
        routed[route.end].append(route.start)
    for system in view.systems:
        system.neighbours = _neighbours(view, system, routed[system])
        system.hazards = _hazards(view, system)
        for hazard in system.hazards:
            if hazard.distance == 0 and hazard.phenomenon.radius is not None:
                hazard.phenomenon.systems.append(system)


def _neighbours(view: SectorView, system: SystemView, routed: list[SystemView]) -> list[Neighbour]:
    """The ends of its routes, and the nearest systems to make up the number."""
    grid = view.grid
    # On hexes the nearest by count are not quite the nearest by ruler, so ask for spares.
    near = view.system_index.nearest(grid.centre(system.at), 2 * _NEIGHBOURS)
    near.sort(key=lambda other: grid.exact_distance(system.at, other.at))
    unrouted = [other for other in near if other is not system and other not in routed]
    chosen = dict.fromkeys(routed + unrouted[: max(2, _NEIGHBOURS - len(routed))])
    neighbours = [
        Neighbour(
            system=other,
            distance=grid.distance(system.at, other.at),
            by_route=other in routed,
            through=_crossed(view, system, other),
        )
        for other in chosen
    ]
    return sorted(neighbours, key=lambda each: (each.distance, each.system.at))


def _crossed(view: SectorView, start: SystemView, end: SystemView) -> list[PhenomenonView]:
    grid = view.grid
    (x0, y0), (x1, y1) = grid.centre(start.at), grid.centre(end.at)
    nearby = view.phenomenon_index.touching((min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)))
    if not nearby:
        return []
    days = grid.flight(start.at, end.at)
    return [
        area
        for area in nearby
        if area.radius is not None and any(grid.covers(area.at, area.radius, day) for day in days)
    ]


def _hazards(view: SectorView, system: SystemView) -> list[Hazard]:
    grid = view.grid
    hazards = []
    search = square_around(grid.centre(system.at), _HAZARD_RANGE + 1)
    for phenomenon in view.phenomenon_index.touching(search):
        if phenomenon.ends:
            mouths = filter(grid.holds, (phenomenon.at, phenomenon.ends))
            distance = min(grid.distance(system.at, mouth) for mouth in mouths)
        else:
            beyond = grid.exact_distance(system.at, phenomenon.at) - (phenomenon.radius or 0)
            distance = max(0, math.ceil(beyond))
        if distance <= _HAZARD_RANGE:
            hazards.append(Hazard(phenomenon=phenomenon, distance=distance))
    return sorted(hazards, key=lambda hazard: hazard.distance)
