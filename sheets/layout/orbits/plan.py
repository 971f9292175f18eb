"""Where everything in a diagram goes, before any of it is drawn."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product

from sheets.layout.orbits.lettering import name_lettering, on_two_lines, title_lettering
from sheets.layout.orbits.sizes import full_radius, reach
from sheets.layout.orbits.star_groups import star_group_width
from sheets.layout.scene import Box
from sheets.layout.theme import Theme
from sheets.view.types import BodyView, SystemView

TITLE_HEIGHT = 9.5
NUMBER_RADIUS = 4.7
NAME_LEADING = 7.2
_LINE_HEIGHT = 8.5
_ROW_GAP = 4.0
_NARROWEST = 17.0
_WIDEST_NAME = 58.0  # a longer name gets no wider a column
_GUTTER = 5.5
_SMALLEST_PICTURE = 0.65  # the share of its full size that a portrait may shrink to, for names
_MOST_ZOOM = 1.25
_FEW_ORBITS = 3
_LOW_PANEL, _COMPACT_PANEL, _USUAL_PANEL = 38.0, 44.0, 58.0

# Bands that hold no orbit.
ECOSPHERE, HABITATS, VACANT, UNSURVEYED = "ecosphere", "habitats", "vacant", "unsurveyed"
_TITLES = {ECOSPHERE: "Habitable", VACANT: "No planets", UNSURVEYED: "Not surveyed"}


@dataclass(slots=True)
class OrbitColumn:
    band: str
    body: BodyView | None = None
    name: tuple[str, ...] = ()  # its lines, if there is room for it
    left: float = 0.0
    width: float = _NARROWEST

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def x(self) -> float:
        return self.left + self.width / 2


@dataclass(slots=True)
class DiagramRow:
    """From the top: zone titles, the panel, orbit numbers, names, distances and the ecosphere."""

    columns: list[OrbitColumn]
    panel: Box  # where the orbits and their bodies are drawn
    names: float = 0.0  # this and the next two are baselines
    distances: float = 0.0
    ecosphere: float = 0.0
    bottom: float = 0.0
    zoom: float = 1.0  # on its bodies, where all have room to spare

    @property
    def star_baseline(self) -> float:
        """The first star is named in line with the bodies or, failing that, their numbers."""
        return self.names or self.panel.bottom + NUMBER_RADIUS - 1.5

    def bands(self) -> Iterator[list[OrbitColumn]]:
        return _bands(self.columns)


def title_of(band: str) -> str:
    return _TITLES.get(band, band).upper()


def in_ecosphere(system: SystemView, column: OrbitColumn) -> bool:
    if not (system.ecosphere and column.body) or column.body.distance is None:
        return False
    return system.ecosphere[0] <= column.body.distance <= system.ecosphere[1]


def plan_rows(system: SystemView, theme: Theme, width: float, compact: bool) -> list[DiagramRow]:
    left, top = star_group_width(system), 0.0
    wrapped = _wrapped(_columns(system), left, width)
    depth = _panel_height(system, len(wrapped), compact)
    rows: list[DiagramRow] = []
    for columns in wrapped:
        if not compact:
            _choose_names(system, theme, columns, width - left)
        _distribute_width(theme, columns, left, width)
        row = DiagramRow(columns, Box(left, top + TITLE_HEIGHT, width, top + TITLE_HEIGHT + depth))
        row.zoom = _zoom(columns)
        _stack_captions(system, row, compact)
        rows.append(row)
        left, top = 0.0, row.bottom + _ROW_GAP
    return rows


def _columns(system: SystemView) -> list[OrbitColumn]:
    columns = [OrbitColumn(body.zone, body) for body in system.bodies]
    if system.ecosphere and not any(in_ecosphere(system, column) for column in columns):
        nearer = [
            place
            for place, body in enumerate(system.bodies, 1)
            if body.distance is not None and body.distance < system.ecosphere[0]
        ]
        columns.insert(max(nearer, default=0), OrbitColumn(ECOSPHERE))
    if system.has_habitats:
        columns.append(OrbitColumn(HABITATS))
    return columns or [OrbitColumn(VACANT if system.has_sheet else UNSURVEYED)]


def _wrapped(columns: list[OrbitColumn], left: float, width: float) -> list[list[OrbitColumn]]:
    """As few rows as will do, evenly filled. The stars take the first places in the first."""
    taken = math.ceil(left / _NARROWEST)
    places = taken + len(columns)
    if left + len(columns) * _NARROWEST <= width:
        return [columns]
    rows = max(2, math.ceil(places / (width // _NARROWEST)))
    each = max(taken + 1, math.ceil(places / rows))
    return [columns[max(0, start) : start + each] for start in range(-taken, len(columns), each)]


def _panel_height(system: SystemView, rows: int, compact: bool) -> float:
    needs_height = len(system.stars) > 3 or system.condition == "mega-planet"
    if rows > 1 or (len(system.bodies) <= _FEW_ORBITS and not needs_height):
        return _LOW_PANEL
    return _COMPACT_PANEL if compact else _USUAL_PANEL


def _stack_captions(system: SystemView, row: DiagramRow, compact: bool) -> None:
    bodies = [column.body for column in row.columns if column.body]
    y = row.panel.bottom + NUMBER_RADIUS - 1.5
    if lines := max(len(column.name) for column in row.columns) if bodies or compact else 1:
        row.names = y + _LINE_HEIGHT
        y = row.names + (lines - 1) * NAME_LEADING
    if system.ecosphere or any(body.distance is not None for body in bodies):
        y = row.distances = y + _LINE_HEIGHT + 0.5
    if not compact and any(in_ecosphere(system, column) for column in row.columns):
        y = row.ecosphere = y + _LINE_HEIGHT + 0.5
    row.bottom = y + 2.5


def _choose_names(
    system: SystemView, theme: Theme, columns: Sequence[OrbitColumn], available: float
) -> None:
    """Name every body, or those with names of their own, or the settled ones, or none."""
    choices: tuple[tuple[Callable[[BodyView], bool], float], ...] = (
        (lambda body: True, _SMALLEST_PICTURE),
        (lambda body: not body.name.startswith(f"{system.name} "), _SMALLEST_PICTURE),
        (lambda body: body.settled, 0.0),
    )
    for (is_named, smallest), may_wrap in product(choices, (False, True)):
        for column in columns:
            name = column.body.name if column.body and is_named(column.body) else ""
            column.name = () if not name else on_two_lines(name) if may_wrap else (name,)
            wanted = name_width(theme, column)
            needed = min(wanted, _WIDEST_NAME) if may_wrap else wanted
            picture = _width_for_picture(column) * smallest
            column.width = max(_NARROWEST, needed + _GUTTER, picture)
        if sum(column.width for column in columns) <= available:
            return
    for column in columns:
        column.name, column.width = (), _NARROWEST


def _distribute_width(
    theme: Theme, columns: Sequence[OrbitColumn], left: float, right: float
) -> None:
    """What the names leave goes to the zones' titles, then the portraits, then to all alike."""
    available = right - left
    _grow(columns, _widths_for_titles(theme, columns), available)
    _grow(columns, [_width_for_picture(column) for column in columns], available)
    growing = [column for column in columns if column.band != ECOSPHERE] or columns
    spare = (available - sum(column.width for column in columns)) / len(growing)
    for column in growing:
        column.width += spare
    for column in columns:
        column.left, left = left, left + column.width
        if column.body and column.name:
            whole = theme.fonts.width(column.body.name, name_lettering(theme, column.body))
            if whole + _GUTTER <= column.width:
                column.name = (column.body.name,)


