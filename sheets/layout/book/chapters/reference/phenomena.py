"""The phenomenon legend."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import (
    DOT,
    bold,
    chapter,
    colour_of,
    continued,
    secret_runs,
    status,
    typed_runs,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import swatch_figure
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import (
    Columns,
    Element,
    Heading,
    Inline,
    Paragraph,
    Run,
    Section,
    Stack,
)
from sheets.view.entries.phrases import paged_ref, phrase_of
from sheets.view.types import PhenomenonView, SectorView


def phenomenon_legend(context: Context, phenomena: Sequence[PhenomenonView]) -> list[Section]:
    entries = phenomenon_entries(context, phenomena)
    return [chapter("Phenomena", "phenomena", entries, "Between the stars")] if entries else []


def phenomenon_entries(context: Context, phenomena: Sequence[PhenomenonView]) -> list[Section]:
    # Those of a kind stand together, after the one that describes the kind.
    return [_entry(context, each) for each in sorted(phenomena, key=lambda each: each.label)]


def _entry(context: Context, phenomenon: PhenomenonView) -> Section:
    """On narrow paper its story goes beneath its figures, and not beside them."""
    figures, story = _figures(context, phenomenon), _story(context, phenomenon)
    text = (
        [Stack([*figures, *story])]
        if context.narrow
        else [Stack(figures, "phenomenon-figures"), Stack(story)]
    )
    entry = Columns([swatch_figure(context, phenomenon), *text], "phenomenon")
    name = phenomenon.name
    return Section([entry], title=name, anchor=phenomenon.key, repeated_header=continued(name))


def _figures(context: Context, phenomenon: PhenomenonView) -> list[Element]:
    """What it is, where it is, and what it does to a ship."""
    kind: list[Inline] = [phenomenon.label]
    if context.view.for_referee:
        kind += [DOT, status(phenomenon.known)]
    if phenomenon.ends is None or phenomenon.is_lone_mouth:
        where = f"At {phenomenon.coordinate}, {phenomenon.extent}"
    else:
        way = "one way" if phenomenon.one_way else "both ways"
        where = f"From {phenomenon.coordinate} {phenomenon.extent}, {way}"
    return [
        Heading(2, [Run(phenomenon.name, colour=colour_of(phenomenon))], "phenomenon-name"),
        Paragraph(kind),
        Paragraph(where, "muted"),
        Paragraph([*_damage(phenomenon), DOT, *_xrays(context, phenomenon)]),
    ]


def _story(context: Context, phenomenon: PhenomenonView) -> list[Element]:
    view, passage = context.view, Passage(context, phenomenon)
    story: list[Element] = [Paragraph(phenomenon.text, "italic")] if phenomenon.text else []
    labelled = {
        "Anomaly": passage.runs(phrase_of(view, phenomenon.anomaly)),
        "Inside": passage.line([paged_ref(system)] for system in phenomenon.systems),
        "Notes": passage.runs(phrase_of(view, phenomenon.notes)),
    }
    story += [
        typed_runs([Run(f"{label}  ", "label"), *runs]) for label, runs in labelled.items() if runs
    ]
    secrets = (_hidden_mouth(view, phenomenon), phenomenon.hook, phenomenon.secret)
    for secret in filter(None, secrets):
        story.append(typed_runs(secret_runs(passage.runs(phrase_of(view, secret)))))
    return story


def _hidden_mouth(view: SectorView, link: PhenomenonView) -> str:
    if not link.hidden_mouth or link.known == "hidden":
        return ""
    is_on_map = view.grid.holds(link.hidden_mouth)
    mouth = f"its mouth at {view.grid.label(link.hidden_mouth)}" if is_on_map else "its far mouth"
    return f"The players have yet to find {mouth}."


def _damage(phenomenon: PhenomenonView) -> list[Inline]:
    if not phenomenon.damage:
        return ["No hull damage"]
    return [bold(phenomenon.damage), f" hull {phenomenon.how_often}"]


def _xrays(context: Context, phenomenon: PhenomenonView) -> list[Inline]:
    if not phenomenon.xray:
        return ["no X-rays"]
    levels = {each.level: each.label.lower() for each in context.view.reference.xrays}
    return [bold(f"X-ray {phenomenon.xray}"), f", {levels[phenomenon.xray]}"]
