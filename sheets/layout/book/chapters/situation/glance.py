"""The sector at a glance: its figures, and where to go first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sheets.layout.book.chapters.common import bold, chapter, muted, subsection
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import portrait_figure
from sheets.layout.book.chapters.log import today
from sheets.layout.book.chapters.notes import note_boxes
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import (
    Columns,
    Element,
    Filler,
    Heading,
    ItemGrid,
    Paragraph,
    Run,
    Section,
    Stack,
)
from sheets.support.prose import say
from sheets.support.words import abridged, uncapitalised
from sheets.view.entries.phrases import facts_of, ref_inside
from sheets.view.highlights import Highlight, dangers_around, highlights_of
from sheets.view.types import BodyView, SectorView, SystemView
from sheets.view.wording import pace_text

_MOST_CARDS = 8
_MOST_DANGERS = 3


def glance(context: Context) -> Section:
    """The opening of a booklet that has no situation."""
    view = context.view
    body = [
        Paragraph(_introduction(view), "prose"),
        *today(context),
        *note_boxes(context),
        _statistics(view),
        subsection("Worth a visit", _cards(context, highlights_of(view, _MOST_CARDS))),
    ]
    return chapter("At a glance", "glance", body)


def beyond_the_ports(context: Context) -> Filler:
    view = context.view
    wild = replace(view, systems=[system for system in view.systems if not system.is_port])
    cards = _cards(context, highlights_of(wild, _MOST_CARDS))
    return Filler(subsection("Beyond the ports", cards).children)


def _introduction(view: SectorView) -> str:
    ends = Counter(end for route in view.routes for end in (route.start, route.end))
    busiest = max(view.systems, key=lambda system: ends[system], default=None)
    areas = [each for each in view.phenomena if each.radius]
    return say(
        "book",
        "introduction",
        view=view,
        pace=pace_text(view),
        settled=sum(system.is_port for system in view.systems),
        busiest=busiest if busiest and ends[busiest] > 1 else None,
        largest=max(areas, key=lambda each: each.radius or 0, default=None),
    )


def _statistics(view: SectorView) -> Columns:
    counts = {
        "Systems": len(view.systems),
        "Stars": sum(len(system.stars) for system in view.systems),
        "Planets": sum(body.planet for system in view.systems for body in system.bodies),
        "Settled": sum(system.is_port for system in view.systems),
        "Routes": len(view.routes),
        "Phenomena": len(view.phenomena),
    }
    columns = [
        Stack([Paragraph(f"{count:,}", "statistic"), Paragraph(label, "statistic-label")])
        for label, count in counts.items()
    ]
    return Columns(columns, "statistics")


def _cards(context: Context, highlights: Sequence[Highlight]) -> list[Element]:
    cards = [_card(context, *each) for each in highlights]
    return [ItemGrid(cards, "cards")] if cards else []


def _card(context: Context, system: SystemView, body: BodyView) -> Columns:
    name = Run(system.name, "card-title", system.key)
    text: list[Element] = [
        Heading(3, [name, muted(f"  {system.coordinate}"), *context.page_after(system)], ""),
        Paragraph([bold(body.name), muted(f", {uncapitalised(body.label)}. "), body.survey]),
    ]
    hook = facts_of(context.view, {"": system.hook}, secret=True)
    text += Passage(context, system).paragraphs(hook)
    if areas := dangers_around(system):
        dangers = [f"{ref_inside(area).text} ({area.damage} hull a day)" for area in areas]
        warning = f"Lies in {abridged(dangers, _MOST_DANGERS)}."
        text.append(Paragraph([Run("Danger  ", "accent-label"), warning]))
    return Columns([portrait_figure(context, system, body), Stack(text, "card-text")], "card")
