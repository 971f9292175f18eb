"""The players' list of every system on their charts."""

from collections.abc import Sequence
from functools import partial

from sheets.layout.book.flow import Block, Mark
from sheets.layout.book.parts import introduced, titled
from sheets.layout.book.setter import Setter
from sheets.layout.book.table import Column, Table
from sheets.layout.scene import Node
from sheets.layout.stars import extent, map_radius, star_symbol
from sheets.layout.text import Span
from sheets.support.prose import say
from sheets.view.types import SystemView

_LARGEST_SYMBOL = 5.2


def gazetteer(setter: Setter, systems: Sequence[SystemView]) -> list[Block]:
    narrow = setter.paper.narrow
    columns = [
        Column("At", 5 * len(setter.view.grid.label((1, 1))) + 7),
        Column("", 16),
        Column("System", 74 if narrow else 88),
        Column("Stars"),
        Column("Lies in", 82 if narrow else 112),
        Column("Sheet", 28, "right"),
    ]
    table = Table(setter, columns)
    rows = [_row(setter, table, system) for system in systems]
    body = introduced(setter, say("book", "gazetteer"), table.headed(rows))
    return titled(setter, "Gazetteer", "gazetteer", "Every charted system", body) if rows else []


def _row(setter: Setter, table: Table, system: SystemView) -> list[Block]:
    around = []
    for hazard in system.hazards:
        if not hazard.distance:
            around += [Span(", ", setter.plain), setter.name(hazard.phenomenon)]
    lines = table.lines(
        [Span(system.coordinate, setter.muted)],
        [],
        [setter.name(system)],
        [Span(" · ".join(star.description for star in system.stars), setter.plain)],
        around[1:],
        setter.page_of(system) if system.has_sheet else [],
    )
    blocks = table.row(lines, ornament=partial(_symbol, setter, system, table.edges[1] + 5))
    if not system.has_sheet:
        blocks[0].marks = (Mark(system.key),)
    for block in blocks:
        block.topic = f"{system.coordinate} {system.name}"
    return blocks


def _symbol(setter: Setter, system: SystemView, x: float, _: float, first: bool) -> list[Node]:
    star = system.stars[0]
    radius = min(map_radius(star), _LARGEST_SYMBOL / extent(star, 1))
    return star_symbol(setter.theme, star, x, 6.9, radius) if first else []
