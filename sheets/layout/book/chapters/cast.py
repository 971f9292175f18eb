"""The cast list: everyone by name, with a box to tick once the players have met them."""

from functools import partial

from sheets.layout.book.chapters.common import chapter, secret_runs
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import emblem_figure
from sheets.layout.book.content import (
    Cell,
    Column,
    Columns,
    Figure,
    Inline,
    Paragraph,
    Row,
    Run,
    Section,
    Stack,
    Table,
)
from sheets.layout.book.drawing.tick_box import tick_box
from sheets.support.words import filing_key, shortened
from sheets.view.types import PersonView

_LONGEST_WANT = 110  # letters; the person's own entry has the rest
_COLUMNS = [
    Column("Met", "cast-met"),
    Column("Who", "cast-who"),
    Column("Wants"),
    Column("Where", "cast-where"),
    Column("Page", "page-column"),
]


def cast_list(context: Context) -> list[Section]:
    people = sorted(context.view.people, key=lambda person: filing_key(person.name))
    if not people:
        return []
    table = Table(_COLUMNS, [_row(context, person) for person in people], "look-up")
    return [chapter("Cast", "cast", [table], note="◆ marks a part in a thread")]


def _row(context: Context, person: PersonView) -> Row:
    is_met = person.known != "hidden"
    box = Figure(
        partial(tick_box, context.theme, is_met), "Met" if is_met else "Not met", "tick-box"
    )
    home = person.system
    cells: list[Cell] = [
        box,
        _who(context, person),
        _wants(context, person),
        [Run(home.name, link=home.key)] if home else "",
        context.page_of(person, ""),
    ]
    return Row(cells, guide_word=person.name)


def _who(context: Context, person: PersonView) -> Cell:
    name: list[Inline] = [
        Run(person.name, "bold", person.key),
        f", {person.role}" if person.role else "",
    ]
    faction = person.faction
    if not faction:
        return name
    allegiance = [
        emblem_figure(context, faction, "line-emblem"),
        Paragraph([Run(faction.name, "muted", faction.key)]),
    ]
    return Stack([Paragraph(name), Columns(allegiance, "emblem-line")])


def _wants(context: Context, person: PersonView) -> Cell:
    want = shortened(person.want, _LONGEST_WANT)
    thread = person.thread
    if not thread:
        return want
    part = secret_runs([Run(thread.name, link=thread.key), *context.page_after(thread)])
    return Stack([Paragraph(line) for line in (want, part) if line])
