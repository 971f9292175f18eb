"""What a cover may show. A book lies face up on the table, so it is only what the players know."""

from typing import NamedTuple

from sheets.view.types import BodyView, FactionView, RouteView, SectorView, SystemView


class Sight(NamedTuple):
    system: SystemView
    body: BodyView


class Showcase(NamedTuple):
    systems: list[SystemView]
    routes: list[RouteView]
    factions: list[FactionView]
    sights: list[Sight]  # planets of different kinds, the best first


def showcase_of(view: SectorView) -> Showcase:
    """The same from either audience's view."""
    routes = [
        route
        for route in view.routes
        if "hidden" not in (route.known, route.start.known, route.end.known)
    ]
    sights = [
        Sight(system, body)
        for system in view.systems
        if system.known == "surveyed"
        for body in system.bodies
        if body.planet and not (body.held_back or body.only_charted)
    ]
    factions = [faction for faction in view.factions if faction.known != "hidden"]
    return Showcase(
        [system for system in view.systems if system.known != "hidden"],
        sorted(routes, key=lambda route: route.course),
        sorted(factions, key=lambda faction: faction.name),
        _one_of_each_kind(sorted(sights, key=_appeal, reverse=True)),
    )


def _one_of_each_kind(sights: list[Sight]) -> list[Sight]:
    firsts: dict[str, Sight] = {}
    for sight in sights:
        firsts.setdefault(sight.body.symbol, sight)
    return list(firsts.values())


def _appeal(sight: Sight) -> tuple[int, ...]:
    body = sight.body
    return body.zone == "habitable", body.settled, body.rings, body.population or 0, body.size or 0
