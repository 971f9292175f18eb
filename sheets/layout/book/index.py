"""The index, by name and by coordinate."""

from collections.abc import Iterator, Sequence
from functools import partial

from sheets.layout.book.flow import AT_NEED, RELUCTANTLY, Block
from sheets.layout.book.parts import introduced, subtitled, titled
from sheets.layout.book.setter import Setter
from sheets.layout.scene import Group, Node
from sheets.layout.text import Line, Span, beside
from sheets.support.prose import say
from sheets.support.words import filing_key
from sheets.view.types import PlaceView

_LEADING = 10.0
_GAP = 18.0
_PAGE_WIDTH = 20.0
_FEWEST_ROWS = 4  # at the foot or head of a page


def index(setter: Setter, *, by_coordinate: bool) -> list[Block]:
    across = 3 if setter.paper.narrow else 4
    width = (setter.width + _GAP) / across - _GAP
    names = _in_columns(setter, list(_by_name(setter, width)), across)
    body = introduced(setter, say("book", "index"), subtitled(setter, "By name", names, "by-name"))
    if by_coordinate:
        coordinates = _in_columns(setter, list(_by_coordinate(setter, width)), across)
        body += subtitled(setter, "By coordinate", coordinates, "by-coordinate")
    return titled(setter, "Index", "index", "", body) if names else []


def _by_name(setter: Setter, width: float) -> Iterator[Line]:
    view = setter.view
    entries = [setter.name(place) for place in (*view.systems, *view.phenomena)]
    for system in view.systems:
        worlds = [body for body in system.bodies if body.zone == "habitable" or body.outpost]
        features = system.features + [each for body in system.bodies for each in body.features]
        names = {body.name for body in worlds} | {feature.name for feature in features}
        entries += [Span(name, setter.plain, system.key) for name in names - {system.name}]
    entries.sort(key=lambda name: (filing_key(name.text), name.text, name.anchor))
    initial = ""
    for name in entries:
        margin = []
        if filing_key(name.text)[:1].upper() != initial:
            initial = filing_key(name.text)[:1].upper()
            margin = [Span(initial, setter.theme.lettering("bold", 8, "page.accent"))]
        yield from _entry(setter, margin, name, 10, width)


def _by_coordinate(setter: Setter, width: float) -> Iterator[Line]:
    places: list[PlaceView] = [*setter.view.systems, *setter.view.phenomena]
    for place in sorted(places, key=lambda place: place.at):
        margin = [Span(place.coordinate, setter.muted)]
        indent = 5 * len(place.coordinate) + 3
        yield from _entry(setter, margin, setter.name(place), indent, width)


def _entry(
    setter: Setter, margin: list[Span], name: Span, indent: float, width: float
) -> list[Line]:
    names = setter.wrap([name], indent, width - _PAGE_WIDTH + 4)
    page = setter.wrap([Span("", setter.plain, name.anchor, paged=True)], 0, width, "right")
    return beside(setter.wrap(margin), names, [*[()] * (len(names) - 1), *page])


def _in_columns(setter: Setter, lines: Sequence[Line], across: int) -> list[Block]:
    """Lines that read down each column of a page, wherever the pages come to be broken."""
    rows: list[Block] = []
    pitch = (setter.width + _GAP) / across

    def draw(row: int) -> list[Node]:
        # The first row on a page draws them all, once it is known how many that page has.
        if row and rows[row - 1].page == rows[row].page:
            return []
        end = row
        while end < len(rows) and rows[end].page == rows[row].page:
            end += 1
        depth = end - row
        starts = [row * across + column * depth for column in range(across)]
        nodes: list[Node] = []
        for column, start in enumerate(starts):
            x = column * pitch
            nodes.append(Group(setter.nodes(lines[start : start + depth], 0, _LEADING), x=x))
            if column:
                nodes.append(setter.divider(x - _GAP / 2, depth * _LEADING))
        return nodes

    count = -(-len(lines) // across)
    for row in range(count):
        strands = min(row, count - row) < _FEWEST_ROWS
        rows.append(
            Block(_LEADING, partial(draw, row), break_cost=AT_NEED if strands else RELUCTANTLY)
        )
    return rows
