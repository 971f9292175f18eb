"""Whose space each cell is in. The map's borders settle it, and the floors below can't see them."""

from sheets.model.records import Sector
from sheets.space.grid import Cell
from sheets.view.mapped import map_view, mapped
from sheets.view.territory import territory_of


def holders_of(sector: Sector) -> dict[Cell, str]:
    """The id of a faction, for each cell that has one."""
    if not sector.factions:
        return {}
    territory = territory_of(map_view(mapped(sector), "referee"))
    return {cell: faction.id for cell, faction in territory.items()}
