"""A system's orbits as a table, for a sheet that has the room."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import (
    muted,
    typed_runs,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.pictures import picture_figure
from sheets.layout.book.chapters.systems.orbit_list import feature_entry, hook_of, remarks_on
from sheets.layout.book.content import Cell, Column, DefinitionList, Element, Row, Stack, Table
from sheets.view.types import (
    BodyView,
    SystemView,
)
from sheets.view.wording import kind_of


def orbit_table(context: Context, system: SystemView) -> Table:
    numbers = _numbers(system.bodies)
    columns = [
        Column("", "orbit-number"),
        Column("Name", "orbit-name"),
        Column("Kind", "orbit-kind"),
        *(Column(title, "orbit-value") for title in numbers),
        Column("What a survey finds", "orbit-survey"),
    ]
    rows = []
    for index, body in enumerate(system.bodies):
        cells: list[Cell] = [str(body.number), body.name, kind_of(body)]
        cells += [_number(values[index]) for values in numbers.values()]
        details = _details(context, system, body)
        cells.append(body.survey)
        beneath = Stack(details, "orbit-details") if details else None
        rows.append(Row(cells, beneath, f"{body.zone}-orbit"))
    return Table(columns, rows, "orbits")


def _numbers(bodies: Sequence[BodyView]) -> dict[str, list[int | None]]:
    """The columns of numbers that have anything in them."""
    columns: dict[str, list[int | None]] = {
        "Distance": [body.distance for body in bodies],
        "Size": [body.size for body in bodies],
        "Moons": [body.moons or None for body in bodies],
    }
    return {title: values for title, values in columns.items() if set(values) != {None}}


def _number(value: int | None) -> Cell:
    return [muted("–")] if value is None else str(value)


def _details(context: Context, system: SystemView, body: BodyView) -> list[Element]:
    facts = [] if body is system.chief_world else list(body.details)
    facts += [("Site", body.outpost)] if body.outpost else []
    details: list[Element] = [DefinitionList(facts, "orbit-facts")] if facts else []
    if remarks := [*remarks_on(body), *hook_of(context, system, body)]:
        details.append(typed_runs(remarks[1:]))
    details += [feature_entry(each, "") for each in body.features]
    if body.picture and body is not system.chief_world:
        details.append(picture_figure(context, body.picture, f"{body.name}.", "orbit-picture"))
    return details
