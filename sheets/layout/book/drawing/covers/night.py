"""The referee's covers: a world too large for the page, in a night sky, behind a warning band."""

import math

from sheets.layout import shapes
from sheets.layout.book.drawing.covers.back import back_matter, imprint
from sheets.layout.book.drawing.covers.content import IMPRINT, CoverContent
from sheets.layout.book.drawing.covers.page import CoverPage
from sheets.layout.book.drawing.covers.sky import sky, sky_theme
from sheets.layout.book.drawing.covers.titles import titles
from sheets.layout.book.drawing.covers.world import alt_text
from sheets.layout.book.drawing.decorations import filled
from sheets.layout.book.drawing.pictures import cropped
from sheets.layout.book.paper import Paper
from sheets.layout.book.style.stylesheet import covers as style
from sheets.layout.book.style.stylesheet.covers import Night
from sheets.layout.scene import BLEED, Box, Group, Node, Paint, Path, Tag
from sheets.layout.theme import Theme


class NightCovers:
    def __init__(self, content: CoverContent, theme: Theme, paper: Paper) -> None:
        self.content = content
        self.page = CoverPage(sky_theme(theme), paper)
        self._on_paper = CoverPage(theme, paper)  # the band has the colours of the pages
        self._has_barcode = paper.is_bound  # which takes most of the band on the back
        unit = self.page.unit
        top = paper.height - (Night.BAND_BOTTOM + Night.BAND_HEIGHT) * unit
        self._band = self.page.strip(self.page.bleed, top, Night.BAND_HEIGHT)

    def front(self, reach: float = 0.0) -> list[Node]:
        """Its ground may reach further left, across a spine and a back."""
        page, content = self.page, self.content
        sheet = page.bleed._replace(left=page.bleed.left - reach)
        room = page.area._replace(top=Night.TITLE_TOP * page.unit)
        heading, bottom = titles(page, content, room, "left", Night.TITLE_ROOM)
        if content.picture:
            plate = page.bleed._replace(
                top=room.top - 2 * style.GAP * page.unit,
                bottom=bottom + 2 * style.GAP * page.unit,
            )
            picture = cropped(content.picture, page.box.grown(BLEED), page.theme)
            art = [picture, filled(plate, page.theme.paper)]
        else:
            above = shapes.rectangle(sheet._replace(bottom=self._band.top))
            art = [Group([*sky(page, content, bottom)], clip=above)]
        return [
            Tag("Artifact", [filled(sheet, page.theme.paper)]),
            Tag("Figure", art, alt=alt_text(content)),
            *heading,
            Tag("Artifact", self._striped_band(sheet)),
            *self._banner(),
        ]

    def back(self) -> list[Node]:
        sheet = self.page.bleed
        ground = [filled(sheet, self.page.theme.paper), *self._striped_band(sheet)]
        return [Tag("Artifact", ground), *self.back_words()]

    def back_words(self) -> list[Node]:
        page = self.page
        room = page.area._replace(
            top=Night.TITLE_TOP * page.unit, bottom=self._band.top - style.GAP * page.unit
        )
        words = list(back_matter(page, self.content, room))
        if self._has_barcode:
            return [*words, imprint(self._on_paper, room.left, self._band.centre[1], "page.paper")]
        return [*words, *self._banner()]

    def _striped_band(self, across: Box) -> list[Node]:
        accent, unit = self._on_paper.theme["page.accent"], self.page.unit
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
            filled(edges, self.page.theme.paper),
            Path(shapes.joined(stripes), Paint(accent)),
            filled(band, accent),
        ]

    def _banner(self) -> list[Node]:
        page = self._on_paper
        top = self._band.top + Night.BAND_PADDING * page.unit
        name = page.words(
            self.content.subtitle, style.BAND, page.strip(page.area, top, style.LINE_ROOM)
        )
        line = page.strip(page.area, name.bottom, style.GAP)
        return [
            name.tag,
            page.words("◆ Players keep out", style.BAND_NOTE, line).tag,
            page.words(IMPRINT, style.BAND_NOTE, line, "right").tag,
        ]
