"""The table of systems that have nothing but their stars."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import (
    bold,
    introduction,
    muted,
    status,
    whole_panel,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import star_figure
from sheets.layout.book.chapters.notes import leads_of
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.chapters.reference.weather_table import daily_roll, weather_tables
from sheets.layout.book.chapters.systems.orbit_list import feature_entry
from sheets.layout.book.chapters.systems.surroundings import hazard_list
from sheets.layout.book.content import (
    Cell,
    Column,
    Element,
    Inline,
    Paragraph,
    Row,
    Stack,
    Table,
)
from sheets.support.prose import say
from sheets.view.at_hand import rules_in_play
from sheets.view.entries import port
from sheets.view.entries.phrases import Fact
from sheets.view.types import SystemView

_PLAIN_ARRANGEMENTS = ("Solitary", "Binary", "Trinary", "Multiple")  # the stars say as much


def empty_stars(context: Context, systems: Sequence[SystemView]) -> list[Element]:
    if not systems:
        return []
    columns = [
        Column("At", "star-coordinate"),
        Column("", "star-symbol-column"),
        Column("System", "star-name"),
        Column("Stars", "star-classes"),
        Column("Stability", "star-stability"),
        Column("X-ray", "star-xray"),
    ]
    if not context.narrow:
        columns.append(Column("Hazards"))
    table = Table(columns, [_row(context, system) for system in systems])
    body = [introduction(say("book", "empty_stars", is_whole=context.is_whole)), table]
    return body if context.is_whole else body + _weather(context)


def _weather(context: Context) -> list[Element]:
    rules = rules_in_play(context.view)
    return whole_panel("Star weather", weather_tables(rules, has_names=False), daily_roll(rules))


def _row(context: Context, system: SystemView) -> Row:
    """On narrow paper the hazards go beneath it."""
    weather = system.weather
    name: list[Inline] = [bold(system.name)]
    if context.view.for_referee and system.known != "charted":
        name += [" ", status(system.known)]
    stars = [Paragraph(star.description) for star in system.stars]
    standing = Passage(context, system).about(port.standing(system))
    cells: list[Cell] = [
        system.coordinate,
        star_figure(context, system.stars[0], "star-symbol"),
        name,
        Stack([*stars, *standing]),
        [f"{weather.stability}% ", muted(weather.band)] if weather else [muted("–")],
        system.xray or [muted("–")],
    ]
    hazards: list[Element] = [Paragraph(each) for each in hazard_list(context, system, paged=False)]
    details = _details(context, system)
    if context.narrow:
        details = hazards + details
    else:
        cells.append(Stack(hazards) if hazards else [muted("–")])
    beneath = Stack(details, "star-details") if details else None
    return Row(cells, beneath, anchor=system.key, guide_word=f"{system.coordinate} {system.name}")


def _details(context: Context, system: SystemView) -> list[Element]:
    remarks = [] if system.arrangement in _PLAIN_ARRANGEMENTS else [f"{system.arrangement}."]
    remarks += system.remarks
    facts = [Fact("", [" ".join(remarks)])] if remarks else []
    facts += leads_of(context, system)
    features = [feature_entry(context, each, "") for each in system.features]
    return [*Passage(context, system).paragraphs(facts), *features]
