"""The words and figures under a row of orbits."""

import math
from collections.abc import Sequence
from itertools import groupby

from sheets.layout import shapes
from sheets.layout.orbits import marks
from sheets.layout.orbits.bands import band_colour
from sheets.layout.orbits.lettering import baseline, name_lettering, shortened
from sheets.layout.orbits.plan import (
    ECOSPHERE,
    NAME_LEADING,
    DiagramRow,
    OrbitColumn,
    in_ecosphere,
    name_width,
)
from sheets.layout.scene import Box, Node, Paint, Path, Text
from sheets.layout.theme import Theme
from sheets.view.types import SystemView

_PILL_HEIGHT = 7.6
_LIST_LEADING, _LIST_GUTTER = 11.0, 10.0
_LIST_INDENT = 17.0  # from the left of an orbit's number to its name


def captions(system: SystemView, theme: Theme, row: DiagramRow) -> list[Node]:
    nodes: list[Node] = []
    for column in row.columns:
        body = column.body
        if body is None:
            continue
        colour = band_colour(theme, column.band)
        nodes += marks.orbit_number(
            theme, body.number, colour, body.settled, column.x, row.panel.bottom
        )
        lettering = name_lettering(theme, body)
        for index, line in enumerate(column.name):
            text = shortened(theme, line, lettering, column.width - 3)
            nodes.append(
                Text(column.x, row.names + index * NAME_LEADING, text, lettering, "centre")
            )
    if row.distances:
        nodes += _distance_axis(system, theme, row)
    if row.ecosphere:
        nodes.append(_ecosphere_label(system, theme, row))
    return nodes


def missing_names(
    theme: Theme, rows: Sequence[DiagramRow], width: float
) -> tuple[list[Node], float]:
    """A list in columns of the orbits that had no room for their whole names, and its height."""
    entries = [
        (column.body, column.band)
        for row in rows
        for column in row.columns
        if column.body and not (column.name and name_width(theme, column) <= column.width - 3)
    ]
    if not entries:
        return [], 0.0
    longest = max(theme.fonts.width(body.name, name_lettering(theme, body)) for body, _ in entries)
    across = max(1, int(width // (_LIST_INDENT + longest + _LIST_GUTTER)))
    down = math.ceil(len(entries) / across)
    nodes: list[Node] = []
    for index, (body, band) in enumerate(entries):
        left, y = index // down * width / across, (index % down + 0.75) * _LIST_LEADING
        colour, lettering = band_colour(theme, band), name_lettering(theme, body)
        nodes += marks.orbit_number(theme, body.number, colour, body.settled, left + 7.5, y)
        name = shortened(theme, body.name, lettering, width - _LIST_INDENT)
        nodes.append(Text(left + _LIST_INDENT, baseline(y, lettering), name, lettering))
    return nodes, (down + 0.25) * _LIST_LEADING


def star_caption(system: SystemView, theme: Theme, row: DiagramRow) -> list[Node]:
    """The first star's class, or else its kind, which may run on under the first orbit."""
    first, lettering = system.stars[0], theme.lettering("label", 6.5)
    column = row.columns[0]
    available = max(column.left, column.x - name_width(theme, column) / 2) - 6
    if not row.names:
        available = row.panel.left - 2
    name = shortened(theme, first.code or first.label, lettering, available)
    nodes: list[Node] = [Text(0, row.star_baseline, name, lettering)]
    if row.distances:
        heading = theme.lettering("label", 6, "page.muted", tracking=0.5)
        nodes.append(Text(0, row.distances, "DISTANCE", heading))
    return nodes


def _distance_axis(system: SystemView, theme: Theme, row: DiagramRow) -> list[Node]:
    """A line that breaks for each distance, and swells where it crosses the ecosphere."""
    plain = theme.lettering("label", 6)
    middle = row.distances - baseline(0, plain)
    nodes: list[Node] = []
    stops = [row.panel.left]
    for inside, run in groupby(
        row.columns, lambda c: c.band == ECOSPHERE or in_ecosphere(system, c)
    ):
        columns = list(run)
        lettering = plain._replace(colour=theme.paper) if inside else plain
        if inside:
            top, bottom = middle - _PILL_HEIGHT / 2, middle + _PILL_HEIGHT / 2
            box = Box(columns[0].left, top, columns[-1].right, bottom)
            nodes.append(Path(marks.pill(box), Paint(theme["zone.habitable"])))
            stops += box.left, box.right
        for column in columns:
            if figure := shortened(theme, _figure(system, column), lettering, column.width - 2):
                nodes.append(Text(column.x, row.distances, figure, lettering, "centre"))
                half = min(theme.fonts.width(figure, lettering) / 2 + 2, column.width / 2)
                stops += () if inside else (column.x - half, column.x + half)
    stops.append(row.panel.right - 0.3)
    stretches = zip(stops[::2], stops[1::2], strict=True)
    line = shapes.joined(shapes.line((a, middle), (b, middle)) for a, b in stretches if a < b)
    return [Path(line, Paint(None, theme["map.heavy-grid"], 0.5)), *nodes]


def _figure(system: SystemView, column: OrbitColumn) -> str:
    if column.band == ECOSPHERE:
        return ecosphere_range(system)
    return str(column.body.distance) if column.body and column.body.distance is not None else ""


def ecosphere_range(system: SystemView) -> str:
    return "–".join(map(str, system.ecosphere or ()))


def _ecosphere_label(system: SystemView, theme: Theme, row: DiagramRow) -> Node:
    inside = [column for column in row.columns if in_ecosphere(system, column)]
    text, lettering = (
        f"ecosphere {ecosphere_range(system)}",
        theme.lettering("label", 6, "zone.habitable"),
    )
    half = theme.fonts.width(text, lettering) / 2
    x = min(max((inside[0].left + inside[-1].right) / 2, half), row.panel.right - half)
    return Text(x, row.ecosphere, text, lettering, "centre")
