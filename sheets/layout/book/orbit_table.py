"""The table of a system's orbits, with what is known of each world beneath its row."""

from collections.abc import Sequence
from functools import partial

from sheets.layout.book.flow import AT_NEED, RELUCTANTLY, Block
from sheets.layout.book.parts import labelled, paragraph_lines
from sheets.layout.book.setter import Setter, filled
from sheets.layout.book.table import Column, Table
from sheets.layout.scene import Box, Node
from sheets.layout.text import Line, Span, beside
from sheets.support.words import capitalised
from sheets.view.types import BodyView, FeatureView, SystemView
from sheets.view.wording import if_charted, if_hidden, kind_of

_NUMBER_WIDTH = 22.0
_HEADING_WIDTH = 33.0


def orbit_table(setter: Setter, system: SystemView) -> list[Block]:
    bodies = system.bodies
    figures = _figures(bodies)
    names = [Span(body.name, setter.bold) for body in bodies]
    kinds = [Span(kind_of(body), setter.plain) for body in bodies]
    columns = [
        Column("", _NUMBER_WIDTH, "centre"),
        Column("Name", _fitting(setter, names, 74, 112)),
        Column("Kind", 0 if setter.paper.narrow else _fitting(setter, kinds, 84, 112)),
        *(Column(title, 27, "centre") for title in figures),
    ]
    if not setter.paper.narrow:
        columns += [Column("", 7), Column("What a survey finds")]
    table = Table(setter, columns)

    rows = []
    for index, body in enumerate(bodies):
        cells = [Span(str(body.number), setter.plain), names[index], kinds[index]]
        cells += [_figure(setter, values[index]) for values in figures.values()]
        if setter.paper.narrow:
            lines = table.lines(*([cell] for cell in cells))
            lines += setter.wrap([Span(body.survey, setter.italic)], _NUMBER_WIDTH)
        else:
            lines = table.lines(*([cell] for cell in cells), [], [Span(body.survey, setter.plain)])
        lines += _beneath(setter, body)
        bar = partial(_zone_bar, setter, body)
        rows.append(table.row(lines, break_cost=RELUCTANTLY + 10, ornament=bar))
    blocks = table.headed(rows)
    blocks[0].break_cost = AT_NEED
    return blocks


def feature_table(setter: Setter, features: Sequence[FeatureView]) -> list[Block]:
    """Stations and other places that belong to the system and to none of its orbits."""
    table = Table(setter, [Column("Also in this system")])
    rows = [
        table.row(_feature_lines(setter, feature, 0), break_cost=RELUCTANTLY)
        for feature in features
    ]
    return table.headed(rows)


def _figures(bodies: Sequence[BodyView]) -> dict[str, list[int | None]]:
    """The columns of numbers that have anything in them."""
    columns: dict[str, list[int | None]] = {
        "Dist.": [body.distance for body in bodies],
        "Size": [body.size for body in bodies],
        "Moons": [body.moons or None for body in bodies],
    }
    return {title: values for title, values in columns.items() if set(values) != {None}}


def _figure(setter: Setter, value: int | None) -> Span:
    return Span("–", setter.muted) if value is None else Span(str(value), setter.plain)


def _fitting(setter: Setter, spans: Sequence[Span], least: float, most: float) -> float:
    return min(most, max(least, *(setter.width_of(span) + 6 for span in spans)))


def _zone_bar(setter: Setter, body: BodyView, height: float, first: bool) -> list[Node]:
    if not setter.theme.tints and body.zone != "habitable":
        return []
    return [
        filled(Box(0, 1.2 if first else -1.4, 3, height - 1.2), setter.theme[f"zone.{body.zone}"])
    ]


def _beneath(setter: Setter, body: BodyView) -> list[Line]:
    facts = [*body.details, ("Site", body.outpost)] if body.outpost else body.details
    widths = (setter.width_of(Span(heading.upper(), setter.caption)) + 5 for heading, _ in facts)
    indent = max([_HEADING_WIDTH, *widths])
    lines: list[Line] = []
    for heading, fact in facts:
        lines += labelled(setter, heading, [Span(fact, setter.plain)], _NUMBER_WIDTH, indent=indent)
    lines += _notes(setter, body, _NUMBER_WIDTH)
    for feature in body.features:
        lines += _feature_lines(setter, feature, _NUMBER_WIDTH)
    return lines


def _feature_lines(setter: Setter, feature: FeatureView, left: float) -> list[Line]:
    spans = [Span(feature.name, setter.bold)]
    if feature.kind:
        spans.append(Span(f"  {capitalised(feature.kind)}", setter.muted))
    return setter.wrap(spans, left) + _notes(setter, feature, left)


def _notes(setter: Setter, noted: BodyView | FeatureView, left: float) -> list[Line]:
    indent = left + _HEADING_WIDTH
    lines: list[Line] = []
    for heading, lettering, text in (
        ("NOTES", setter.caption, noted.notes),
        ("STATUS", setter.caption, if_charted(noted)),
        ("HIDDEN", setter.accent, if_hidden(noted)),
        ("SECRET", setter.accent, noted.secret),
    ):
        if text:
            label = setter.wrap([Span(heading, lettering)], left)
            lines += beside(label, paragraph_lines(setter, text, setter.plain, indent))
    return lines
