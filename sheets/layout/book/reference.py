"""The rules reference: diagrams, spectral colours, weather and X-rays."""

import re
from collections.abc import Sequence
from functools import partial

from sheets.layout.book.flow import NEVER, RELUCTANTLY, Block
from sheets.layout.book.parts import introduced, subtitled, titled
from sheets.layout.book.setter import Setter
from sheets.layout.book.table import Column, Table
from sheets.layout.orbits.key import diagram_key
from sheets.layout.scene import Circle, Node, Paint, Text
from sheets.layout.stars import extent, map_radius, star_symbol
from sheets.layout.text import Span
from sheets.support.prose import say
from sheets.view.types import BandView, ClassView, StarView

_CLASS_HEIGHT = 50.0
_BANDS_ACROSS = 6


def reference(setter: Setter) -> list[Block]:
    key = diagram_key(setter.theme, setter.width)
    body = [
        *subtitled(setter, "Reading a diagram", [Block(key.height, lambda: key.nodes)], "diagrams"),
        *subtitled(setter, "Spectral colours", _classes(setter), "colours"),
        *subtitled(setter, "Kinds of star in this sector", _star_kinds(setter), "star-kinds"),
        *subtitled(setter, "Star weather", _weather(setter), "weather"),
        *subtitled(setter, "X-ray levels", _xrays(setter), "x-rays"),
    ]
    return titled(setter, "Reference", "reference", "Rules of the sky", body)


def _classes(setter: Setter) -> list[Block]:
    classes = setter.view.reference.classes
    across = 6 if setter.paper.narrow else 12
    pitch = setter.width / across

    def draw(row: list[ClassView]) -> list[Node]:
        nodes: list[Node] = []
        for index, each in enumerate(row):
            nodes += _class(setter, each, index * pitch, (index + 1) * pitch)
        return nodes

    rows = [classes[start : start + across] for start in range(0, len(classes), across)]
    blocks = [Block(_CLASS_HEIGHT, partial(draw, row), above=6, break_cost=NEVER) for row in rows]
    return introduced(setter, say("book", "classes"), blocks)


def _class(setter: Setter, spectral: ClassView, left: float, right: float) -> list[Node]:
    theme, x = setter.theme, (left + right) / 2
    small = theme.lettering("label", 6.8, "page.muted")
    colour = Span(setter.view.colour_names[spectral.letter], small)
    near, far = spectral.ecosphere
    return [
        Circle(x, 9, 8, Paint(theme.star(spectral.letter), theme["star.outline"], 0.7)),
        Text(x, 28.5, spectral.letter, theme.lettering("bold", 9), "centre"),
        Text(x, 37.5, f"{near}–{far}", small._replace(colour=theme.ink), "centre"),
        *setter.nodes(setter.wrap([colour], left, right, "centre")[:2], 40, 7.5),
    ]


def _star_kinds(setter: Setter) -> list[Block]:
    kinds = {star.label: star for system in setter.view.systems for star in system.stars}
    table = Table(setter, [Column("", 20), Column("Kind", 90), Column("What it is")])

    def symbol(star: StarView, _: float, first: bool) -> list[Node]:
        radius = min(map_radius(star), 5.4 / extent(star, 1))
        return star_symbol(setter.theme, star, 7, 6.9, radius) if first else []

    rows = [
        table.row(
            table.lines([], [Span(label, setter.bold)], [Span(star.text, setter.plain)]),
            break_cost=RELUCTANTLY,
            ornament=partial(symbol, star),
        )
        for label, star in sorted(kinds.items())
    ]
    return table.headed(rows)


def _weather(setter: Setter) -> list[Block]:
    bands = setter.view.reference.bands
    blocks: list[Block] = []
    for start in range(0, len(bands), _BANDS_ACROSS):
        blocks += _bands(setter, bands[start : start + _BANDS_ACROSS])
    return introduced(setter, say("book", "weather"), blocks + _activities(setter))


def _bands(setter: Setter, bands: Sequence[BandView]) -> list[Block]:
    """A column for each band, to be read downward."""
    names = [Column(band.weather.band.replace("/", " / "), align="centre") for band in bands]
    table = Table(setter, [Column("", 54 if setter.paper.narrow else 70), *names])
    facts = {
        "Stability": ["{}–{}".format(*band.stability) for band in bands],
        "X-ray": [band.xray for band in bands],
        "Drift": [re.sub(r"(?<!,) ", "\u00a0", band.weather.drift) for band in bands],
    }
    for activity in setter.view.reference.activities:
        facts[activity.label] = [
            ", ".join(row.rolls for row in band.weather.rows if row.label == activity.label)
            for band in bands
        ]
    rows = [
        table.lines(
            [Span(title, setter.bold)], *([Span(cell or "–", setter.plain)] for cell in cells)
        )
        for title, cells in facts.items()
    ]
    return table.headed([table.row(row, break_cost=RELUCTANTLY) for row in rows])


def _activities(setter: Setter) -> list[Block]:
    table = Table(setter, [Column("Weather", 62), Column("Hull damage", 58), Column("What it is")])
    rows = [
        table.lines(
            [Span(each.label, setter.bold)],
            [Span(each.damage or "none", setter.plain)],
            [Span(each.text, setter.plain)],
        )
        for each in setter.view.reference.activities
    ]
    return table.headed([table.row(row, break_cost=RELUCTANTLY) for row in rows], above=9)


def _xrays(setter: Setter) -> list[Block]:
    table = Table(setter, [Column("Level", 28), Column("", 58), Column("Crews and sensors")])
    rows = [
        table.lines(
            [Span(each.level, setter.bold)],
            [Span(each.label, setter.plain)],
            [Span(each.text, setter.plain)],
        )
        for each in setter.view.reference.xrays
    ]
    blocks = table.headed([table.row(row, break_cost=RELUCTANTLY) for row in rows])
    return introduced(setter, say("book", "xrays"), blocks)
