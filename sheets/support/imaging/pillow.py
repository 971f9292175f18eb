"""Pixels, with Pillow."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image, ImageFilter, ImageOps

from sheets.support.errors import UnusableFileError
from sheets.support.imaging.samples import STEPS_OF_INK, Samples, Separation
from sheets.support.pictures import DAMAGED, TOO_MANY_PIXELS, Picture, Size

_JPEG = {"quality": 90, "subsampling": "4:4:4"}  # full colour detail, for the lettering of maps
_QUALITY_OF_INKS = 92


def size_of(file: Path | bytes) -> Size:
    with _opened(file) as image:
        return image.size


def redrawn(file: Path | bytes, largest: Size) -> Picture:
    with _opened(file) as original:
        kind = "png" if original.format == "PNG" else "jpeg"
        original.draft(None, (min(largest),) * 2)  # a JPEG is quicker to decode small
        ImageOps.exif_transpose(original, in_place=True)
        image = _in_a_plain_mode(_in_srgb(original))
    image.thumbnail(largest)
    image.info = {}
    data = _saved(image, kind, **(_JPEG if kind == "jpeg" else {}))
    return Picture(data, f"image/{kind}", *image.size)


def samples_of(data: bytes, backdrop: str | None, separation: Separation | None) -> Samples:
    """Of a redrawn picture. With a backdrop it has no alpha, and with a separation no RGB."""
    image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
    jpeg, alpha = data if image.format == "JPEG" else None, b""
    if image.mode == "RGBA" and backdrop:
        under = Image.new("RGBA", image.size, backdrop)
        image = Image.alpha_composite(under, image).convert("RGB")
    elif image.mode == "RGBA":
        image, alpha = image.convert("RGB"), image.getchannel("A").tobytes()
    if separation and image.mode == "RGB":
        image = image.filter(ImageFilter.Color3DLUT.generate(STEPS_OF_INK, separation, 4, "CMYK"))
        jpeg = jpeg and _saved(image, "jpeg", quality=_QUALITY_OF_INKS)
    return Samples(image.size, len(image.getbands()), jpeg or image.tobytes(), bool(jpeg), alpha)


def png_of(rgb: memoryview, size: Size, compression: int) -> bytes:
    return _saved(Image.frombytes("RGB", size, rgb), "png", compress_level=compression)


def _saved(image: Image.Image, kind: str, **options: object) -> bytes:
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


@contextmanager
def _opened(file: Path | bytes) -> Iterator[Image.Image]:
    source = io.BytesIO(file) if isinstance(file, bytes) else file
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(source, formats=["PNG", "JPEG"]) as image,
        ):
            yield image
    except Image.DecompressionBombError as error:
        raise UnusableFileError(TOO_MANY_PIXELS) from error
    except PermissionError:
        raise
    except Exception as error:  # decoders fail in many ways on a damaged file
        raise UnusableFileError(DAMAGED) from error


def _in_srgb(image: Image.Image) -> Image.Image:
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


def _in_a_plain_mode(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # converting would clip it to white
        return image.point(lambda level: level / 256).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
        if image.getchannel("A").getextrema() != (255, 255):
            # What has been rubbed out keeps its colours, until they are multiplied by its alpha.
            return image.convert("RGBa").convert("RGBA")
    return image.convert("L" if image.mode in ("1", "L") else "RGB")
