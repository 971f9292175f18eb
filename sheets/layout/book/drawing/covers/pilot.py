"""The players' covers: a whole world in a compass, on a navigator's chart."""

from collections.abc import Iterator
from dataclasses import replace

from sheets.layout import shapes
from sheets.layout.book.drawing.covers.back import back_matter, imprint
from sheets.layout.book.drawing.covers.board import Board
from sheets.layout.book.drawing.covers.jacket import Jacket
from sheets.layout.book.drawing.covers.titles import titles
from sheets.layout.book.drawing.covers.world import alt_text, world
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.book.paper import Paper
from sheets.layout.book.style.stylesheet import covers as style
from sheets.layout.book.style.stylesheet.covers import Pilot
from sheets.layout.scene import Box, Circle, Group, Node, Outline, Paint, Path, Tag
from sheets.layout.theme import Theme
from sheets.space.grid import Point


class PilotCovers:
    def __init__(self, jacket: Jacket, theme: Theme, paper: Paper) -> None:
        self.jacket = jacket
        self.board = Board(_chart_theme(theme), paper)
        self._frame = self.board.page.grown(-Pilot.FRAME_INSET)
        self._inside = self._frame.grown(-Pilot.FRAME_WIDTH * self.board.unit)
        self._area = self._frame.grown(-Pilot.PADDING * self.board.unit)

    def front(self, reach: float = 0.0) -> list[Node]:
        """Its ground may reach further left, across a spine and a back."""
        board, jacket, area = self.board, self.jacket, self._area
        gap = style.GAP * board.unit
        within = self._inside.grown(-Pilot.FRAME_WIDTH * board.unit)
        band = board.strip(within, within.top, Pilot.BAND_HEIGHT)
        heading, bottom = titles(
            board, jacket, area._replace(top=band.bottom + 1.5 * gap), "centre", Pilot.TITLE_ROOM
        )
        head = self._inside._replace(bottom=bottom + gap)
        foot = self._inside._replace(top=area.bottom - Pilot.OWNER_HEIGHT * board.unit)
        chart = self._inside._replace(top=head.bottom, bottom=foot.top)
        art = [board.filling(jacket.picture)] if jacket.picture else [*self._compass(chart)]
        plate = Paint(board.theme.paper, board.theme.ink, Pilot.RULE)
        plates = [Path(shapes.rectangle(each), plate) for each in (head, foot)]
        return [
            self._ground(reach),
            Tag("Figure", art, alt=alt_text(jacket)),
            Tag("Artifact", [*plates, *self._border()]),
            *self._banner(band),
            *heading,
            *self._owner(foot),
        ]

    def back(self) -> list[Node]:
        return [self._ground(0), *self.back_words()]

    def back_words(self) -> list[Node]:
        board, area = self.board, self._area
        return [
            Tag("Artifact", [*self._border()]),
            *back_matter(board, self.jacket, area),
            imprint(board, area.left, area.bottom - style.GAP * board.unit),
        ]

    def _ground(self, reach: float) -> Tag:
        sheet = self.board.bleed
        return Tag(
            "Artifact", [filled(sheet._replace(left=sheet.left - reach), self.board.theme.paper)]
        )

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
        board, area = self.board, self._area
        gap = style.GAP * board.unit
        y = foot.centre[1] + gap / 2
        middle = area.centre[0]
        for label, left, right in (
            ("Pilot", area.left, middle - gap),
            ("Ship", middle + gap, area.right),
        ):
            yield board.words(label, style.TAGLINE, Box(left, y - gap, right, y)).tag
            line = Path(
                shapes.line((left, y + gap / 3), (right, y + gap / 3)),
                Paint(None, board.theme.ink, Pilot.HAIRLINE),
            )
            yield Tag("Artifact", [line])

    def _border(self) -> Iterator[Node]:
        """A chart's scale: bars of ink and paper between two rules."""
        theme, outer, inner = self.board.theme, self._frame, self._inside
        ring = shapes.rectangle(outer) + shapes.rectangle(inner)
        bars = [
            *(
                outer._replace(left=start, right=end)
                for start, end in self._bars(inner.left, inner.right)
            ),
            *(
                outer._replace(top=start, bottom=end)
                for start, end in self._bars(inner.top, inner.bottom)
            ),
        ]
        scale = Path(shapes.joined(map(shapes.rectangle, bars)), Paint(theme.ink))
        yield Group([filled(outer, theme.paper), scale], clip=ring)
        yield Path(ring, Paint(None, theme.ink, Pilot.RULE))

    def _bars(self, start: float, end: float) -> list[tuple[float, float]]:
        """Every other one of an odd number, so that both corners are alike."""
        count = round((end - start) / (Pilot.FRAME_BAR * self.board.unit)) | 1
        length = (end - start) / count
        return [(start + length * bar, start + length * (bar + 1)) for bar in range(0, count, 2)]

    def _compass(self, chart: Box) -> Iterator[Node]:
        theme, centre = self.board.theme, chart.centre
        radius = min(chart.width, chart.height) / 2 - Pilot.AROUND_DIAL * self.board.unit
        rhumbs = _spokes(centre, radius, chart.height + chart.width, Pilot.RHUMBS)
        colour = theme.tint(theme.ink, Pilot.RHUMB_STRENGTH) if theme.tints else theme.ink
        yield Group(
            [Path(rhumbs, Paint(None, colour, Pilot.HAIRLINE))], clip=shapes.rectangle(chart)
        )
        inner = radius * Pilot.DIAL_INNER
        yield Circle(*centre, radius, Paint(None, theme.ink, Pilot.RULE))
        for count, share, width in Pilot.TICKS:
            ticks = _spokes(centre, radius - (radius - inner) * share, radius, count)
            yield Path(ticks, Paint(None, theme.ink, width))
        for angle in shapes.angles(4):
            base = [
                shapes.polar(centre, inner, angle + side * Pilot.POINT_WIDTH) for side in (-1, 1)
            ]
            yield Path(
                shapes.polygon(*base, shapes.polar(centre, radius, angle)),
                Paint(theme["page.accent"]),
            )
        yield Circle(*centre, inner, Paint(None, theme.ink, Pilot.HAIRLINE))
        yield from world(self.jacket, theme, centre, radius * Pilot.WORLD_RADIUS)


def _chart_theme(theme: Theme) -> Theme:
    """Blue ink on parchment."""
    if not theme.tints:
        return theme
    paper = theme.paper if theme.is_dark else theme.tint(theme["body.sand"], Pilot.PARCHMENT)
    return replace(
        theme, colours=theme.colours | {"page.paper": paper, "page.ink": theme["page.link"]}
    )


def _spokes(centre: Point, near: float, far: float, count: int) -> Outline:
    return shapes.joined(
        shapes.line(shapes.polar(centre, near, angle), shapes.polar(centre, far, angle))
        for angle in shapes.angles(count)
    )
