"""The rules reference: diagrams, spectral colours, weather and X-rays."""

import re
from collections.abc import Sequence

from sheets.layout.book.chapters.common import chapter, introduction, subsection
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import diagram_key_figure, spectral_figure, star_figure
from sheets.layout.book.content import (
    Column,
    Element,
    ItemGrid,
    Paragraph,
    Row,
    Section,
    Stack,
    Table,
)
from sheets.support.prose import say
from sheets.view.types import BandView, ClassView, Reference

_BANDS_TO_A_TABLE = 6


def reference(context: Context) -> Section:
    rules = context.view.reference
    body = [
        subsection("Reading a diagram", [diagram_key_figure(context)], "diagrams"),
        subsection("Spectral colours", _classes(context), "colours"),
        subsection("Kinds of star in this sector", _star_kinds(context), "star-kinds"),
        subsection("Star weather", _weather(rules), "weather"),
        subsection("X-ray levels", _xrays(rules), "x-rays"),
    ]
    return chapter("Reference", "reference", body, note="Rules of the sky")


def _classes(context: Context) -> list[Element]:
    classes = [_class(context, each) for each in context.view.reference.classes]
    return [introduction(say("reference", "classes")), ItemGrid(classes, "spectral-classes")]


def _class(context: Context, spectral: ClassView) -> Stack:
    near, far = spectral.ecosphere
    return Stack(
        [
            spectral_figure(context, spectral.letter),
            Paragraph(spectral.letter, "spectral-letter"),
            Paragraph(f"{near}–{far}", "spectral-ecosphere"),
            Paragraph(context.view.colour_names[spectral.letter], "spectral-colour"),
        ]
    )


def _star_kinds(context: Context) -> list[Element]:
    kinds = {star.label: star for system in context.view.systems for star in system.stars}
    columns = [
        Column("", "star-kind-symbol-column"),
        Column("Kind", "star-kind"),
        Column("What it is"),
    ]
    rows = [
        Row([star_figure(context, star, "star-kind-symbol"), label, star.text])
        for label, star in sorted(kinds.items())
    ]
    return [Table(columns, rows, "short-table")] if rows else []


def _weather(rules: Reference) -> list[Element]:
    starts = range(0, len(rules.bands), _BANDS_TO_A_TABLE)
    tables = [_bands(rules, rules.bands[start : start + _BANDS_TO_A_TABLE]) for start in starts]
    return [introduction(say("reference", "weather")), *tables, _activities(rules)]


def _bands(rules: Reference, bands: Sequence[BandView]) -> Table:
    """A column for each band, to be read downward."""
    names = [Column(band.weather.band.replace("/", " / "), "band") for band in bands]
    facts = {
        "Stability": ["{}–{}".format(*band.stability) for band in bands],
        "X-ray": [band.xray for band in bands],
        "Drift": [re.sub(r"(?<!,) ", "\u00a0", band.weather.drift) for band in bands],
    }
    for activity in rules.activities:
        facts[activity.label] = [
            ", ".join(row.rolls for row in band.weather.rows if row.label == activity.label)
            for band in bands
        ]
    rows = [Row([title, *(cell or "–" for cell in cells)]) for title, cells in facts.items()]
    return Table([Column("", "band-fact"), *names], rows, "short-table")


def _activities(rules: Reference) -> Table:
    columns = [
        Column("Weather", "activity"),
        Column("Hull damage", "activity-damage"),
        Column("What it is"),
    ]
    rows = [Row([each.label, each.damage or "none", each.text]) for each in rules.activities]
    return Table(columns, rows, "activities")


def _xrays(rules: Reference) -> list[Element]:
    columns = [Column("Level", "xray-level"), Column("", "xray-label"), Column("Crews and sensors")]
    rows = [Row([each.level, each.label, each.text]) for each in rules.xrays]
    return [introduction(say("reference", "xrays")), Table(columns, rows, "short-table")]
