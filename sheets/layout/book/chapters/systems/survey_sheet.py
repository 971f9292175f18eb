"""The short sheet of a system: its orbits, its weather and what is near."""

from collections.abc import Sequence

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import diagram_figure
from sheets.layout.book.chapters.notes import fact_boxes, leads_of
from sheets.layout.book.chapters.systems.heading import sheet
from sheets.layout.book.chapters.systems.orbit_list import orbit_list
from sheets.layout.book.chapters.systems.surroundings import beside_locator
from sheets.layout.book.content import Element, Inline, Paragraph, Run, Section
from sheets.view.types import (
    SystemView,
)


def survey_sheet(context: Context, system: SystemView, more: Sequence[Element] = ()) -> Section:
    """`more` goes before its orbits, and has the facts of its chief world."""
    lead: list[Inline] = [
        Run(system.summary, "description"),
        *(f" {each}" for each in system.remarks),
    ]
    body: list[Element] = [Paragraph(lead, "sheet-summary"), *leads(context, system), *more]
    if system.bodies:
        body.append(diagram_figure(context, system, compact=True))
    body += orbit_list(context, system)
    body.append(beside_locator(context, system))
    return sheet(context, system, "short-sheet", body, "sheet")


def leads(context: Context, system: SystemView) -> list[Element]:
    return fact_boxes(context, leads_of(context, system), system)
