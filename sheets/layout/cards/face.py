"""One card: a picture and words in a frame. The picture takes all that the words leave."""

from collections.abc import Sequence

from sheets.layout.book.boxes.box import BlockBox
from sheets.layout.book.boxes.builder import BoxBuilder
from sheets.layout.book.content import Element, Stack
from sheets.layout.book.drawing.painter import Painter
from sheets.layout.book.paper import PAPERS
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.stylesheet.common import BODY
from sheets.layout.cards.designs import LEAST_PICTURE, Design, design_of
from sheets.layout.cards.fitting import Fit, fits
from sheets.layout.cards.frame import Frame
from sheets.layout.cards.words import fact_elements
from sheets.layout.scene import Box, Group, Node, Tag
from sheets.layout.theme import Theme
from sheets.support.errors import note
from sheets.support.terms import command
from sheets.view.cards import Card
from sheets.view.types import SectorView

_SIDE, _ABOVE, _BELOW = 11.0, 8.0, 6.0  # around words
_SLIVER = 44.0  # a lower picture is left out


class Faces:
    """Draws the cards of one file, whose tags must all have different keys."""

    def __init__(self, view: SectorView, theme: Theme) -> None:
        self.theme = theme
        self._view = view
        self._styles = Styles(theme, PAPERS["a4"])  # no card's style depends on the paper
        self._builder = BoxBuilder(self._styles)
        self._painter = Painter(self._styles, {})
        self._least_when_cramped = 0.0 if view.for_referee else LEAST_PICTURE
        self._abridged: set[str] = set()

    def draw(self, card: Card, box: Box) -> Tag:
        frame = Frame(self._view, self.theme, box)
        room = frame.inside
        design = design_of(self._view, self.theme, card, room.width)
        for fit in fits(card):
            above, below = self._blocks(card, design, fit, room.width)
            art = room._replace(
                top=room.top + _height(above, fit), bottom=room.bottom - _height(below, fit)
            )
            least = self._least_when_cramped if fit.is_cramped else design.least_art
            if art.height >= max(least, fit.picture_share * room.height):
                break
        if fit.is_abridged:
            self._report(card)
        if art.height < _SLIVER:
            art = art._replace(bottom=art.top - _ABOVE if above.children else art.top)
        nodes = [
            *frame.warning(),
            *self._words(above, fit, room.left, room.top),
            *(design.art(art) if art.height > 0 else []),
            *self._words(below, fit, room.left, art.bottom),
            *frame.foot(card, fit.is_abridged),
            frame.border(),
        ]
        return Tag("Sect", nodes)

    def _blocks(
        self, card: Card, design: Design, fit: Fit, width: float
    ) -> tuple[BlockBox, BlockBox]:
        """The words above the picture and those below it, before they are enlarged."""
        width = (width - 2 * _SIDE) / fit.scale
        heading = design.heading(self._styles, card, width)
        elements = [*heading, *fact_elements(fit.facts)]
        split = {"top": 0, "middle": len(heading), "bottom": len(elements)}[design.art_place]

        def block(children: Sequence[Element]) -> BlockBox:
            return self._builder.box(Stack(children, design.style), BODY, 0, width)

        return block(elements[:split]), block(elements[split:])

    def _words(self, block: BlockBox, fit: Fit, left: float, top: float) -> list[Node]:
        if not block.children:
            return []
        start = -block.children[0].top
        return [Group([self._painter.box(block, start)], left + _SIDE, top + _ABOVE, fit.scale)]

    def _report(self, card: Card) -> None:
        if card.name not in self._abridged:
            self._abridged.add(card.name)
            note(f"The card of {card.name} is abridged to fit. {command('show')} has the rest.")


def _height(block: BlockBox, fit: Fit) -> float:
    """With the space around it, which stands in for its first element's margin."""
    if not block.children:
        return 0.0
    return _ABOVE + (block.height - block.children[0].top) * fit.scale + _BELOW
