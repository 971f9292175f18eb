"""Clouds, storms and wormholes."""

import itertools

from sheets.generator.places import shuffled_cells
from sheets.model.records import Phenomenon, Sector
from sheets.rules.facts import tone_of
from sheets.rules.load import is_replaced
from sheets.rules.schema import Rules
from sheets.space.grid import Cell, Grid
from sheets.support.dice import Dice
from sheets.support.errors import SheetsError
from sheets.support.progress import tracked

_ATTEMPTS = 100


def roll_phenomena(rules: Rules, sector: Sector, count: int) -> list[Phenomenon]:
    occupied = occupied_cells(sector)
    phenomena = []
    for number in tracked(range(1, count + 1), "Rolling phenomena"):
        dice = Dice(sector.header.seed, f"p{number}")
        phenomenon = roll_phenomenon(dice, rules, sector, sector.grid, occupied)
        phenomenon.id = f"p{number}"
        occupied.update(mouth_cells(sector.grid, phenomenon))
        phenomena.append(phenomenon)
    return phenomena


def occupied_cells(sector: Sector) -> set[Cell]:
    """Those that have a system or a mouth."""
    mouths = {cell for each in sector.phenomena for cell in mouth_cells(sector.grid, each)}
    return mouths | {system.at for system in sector.systems}


def mouth_cells(grid: Grid, phenomenon: Phenomenon) -> list[Cell]:
    mouths = (phenomenon.at, phenomenon.ends) if phenomenon.ends else ()
    return list(filter(grid.holds, mouths))


def roll_phenomenon(
    dice: Dice, rules: Rules, sector: Sector, part: Grid, occupied: set[Cell], kind_id: str = ""
) -> Phenomenon:
    """Somewhere in this part of the map, with no id or name yet. A link needs an empty cell."""
    is_roomy = part.width * part.height > len(occupied)
    has_empty_cell = is_roomy or not occupied.issuperset(part.full_window.cells())
    kind_id = kind_id or _roll_kind(dice, rules, has_empty_cell)
    kind = rules.phenomena[kind_id]
    cells = shuffled_cells(dice.for_step("place"), part)
    at = next(cell for cell in cells if not (kind.length and cell in occupied))
    phenomenon = Phenomenon(kind=kind_id, name="", at=at, known=kind.known)
    if kind.length:
        phenomenon.ends = _far_mouth(dice, sector.grid, at, dice.roll(kind.length), occupied)
    elif kind.diameter:
        diameter = dice.roll(kind.diameter)
        phenomenon.radius = diameter / 2 if diameter % 2 else diameter // 2
    else:
        phenomenon.radius = dice.roll(kind.radius)
    if kind.suggestions:
        phenomenon.anomaly = rules.roll(dice, _in_tone(rules, sector, kind.suggestions)).result
    return phenomenon


def _in_tone(rules: Rules, sector: Sector, table_id: str) -> str:
    """Our own anomalies are pulp."""
    is_ours = table_id == "anomaly" and not is_replaced(rules, table_id)
    return "sober-anomaly" if is_ours and tone_of(sector.header) == "sober" else table_id


def _roll_kind(dice: Dice, rules: Rules, has_empty_cell: bool) -> str:
    for _ in range(_ATTEMPTS):
        kind_id = rules.roll(dice, "phenomenon").result
        if has_empty_cell or not rules.phenomena[kind_id].length:
            return kind_id
    raise SheetsError("No cell is empty for a wormhole's mouth. Ask for fewer systems.")


def _far_mouth(dice: Dice, grid: Grid, start: Cell, length: int, occupied: set[Cell]) -> Cell:
    """An empty cell at this distance or, where systems fill all of those, at the next."""
    rings = (grid.ring(start, distance) for distance in itertools.count(length))
    empty = next(filter(None, ([cell for cell in ring if cell not in occupied] for ring in rings)))
    return dice.pick([cell for cell in empty if grid.holds(cell)] or empty)
