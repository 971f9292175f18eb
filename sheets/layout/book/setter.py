"""What every part of a book is set with: the measure, the letterings and the page numbers."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from sheets.layout import shapes, text
from sheets.layout.book.flow import FREELY, RELUCTANTLY, Block
from sheets.layout.book.paper import Paper
from sheets.layout.scene import Align, Box, Colour, Node, Paint, Path
from sheets.layout.text import Line, Span
from sheets.layout.theme import Theme
from sheets.view.types import PhenomenonView, PlaceView, SectorView

LEADING = 10.6
_UNBROKEN_LINES = 9
_LINES_TOGETHER = 2
_MID_PARAGRAPH = RELUCTANTLY + 4

# Draws what lies behind some lines, given their height and whether they are the first and last.
Backdrop = Callable[[float, bool, bool], Sequence[Node]]


class Setter:
    def __init__(
        self,
        view: SectorView,
        theme: Theme,
        paper: Paper,
        printed: Collection[PlaceView],
        tight: bool = False,
    ) -> None:
        """`printed` are the places that will have a page to refer to. `tight` saves pages."""
        self.tight = tight
        self.view = view
        self.theme = theme
        self.paper = paper
        self.width = paper.text_area(1).width
        self.pages: dict[str, int] = {}  # by anchor; filled in when the book is bound
        self._printed = set(printed)
        self._hairline = Paint(stroke=theme["page.rule"], width=0.4 if theme.tints else 0.25)

        self.prose = theme.lettering("text", 8.8)
        self.lead = theme.lettering("italic", 9.6)
        self.plain = theme.lettering("text", 8)
        self.bold = theme.lettering("bold", 8)
        self.italic = theme.lettering("italic", 8)
        self.muted = theme.lettering("text", 8, "page.muted")
        self.caption = theme.lettering("label", 6.5, "page.muted", tracking=0.55)
        self.accent = theme.lettering("label", 6.5, "page.accent", tracking=0.7)

    def wrap(
        self,
        spans: Sequence[Span],
        left: float = 0.0,
        right: float | None = None,
        align: Align = "left",
    ) -> list[Line]:
        width = (self.width if right is None else right) - left
        return text.wrap(self.theme.fonts, spans, left, width, align)

    def width_of(self, *spans: Span) -> float:
        return text.width_of(self.theme.fonts, spans)

    def name(self, place: PlaceView) -> Span:
        """A place's name, as a link. Phenomena are in the italics and colour of the map."""
        if isinstance(place, PhenomenonView):
            lettering = self.theme.lettering("italic", 8, f"phenomenon.{place.symbol}")
            return Span(place.name, lettering, place.key)
        return Span(place.name, self.bold, place.key)

    def page_of(self, place: PlaceView, before: str = "p. ") -> list[Span]:
        if place not in self._printed:
            return []
        return [Span(before, self.muted, place.key, paged=True)]

    def nodes(self, lines: Sequence[Line], top: float, leading: float = LEADING) -> list[Node]:
        nodes: list[Node] = []
        for number, line in enumerate(lines):
            baseline = top + leading * (number + 0.76)
            nodes += text.line_nodes(self.theme.fonts, line, baseline, self.pages)
        return nodes

    def blocks(
        self,
        lines: Sequence[Line],
        *,
        leading: float = LEADING,
        padding: float = 0.0,
        above: float = 0.0,
        break_cost: float = FREELY,
        least_height: float = 0.0,
        backdrop: Backdrop | None = None,
    ) -> list[Block]:
        """A few lines stay together. More can break across pages, but leave no line alone."""

        def draw(part: Sequence[Line], height: float, first: bool, last: bool) -> list[Node]:
            behind = backdrop(height, first, last) if backdrop else ()
            return [*behind, *self.nodes(part, padding * first, leading)]

        opening = max(_LINES_TOGETHER, int(least_height / leading) + 1)
        cuts = range(opening, len(lines) - 1, _LINES_TOGETHER)
        starts = [0, *cuts] if len(lines) > _UNBROKEN_LINES else [0]
        blocks = []
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
            first, last = start == 0, end == len(lines)
            height = (end - start) * leading + padding * (first + last)
            height = max(height, least_height * first)
            drawing = partial(draw, lines[start:end], height, first, last)
            blocks.append(Block(height, drawing, break_cost=_MID_PARAGRAPH))
        blocks[0].above, blocks[0].break_cost = above, break_cost
        return blocks

    def rule(
        self, y: float, weight: float = 0.6, left: float = 0.0, right: float | None = None
    ) -> Path:
        box = Box(left, y - weight, self.width if right is None else right, y)
        return filled(box, self.theme.ink)

    def hairline(self, y: float, left: float = 0.0, right: float | None = None) -> Path:
        outline = shapes.line((left, y), (self.width if right is None else right, y))
        return Path(outline, self._hairline)

    def divider(self, x: float, height: float) -> Path:
        return Path(shapes.line((x, 0), (x, height)), self._hairline)


def filled(box: Box, colour: Colour) -> Path:
    return Path(shapes.rectangle(box), Paint(colour))


def separated(items: Sequence[Sequence[Span]], separator: Span) -> list[Span]:
    spans: list[Span] = []
    for item in items:
        spans += [separator, *item] if spans else item
    return spans
