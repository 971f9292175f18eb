"""What surrounds a card: its border, its foot and, on the referee's, a warning."""

import math

from sheets.layout import shapes
from sheets.layout.book.chapters.common import SECRET_SIGN
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.scene import Box, Group, Node, Paint, Path, Tag, Text
from sheets.layout.theme import Theme
from sheets.support.words import shortened
from sheets.view.cards import Card
from sheets.view.types import SectorView

_FOOT, _BAND = 15.0, 14.0
_STRIPE = 5.0  # the width of each, and of the referee's whole border
_BORDER = 1.2
_SIDE = 11.0
_TYPE, _TRACKING = 7.0, 0.8


class Frame:
    """The referee's is striped like the booklet's cover, so that it can be told from afar."""

    def __init__(self, view: SectorView, theme: Theme, box: Box) -> None:
        self._view, self._theme, self._box = view, theme, box
        self._within = within = box.grown(-_STRIPE if view.for_referee else -_BORDER / 2)
        self._colour = theme["page.accent"] if view.for_referee else theme.ink
        self._lettering = theme.lettering("label", _TYPE, "page.paper", _TRACKING)
        self.inside = within._replace(
            top=within.top + (_BAND if view.for_referee else 0), bottom=within.bottom - _FOOT
        )

    def warning(self) -> list[Node]:
        if not self._view.for_referee:
            return []
        band = self._within._replace(bottom=self.inside.top)
        return self._band(band, f"{SECRET_SIGN}REFEREE’S CARD", "PLAYERS KEEP OUT")

    def foot(self, card: Card, is_abridged: bool) -> list[Node]:
        band = self._within._replace(top=self.inside.bottom)
        facts = card.kind, card.known, "abridged" if is_abridged else ""
        return self._band(band, " · ".join(filter(None, facts)).upper(), self._view.title.upper())

    def border(self) -> Tag:
        rim = Path(shapes.rectangle(self._within), Paint(None, self._colour, _BORDER))
        return Tag("Artifact", [self._stripes(), rim] if self._view.for_referee else [rim])

    def _band(self, band: Box, left: str, right: str) -> list[Node]:
        """The words on the right are cut short to fit."""
        fonts, lettering = self._theme.fonts, self._lettering
        room = band.width - 3 * _SIDE - fonts.width(left, lettering)
        while fonts.width(right, lettering) > room:
            right = shortened(right, len(right) - 1)
        baseline = band.centre[1] + 0.35 * _TYPE
        return [
            Tag("Artifact", [filled(band, self._colour)]),
            Tag("P", [Text(band.left + _SIDE, baseline, left, lettering)]),
            Tag("P", [Text(band.right - _SIDE, baseline, right, lettering, "right")]),
        ]

    def _stripes(self) -> Group:
        box, pitch = self._box, 2 * math.sqrt(2) * _STRIPE
        starts = (box.left + n * pitch for n in range(math.ceil((box.width + box.height) / pitch)))
        lines = (shapes.line((x, box.top), (x - box.height, box.bottom)) for x in starts)
        stripes = Path(shapes.joined(lines), Paint(None, self._colour, _STRIPE))
        return Group([stripes], clip=shapes.rectangle(box) + shapes.rectangle(self._within))
