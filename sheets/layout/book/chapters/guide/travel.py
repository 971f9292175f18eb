"""Days between ports, set out as a road atlas sets out miles."""

from collections.abc import Sequence
from itertools import combinations

from sheets.layout.book.chapters.common import panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Cell, Column, Element, Paragraph, Row, Run, Table
from sheets.support.prose import say
from sheets.support.words import shortened
from sheets.view.pilotage import by_name
from sheets.view.timetable import Timetable, Trip
from sheets.view.types import SectorView, SystemView

_NAME_LETTERS = 24
_CODE_LETTERS = 3
_FEW = 6  # columns, which would be too wide if they shared the page

_BothWays = tuple[Trip | None, Trip | None]  # from the row's port to the column's, and back


def travel_times(context: Context, systems: Sequence[SystemView]) -> list[Element]:
    if len(systems) < 2:
        return []
    systems = by_name(systems)
    grid, key = travel_grid(context, systems)
    rows = [
        Row([[Run(shortened(system.name, _NAME_LETTERS), link=system.key)], *cells])
        for system, cells in zip(systems, grid, strict=True)
    ]
    columns = [Column("", "days-name"), *grid_columns(systems)]
    body = [Table(columns, rows, "days"), Paragraph(key, "days-key")]
    return panel("Travel times", body, "Days", level=2)


def travel_grid(context: Context, systems: Sequence[SystemView]) -> tuple[list[list[Cell]], str]:
    """A square of days, by the lanes below its diagonal and direct above it, and its key."""
    trips = _trips(context.view.timetable, systems)
    has_lanes = any(any(trips[lower, upper]) for upper, lower in combinations(systems, 2))
    grid, codes = [], _codes(systems)
    for number, start in enumerate(systems):
        by_lanes = [_days(trips[start, end], "days-lanes") for end in systems[:number]]
        direct = [_days(trips[start, end], "days-direct") for end in systems[number + 1 :]]
        own = Paragraph(codes[number], "days-diagonal")
        grid.append([*(by_lanes if has_lanes else [""] * number), own, *direct])
    key = say(
        "reference",
        "days_key",
        jumps=bool(context.view.pace.jump),
        has_tints=context.theme.tints,
        has_lanes=has_lanes,
        has_hidden_ways=has_lanes and _has_hidden_ways(context.view),
        has_gaps=any(both == (None, None) for both in trips.values()),
        harmful=any(map(_is_harmful, trips.values())),
        one_way=any(map(_is_uneven, trips.values())),
    )
    return grid, key


def grid_columns(systems: Sequence[SystemView], style: str = "") -> list[Column]:
    style = style or ("few-days-column" if len(systems) <= _FEW else "days-column")
    return [Column([Run(code, "column-code")], style) for code in _codes(systems)]


def _trips(
    timetable: Timetable, systems: Sequence[SystemView]
) -> dict[tuple[SystemView, SystemView], _BothWays]:
    trips: dict[tuple[SystemView, SystemView], _BothWays] = {}
    for upper, lower in combinations(systems, 2):
        there, back = (upper.id, lower.id), (lower.id, upper.id)
        trips[upper, lower] = timetable.direct(*there), timetable.direct(*back)
        trips[lower, upper] = timetable.by_lanes(*back), timetable.by_lanes(*there)
    return trips


def _codes(systems: Sequence[SystemView]) -> list[str]:
    """The start of each name. If that is taken, it ends in a later letter or in its number."""
    codes: dict[str, str] = {}
    for number, system in enumerate(systems, 1):
        letters = "".join(filter(str.isalnum, system.name.removeprefix("The ")))
        stem, rest = letters[: _CODE_LETTERS - 1], letters[_CODE_LETTERS - 1 :]
        options = (stem + ending for ending in rest or [""])
        code = next((each for each in options if each.upper() not in codes), f"{stem[:1]}.{number}")
        codes[code.upper()] = code
    return list(codes.values())


def _has_hidden_ways(view: SectorView) -> bool:
    routes = [] if view.pace.jump else view.routes
    return any(each.known == "hidden" for ways in (view.systems, routes) for each in ways)


def _days(both: _BothWays, style: str) -> Cell:
    outward, _ = both
    text = (str(outward.days) if outward else "–") + ("*" if _is_uneven(both) else "")
    return Paragraph(text, "days-danger" if outward and _is_harmful(both) else style)


def _is_harmful(both: _BothWays) -> bool:
    return any(trip.harmful for trip in both if trip)


def _is_uneven(both: _BothWays) -> bool:
    return len({trip and trip.days for trip in both}) > 1
