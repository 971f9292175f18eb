"""The burst: the one sign for all that can damage a hull."""

from functools import lru_cache

from sheets.layout import shapes
from sheets.layout.scene import Paint, Path
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme

_REACHES = (1.0, 0.48) * 8


@lru_cache(maxsize=16)
def burst_shapes(theme: Theme, radius: float) -> Shapes:
    points = zip(_REACHES, shapes.angles(len(_REACHES)), strict=True)
    burst = shapes.polygon(*(shapes.polar((0, 0), radius * reach, a) for reach, a in points))
    return Path(burst, Paint(None, theme.paper, 1)), Path(burst, Paint(theme["travel.red"]))
