"""The short sheet of a system: its orbits, its weather and what is near."""

from collections.abc import Sequence

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import diagram_figure, locator_figure
from sheets.layout.book.chapters.notes import fact_boxes, noted_facts
from sheets.layout.book.chapters.systems.heading import sheet
from sheets.layout.book.chapters.systems.orbit_list import orbit_list
from sheets.layout.book.chapters.systems.surroundings import as_list
from sheets.layout.book.content import Columns, Element, Inline, Paragraph, Run, Section
from sheets.view.entries import port
from sheets.view.types import (
    SystemView,
)


def survey_sheet(context: Context, system: SystemView, more: Sequence[Element] = ()) -> Section:
    """`more` goes between its summary and its orbits."""
    lead: list[Inline] = [
        Run(system.summary, "description"),
        *(f" {each}" for each in system.remarks),
    ]
    body: list[Element] = [Paragraph(lead, "sheet-summary"), *more]
    locator = locator_figure(context, system, "small-locator")
    if system.bodies:
        diagram = diagram_figure(context, system, compact=True)
        body.append(diagram if context.narrow else Columns([diagram, locator], "survey-figures"))
    body.append(orbit_list(context, system))
    surroundings = as_list(context, system)
    if context.narrow or not system.bodies:
        body.append(Columns([surroundings, locator], "survey-figures"))
    else:
        body.append(surroundings)
    return sheet(context, system, "short-sheet", [*body, *leads(context, system)], "sheet")


def leads(context: Context, system: SystemView) -> list[Element]:
    """Its notes and secrets, and what might bring a crew here."""
    facts = noted_facts(context.view, system) + port.lead_facts(context.view, system)
    return fact_boxes(context, facts, system)
