"""A picture as a PDF holds it."""

from collections.abc import Callable
from typing import NamedTuple

from sheets.support.pictures import Size

Separation = Callable[[float, float, float], tuple[float, float, float, float]]  # RGB to CMYK

STEPS_OF_INK = 33  # along each edge of the colour cube; the rest are interpolated


class Samples(NamedTuple):
    size: Size
    channels: int  # of grey, RGB or CMYK
    content: bytes
    is_jpeg: bool = False  # if not, the content has a byte for each channel of each pixel
    alpha: bytes = b""
