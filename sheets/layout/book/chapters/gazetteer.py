"""The players' list of every system on their charts."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import DOT, chapter, introduction, joined, link_to
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import star_figure
from sheets.layout.book.content import Cell, Column, Inline, Row, Section, Table
from sheets.support.prose import say
from sheets.view.entries.phrases import plain
from sheets.view.entries.port import standing
from sheets.view.types import SystemView

_COLUMNS = [
    Column("At", "gazetteer-coordinate"),
    Column("", "gazetteer-symbol-column"),
    Column("System", "gazetteer-name"),
    Column("Stars"),
    Column("Remarks"),
    Column("Page", "gazetteer-page"),
]


def gazetteer(context: Context, systems: Sequence[SystemView]) -> list[Section]:
    if not systems:
        return []
    table = Table(_COLUMNS, [_row(context, system) for system in systems], "gazetteer")
    body = [introduction(say("guide", "gazetteer")), table]
    return [chapter("Gazetteer", "gazetteer", body, note="Every charted system")]


def _row(context: Context, system: SystemView) -> Row:
    remarks: list[list[Inline]] = [[plain(phrase)] for phrase in standing(system)]
    remarks += [[link_to(hazard.phenomenon)] for hazard in system.hazards if not hazard.distance]
    cells: list[Cell] = [
        system.coordinate,
        star_figure(context, system.stars[0], "gazetteer-symbol"),
        [link_to(system)],
        " · ".join(star.description for star in system.stars),
        joined(remarks, DOT),
        context.page_of(system, "") if system.has_sheet else "",
    ]
    anchor = "" if system.has_sheet else system.key
    return Row(cells, anchor=anchor, guide_word=f"{system.coordinate} {system.name}")
