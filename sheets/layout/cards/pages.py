"""Where cards go: alone on a postcard, on sheets to cut up, or side by side in a picture."""

import math
from collections.abc import Sequence

from sheets.layout import shapes
from sheets.layout.book.paper import PAPERS
from sheets.layout.cards.face import Faces
from sheets.layout.chart.pages.standalone import paper_layer
from sheets.layout.scene import MM, Anchor, Box, Group, Node, Paint, Path, Scene, Tag
from sheets.model.records import PaperName
from sheets.support.progress import tracked
from sheets.view.cards import Card

_A6, _FOUR_BY_SIX = (105 * MM, 148 * MM), (4 * 72.0, 6 * 72.0)
_POSTCARDS: dict[PaperName, tuple[float, float]] = {
    "a4": _A6,
    "a5": _A6,
    "letter": _FOUR_BY_SIX,
    "half-letter": _FOUR_BY_SIX,
}
_PRINTERS_MARGIN = 18.5
_MARK = 7.0  # the length of a cut mark
_RIM = 6.0  # between a card's frame and where it is cut
_ACROSS = 2  # on a sheet
_MOST_ABREAST = 4  # in a picture


def card_pages(
    faces: Faces, cards: Sequence[Card], paper: PaperName
) -> tuple[list[Scene], dict[str, Anchor]]:
    """With a bookmark for each card that shares a sheet."""
    if len(cards) == 1:
        width, height = _POSTCARDS[paper]
        face = faces.draw(cards[0], Box(0, 0, width, height).grown(-_PRINTERS_MARGIN))
        return [Scene(width, height, [paper_layer(faces.theme, width, height), face])], {}

    width, height, rows = PAPERS[paper].width, PAPERS[paper].height, 2
    if PAPERS[paper].narrow:
        width, height, rows = height, width, 1
    area = Box(0, 0, width, height).grown(-_PRINTERS_MARGIN - _MARK)
    cells = _cells(area, _ACROSS, rows)
    pages: list[list[Node]] = []
    anchors = {}
    for number, card in enumerate(tracked(cards, "Drawing cards")):
        cell = cells[number % len(cells)]
        if cell is cells[0]:
            marks = _cut_marks(faces, area, cells[: len(cards) - number])
            pages.append([paper_layer(faces.theme, width, height), marks])
        pages[-1].append(faces.draw(card, cell.grown(-_RIM)))
        anchors[f"card-{number}"] = Anchor(len(pages), cell.top, card.name)
    return [Scene(width, height, nodes) for nodes in pages], anchors


def card_picture(faces: Faces, cards: Sequence[Card], paper: PaperName, title: str) -> Scene:
    """Each is as on its postcard, but without the margin that a printer needs."""
    rows = math.ceil(len(cards) / _MOST_ABREAST)
    columns = math.ceil(len(cards) / rows)
    across, down = (side - 2 * (_PRINTERS_MARGIN - _RIM) for side in _POSTCARDS[paper])
    width, height = columns * across, rows * down
    cells = _cells(Box(0, 0, width, height), columns, rows)
    nodes: list[Node] = [paper_layer(faces.theme, width, height)]
    for number, (card, cell) in enumerate(zip(cards, cells, strict=False), 1):
        nodes.append(Group([faces.draw(card, cell.grown(-_RIM))], layer=f"card-{number}"))
    return Scene(width, height, nodes, title, " ".join(map(_in_brief, cards)))


def _in_brief(card: Card) -> str:
    return f"{card.kind}: {card.name}. {card.about}".strip().removesuffix(".") + "."


def _cells(area: Box, columns: int, rows: int) -> list[Box]:
    width, height = area.width / columns, area.height / rows
    lefts = [area.left + column * width for column in range(columns)]
    tops = [area.top + row * height for row in range(rows)]
    return [Box(left, top, left + width, top + height) for top in tops for left in lefts]


def _cut_marks(faces: Faces, area: Box, cells: Sequence[Box]) -> Tag:
    """In the margins, at both ends of each cut. They stop short of the cards."""
    near, far = area.grown(1.5), area.grown(_MARK)
    lines = []
    for x in sorted({round(x, 2) for cell in cells for x in (cell.left, cell.right)}):
        lines += [((x, near.top), (x, far.top)), ((x, near.bottom), (x, far.bottom))]
    for y in sorted({round(y, 2) for cell in cells for y in (cell.top, cell.bottom)}):
        lines += [((near.left, y), (far.left, y)), ((near.right, y), (far.right, y))]
    marks = shapes.joined(shapes.line(*line) for line in lines)
    return Tag("Artifact", [Path(marks, Paint(None, faces.theme.ink, 0.5))])
