"""The powers, as everyone knows them."""

from sheets.layout.book.chapters.common import continued, muted, typed_runs
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import emblem_figure
from sheets.layout.book.content import Columns, Element, Heading, Paragraph, Section, Stack
from sheets.support.words import shortened
from sheets.view.clauses import whole_clauses
from sheets.view.powers import seat_of, standing_of
from sheets.view.types import FactionView

_NAME_LETTERS = 40


def power_in_brief(context: Context, power: FactionView, letters: int) -> Columns:
    """For the leaflet, with so many letters of its description."""
    text: list[Element] = [Heading(3, shortened(power.name, _NAME_LETTERS), "brief-power-name")]
    if description := whole_clauses(power.description or power.notes, letters):
        seat = (
            f" Capital:\u00a0{shortened(power.capital.name, _NAME_LETTERS)}."
            if power.capital
            else ""
        )
        text.append(Paragraph([description, muted(seat)]))
    elif not context.narrow:
        text.append(Paragraph(shortened(seat_of(power), 2 * _NAME_LETTERS), "muted"))
    return Columns([emblem_figure(context, power, "brief-emblem"), Stack(text)], "brief-power")


def power_card(context: Context, power: FactionView) -> Section:
    name = [Heading(3, power.name, "power-name"), Paragraph(seat_of(power), "power-seat")]
    heading = [emblem_figure(context, power, "power-emblem"), Stack(name)]
    texts = power.description, power.notes, standing_of(power)
    body = [
        Columns(heading, f"{power.colour}-power-heading"),
        *(typed_runs([text], "power-text") for text in texts if text),
    ]
    return Section(body, "power", power.name, power.key, repeated_header=continued(power.name))
