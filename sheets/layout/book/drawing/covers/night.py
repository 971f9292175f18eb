"""The referee's covers: a world too large for the page, in a night sky, behind a warning band."""

import math

from sheets.layout import shapes
from sheets.layout.book.drawing.covers.back import back_matter, imprint
from sheets.layout.book.drawing.covers.board import Board
from sheets.layout.book.drawing.covers.jacket import IMPRINT, Jacket
from sheets.layout.book.drawing.covers.sky import sky, sky_theme
from sheets.layout.book.drawing.covers.titles import titles
from sheets.layout.book.drawing.covers.world import alt_text
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.book.paper import Paper
from sheets.layout.book.style.stylesheet import covers as style
from sheets.layout.book.style.stylesheet.covers import Night
from sheets.layout.scene import Box, Node, Paint, Path, Tag
from sheets.layout.theme import Theme


class NightCovers:
    def __init__(self, jacket: Jacket, theme: Theme, paper: Paper) -> None:
        self.jacket = jacket
        self.board = Board(sky_theme(theme), paper)
        self._on_paper = Board(theme, paper)  # the band has the colours of the pages
        unit = self.board.unit
        top = paper.height - (Night.BAND_BOTTOM + Night.BAND_HEIGHT) * unit
        self._band = self.board.strip(self.board.bleed, top, Night.BAND_HEIGHT)

    def front(self, reach: float = 0.0) -> list[Node]:
        """Its ground may reach further left, across a spine and a back."""
        board, jacket = self.board, self.jacket
        sheet = board.bleed._replace(left=board.bleed.left - reach)
        room = board.area._replace(top=Night.TITLE_TOP * board.unit)
        heading, bottom = titles(board, jacket, room, "left", Night.TITLE_ROOM)
        if jacket.picture:
            plate = board.bleed._replace(
                top=room.top - 2 * style.GAP * board.unit,
                bottom=bottom + 2 * style.GAP * board.unit,
            )
            art = [board.filling(jacket.picture), filled(plate, board.theme.paper)]
        else:
            art = [*sky(board, jacket, bottom)]
        return [
            Tag("Artifact", [filled(sheet, board.theme.paper)]),
            Tag("Figure", art, alt=alt_text(jacket)),
            *heading,
            Tag("Artifact", self._striped_band(sheet)),
            *self._banner(),
        ]

    def back(self) -> list[Node]:
        sheet = self.board.bleed
        ground = [filled(sheet, self.board.theme.paper), *self._striped_band(sheet)]
        return [Tag("Artifact", ground), *self.back_words()]

    def back_words(self) -> list[Node]:
        board = self.board
        room = board.area._replace(
            top=Night.TITLE_TOP * board.unit, bottom=self._band.top - style.GAP * board.unit
        )
        return [
            *back_matter(board, self.jacket, room),
            imprint(self._on_paper, room.left, self._band.centre[1], "page.paper"),
        ]

    def _striped_band(self, across: Box) -> list[Node]:
        accent, unit = self._on_paper.theme["page.accent"], self.board.unit
        band = self._band._replace(left=across.left, right=across.right)
        pitch, height = Night.STRIPE * unit, Night.STRIPE_HEIGHT * unit
        edges = band._replace(top=band.top - height, bottom=band.bottom + height)
        starts = [band.left + 2 * pitch * n for n in range(math.ceil(band.width / pitch / 2) + 1)]
        stripes = (
            shapes.polygon(
                (x, y), (x + pitch, y), (x + pitch - height, y + height), (x - height, y + height)
            )
            for x in starts
            for y in (edges.top, band.bottom)
        )
        return [
            filled(edges, self.board.theme.paper),
            Path(shapes.joined(stripes), Paint(accent)),
            filled(band, accent),
        ]

    def _banner(self) -> list[Node]:
        board = self._on_paper
        top = self._band.top + Night.BAND_PADDING * board.unit
        name = board.words(
            self.jacket.subtitle, style.BAND, board.strip(board.area, top, style.LINE_ROOM)
        )
        line = board.strip(board.area, name.bottom, style.GAP)
        return [
            name.tag,
            board.words("◆ Players keep out", style.BAND_NOTE, line).tag,
            board.words(IMPRINT, style.BAND_NOTE, line, "right").tag,
        ]
