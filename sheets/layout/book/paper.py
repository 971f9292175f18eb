"""Page sizes and their margins."""

from dataclasses import dataclass, replace

from sheets.layout.scene import MM, Box
from sheets.model.records import PaperName

_NARROW = 400  # points of text width, below which tables change their shape
# In millimetres: how far the letters of a running head or a page number reach above and below their
# baseline, the space between them and the text, and how far any letter may stray out of its line.
_ASCENT, _DESCENT, _BESIDE_MARGIN_TEXT, _OVERHANG = 2.2, 0.6, 4.0, 0.3


@dataclass(frozen=True)
class Paper:
    """Lengths are in millimetres here, and in points wherever they are handed out."""

    size: tuple[float, float]
    inner: float
    outer: float
    map_size: tuple[float, float]
    halved: PaperName  # the pages that a folded book has when this paper is asked for
    unfolded_width: float  # of the sheet that holds two of these pages

    top: float = 18.0
    bottom: float = 17.0
    header: float = 11.5  # from the top to the baseline of the running head
    footer: float = 9.0  # from the bottom to the baseline of the page number
    above_map: float = 10.5
    map_shift: float = 1.0  # away from the spine
    is_bound: bool = False

    @property
    def width(self) -> float:
        return self.size[0] * MM

    @property
    def height(self) -> float:
        return self.size[1] * MM

    @property
    def header_baseline(self) -> float:
        return self.header * MM

    @property
    def footer_baseline(self) -> float:
        return self.height - self.footer * MM

    @property
    def narrow(self) -> bool:
        return self.text_area(1).width < _NARROW

    def text_area(self, page: int) -> Box:
        """Odd pages lie on the right, with the wider margin at the spine."""
        left, right = (self.inner, self.outer) if page % 2 else (self.outer, self.inner)
        return Box(
            left * MM, self.top * MM, self.width - right * MM, self.height - self.bottom * MM
        )

    def map_area(self, page: int) -> Box:
        width, height = (side * MM for side in self.map_size)
        away_from_spine = self.map_shift * (MM if page % 2 else -MM)
        left, top = (self.width - width) / 2 + away_from_spine, self.above_map * MM
        return Box(left, top, left + width, top + height)

    def bound(self, safety: float, inner: float) -> "Paper":
        """For a paperback: all text keeps `safety` from the trim, and `inner` from the spine."""
        outer = safety + _OVERHANG
        inner += _OVERHANG
        header, footer = outer + _ASCENT, outer + _DESCENT
        width, height = self.size
        return replace(
            self,
            inner=inner,
            outer=outer,
            top=header + _BESIDE_MARGIN_TEXT,
            bottom=footer + _ASCENT + _BESIDE_MARGIN_TEXT,
            header=header,
            footer=footer,
            map_size=(width - inner - outer, height - outer - footer - 2 * _ASCENT),
            above_map=outer,
            map_shift=(inner - outer) / 2,
            is_bound=True,
        )


PAPERS: dict[PaperName, Paper] = {
    "a4": Paper((210, 297), 17.5, 13.5, (188, 269), "a5", 420),
    "letter": Paper((215.9, 279.4), 19, 14.5, (194, 251), "half-letter", 431.8),
    "a5": Paper((148, 210), 13.5, 10, (128, 184), "a5", 297),
    "half-letter": Paper((139.7, 215.9), 13, 9.5, (120, 190), "half-letter", 279.4),
}
