"""How large the cells of a map must be for its labels to fit."""

from collections import Counter

from sheets.layout.chart.projection import labels_in, systems_in
from sheets.layout.scene import MM
from sheets.space.grid import Window
from sheets.view.profiles import has_profiles
from sheets.view.types import SectorView

STANDARD_CELL = 5 * MM
SMALLEST_HEX, ROOMY_HEX = 38.0, 52.0  # for a world's profile, and all that goes round it
LARGEST_ZOOM = 1.3  # symbols and lettering grow with the cells only so far

_SPARSE_DENSITY = 0.11  # labels per cell, up to which standard cells are large enough
_GROWTH = 0.75  # over a half, since stars lose the empty cell between them as they crowd
_BLOCK = 12  # cells a side, in the search for a crowded corner
_CHANCE_CROWDING = 1.9  # how much busier than the rest a block may be by luck
_USUAL_NAME = 22  # letters; a longer name needs the room of more than one system


def cell_needed(view: SectorView, window: Window) -> float:
    if has_profiles(view):
        return ROOMY_HEX
    blocks: Counter[tuple[int, int]] = Counter()
    near = view.phenomenon_index.touching(view.grid.bounds(window))
    places = (*systems_in(view, window), *(each for each in near if window.holds(each.at)))
    names = [(place.at, place.name) for place in places]
    names += [(label.at, label.text) for label in labels_in(view, window)]
    for (column, row), name in names:
        blocks[column // _BLOCK, row // _BLOCK] += max(1, round(len(name) / _USUAL_NAME))
    overall = blocks.total() / (len(window.columns) * len(window.rows))
    busiest = max(blocks.values(), default=0) / _BLOCK**2 / _CHANCE_CROWDING
    crowding = max(overall, busiest) / view.grid.column_pitch / _SPARSE_DENSITY
    return float(STANDARD_CELL * max(1, crowding) ** _GROWTH)


def zoom_for(cell: float, needed: float) -> float:
    """How much to enlarge symbols and lettering, when the cells have room to spare."""
    return min(LARGEST_ZOOM, max(1, cell / needed))
