"""The rules reference: travel, orbits, stars, weather and X-rays."""

from collections.abc import Sequence
from dataclasses import replace

from sheets.layout.book.chapters.common import bold, chapter, joined, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import diagram_key_figure, spectral_figure, star_figure
from sheets.layout.book.chapters.reference.weather_table import daily_roll, weather_tables
from sheets.layout.book.content import (
    Balanced,
    Columns,
    Element,
    ItemGrid,
    Paragraph,
    Section,
    Stack,
)
from sheets.support.prose import say
from sheets.view.types import ClassView, Reference
from sheets.view.wording import pace_text


def reference(context: Context) -> Section:
    rules = context.view.reference
    note = "A house rule, to bend to your game" if context.view.for_referee else ""
    xrays = [Balanced(_xrays(rules), "two-columns")]
    body = [
        bookmarked_panel("Travel", "travel", _travel(context)),
        bookmarked_panel("Reading a diagram", "diagrams", _orbits(context)),
        bookmarked_panel("Spectral classes", "colours", _classes(context)),
        bookmarked_panel(
            "Kinds of star in this sector", "star-kinds", _star_kinds(context), _fills(context)
        ),
        bookmarked_panel("Star weather", "weather", _weather(rules), daily_roll(rules)),
        bookmarked_panel("X-ray levels", "x-rays", xrays, note),
    ]
    return chapter("Reference", "reference", body, note="Rules of the sky")


def bookmarked_panel(title: str, anchor: str, body: Sequence[Element], note: str = "") -> Section:
    return Section(panel(title, body, note, level=2), "bookmarked-panel", title, anchor)


def _xrays(rules: Reference) -> list[Element]:
    lines: list[Element] = []
    for each in rules.xrays:
        effect = Paragraph([bold(f"{each.label}. "), each.text])
        lines.append(Columns([Paragraph(each.level, "xray-level"), effect], "listed"))
    return lines


def _travel(context: Context) -> list[Element]:
    view = context.view
    text = say("reference", "travel", unit=view.unit, pace=pace_text(view), jumps=view.pace.jump)
    return [Paragraph(text, "travel-rules")]


def _orbits(context: Context) -> list[Element]:
    """A term is explained only if the sector uses it."""
    bodies = [body for system in context.view.systems for body in system.bodies]
    is_used = {
        "distance": any(body.distance is not None for body in bodies),
        "size": any(body.size is not None for body in bodies),
        "ecosphere": _has_ecospheres(context),
    }
    terms = [
        Paragraph([bold(f"{term.title()} "), say("reference", term)])
        for term in is_used
        if is_used[term]
    ]
    key = diagram_key_figure(context)
    return [Columns(terms, "orbit-terms"), key] if terms else [key]


def _has_ecospheres(context: Context) -> bool:
    return any(system.ecosphere for system in context.view.systems)


def _classes(context: Context) -> list[Element]:
    has_ecospheres = _has_ecospheres(context)
    classes = [_class(context, each, has_ecospheres) for each in context.view.reference.classes]
    explanation = Paragraph(
        say("reference", "classes", has_ecospheres=has_ecospheres), "explanation"
    )
    return [explanation, ItemGrid(classes, "spectral-classes")]


def _class(context: Context, spectral: ClassView, has_ecosphere: bool) -> Stack:
    letter = spectral.letter
    lines: list[Element] = [spectral_figure(context, letter)] if context.theme.tints else []
    lines.append(Paragraph(letter, "spectral-letter"))
    if has_ecosphere:
        lines.append(Paragraph("{}–{}".format(*spectral.ecosphere), "spectral-ecosphere"))
    return Stack([*lines, Paragraph(context.view.colour_names[letter], "spectral-colour")])


def _star_kinds(context: Context) -> list[Element]:
    kinds = {star.label: star for system in context.view.systems for star in system.stars}
    lines = []
    for label, star in sorted(kinds.items()):
        # Its class and size would seem to belong to the kind.
        symbol = star_figure(context, replace(star, letter="", size=None), "star-kind-symbol")
        words = Paragraph([bold(f"{label}. "), star.text], "star-kind")
        lines.append(Columns([symbol, words], "listed"))
    return [Balanced(lines, "two-columns")] if lines else []


def _fills(context: Context) -> str:
    theme = context.theme
    if theme.tints:
        return "Elsewhere, coloured by class"
    solid = [letter for letter in context.view.colour_names if theme.star(letter) == theme.ink]
    return f"Elsewhere, black in classes {', '.join(solid)}" if solid else ""


def _weather(rules: Reference) -> list[Element]:
    meanings = joined(([bold(f"{each.label}. "), each.text] for each in rules.activities), " ")
    explanation = Paragraph(say("reference", "weather"), "explanation")
    return [explanation, *weather_tables(rules), Paragraph(meanings, "table-notes")]
