"""A made-up system that has one of everything, for the key to a map of profiles."""

from functools import cache

from sheets.model.records import Header, Orbit, Sector, Star, System
from sheets.model.setting import Faction
from sheets.view.sector import view_of
from sheets.view.types import SystemView


@cache
def specimen_system() -> SystemView:
    world = Orbit(zone="habitable", kind="verdant-world", uwp="B867755-A")
    system = System(
        id="s01",
        name="Name",
        at=(4, 7),
        known="surveyed",
        faction="f1",
        travel_zone="amber",
        bases=["naval base", "scout base"],
        gas_giant=True,
        stars=[Star(kind="main-sequence", spectral_class="G2")],
        orbits=[world],
    )
    sector = Sector(
        format=2,
        header=Header(name="", seed="", rules="frontier", grid="hex", width=8, height=10),
        factions=[Faction(id="f1", name="", code="Gu", colour="blue")],
        systems=[system],
    )
    return view_of(sector, "players").systems[0]
