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
    public = view.public
    worlds = [
        CoverWorld(system, body)
        for system in public.systems
        for body in system.bodies
        if body.planet and not body.only_charted
    ]
    return CoverFacts(
        public.systems,
        public.routes,
        sorted(public.factions, key=lambda faction: faction.name),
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
