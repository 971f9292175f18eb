"""The cast list: everyone by name, with a box to tick once the players have met them."""

from functools import partial

from sheets.layout.book.chapters.common import chapter, secret_runs
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import emblem_figure
from sheets.layout.book.content import (
    Cell,
    Column,
    Columns,
    Element,
    Figure,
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


def cast_list(context: Context) -> list[Section]:
    people = sorted(context.view.people, key=lambda person: filing_key(person.name))
    if not people:
        return []
    words = (
        [Column("Who, and what they want")]
        if context.narrow
        else [Column("Who", "cast-who"), Column("Wants")]
    )
    columns = [
        Column("Met", "cast-met"),
        *words,
        Column("Where", "cast-where"),
        Column("Page", "page-column"),
    ]
    table = Table(columns, [_row(context, person) for person in people], "look-up")
    note = "◆ marks a part in a thread" if any(person.thread for person in people) else ""
    return [chapter("Cast", "cast", [table], note)]


def _row(context: Context, person: PersonView) -> Row:
    is_met = person.known == "surveyed"
    draw = partial(tick_box, context.theme, is_met)
    who, wants, home = _who(context, person), _wants(context, person), person.system
    cells: list[Cell] = [
        Figure(draw, "Met" if is_met else "Not yet met", "tick-box"),
        *([Stack([*who, *wants])] if context.narrow else [Stack(who), Stack(wants)]),
        [Run(home.name, link=home.key)] if home else "",
        context.page_of(person, ""),
    ]
    return Row(cells, guide_word=person.name)


def _who(context: Context, person: PersonView) -> list[Element]:
    role = f", {person.role}" if person.role else ""
    lines: list[Element] = [Paragraph([Run(person.name, "bold", person.key), role])]
    if faction := person.faction:
        name = Paragraph([Run(faction.name, "muted", faction.key)])
        lines.append(Columns([emblem_figure(context, faction, "line-emblem"), name], "emblem-line"))
    return lines


def _wants(context: Context, person: PersonView) -> list[Element]:
    lines: list[Element] = [Paragraph(shortened(person.want, _LONGEST_WANT))] if person.want else []
    if thread := person.thread:
        name = [Run(thread.name, link=thread.key), *context.page_after(thread)]
        lines.append(Paragraph(secret_runs(name)))
    return lines
