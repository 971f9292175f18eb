"""Users' pictures, drawn again from their pixels so that nothing else in their files is passed on.

`imaging` is imported only when it is needed, since most sectors have no pictures.
"""

from pathlib import Path

from msgspec import Struct

from sheets.support import limits
from sheets.support.errors import UnusableFileError

Size = tuple[int, int]  # across and down, in pixels

DAMAGED = "can't be read as a PNG or a JPEG. Open it, and save it again as one of those."
TOO_MANY_PIXELS = (
    f"is over the limit of {limits.PICTURE_PIXELS // 10**6} million pixels. Save a smaller copy."
)


class Picture(Struct, frozen=True):
    """Upright and in sRGB, so that PDF and browsers show it alike."""

    data: bytes
    media_type: str
    width: int
    height: int


def pixels_in(file: Path | bytes) -> int:
    """From its header alone."""
    from sheets.support.imaging import size_of

    width, height = size_of(file)
    if width * height > limits.PICTURE_PIXELS:
        raise UnusableFileError(TOO_MANY_PIXELS)
    return width * height


def read_picture(file: Path | bytes, largest: Size) -> Picture:
    from sheets.support.imaging import redrawn

    pixels_in(file)  # which refuses a huge one before it is decoded
    return redrawn(file, largest)


def shrunk(picture: Picture, largest: Size) -> Picture:
    fits = picture.width <= largest[0] and picture.height <= largest[1]
    return picture if fits else read_picture(picture.data, largest)
