from sheets.layout.chart.thumbnails.political import political_map
from sheets.layout.scene import Path
from sheets.view.sector import view_of
from tests.drawings import THEME
from tests.layout.book.pages import walk
from tests.sectors import rolled


def curves_in_map_of(view):
    nodes = political_map(view, THEME["print"], 250, 300).nodes
    paths = [node for node, *_ in walk(nodes) if isinstance(node, Path)]
    return sum(step[0] == "C" for path in paths for step in path.outline)


def test_a_nebula_is_not_drawn_again_for_every_territory():
    sector = rolled("washes", systems=200, size=(90, 90), phenomena=30)
    view = view_of(sector, "referee")
    assert len(view.factions) >= 6
    with_nebulae = curves_in_map_of(view)
    sector.phenomena = []
    without = curves_in_map_of(view_of(sector, "referee"))
    view.factions = []
    for system in view.systems:
        system.faction, system.claims = None, []
    once = curves_in_map_of(view)
    assert with_nebulae - without < 3 * once