def _zoom(columns: Sequence[OrbitColumn]) -> float:
    spare = (column.width / _width_for_picture(column) for column in columns if column.body)
    return max(1.0, min([_MOST_ZOOM, *spare]))


def name_width(theme: Theme, column: OrbitColumn) -> float:
    if not (column.body and column.name):
        return 0.0
    lettering = name_lettering(theme, column.body)
    return max(theme.fonts.width(line, lettering) for line in column.name)


def _widths_for_titles(theme: Theme, columns: Sequence[OrbitColumn]) -> list[float]:
    widths = []
    for band in _bands(columns):
        title = theme.fonts.width(title_of(band[0].band), title_lettering(theme))
        shortfall = title + _GUTTER - sum(column.width for column in band)
        widths += [column.width + shortfall / len(band) for column in band]
    return widths


def _width_for_picture(column: OrbitColumn) -> float:
    if column.body is None:
        return 40.0
    return 2 * full_radius(column.body) * reach(column.body) + _GUTTER


def _grow(columns: Sequence[OrbitColumn], wanted: Sequence[float], available: float) -> None:
    """Widen the columns towards what each wants, all by the same share of what it lacks."""
    shortfalls = [
        max(0.0, want - column.width) for column, want in zip(columns, wanted, strict=True)
    ]
    spare = available - sum(column.width for column in columns)
    if sum(shortfalls) > 0:
        for column, shortfall in zip(columns, shortfalls, strict=True):
            column.width += shortfall * min(1, spare / sum(shortfalls))


def _bands(columns: Sequence[OrbitColumn]) -> Iterator[list[OrbitColumn]]:
    return (list(band) for _, band in groupby(columns, key=lambda column: column.band))
