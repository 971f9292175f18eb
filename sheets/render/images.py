"""Users' pictures as PDF images."""

from sheets.layout.scene import Bitmap
from sheets.render.ink import separated
from sheets.render.pdf_file import PdfFile
from sheets.support.imaging import samples_of
from sheets.support.pictures import Size

_COLOUR_SPACES = {1: "DeviceGray", 3: "DeviceRGB", 4: "DeviceCMYK"}
_INVERTED = "/Decode[1 0 1 0 1 0 1 0]"  # as Photoshop stores a JPEG's inks, and so Pillow does


def add_image(file: PdfFile, bitmap: Bitmap, *, cmyk: bool, opaque: bool) -> int:
    """Gives its object's number. A JPEG goes in as it is, unless it has to become inks."""
    backdrop = bitmap.backdrop if opaque else None
    samples = samples_of(bitmap.data, backdrop, separated if cmyk else None)
    entries = _entries(samples.size, samples.channels)
    if samples.is_jpeg:
        decode = _INVERTED if samples.channels == 4 else ""
        return file.add_stream(f"{entries}{decode}/Filter/DCTDecode", samples.content)
    if samples.alpha:
        entries += f"/SMask {file.add_compressed(_entries(samples.size, 1), samples.alpha)} 0 R"
    return file.add_compressed(entries, samples.content)


def _entries(size: Size, channels: int) -> str:
    return (
        f"/Type/XObject/Subtype/Image/Width {size[0]}/Height {size[1]}"
        f"/BitsPerComponent 8/ColorSpace/{_COLOUR_SPACES[channels]}"
    )
