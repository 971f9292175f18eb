"""An enlarged map, tiled over ordinary sheets, with a page that says how to join them."""

import math
from dataclasses import dataclass
from itertools import chain, product
from string import ascii_uppercase

from sheets.layout import shapes
from sheets.layout.book.paper import Paper
from sheets.layout.chart.geometry import box_around
from sheets.layout.chart.layers import Without
from sheets.layout.chart.pages.culling import culled, without_text
from sheets.layout.chart.pages.heading import heading
from sheets.layout.chart.pages.standalone import standalone_map
from sheets.layout.scene import (
    MM,
    Anchor,
    Box,
    Group,
    Link,
    Node,
    Outline,
    Paint,
    Path,
    Scene,
    Tag,
    Text,
)
from sheets.layout.text import Span, line_nodes, wrap
from sheets.layout.theme import Theme
from sheets.render.pdf import render_pdf
from sheets.space.grid import Window
from sheets.support.errors import SheetsError
from sheets.support.progress import tracked
from sheets.support.terms import option
from sheets.support.words import counted
from sheets.view.profiles import has_profiles
from sheets.view.types import SectorView

_MARGIN = 13 * MM
_OVERLAP = 10 * MM
_CUT_MARK = (1.5 * MM, 6 * MM)  # where it begins and ends, outside the picture
_MOST_SHEETS = 120
_ENLARGEMENTS = (2.4, 2.0, 1.6)  # the least that will do; a large map has to settle for less
_FOR_PROFILES = (1.2, 1.0)  # whose hexes are large to begin with
_LEADING = 12.5
_STEPS = (
    "Print every sheet at actual size, on one side of the paper.",
    "Trim each sheet along its cut marks: the left edge unless it is in column 1, and the top "
    "edge unless it is in row A.",
    "Begin with A1. Lay each trimmed edge over the 10 mm that its neighbour repeats, level with "
    "the dotted marks, and glue it down.",
)


@dataclass(frozen=True)
class Sheeting:
    """How a picture is spread over sheets. Lengths are on the finished poster."""

    columns: int
    rows: int
    width: float  # of what one sheet shows
    height: float
    scale: float

    @property
    def size(self) -> tuple[float, float]:
        return _covered(self.columns, self.width), _covered(self.rows, self.height)

    @property
    def places(self) -> list[tuple[int, int]]:
        return [(column, row) for row, column in product(range(self.rows), range(self.columns))]

    def box(self, column: int, row: int) -> Box:
        left, top = column * (self.width - _OVERLAP), row * (self.height - _OVERLAP)
        return Box(left, top, left + self.width, top + self.height)


def poster_pdf(
    view: SectorView,
    theme: Theme,
    paper: Paper,
    paper_theme: Theme,
    *,
    window: Window | None = None,
    without: Without = (),
    title: str = "",
) -> tuple[bytes, Sheeting]:
    """The margins and the key are in `paper_theme`, since they are not part of the picture."""
    plate = standalone_map(view, theme, window=window, without=without, title=title)
    sheeting = _sheeting(plate, paper, _FOR_PROFILES if has_profiles(view) else _ENLARGEMENTS)
    width, height = sheeting.size
    left, top = (
        (width - plate.width * sheeting.scale) / 2,
        (height - plate.height * sheeting.scale) / 2,
    )
    picture: list[Node] = [
        Path(shapes.rectangle(Box(0, 0, width, height)), Paint(theme.paper)),
        Group(plate.nodes, left, top, sheeting.scale),
    ]
    places = sheeting.places
    anchors = {
        _name(*place): Anchor(n, 0, f"Sheet {_name(*place)}") for n, place in enumerate(places, 2)
    }
    sheets = (
        _sheet(picture, sheeting, place, paper, paper_theme)
        for place in tracked(places, "Printing the poster")
    )
    pages = chain([_key(view, picture, sheeting, paper, paper_theme)], sheets)
    content = render_pdf(pages, theme.fonts, title=plate.title, subject="A poster", anchors=anchors)
    return content, sheeting


def _covered(sheets: int, side: float) -> float:
    return sheets * (side - _OVERLAP) + _OVERLAP


def _sheeting(plate: Scene, paper: Paper, enlargements: tuple[float, ...]) -> Sheeting:
    """The fewest sheets that enlarge the map enough, and then as large as they allow."""
    width, height = paper.width - 2 * _MARGIN, paper.height - 2 * _MARGIN
    for least in enlargements:
        columns = max(2, math.ceil((plate.width * least - _OVERLAP) / (width - _OVERLAP)))
        rows = max(1, math.ceil((plate.height * least - _OVERLAP) / (height - _OVERLAP)))
        if columns * rows <= _MOST_SHEETS and rows <= len(ascii_uppercase):
            scale = min(
                _covered(columns, width) / plate.width, _covered(rows, height) / plate.height
            )
            return Sheeting(columns, rows, width, height, scale)
    raise SheetsError(
        f"This poster would be {columns:,} sheets across and {rows:,} down, and the limit is "
        f"{_MOST_SHEETS} sheets in {len(ascii_uppercase)} rows. "
        f"Crop it with {option('near', 'PLACE')}."
    )


