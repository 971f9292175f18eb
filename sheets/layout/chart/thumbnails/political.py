"""The political map: who holds what."""

import math
from collections.abc import Sequence

from sheets.layout import shapes
from sheets.layout.chart.labels.captions import Caption, caption, name_lines
from sheets.layout.chart.thumbnails import signs
from sheets.layout.chart.thumbnails.miniature import Miniature
from sheets.layout.scene import Box, Group, Node, Path, Scene
from sheets.layout.theme import Theme
from sheets.model.fields import Known
from sheets.support.words import shortened
from sheets.view.pilotage import importance
from sheets.view.powers import is_disputed
from sheets.view.types import RegionView, SectorView, SystemView, ThreadView

_PADDING = 3  # cells around the outermost systems, which their territories may reach
_BEYOND_THE_EDGE = 0.8  # cells, so that the frame cuts no dot
_MOST_CLUES = 12  # more than this would bury the ports
_LARGEST_CELL = 24.0
_ROOMY = 24.0  # points between stars; on a tighter map, lines and dots are finer
_FINEST = 0.3
_EMBLEM = 15.0
_CLUE = 2.3
_KEY_GAP = 2.0
_LONGEST_NAME = 24
_AREA_FOR_A_NAME = 1500.0  # square points


def political_map(
    view: SectorView, theme: Theme, width: float, height: float, region: RegionView | None = None
) -> Scene:
    """It fills the box, with its key at the foot."""
    box = _bounds(view, region).grown(_BEYOND_THE_EDGE)
    shown = view.system_index.inside(box)
    clues = _remote_clues(region.threads if region else view.threads)
    key, key_height = signs.key_of(_key_entries(view, shown, bool(clues), theme), theme, width)
    size = width, height - key_height - _KEY_GAP
    cell = min(size[0] / box.width, size[1] / box.height, _LARGEST_CELL)
    spacing = cell * math.sqrt(box.width * box.height / max(1, len(shown)))
    weight = min(1.0, max(_FINEST, spacing / _ROOMY))
    chart = Miniature(view, theme, box.centre, cell, size, weight)

    ports = sorted(filter(_is_marked, chart.systems), key=_precedence, reverse=True)
    for port in ports:
        chart.mark_port(port)
    sites = [system for system in chart.systems if system in clues]
    for site in sites:
        chart.mark(site, [signs.clue_diamond(theme, _CLUE)], _CLUE)
    for system in [*ports[: round(width * height / _AREA_FOR_A_NAME)], *sites]:
        chart.name(system, _captions(system, system in clues, theme))
    chart.add_emblems(_EMBLEM * math.sqrt(weight))
    nodes = [*chart.nodes(), Group(key, 0, height - key_height)]
    return Scene(width, height, nodes, f"Who holds what in {(region and region.name) or view.name}")


def _is_marked(system: SystemView) -> bool:
    return system.is_port or system.is_capital or is_disputed(system)


def _precedence(system: SystemView) -> tuple[int, ...]:
    return system.is_capital, is_disputed(system), *importance(system)


def _remote_clues(threads: Sequence[ThreadView]) -> set[SystemView]:
    """Nearly every port has a clue. The map shows those that nobody would come upon by chance."""
    sites = {clue.system for thread in threads for clue in thread.clues}
    remote = {site for site in sites if site and not _is_marked(site)}
    return remote if len(remote) <= _MOST_CLUES else set()


def _bounds(view: SectorView, region: RegionView | None) -> Box:
    """On the grid: every system, or all that the region's powers and threads touch."""
    grid = view.grid
    cells = []
    if region and region.name:
        cells += [each.at for power in region.factions for each in power.systems + power.claims]
        clues = (clue for thread in region.threads for clue in thread.clues)
        cells += [clue.system.at for clue in clues if clue.system]
    cells = cells or [system.at for system in view.systems]
    return Box(*grid.bounds(grid.around_all(cells, _PADDING) if cells else grid.full_window))


def _captions(system: SystemView, has_clue: bool, theme: Theme) -> list[Caption]:
    name = shortened(system.name, _LONGEST_NAME)
    if system.is_port:
        name, lettering = name.upper(), theme.lettering("label", 6.5, tracking=0.2)
    else:
        lettering = theme.lettering("italic", 6, "page.accent" if has_clue else "page.muted")
    known: Known = "hidden" if system.known == "hidden" else "charted"  # never underlined
    return [caption(*lines) for lines in name_lines(theme, name, known, lettering)]


def _key_entries(
    view: SectorView, shown: Sequence[SystemView], has_clues: bool, theme: Theme
) -> dict[str, list[Node]]:
    dot = signs.port_dot(theme, 1.6)
    entries: dict[str, tuple[object, list[Node]]] = {
        "Port, by population": (
            any(each.is_port for each in shown),
            [Group([dot], -3), Group([signs.port_dot(theme, 2.8)], 2.2)],
        ),
        "Capital": (any(each.is_capital for each in shown), [signs.capital_ring(theme, 3.3), dot]),
        "Contested": (any(map(is_disputed, shown)), [signs.contested_ring(theme, 3.3), dot]),
        "Route": (view.routes, [Path(shapes.line((-4, 0), (4, 0)), signs.route_paint(theme, 1))]),
        "Phenomenon": (
            any(each.ends is None for each in view.phenomena),
            [Path(shapes.disc((0, 0), 3.8), signs.hazard_paint(theme, theme.paper))],
        ),
        "Remote clue": (has_clues, [signs.clue_diamond(theme, _CLUE)]),
    }
    return {meaning: sign for meaning, (is_used, sign) in entries.items() if is_used}
