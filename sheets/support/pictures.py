"""Users' pictures, drawn again from their pixels so that nothing else in their files is passed on.

Pillow is imported only here and only when it is needed, since most sectors have no pictures.
"""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from sheets.support import limits
from sheets.support.errors import UnusableFileError

if TYPE_CHECKING:
    from PIL.Image import Image

Size = tuple[int, int]  # across and down, in pixels

_JPEG = {"quality": 90, "subsampling": "4:4:4"}  # full colour detail, for the lettering of maps
_TOO_MANY_PIXELS = (
    f"is over the limit of {limits.PICTURE_PIXELS // 10**6} million pixels. Save a smaller copy."
)


class Picture(Struct, frozen=True):
    """Upright and in sRGB, so that PDF and browsers show it alike."""

    data: bytes
    media_type: str
    width: int
    height: int


def pixels_in(file: Path) -> int:
    """From its header alone."""
    with _opened(file) as image:
        return image.width * image.height


def read_picture(file: Path | bytes, largest: Size) -> Picture:
    from PIL import ImageOps

    with _opened(file) as original:
        kind = "png" if original.format == "PNG" else "jpeg"
        original.draft(None, (min(largest),) * 2)  # a JPEG is quicker to decode small
        ImageOps.exif_transpose(original, in_place=True)
        image = _in_a_plain_mode(_in_srgb(original))
    image.thumbnail(largest)
    image.info = {}
    output = io.BytesIO()
    image.save(output, kind, **(_JPEG if kind == "jpeg" else {}))
    return Picture(output.getvalue(), f"image/{kind}", *image.size)


def shrunk(picture: Picture, largest: Size) -> Picture:
    fits = picture.width <= largest[0] and picture.height <= largest[1]
    return picture if fits else read_picture(picture.data, largest)


@contextmanager
def _opened(file: Path | bytes) -> Iterator["Image"]:
    from PIL import Image

    source = io.BytesIO(file) if isinstance(file, bytes) else file
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(source, formats=["PNG", "JPEG"]) as image,
        ):
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        raise UnusableFileError(_TOO_MANY_PIXELS) from error
    except PermissionError:
        raise
    except Exception as error:  # decoders fail in many ways on a damaged file
        raise UnusableFileError(
            "can't be read as a PNG or a JPEG. Open it, and save it again as one of those."
        ) from error


def _in_srgb(image: "Image") -> "Image":
    """A phone's wide colours would look dull once their profile has gone."""
    profile = image.info.get("icc_profile")
    if not profile or image.mode not in ("RGB", "RGBA", "CMYK"):
        return image
    from PIL import ImageCms

    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    with suppress(ImageCms.PyCMSError):
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    return image


def _in_a_plain_mode(image: "Image") -> "Image":
    if image.mode == "I;16":  # converting would clip it to white
        return image.point(lambda level: level / 256).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
        if image.getchannel("A").getextrema() != (255, 255):
            # What has been rubbed out keeps its colours, until they are multiplied by its alpha.
            return image.convert("RGBa").convert("RGBA")
    return image.convert("L" if image.mode in ("1", "L") else "RGB")
