"""Small maps that are drawn around a card's subject, and name as much as they can."""

from collections.abc import Sequence

from sheets.layout.cards.art.panels import panel
from sheets.layout.chart.geometry import bounding, box_around, corners, nearest_in
from sheets.layout.chart.labels.captions import caption, name_lines
from sheets.layout.chart.thumbnails.miniature import Miniature
from sheets.layout.scene import Box, Circle, Group, Node, Paint
from sheets.layout.theme import Theme
from sheets.model.fields import Known
from sheets.space.grid import Point
from sheets.support.words import listed, shortened
from sheets.view.pilotage import importance
from sheets.view.types import FactionView, PhenomenonView, SectorView, SystemView

_NEAREST = 4  # stars that a system's map takes in, counting its own
_MARGIN = 14.0  # points, around all that must be shown
_LARGEST_CELL = 16.0
_WEIGHT = 0.7
_TARGET, _DOT, _EMBLEM = 4.2, 1.2, 11.0
_AREA_FOR_A_NAME = 1700.0  # square points
_LONGEST_NAME = 20


def systems_map(
    view: SectorView, theme: Theme, systems: Sequence[SystemView], box: Box
) -> list[Node]:
    """With a target on each."""
    shown = list(systems)
    if len(systems) == 1:
        shown += view.system_index.nearest(view.grid.centre(systems[0].at), _NEAREST)
    bounds = bounding(view.grid.centre(system.at) for system in shown).grown(1)
    names = listed([f"{system.name} at {system.coordinate}" for system in systems])
    nodes = _map(view, theme, bounds, box, targets=systems)
    return panel(theme, box, nodes, f"A small map, which marks {names}.")


def territory_map(view: SectorView, theme: Theme, faction: FactionView, box: Box) -> list[Node]:
    systems = [*faction.systems, *faction.claims]
    bounds = bounding(view.grid.centre(system.at) for system in systems).grown(1.5)
    nodes = _map(view, theme, bounds, box, favoured=systems)
    return panel(theme, box, nodes, f"A small map of the space of {faction.name}.")


def area_map(view: SectorView, theme: Theme, area: PhenomenonView, box: Box) -> list[Node]:
    bounds = bounding([view.grid.centre(area.at)]).grown((area.radius or 0) + 1)
    nodes = _map(view, theme, bounds, box, favoured=area.systems)
    return panel(theme, box, nodes, f"A small map of the space around {area.name}.")


def _map(
    view: SectorView,
    theme: Theme,
    bounds: Box,
    box: Box,
    targets: Sequence[SystemView] = (),
    favoured: Sequence[SystemView] = (),
) -> list[Node]:
    """`bounds` are on the grid. Targets are named first, then the favoured, and then ports."""
    room, bounds = box.grown(-_MARGIN), bounds.grown(0.5)
    cell = min(room.width / bounds.width, room.height / bounds.height, _LARGEST_CELL)
    middle = _kept_inside(view, bounds, room.width / cell, room.height / cell)
    chart = Miniature(view, theme, middle, cell, (box.width, box.height), _WEIGHT)
    first = set(favoured)
    others = sorted(
        (system for system in chart.systems if system not in targets),
        key=lambda system: (system in first, *importance(system)),
        reverse=True,
    )[: round(box.width * box.height / _AREA_FOR_A_NAME)]
    for system in others:
        if system.is_port:
            chart.mark_port(system)
        else:
            chart.mark(system, [Circle(0, 0, _DOT, Paint(theme["page.muted"]))], _DOT)
    for system in targets:
        chart.mark(system, _target(theme), _TARGET)
    for system in (*targets, *others):
        if system in targets:
            lettering = theme.lettering("bold", 8)
        else:
            lettering = theme.lettering(
                "label", 6.5, "page.ink" if system.is_port else "page.muted"
            )
        known: Known = "hidden" if system.known == "hidden" else "charted"  # never underlined
        variants = name_lines(theme, shortened(system.name, _LONGEST_NAME), known, lettering)
        chart.name(system, [caption(*lines) for lines in variants])
    chart.add_emblems(_EMBLEM, only_if_clear=True)
    return [Group(chart.nodes(), box.left, box.top)]


def _kept_inside(view: SectorView, bounds: Box, across: float, down: float) -> Point:
    """The nearest middle at which so many cells show the least of what is beyond the last star."""
    stars = (view.grid.centre(system.at) for system in view.systems)
    charted = bounding([*corners(bounds), *stars])
    slack = max(0, charted.width + 2 - across), max(0, charted.height + 2 - down)
    return nearest_in(box_around(charted.centre, *slack), bounds.centre)


def _target(theme: Theme) -> list[Node]:
    ring = Paint(theme.paper, theme["page.accent"], 1.2)
    return [Circle(0, 0, _TARGET - 0.6, ring), Circle(0, 0, 1.8, Paint(theme["page.accent"]))]
