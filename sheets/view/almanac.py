"""The star weather of the coming weeks, just as advancing will roll it."""

from collections.abc import Collection
from dataclasses import dataclass

from sheets.model.records import Sector
from sheets.play.weather import forecast
from sheets.rules.load import rules_of
from sheets.space.grid import Cell
from sheets.support.words import one_line
from sheets.view.types import SectorView, SystemView
from sheets.view.weather import damage_text

ALMANAC_DAYS = 28


@dataclass(slots=True, kw_only=True)
class AlmanacEntry:
    day: int
    system: SystemView
    activity: str  # "Flares", or nothing if the change of band is the only news
    damage: str  # "50%: 2d10"
    new_band: str  # "semi-regular", or nothing
    reaches: list[SystemView]  # the other systems that a nova scorches


def almanac_of(
    sector: Sector, view: SectorView, days: int = ALMANAC_DAYS, watched: Collection[Cell] = ()
) -> list[AlmanacEntry]:
    """By day, and then by coordinate. The future comes from the seed, so players get none."""
    if not view.for_referee:
        return []
    shown = {system.id: system for system in view.systems}
    return [
        AlmanacEntry(
            day=event.day,
            system=shown[event.system.id],
            activity=one_line(event.activity.label) if event.activity else "",
            damage=damage_text(event.activity) if event.activity else "",
            new_band=one_line(event.new_band.label) if event.new_band else "",
            reaches=[shown[other.id] for other in event.reaches],
        )
        for event in forecast(rules_of(sector), sector, days, watched).events
    ]


def almanac_at(
    sector: Sector, view: SectorView, systems: Collection[SystemView]
) -> list[AlmanacEntry]:
    """All the harm that their own stars do, and any nova that reaches them."""
    almanac = almanac_of(sector, view, watched={system.at for system in systems})
    wanted = set(systems)
    return [entry for entry in almanac if wanted.intersection([entry.system, *entry.reaches])]
