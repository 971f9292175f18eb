"""The systems' sheets, each of which takes as much room as its system needs."""

from collections.abc import Sequence

from sheets.layout.book.boxes.widths import fits_on_one_line
from sheets.layout.book.chapters import surroundings
from sheets.layout.book.chapters.common import (
    badge,
    chapter,
    continued,
    introduction,
    joined,
    muted,
    panel,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import diagram_figure, locator_figure, vignette_figure
from sheets.layout.book.chapters.notes import note_boxes
from sheets.layout.book.chapters.orbit_table import feature_table, orbit_table
from sheets.layout.book.chapters.port import lead_boxes, port_sections, standing_line
from sheets.layout.book.content import (
    Columns,
    DefinitionList,
    Element,
    Heading,
    Inline,
    Paragraph,
    Section,
    Stack,
)
from sheets.support.prose import say
from sheets.view.types import SystemView

_MANY_ORBITS = 4  # from here on a sheet has room for its weather and neighbours as tables


def system_sheets(context: Context, systems: Sequence[SystemView], title: str) -> list[Section]:
    if not systems:
        return []
    body = [introduction(say("book", "systems")), *(_sheet(context, each) for each in systems)]
    return [chapter(title, "systems", body, note="By coordinate")]


def _sheet(context: Context, system: SystemView) -> Section:
    stars = _stars(system)
    heading = _heading(context, system, [Paragraph(stars, "sheet-stars")])
    opening: list[Element] = [
        Paragraph(system.summary, "sheet-summary" if system.bodies else "description")
    ]
    if system.remarks:
        opening.append(Paragraph(" ".join(system.remarks)))
    if not fits_on_one_line(context.styles, heading):
        heading = _heading(context, system, [])
        opening.append(DefinitionList([("Stars", stars)] if stars else []))
    body = _with_orbits if system.bodies else _without_orbits
    children = [
        heading,
        *standing_line(context, system),
        *body(context, system, opening),
        feature_table(system.features),
        *note_boxes(context, system),
    ]
    title = f"{system.coordinate} {system.name}"
    return Section(
        children,
        "sheet",
        title,
        system.key,
        guide_word=title,
        repeated_header=continued(system.name),
    )


def _heading(context: Context, system: SystemView, notes: Sequence[Element]) -> Columns:
    size = "sheet" if system.bodies else "short-sheet"
    tab = Paragraph(system.coordinate, f"{size}-tab")
    columns = [tab, Heading(2, system.name, f"{size}-name"), *notes]
    if context.view.for_referee:
        columns.append(Stack([badge(system.known)], "sheet-badge"))
    return Columns(columns, f"{size}-heading")


def _stars(system: SystemView) -> list[Inline]:
    facts = [star.description for star in system.stars]
    if system.arrangement != "Solitary":
        facts.insert(0, system.arrangement)
    return joined(([muted(fact)] for fact in facts), muted(" · "))


def _with_orbits(context: Context, system: SystemView, opening: list[Element]) -> list[Element]:
    is_rich = len(system.bodies) >= _MANY_ORBITS or system.settled
    has_room = not context.narrow
    foot = surroundings.panel if is_rich and has_room else surroundings.brief
    orbits = [diagram_figure(context, system), orbit_table(context, system), foot(context, system)]
    leads = lead_boxes(context, system)
    if port := port_sections(context, system):
        rest = Section(panel("The system", orbits), "after-port")
        return [Stack(opening, "sheet-opening"), *port, *leads, rest]
    return [Stack(opening, "sheet-opening"), *orbits, *leads]


def _without_orbits(context: Context, system: SystemView, opening: list[Element]) -> list[Element]:
    """All that there is to say fits between its stars and its locator."""
    text = Stack([*opening, surroundings.as_list(context, system)])
    columns = [text, locator_figure(context, system, "small-locator")]
    if not context.narrow:
        columns.insert(0, vignette_figure(context, system))
    body = Columns(columns, "short-sheet-body")
    return [body, *port_sections(context, system), *lead_boxes(context, system)]
