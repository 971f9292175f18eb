"""The sector at a glance: its figures, a census of its stars and where to go first."""

from collections import Counter

from sheets.layout.book.chapters.common import bold, chapter, muted, subsection
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import census_figure, portrait_figure
from sheets.layout.book.chapters.notes import note_boxes
from sheets.layout.book.content import (
    Columns,
    Element,
    Heading,
    ItemGrid,
    Paragraph,
    Run,
    Section,
    Stack,
)
from sheets.support.prose import say
from sheets.support.words import abridged
from sheets.view.entries.phrases import ref_inside
from sheets.view.highlights import dangers_around, highlights_of, varied_lines
from sheets.view.types import BodyView, SectorView, SystemView

_MOST_CARDS = 8
_MOST_DANGERS = 3


def glance(context: Context) -> Section:
    view = context.view
    highlights = highlights_of(view, _MOST_CARDS)
    lines = varied_lines([each.system for each in highlights])
    cards = [_card(context, *each, line) for each, line in zip(highlights, lines, strict=True)]
    body = [
        Paragraph(_introduction(view), "prose"),
        *note_boxes(context),
        _statistics(view),
        subsection("Stars by spectral class", _census(context)),
        subsection("Worth a visit", [ItemGrid(cards, "cards")] if cards else []),
    ]
    return chapter("At a glance", "glance", body)


def _introduction(view: SectorView) -> str:
    ends = Counter(end for route in view.routes for end in (route.start, route.end))
    busiest = max(view.systems, key=lambda system: ends[system], default=None)
    areas = [each for each in view.phenomena if each.radius]
    return say(
        "book",
        "introduction",
        view=view,
        settled=sum(system.settled for system in view.systems),
        busiest=busiest if busiest and ends[busiest] > 1 else None,
        largest=max(areas, key=lambda each: each.radius or 0, default=None),
    )


def _statistics(view: SectorView) -> Columns:
    counts = {
        "Systems": len(view.systems),
        "Stars": sum(len(system.stars) for system in view.systems),
        "Planets": sum(body.planet for system in view.systems for body in system.bodies),
        "Settled": sum(system.settled for system in view.systems),
        "Routes": len(view.routes),
        "Phenomena": len(view.phenomena),
    }
    columns = [
        Stack([Paragraph(f"{count:,}", "statistic"), Paragraph(label, "statistic-label")])
        for label, count in counts.items()
    ]
    return Columns(columns, "statistics")


def _census(context: Context) -> list[Element]:
    stars = [star for system in context.view.systems for star in system.stars]
    counts = Counter(star.letter if star.code else "" for star in stars)
    by_class = {letter: counts[letter] for letter in (*context.view.colour_names, "")}
    return [census_figure(context, by_class)] if stars else []


def _card(context: Context, system: SystemView, body: BodyView, line: str) -> Columns:
    title = [
        Run(system.name, "card-title", system.key),
        muted(f"  {system.coordinate}"),
        *context.page_of(system, " · p.\u00a0"),
    ]
    text = [
        Heading(3, title, ""),
        *([Paragraph(line, "italic")] if line else []),
        Paragraph([bold(body.name), f": {body.survey}"]),
    ]
    if areas := dangers_around(system):
        dangers = [f"{ref_inside(area).text} ({area.damage} hull a day)" for area in areas]
        warning = f"Lies in {abridged(dangers, _MOST_DANGERS)}."
        text.append(Paragraph([Run("Danger  ", "accent-label"), warning]))
    return Columns([portrait_figure(context, system, body), Stack(text, "card-text")], "card")
