"""The routes of an imported sector: those that the file lists or, if it can't, rolled ones."""

from collections.abc import Mapping

from sheets.generator.routes import lay_routes
from sheets.importers.draft import Entry, ImportDraft, Link
from sheets.importers.report import UnusableError
from sheets.model.records import Route, Sector, System
from sheets.rules.facts import is_settled
from sheets.rules.schema import Rules
from sheets.space.grid import Cell, Grid
from sheets.support.words import counted


def laid_routes(rules: Rules, sector: Sector) -> list[Route]:
    # A detour through a hidden system would leave a gap in the players' network.
    seen = [system for system in sector.systems if system.known != "hidden"]
    settled = _by_cell([system for system in seen if is_settled(rules, system)])
    return lay_routes(sector.grid, [settled[cell] for cell in sorted(settled)])


def listed_routes(draft: ImportDraft, sector: Sector, made: Mapping[Entry, System]) -> list[Route]:
    grid, by_cell = sector.grid, _by_cell(sector.systems)
    joined: set[tuple[tuple[Cell, str], ...]] = set()
    links = [link for link in draft.links or () if not _is_elsewhere(link, grid)]
    if elsewhere := len(draft.links or ()) - len(links):
        draft.report.skip(counted(elsewhere, "route"), "neither end is on the map")

    def system_at(end: Entry | Cell) -> tuple[Cell, str]:
        if system := made.get(end) if isinstance(end, Entry) else by_cell.get(end):
            return system.at, system.id
        if isinstance(end, Entry) or not grid.holds(end):
            raise UnusableError("the route leaves the sector")
        raise UnusableError(f"the route ends at {grid.label(end)}, an empty hex")

    for link in links:
        try:
            pair = tuple(sorted(map(system_at, (link.start, link.end))))
        except UnusableError as reason:
            draft.report.skip(link.where, reason)
            continue
        if pair[0] == pair[1]:
            draft.report.skip(link.where, "the route ends where it starts")
        elif pair in joined:
            draft.report.skip(link.where, "the route repeats another")
        else:
            joined.add(pair)
    return [Route(start=start, end=end) for (_, start), (_, end) in sorted(joined)]


def _is_elsewhere(link: Link, grid: Grid) -> bool:
    """A subsector may come with its whole sector's routes."""
    return not any(isinstance(end, Entry) or grid.holds(end) for end in (link.start, link.end))


def _by_cell(systems: list[System]) -> dict[Cell, System]:
    return {system.at: system for system in reversed(systems)}
