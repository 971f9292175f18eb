"""The players' covers: a whole world in a compass, on a navigator's chart."""

from collections.abc import Iterator
from dataclasses import replace

from sheets.layout import shapes
from sheets.layout.book.drawing.covers.back import back_matter, imprint
from sheets.layout.book.drawing.covers.board import Board
from sheets.layout.book.drawing.covers.compass import compass, scale_border
from sheets.layout.book.drawing.covers.jacket import Jacket
from sheets.layout.book.drawing.covers.titles import titles
from sheets.layout.book.drawing.covers.world import alt_text, world
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.book.paper import Paper
from sheets.layout.book.style.stylesheet import covers as style
from sheets.layout.book.style.stylesheet.covers import Pilot
from sheets.layout.scene import Box, Node, Paint, Path, Tag
from sheets.layout.theme import Theme


class PilotCovers:
    def __init__(self, jacket: Jacket, theme: Theme, paper: Paper) -> None:
        self.jacket = jacket
        self.board = Board(_chart_theme(theme), paper)
        unit, frame = self.board.unit, self.board.page.grown(-Pilot.FRAME_INSET)
        self._inside = frame.grown(-Pilot.FRAME_WIDTH * unit)
        self._area = frame.grown(-Pilot.PADDING * unit)
        self._border = scale_border(self.board.theme, frame, self._inside, Pilot.FRAME_BAR * unit)

    def front(self, reach: float = 0.0) -> list[Node]:
        """Its ground may reach further left, across a spine and a back."""
        board, jacket, area = self.board, self.jacket, self._area
        gap = style.GAP * board.unit
        within = self._inside.grown(-Pilot.FRAME_WIDTH * board.unit)
        band = board.strip(within, within.top, Pilot.BAND_HEIGHT)
        room = area._replace(top=band.bottom + Pilot.BAND_TO_TITLE * board.unit)
        heading, bottom = titles(board, jacket, room, "centre", Pilot.TITLE_ROOM)
        head = self._inside._replace(bottom=bottom + gap)
        foot = self._inside._replace(top=area.bottom - Pilot.OWNER_HEIGHT * board.unit)
        chart = self._inside._replace(top=head.bottom, bottom=foot.top)
        art = [board.filling(jacket.picture)] if jacket.picture else self._world_in_compass(chart)
        plate = Paint(board.theme.paper, board.theme.ink, Pilot.RULE)
        plates = [Path(shapes.rectangle(each), plate) for each in (head, foot)]
        return [
            self._ground(reach),
            Tag("Figure", art, alt=alt_text(jacket)),
            Tag("Artifact", [*plates, *self._border]),
            *self._banner(band),
            *heading,
            *self._owner(foot),
        ]

    def back(self) -> list[Node]:
        return [self._ground(0), *self.back_words()]

    def back_words(self) -> list[Node]:
        board, area = self.board, self._area
        return [
            Tag("Artifact", self._border),
            *back_matter(board, self.jacket, area),
            imprint(board, area.left, area.bottom - style.GAP * board.unit),
        ]

    def _ground(self, reach: float) -> Tag:
        sheet = self.board.bleed._replace(left=self.board.bleed.left - reach)
        return Tag("Artifact", [filled(sheet, self.board.theme.paper)])

    def _banner(self, band: Box) -> list[Node]:
        """In black and white it is left open, so that only the referee's cover has a dark band."""
        board, theme = self.board, self.board.theme
        font = style.BAND if theme.tints else style.BAND._replace(colour="page.ink")
        paint = Paint(theme.ink if theme.tints else None, theme.ink, Pilot.RULE)
        top = band.centre[1] - font.size * font.leading * board.unit / 2
        room = board.strip(self._area, top, style.LINE_ROOM)
        name = board.words(self.jacket.subtitle, font, room, "centre")
        return [Tag("Artifact", [Path(shapes.rectangle(band), paint)]), name.tag]

    def _owner(self, foot: Box) -> Iterator[Node]:
        """Lines for the names of a pilot and a ship."""
        board, gap = self.board, style.GAP * self.board.unit
        row = board.strip(self._area, foot.top + gap, Pilot.OWNER_LINE)
        middle = row.centre[0]
        blanks = {
            "Pilot": row._replace(right=middle - gap),
            "Ship": row._replace(left=middle + gap),
        }
        for label, blank in blanks.items():
            line = shapes.line((blank.left, blank.bottom), (blank.right, blank.bottom))
            yield board.words(label, style.TAGLINE, blank).tag
            yield Tag("Artifact", [Path(line, Paint(None, board.theme.ink, Pilot.HAIRLINE))])

    def _world_in_compass(self, chart: Box) -> list[Node]:
        theme = self.board.theme
        radius = min(chart.width, chart.height) / 2 - Pilot.AROUND_DIAL * self.board.unit
        globe = world(self.jacket, theme, chart.centre, radius * Pilot.WORLD_RADIUS)
        return [*compass(theme, chart, radius), *globe]


def _chart_theme(theme: Theme) -> Theme:
    """Blue ink on parchment."""
    if not theme.tints:
        return theme
    paper = theme.paper if theme.is_dark else theme.tint(theme["body.sand"], Pilot.PARCHMENT)
    changes = {"page.paper": paper, "page.ink": theme["page.link"]}
    return replace(theme, colours=theme.colours | changes)
