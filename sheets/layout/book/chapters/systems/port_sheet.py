"""The sheet of a settled system, from which a night is run."""

from collections.abc import Iterator

from sheets.layout.book.chapters.common import (
    panel,
    whole_panel,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import diagram_figure
from sheets.layout.book.chapters.systems.arrival import arrival
from sheets.layout.book.chapters.systems.heading import sheet
from sheets.layout.book.chapters.systems.in_port import in_port
from sheets.layout.book.chapters.systems.orbit_list import feature_entry, orbit_list
from sheets.layout.book.chapters.systems.orbit_table import orbit_table
from sheets.layout.book.chapters.systems.surroundings import as_list, as_tables, beside_locator
from sheets.layout.book.chapters.systems.survey_sheet import leads
from sheets.layout.book.content import (
    Element,
    Paragraph,
    Section,
)
from sheets.support.prose import say
from sheets.support.words import capitalised
from sheets.view.types import (
    SystemView,
)


def port_sheet(context: Context, system: SystemView) -> Iterator[Section]:
    """Its settings, roomiest first."""

    def setting(style: str, body: list[Element]) -> Section:
        return sheet(context, system, "sheet", body, style)

    def port(portrait: str, abreast: bool) -> list[Element]:
        top = arrival(context, system, portrait) + leads(context, system)
        return top + in_port(context, system, abreast)

    if not context.narrow:
        large, tables = port("large-portrait", abreast=True), _system_as_tables(context, system)
        yield setting("roomy-sheet", large + tables)
        yield setting("sheet", large + tables)
        if len(system.jobs) == 1:  # only a lone job is ever set abreast of the places
            large = port("large-portrait", abreast=False)
            yield setting("roomy-sheet", large + tables)
            yield setting("sheet", large + tables)
        yield setting("sheet", large + _system_as_lists(context, system, compact=False))
    small = port("portrait", abreast=False)
    yield setting("tight-sheet", small + _system_as_lists(context, system, compact=True))


def _system_as_tables(context: Context, system: SystemView) -> list[Element]:
    body = _remarks(system)
    if system.bodies:
        body += [diagram_figure(context, system), orbit_table(context, system)]
    body += [feature_entry(context, each) for each in system.features]
    return [
        *whole_panel("The system", body, say("book", "scales", system=system)),
        as_tables(context, system),
    ]


def _system_as_lists(context: Context, system: SystemView, compact: bool) -> list[Element]:
    body = _remarks(system)
    if system.bodies:
        body.append(diagram_figure(context, system, compact))
    body += orbit_list(context, system, run_on=compact)
    scales = say("book", "scales", system=system)
    if context.narrow and scales:  # there is no room for it in the heading
        body, scales = [*body, Paragraph(f"{capitalised(scales)}.", "table-note")], ""
    foot = beside_locator(context, system) if context.narrow else as_list(context, system)
    return panel("The system", [*body, foot], scales)


def _remarks(system: SystemView) -> list[Element]:
    return [Paragraph(" ".join(system.remarks), "sheet-summary")] if system.remarks else []
