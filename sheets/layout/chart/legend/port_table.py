"""The table under the legend: each port's cell, its people and who holds it."""

import math
from collections.abc import Sequence

from sheets.layout import shapes
from sheets.layout.chart.geometry import box_around
from sheets.layout.chart.legend.columns import HEADING, draw_heading
from sheets.layout.chart.ports import by_importance, is_station
from sheets.layout.emblems import emblem_nodes
from sheets.layout.scene import Box, Group, Lettering, Link, Node, Paint, Path, Scene, Text
from sheets.layout.theme import Theme
from sheets.support.words import filing_key, shortened
from sheets.view.bodies import in_round_numbers
from sheets.view.types import SystemView
from sheets.view.wording import bracketed

_ROW = 10.4
_EMBLEM = 8.0
_GAP = 4.0
_COLUMN_GAP = 16.0
_LONGEST_NAME = 20  # letters
_FEWEST = 6  # it takes this many to be worth listing, where some are left out


def port_table(systems: Sequence[SystemView], theme: Theme, width: float, height: float) -> Scene:
    """By name. If there is no room for all, those that matter most."""
    ports = by_importance(systems)
    widest = max((_width(port, theme) for port in ports), default=width)
    across = max(1, int((width + _COLUMN_GAP) / (widest + _COLUMN_GAP)))
    room = across * max(0, int((height - HEADING) / _ROW))
    if not ports or room < min(len(ports), _FEWEST):
        return Scene(width, 0, [])
    listed = sorted(ports[:room], key=lambda port: filing_key(port.name))
    title = "Ports" if room >= len(ports) else f"The {room} chief ports of {len(ports):,}"
    nodes = draw_heading(title, theme, width)
    rows = math.ceil(len(listed) / across)
    across = max(across - 1, math.ceil(len(listed) / rows))  # fewer columns may come out fuller
    pitch = (width + _COLUMN_GAP) / across
    slots = sorted((number % across, number // across) for number in range(len(listed)))
    for port, (column, row) in zip(listed, slots, strict=True):
        line = _draw_row(port, theme, pitch - _COLUMN_GAP)
        nodes.append(Group(line, column * pitch, HEADING + row * _ROW))
    return Scene(width, HEADING + rows * _ROW, nodes)


def _texts(port: SystemView, theme: Theme) -> list[tuple[str, Lettering]]:
    """Its cell, its name and its people."""
    name = bracketed(shortened(port.name, _LONGEST_NAME), port.known)
    colour = "page.accent" if port.known == "hidden" else "page.ink"
    uncounted = "station" if is_station(port) else ""
    people = in_round_numbers(port.population) if port.population else uncounted
    return [
        (port.coordinate, theme.lettering("label", 6.5, "page.muted")),
        (name, theme.lettering("bold", 7, colour)),
        (people, theme.lettering("label", 6.5)),
    ]


def _width(port: SystemView, theme: Theme) -> float:
    words = sum(theme.fonts.width(*text) + _GAP for text in _texts(port, theme))
    return words + _EMBLEM


def _draw_row(port: SystemView, theme: Theme, width: float) -> list[Node]:
    cell, name, people = _texts(port, theme)
    middle, baseline = _ROW / 2, _ROW / 2 + 2.3
    nodes: list[Node] = [
        Text(0, baseline, *cell),
        Text(theme.fonts.width(*cell) + _GAP, baseline, *name),
        Link(Box(0, 0, width, _ROW), port.key, port.name),
    ]
    if people[0]:
        nodes.append(Text(width - _EMBLEM - _GAP, baseline, *people, "right"))
    if port.faction:
        emblem = box_around((width - _EMBLEM / 2, middle), _EMBLEM, _EMBLEM)
        nodes += emblem_nodes(port.faction, emblem, theme)
    if theme.tints:
        rule = shapes.line((0, _ROW - 0.3), (width, _ROW - 0.3))
        nodes.append(Path(rule, Paint(None, theme["page.rule"], 0.25)))
    return nodes
