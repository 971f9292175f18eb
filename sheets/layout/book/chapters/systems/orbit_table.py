"""A system's orbits as a table, for a sheet that has the room."""

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.systems.orbit_list import (
    beneath_orbit,
    measured,
)
from sheets.layout.book.content import Column, Row, Stack, Table
from sheets.view.types import (
    SystemView,
)

_COLUMNS = [
    Column("", "orbit-number"),
    Column("Name", "orbit-name"),
    Column("Kind", "orbit-kind"),
    Column("What a survey finds"),
]


def orbit_table(context: Context, system: SystemView) -> Table:
    rows = []
    for body in system.bodies:
        details = beneath_orbit(context, system, body)
        cells = [str(body.number), body.name, measured(body), body.survey]
        rows.append(
            Row(cells, Stack(details, "orbit-details") if details else None, f"{body.zone}-orbit")
        )
    return Table(_COLUMNS, rows, "orbits")
