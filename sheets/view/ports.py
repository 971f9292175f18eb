"""What a system's own record says of its port."""

from msgspec.structs import replace

from sheets.model.records import System
from sheets.model.tree import part_id
from sheets.rules.facts import chief_world
from sheets.rules.schema import Rules
from sheets.support.words import one_line, printable
from sheets.view.bodies import body_view
from sheets.view.types import FeatureView, GoodView, SystemView


def add_port(rules: Rules, system: System, view: SystemView) -> None:
    view.situation = printable(system.situation)
    view.arrival = printable(system.arrival)
    view.government = one_line(system.government)
    view.law = _sentence(system.law)
    view.services = _sentence(system.services)
    view.fuel = _sentence(system.fuel)
    view.encounters = list(filter(None, map(one_line, system.encounters)))
    view.locations = location_views(system)
    view.goods = [
        GoodView(name=one_line(good.name), side=good.side, price=good.price)
        for good in sorted(system.goods, key=lambda good: good.side == "buys")
    ]
    world = chief_world(rules, system)
    # With nothing else to say of the port, the government is left to its world's own row.
    if world and (view.arrival or view.law or view.services or view.fuel):
        pairs = zip(system.orbits, view.bodies, strict=True)
        body = view.port_world = next(body for orbit, body in pairs if orbit is world)
        if not view.government:
            view.government = one_line(world.government)
            body.details = body_view(
                rules, system, body.number, replace(world, government="")
            ).details


def location_views(system: System) -> list[FeatureView]:
    return [
        FeatureView(
            id=part_id(system.id, "location", number),
            name=one_line(location.name),
            kind="",
            held_back=location.known == "hidden",
            revealed=location.revealed,
            notes=printable(location.notes),
            secret=printable(location.secret),
        )
        for number, location in enumerate(system.locations, 1)
    ]


def _sentence(text: str) -> str:
    line = one_line(text)
    return f"{line}." if line[-1:].isalnum() else line
