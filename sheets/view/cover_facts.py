"""What a cover may show. A book lies face up on the table, so it is only what the players know."""

from typing import NamedTuple

from sheets.view.types import BodyView, FactionView, RouteView, SectorView, SystemView


class CoverWorld(NamedTuple):
    system: SystemView
    body: BodyView


class CoverFacts(NamedTuple):
    systems: list[SystemView]
    routes: list[RouteView]
    factions: list[FactionView]
    worlds: list[CoverWorld]  # planets of different kinds, the best first


def cover_facts(view: SectorView) -> CoverFacts:
    """The same from either audience's view."""
    routes = [
        route
        for route in view.routes
        if "hidden" not in (route.known, route.start.known, route.end.known)
    ]
    worlds = [
        CoverWorld(system, body)
        for system in view.systems
        if system.known == "surveyed"
        for body in system.bodies
        if body.planet and not (body.held_back or body.only_charted)
    ]
    factions = [faction for faction in view.factions if faction.known != "hidden"]
    return CoverFacts(
        [system for system in view.systems if system.known != "hidden"],
        sorted(routes, key=lambda route: route.course),
        sorted(factions, key=lambda faction: faction.name),
        _one_of_each_kind(sorted(worlds, key=_appeal, reverse=True)),
    )


def _one_of_each_kind(worlds: list[CoverWorld]) -> list[CoverWorld]:
    firsts: dict[str, CoverWorld] = {}
    for world in worlds:
        firsts.setdefault(world.body.symbol, world)
    return list(firsts.values())


def _appeal(world: CoverWorld) -> tuple[int, ...]:
    body = world.body
    return body.zone == "habitable", body.settled, body.rings, body.population or 0, body.size or 0
