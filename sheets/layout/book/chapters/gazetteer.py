"""The players' list of every system on their charts."""

from collections.abc import Sequence
from dataclasses import replace

from sheets.layout.book.chapters.common import DOT, chapter, introduction, joined, link_to
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import star_figure
from sheets.layout.book.chapters.guide.partial_surveys import survey_anchor
from sheets.layout.book.content import Cell, Column, Inline, PageRef, Row, Section, Table
from sheets.support.prose import say
from sheets.view.entries.phrases import plain
from sheets.view.entries.port import standing
from sheets.view.types import SystemView

_COLUMNS = [
    Column("At", "gazetteer-coordinate"),
    Column("", "gazetteer-symbol-column"),
    Column("System", "gazetteer-name"),
    Column("Stars"),
    Column("Remarks", "gazetteer-remarks"),
]
_PAGE_COLUMN = Column("Page", "gazetteer-page")
_SHORT = 16  # rows, which are not worth splitting


def gazetteer(context: Context, systems: Sequence[SystemView]) -> list[Section]:
    if not systems:
        return []
    style = "short-gazetteer" if len(systems) <= _SHORT else "gazetteer"
    has_pages = any(system.has_sheet or system.known_parts for system in systems)
    columns = [*_COLUMNS, _PAGE_COLUMN] if has_pages else _COLUMNS
    table = Table(columns, [_row(context, system, has_pages) for system in systems], style)
    is_whole = len(systems) == len(context.view.systems)
    body = [introduction(say("guide", "gazetteer", is_whole=is_whole, has_pages=has_pages)), table]
    note = "Every charted system" if is_whole else "Charted, but not surveyed"
    return [chapter("Gazetteer", "gazetteer", body, note=note)]


def _stars(system: SystemView) -> str:
    """Several go without their colours, which their classes give, to keep to a line."""
    stars = system.stars
    if len(stars) > 1:
        stars = [replace(star, colour_name="") for star in stars]
    return " · ".join(star.description for star in stars)


def _page(context: Context, system: SystemView) -> list[Inline]:
    if system.known_parts:
        return [PageRef("", "muted", survey_anchor(system))]
    return context.page_of(system, "") if system.has_sheet else []


def _row(context: Context, system: SystemView, has_pages: bool) -> Row:
    remarks: list[list[Inline]] = [[plain(phrase)] for phrase in standing(system)]
    remarks += [[link_to(hazard.phenomenon)] for hazard in system.hazards if not hazard.distance]
    cells: list[Cell] = [
        system.coordinate,
        star_figure(context, system.stars[0], "gazetteer-symbol"),
        [link_to(system)],
        _stars(system),
        joined(remarks, DOT),
        *([_page(context, system)] if has_pages else []),
    ]
    anchor = "" if system.has_sheet else system.key
    return Row(cells, anchor=anchor, guide_word=f"{system.coordinate} {system.name}")
