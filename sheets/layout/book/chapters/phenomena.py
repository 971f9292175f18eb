"""The phenomenon legend."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import (
    DOT,
    badge,
    bold,
    chapter,
    colour_of,
    continued,
    introduction,
    joined,
    link_to,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import swatch_figure
from sheets.layout.book.chapters.notes import note_boxes
from sheets.layout.book.content import (
    Columns,
    DefinitionList,
    Element,
    Heading,
    Inline,
    Paragraph,
    RichText,
    Run,
    Section,
    Stack,
)
from sheets.support.prose import say
from sheets.view.types import PhenomenonView


def phenomenon_legend(context: Context, phenomena: Sequence[PhenomenonView]) -> list[Section]:
    if not phenomena:
        return []
    body: list[Element] = [introduction(say("reference", "phenomena"))]
    # Those of a kind stand together, after the one that describes the kind.
    body += [_entry(context, each) for each in sorted(phenomena, key=lambda each: each.label)]
    return [chapter("Phenomena", "phenomena", body, note="Between the stars")]


def _entry(context: Context, phenomenon: PhenomenonView) -> Section:
    text = [_heading(context, phenomenon), _whereabouts(phenomenon)]
    if phenomenon.text:
        text.append(Paragraph(phenomenon.text, "description"))
    text.append(_facts(context, phenomenon))
    notes = note_boxes(context, phenomenon)
    children = [
        Columns([swatch_figure(context, phenomenon), Stack(text)], "phenomenon"),
        Section(notes, "phenomenon-notes"),
    ]
    name = phenomenon.name
    return Section(children, title=name, anchor=phenomenon.key, repeated_header=continued(name))


def _heading(context: Context, phenomenon: PhenomenonView) -> Columns:
    name = Heading(2, [Run(phenomenon.name, colour=colour_of(phenomenon))], "phenomenon-name")
    badges = [badge(phenomenon.known)] if context.view.for_referee else []
    return Columns([name, Stack(badges, "phenomenon-badge")], "phenomenon-heading")


def _whereabouts(phenomenon: PhenomenonView) -> Paragraph:
    facts: list[Inline] = [bold(phenomenon.label), phenomenon.coordinate, phenomenon.extent]
    if phenomenon.ends is not None:
        facts.append("one way" if phenomenon.one_way else "both ways")
    return Paragraph(joined(([fact] for fact in facts), DOT))


def _facts(context: Context, phenomenon: PhenomenonView) -> DefinitionList:
    inside = [
        [link_to(system), *context.page_of(system, "\u00a0p.\u00a0")]
        for system in phenomenon.systems
    ]
    facts: dict[str, RichText] = {
        "Anomaly": phenomenon.anomaly,
        "Danger": [*_damage(phenomenon), DOT, *_xrays(context, phenomenon)],
        "Inside": joined(inside, DOT),
    }
    return DefinitionList([(label, text) for label, text in facts.items() if text])


def _damage(phenomenon: PhenomenonView) -> list[Inline]:
    if not phenomenon.damage:
        return ["No hull damage"]
    how_often = "each day" if phenomenon.ends is None else "each passage"
    return [bold(phenomenon.damage), f" hull {how_often}"]


def _xrays(context: Context, phenomenon: PhenomenonView) -> list[Inline]:
    if not phenomenon.xray:
        return ["no X-rays"]
    levels = {each.level: each.label.lower() for each in context.view.reference.xrays}
    return [bold(f"X-ray {phenomenon.xray}"), f", {levels[phenomenon.xray]}"]
