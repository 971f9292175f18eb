from msgspec.structs import replace

from sheets.layout.chart.thumbnails.political import political_map
from sheets.layout.scene import Path
from sheets.view.sector import view_of
from tests.drawings import THEME
from tests.layout.book.pages import walk
from tests.sectors import rolled


def curves_in_map_of(sector):
    nodes = political_map(view_of(sector, "referee"), THEME["print"], 250, 300).nodes
    paths = [node for node, *_ in walk(nodes) if isinstance(node, Path)]
    return sum(step[0] == "C" for path in paths for step in path.outline)


def curves_in_nebulae_of(sector):
    return curves_in_map_of(sector) - curves_in_map_of(replace(sector, phenomena=[]))


def test_a_nebula_is_not_drawn_again_for_every_territory():
    held = rolled("washes", systems=200, size=(90, 90), phenomena=30)
    unheld = replace(held, systems=[replace(system, faction="") for system in held.systems])
    assert len(held.factions) >= 6
    assert curves_in_nebulae_of(held) < 3 * curves_in_nebulae_of(unheld)
