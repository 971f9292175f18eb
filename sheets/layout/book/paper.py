"""Page sizes and their margins."""

from dataclasses import dataclass

from sheets.layout.scene import MM, Box
from sheets.model.records import PaperName

_NARROW = 400  # points of text width, below which tables change their shape


@dataclass(frozen=True)
class Paper:
    """Lengths are in millimetres here, and in points wherever they are handed out."""

    size: tuple[float, float]
    inner: float
    outer: float
    map_size: tuple[float, float]
    halved: PaperName  # the pages that a folded book has when this paper is asked for
    unfolded_width: float  # of the sheet that holds two of these pages

    top = 18.0
    bottom = 17.0
    above_map = 10.5

    @property
    def width(self) -> float:
        return self.size[0] * MM

    @property
    def height(self) -> float:
        return self.size[1] * MM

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
        away_from_spine = MM if page % 2 else -MM
        left, top = (self.width - width) / 2 + away_from_spine, self.above_map * MM
        return Box(left, top, left + width, top + height)


PAPERS: dict[PaperName, Paper] = {
    "a4": Paper((210, 297), 17.5, 13.5, (188, 269), "a5", 420),
    "letter": Paper((215.9, 279.4), 19, 14.5, (194, 251), "half-letter", 431.8),
    "a5": Paper((148, 210), 13.5, 10, (128, 184), "a5", 297),
    "half-letter": Paper((139.7, 215.9), 13, 9.5, (120, 190), "half-letter", 279.4),
}
