"""The sector at a glance: its figures, a census of its stars and where to go first."""

from collections import Counter
from collections.abc import Sequence

from sheets.layout import shapes
from sheets.layout.book.flow import Block
from sheets.layout.book.parts import notes_of, prose, subtitled, titled
from sheets.layout.book.setter import LEADING, Setter
from sheets.layout.orbits.portraits import portrait
from sheets.layout.scene import Box, Node, Paint, Path, Text
from sheets.layout.text import Line, Span
from sheets.support.prose import say
from sheets.view.highlights import Highlight, highlights_of
from sheets.view.types import SectorView

_CENSUS_HEIGHT = 52.0
_PORTRAIT_WIDTH = 70.0
_CARD_GAP = 16.0


def glance(setter: Setter) -> list[Block]:
    view = setter.view
    body = [
        *prose(setter, _introduction(view)),
        *notes_of(setter, view.notes, "", view.secret),
        _figures(setter),
        *subtitled(setter, "Stars by spectral class", _census(setter)),
        *subtitled(setter, "Worth a visit", _cards(setter)),
    ]
    return titled(setter, "At a glance", "glance", "", body)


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


def _figures(setter: Setter) -> Block:
    view, theme = setter.view, setter.theme
    figures = {
        "Systems": len(view.systems),
        "Stars": sum(len(system.stars) for system in view.systems),
        "Planets": sum(body.planet for system in view.systems for body in system.bodies),
        "Settled": sum(system.settled for system in view.systems),
        "Routes": len(view.routes),
        "Phenomena": len(view.phenomena),
    }
    numeral = theme.lettering("title", 15 if setter.paper.narrow else 21)
    height = numeral.size + 23
    pitch = setter.width / len(figures)

    def draw() -> list[Node]:
        nodes: list[Node] = [setter.hairline(0), setter.hairline(height)]
        for index, (label, figure) in enumerate(figures.items()):
            x = (index + 0.5) * pitch
            nodes.append(Text(x, numeral.size + 4, f"{figure:,}", numeral, "centre"))
            nodes.append(Text(x, height - 7.5, label.upper(), setter.caption, "centre"))
        return nodes

    return Block(height, draw, above=11, stretch=6)


def _census(setter: Setter) -> list[Block]:
    view, theme = setter.view, setter.theme
    stars = [star for system in view.systems for star in system.stars]
    counts = Counter(star.letter if star.code else "" for star in stars)
    if not counts:
        return []
    letters = [*view.colour_names, ""]
    pitch = setter.width / len(letters)
    scale = _CENSUS_HEIGHT / max(counts.values())
    floor = _CENSUS_HEIGHT + 11

    def draw() -> list[Node]:
        nodes: list[Node] = []
        for index, letter in enumerate(letters):
            x, top = (index + 0.5) * pitch, floor - counts[letter] * scale
            bar = shapes.rectangle(Box(x - pitch * 0.3, top, x + pitch * 0.3, floor))
            if counts[letter]:
                nodes.append(Path(bar, Paint(theme.star(letter), theme["star.outline"], 0.5)))
            nodes.append(Text(x, top - 3, f"{counts[letter]:,}", setter.muted, "centre"))
            lettering = setter.bold if letter else setter.plain
            nodes.append(Text(x, floor + 10, letter or "other", lettering, "centre"))
        return [*nodes, setter.rule(floor + 0.4)]

    return [Block(floor + 12, draw)]


def _cards(setter: Setter) -> list[Block]:
    across = 1 if setter.paper.narrow else 2
    highlights = highlights_of(setter.view, 8)
    rows = [highlights[start : start + across] for start in range(0, len(highlights), across)]
    pitch = (setter.width + _CARD_GAP) / across
    return [block for row in rows for block in _card_row(setter, row, pitch)]


def _card_row(setter: Setter, row: Sequence[Highlight], pitch: float) -> list[Block]:
    cards = [
        _card_lines(setter, each, index * pitch + _PORTRAIT_WIDTH, (index + 1) * pitch - _CARD_GAP)
        for index, each in enumerate(row)
    ]
    height = max(62, LEADING * max(map(len, cards)) + 5)

    def draw() -> list[Node]:
        nodes: list[Node] = []
        for index, ((system, body), lines) in enumerate(zip(row, cards, strict=True)):
            left = index * pitch
            nodes.append(setter.hairline(0, left, left + pitch - _CARD_GAP))
            nodes += portrait(body, system.key, setter.theme, left + 31, 35, 26)
            nodes += setter.nodes(lines, 6)
        return nodes

    return [Block(height, draw, above=7, stretch=9)]


def _card_lines(setter: Setter, highlight: Highlight, left: float, right: float) -> list[Line]:
    system, body = highlight
    heading = [
        Span(system.name, setter.theme.lettering("title", 10), system.key),
        Span(f"  {system.coordinate}", setter.muted),
        *setter.page_of(system, " · p.\u00a0"),
    ]
    world = [Span(body.name, setter.bold), Span(f": {body.survey}", setter.plain)]
    return [
        *setter.wrap(heading, left, right),
        *setter.wrap([Span(system.summary, setter.italic)], left, right),
        *setter.wrap(world, left, right),
    ]
