"""Filling a new strip of the map as thickly as the rest of it is filled."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from sheets.generator.additions import check_room, complete_systems, next_ids, roll_systems
from sheets.generator.lore.fill import add_lore_of_phenomena
from sheets.generator.phenomena import mouth_cells, occupied_cells, roll_phenomenon
from sheets.generator.places import place_systems
from sheets.model.records import Phenomenon, Sector
from sheets.rules.schema import Rules
from sheets.space.grid import Cell, Grid, Window
from sheets.support.dice import Dice
from sheets.support.progress import tracked

_ATTEMPTS = 10  # at a phenomenon that keeps off the old map


class Strip:
    """It refuses at once if it would hold too much, before any of the slow work."""

    def __init__(self, sector: Sector, window: Window) -> None:
        self._sector = sector
        whole = sector.grid
        width, height = len(window.columns), len(window.rows)
        self._grid = replace(whole, corner=window[:2], width=width, height=height)
        self._dice = Dice(sector.header.seed, "strip", whole.width, whole.height, *window)
        share = width * height / (whole.width * whole.height - width * height)
        # Rounded by chance, so that thin strips come to the same as a wide one.
        self._systems, self._phenomena = (
            int(len(places) * share + self._dice.between(0, 1))
            for places in (sector.systems, sector.phenomena)
        )
        check_room(sector, "system", self._systems)
        check_room(sector, "phenomenon", self._phenomena)

    def populate(self, rules: Rules, holders: Mapping[Cell, str]) -> None:
        sector = self._sector
        systems = roll_systems(rules, sector, self._cells(), holders)
        phenomena = list(self._roll_phenomena(rules))
        sector.phenomena += phenomena
        add_lore_of_phenomena(rules, sector, phenomena)
        if systems:
            complete_systems(rules, sector, systems)

    def _cells(self) -> list[Cell]:
        grid, occupied = self._grid, occupied_cells(self._sector)
        shunned = occupied.union(*(grid.adjacent(system.at) for system in self._sector.systems))
        cells = place_systems(self._dice.for_step("places"), grid, self._systems, shunned=shunned)
        return [cell for cell in cells if cell not in occupied]

    def _roll_phenomena(self, rules: Rules) -> Iterator[Phenomenon]:
        sector = self._sector
        ids, occupied = next_ids(sector, "phenomenon"), occupied_cells(sector)
        for number in tracked(range(self._phenomena), "Rolling phenomena"):
            for attempt in range(_ATTEMPTS):
                dice = self._dice.for_step(f"phenomenon {number}/{attempt}")
                phenomenon = roll_phenomenon(dice, rules, sector, self._grid, occupied)
                if not self._reaches_the_old_map(sector.grid, phenomenon):
                    phenomenon.id = next(ids)
                    occupied.update(mouth_cells(sector.grid, phenomenon))
                    yield phenomenon
                    break

    def _reaches_the_old_map(self, whole: Grid, phenomenon: Phenomenon) -> bool:
        """There it would put old ports and routes in a hazard that their texts know nothing of."""
        at, radius = phenomenon.at, phenomenon.radius or 0
        near = whole.around(at, int(radius) + 1).cells()
        covered = [cell for cell in near if whole.covers(at, radius, cell)]
        return not all(map(self._grid.holds, [*covered, *mouth_cells(whole, phenomenon)]))
