"""Worlds and places that the players know of, in systems that they have not surveyed."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import card_grid, chapter, introduction
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import locator_figure, world_figure
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import Columns, Figure, Heading, Section, Stack
from sheets.support.prose import say
from sheets.view.entries.places import part_entry
from sheets.view.types import BodyView, PartView, SystemView

_FACE = "partial-face"


def partial_surveys(context: Context, systems: Sequence[SystemView]) -> list[Section]:
    cards = [
        Section(
            [_entry(context, PartView(system, part))],
            anchor="" if number else survey_anchor(system),
        )
        for system in systems
        for number, part in enumerate(system.known_parts)
    ]
    body = [introduction(say("guide", "partial_surveys")), *card_grid(cards, "partials")]
    return [chapter("Partial surveys", "partial-surveys", body)] if cards else []


def survey_anchor(system: SystemView) -> str:
    """Its own key leads to its line in the gazetteer."""
    return f"{system.key}-in-part"


def _entry(context: Context, part: PartView) -> Columns:
    passage, entry = Passage(context, part.system), part_entry(context.view, part)
    lead = [fact.phrase for fact in entry.facts if not fact.label]
    text = [
        Heading(2, entry.name, "partial-name"),
        *passage.about(entry.about),
        *(passage.text(phrase, "partial-lead") for phrase in lead),
        *passage.paragraphs([fact for fact in entry.facts if fact.label], "partial-fact"),
    ]
    return Columns([_face(context, part), Stack(text)], "partial")


def _face(context: Context, part: PartView) -> Figure:
    """A place that is no world has no portrait, so it is shown where it lies."""
    system, thing = part
    if not isinstance(thing, BodyView):
        return locator_figure(context, system, _FACE)
    return world_figure(context, system, thing, _FACE)
