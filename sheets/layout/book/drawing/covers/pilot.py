"""The players' covers: a whole world in a compass, on a navigator's chart."""

from collections.abc import Iterator
from dataclasses import replace

from sheets.layout import shapes
from sheets.layout.book.drawing.covers.back import back_matter, imprint
from sheets.layout.book.drawing.covers.compass import compass, scale_border
from sheets.layout.book.drawing.covers.content import CoverContent
from sheets.layout.book.drawing.covers.page import CoverPage
from sheets.layout.book.drawing.covers.titles import titles
from sheets.layout.book.drawing.covers.world import alt_text, draw_world
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.book.drawing.pictures import cropped
from sheets.layout.book.paper import Paper
from sheets.layout.book.style.stylesheet import covers as style
from sheets.layout.book.style.stylesheet.covers import Pilot
from sheets.layout.scene import Box, Node, Paint, Path, Tag
from sheets.layout.theme import Theme


class PilotCovers:
    def __init__(self, content: CoverContent, theme: Theme, paper: Paper) -> None:
        self.content = content
        self.page = CoverPage(_chart_theme(theme), paper)
        unit, frame = self.page.unit, self.page.box.grown(-Pilot.FRAME_INSET)
        self._inside = frame.grown(-Pilot.FRAME_WIDTH * unit)
        self._area = frame.grown(-Pilot.PADDING * unit)
        self._border = scale_border(self.page.theme, frame, self._inside, Pilot.FRAME_BAR * unit)

    def front(self, reach: float = 0.0) -> list[Node]:
        """Its ground may reach further left, across a spine and a back."""
        page, content, area = self.page, self.content, self._area
        gap = style.GAP * page.unit
        within = self._inside.grown(-Pilot.FRAME_WIDTH * page.unit)
        band = page.strip(within, within.top, Pilot.BAND_HEIGHT)
        room = area._replace(top=band.bottom + Pilot.BAND_TO_TITLE * page.unit)
        heading, bottom = titles(page, content, room, "centre", Pilot.TITLE_ROOM)
        head = self._inside._replace(bottom=bottom + gap)
        foot = self._inside._replace(top=area.bottom - Pilot.OWNER_HEIGHT * page.unit)
        chart = self._inside._replace(top=head.bottom, bottom=foot.top)
        picture = content.picture
        art = [cropped(picture, chart, page.theme)] if picture else self._world_in_compass(chart)
        plate = Paint(page.theme.paper, page.theme.ink, Pilot.RULE)
        plates = [Path(shapes.rectangle(each), plate) for each in (head, foot)]
        return [
            self._ground(reach),
            Tag("Figure", art, alt=alt_text(content)),
            Tag("Artifact", [*plates, *self._border]),
            *self._banner(band),
            *heading,
            *self._owner(foot),
        ]

    def back(self) -> list[Node]:
        return [self._ground(0), *self.back_words()]

    def back_words(self) -> list[Node]:
        page, area = self.page, self._area
        return [
            Tag("Artifact", self._border),
            *back_matter(page, self.content, area),
            imprint(page, area.left, area.bottom - style.GAP * page.unit),
        ]

    def _ground(self, reach: float) -> Tag:
        sheet = self.page.bleed._replace(left=self.page.bleed.left - reach)
        return Tag("Artifact", [filled(sheet, self.page.theme.paper)])

    def _banner(self, band: Box) -> list[Node]:
        """In black and white it is left open, so that only the referee's cover has a dark band."""
        page, theme = self.page, self.page.theme
        font = style.BAND if theme.tints else style.BAND._replace(colour="page.ink")
        paint = Paint(theme.ink if theme.tints else None, theme.ink, Pilot.RULE)
        top = band.centre[1] - font.size * font.leading * page.unit / 2
        room = page.strip(self._area, top, style.LINE_ROOM)
        name = page.words(self.content.subtitle, font, room, "centre")
        return [Tag("Artifact", [Path(shapes.rectangle(band), paint)]), name.tag]

    def _owner(self, foot: Box) -> Iterator[Node]:
        """Lines for the names of a pilot and a ship."""
        page, gap = self.page, style.GAP * self.page.unit
        row = page.strip(self._area, foot.top + gap, Pilot.OWNER_LINE)
        middle = row.centre[0]
        blanks = {
            "Pilot": row._replace(right=middle - gap),
            "Ship": row._replace(left=middle + gap),
        }
        for label, blank in blanks.items():
            line = shapes.line((blank.left, blank.bottom), (blank.right, blank.bottom))
            yield page.words(label, style.TAGLINE, blank).tag
            yield Tag("Artifact", [Path(line, Paint(None, page.theme.ink, Pilot.HAIRLINE))])

    def _world_in_compass(self, chart: Box) -> list[Node]:
        theme = self.page.theme
        radius = min(chart.width, chart.height) / 2 - Pilot.AROUND_DIAL * self.page.unit
        globe = draw_world(self.content, theme, chart.centre, radius * Pilot.WORLD_RADIUS)
        return [*compass(theme, chart, radius), *globe]


def _chart_theme(theme: Theme) -> Theme:
    """Blue ink on parchment."""
    if not theme.tints:
        return theme
    paper = theme.paper if theme.is_dark else theme.tint(theme["body.sand"], Pilot.PARCHMENT)
    changes = {"page.paper": paper, "page.ink": theme["page.link"]}
    return replace(theme, colours=theme.colours | changes)
