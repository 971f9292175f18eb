"""A power, as the referee knows it."""

from sheets.layout.book.chapters.common import (
    bold,
    status,
    typed_runs,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import emblem_figure
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import (
    Columns,
    Element,
    Heading,
    Inline,
    Paragraph,
    Section,
    Stack,
)
from sheets.view.entries.phrases import phrase_of, plain
from sheets.view.entries.situation import (
    aim_facts,
    attitude_of,
    faction_entry,
    faction_notes,
    holding_facts,
)
from sheets.view.types import FactionView


def power_card(context: Context, faction: FactionView) -> Section:
    view, passage = context.view, Passage(context, faction)
    body = [_heading(context, faction)]
    body += passage.paragraphs(aim_facts(view, faction) + holding_facts(faction), "faction-text")
    for stance in faction.stances:
        runs = [bold(attitude_of(stance)), " ", *passage.runs(phrase_of(view, stance.text))]
        body.append(typed_runs(runs, "faction-text"))
    body += passage.paragraphs(faction_notes(view, faction), "faction-text")
    return Section(body, title=faction.name, anchor=faction.key)


def _heading(context: Context, faction: FactionView) -> Element:
    entry = faction_entry(context.view, faction)
    about: list[Inline] = [" · ".join(map(plain, entry.about))]
    if entry.known == "hidden":
        about += ["  ", status(entry.known)]
    name = [Heading(3, entry.name, "faction-name"), Paragraph(about, "faction-about")]
    emblem = emblem_figure(context, faction, "emblem")
    return Columns([emblem, Stack(name, "faction-title")], f"{faction.colour}-power")