def _name(column: int, row: int) -> str:
    return f"{ascii_uppercase[row]}{column + 1}"


def _sheet(
    picture: list[Node], sheeting: Sheeting, place: tuple[int, int], paper: Paper, theme: Theme
) -> Scene:
    column, row = place
    box = sheeting.box(column, row)
    part = culled(picture, box, theme.fonts)
    shown = Box(_MARGIN, _MARGIN, _MARGIN + box.width, _MARGIN + box.height)
    cuts = _marks(shown, [shown.left, shown.right], [shown.top, shown.bottom])
    joins = _marks(
        shown,
        [shown.right - _OVERLAP] * (column + 1 < sheeting.columns),
        [shown.bottom - _OVERLAP] * (row + 1 < sheeting.rows),
    )
    label = theme.lettering("bold", 9)
    nodes: list[Node] = [
        Group(part, _MARGIN - box.left, _MARGIN - box.top, clip=shapes.rectangle(box)),
        Path(cuts, Paint(None, theme.ink, 0.4)),
        Path(joins, Paint(None, theme.ink, 0.7, (0.01, 1.6))),
        Text(shown.left + 6, shown.top - 4, _name(column, row), label),
    ]
    description = f"Sheet {_name(column, row)} of the poster."
    return Scene(paper.width, paper.height, nodes, description=description)


def _marks(shown: Box, xs: list[float], ys: list[float]) -> Outline:
    """Short lines in the margins, at both ends of each line across the picture."""
    near, far = (shown.grown(by) for by in _CUT_MARK)
    lines = [((x, near.top), (x, far.top)) for x in xs]
    lines += [((x, near.bottom), (x, far.bottom)) for x in xs]
    lines += [((near.left, y), (far.left, y)) for y in ys]
    lines += [((near.right, y), (far.right, y)) for y in ys]
    return shapes.joined(shapes.line(*line) for line in lines)


def _key(
    view: SectorView, picture: list[Node], sheeting: Sheeting, paper: Paper, theme: Theme
) -> Scene:
    width, height = sheeting.size
    centimetres = " × ".join(f"{side / MM / 10:.0f}" for side in sheeting.size)
    facts = f"{counted(len(sheeting.places), 'sheet')} · {centimetres} cm"
    head = heading(theme, sheeting.width, view.name, "Assembly key", facts)
    nodes: list[Node] = [Tag("H1", head.nodes)]
    y = head.height + 6
    for number, step in enumerate(_STEPS, 1):
        accented = theme.lettering("bold", 9, "page.accent")
        paragraph: list[Node] = [Text(0, y + _LEADING, str(number), accented)]
        for line in wrap(
            theme.fonts, [Span(step, theme.lettering("text", 9))], 12, head.width - 12
        ):
            y += _LEADING
            paragraph += line_nodes(theme.fonts, line, y, {})
        nodes.append(Tag("P", paragraph))
        y += 3
    y += _LEADING
    scale = min(sheeting.width / width, (sheeting.height - y) / height)
    plan = [Group(without_text(picture), scale=scale), *_sheet_names(sheeting, scale, theme)]
    placed = Group(plan, (sheeting.width - width * scale) / 2, y)
    nodes.append(Tag("Figure", [placed], alt="The whole poster, cut into its sheets."))
    return Scene(paper.width, paper.height, [Group(nodes, _MARGIN, _MARGIN)])


def _sheet_names(sheeting: Sheeting, scale: float, theme: Theme) -> list[Node]:
    accent = theme["page.accent"]
    size = min(12, max(6, sheeting.width * scale / 5))
    lettering = theme.lettering("bold", size, "page.paper")
    nodes: list[Node] = []
    for column, row in sheeting.places:
        name, whole = _name(column, row), sheeting.box(column, row)
        right = whole.right - _OVERLAP * (column + 1 < sheeting.columns)
        bottom = whole.bottom - _OVERLAP * (row + 1 < sheeting.rows)
        box = Box(whole.left * scale, whole.top * scale, right * scale, bottom * scale)
        tag = box_around(box.centre, theme.fonts.width(name, lettering) + size * 0.7, size * 1.4)
        nodes += [
            Path(shapes.rectangle(box), Paint(None, accent, 0.8)),
            Path(shapes.rectangle(tag), Paint(accent)),
            Text(box.centre[0], box.centre[1] + size * 0.35, name, lettering, "centre"),
            Link(box, name, f"Sheet {name}"),
        ]
    return nodes
