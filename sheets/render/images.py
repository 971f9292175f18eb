"""Users' pictures as PDF images."""

import io

from PIL import Image, ImageFilter

from sheets.layout.scene import Bitmap
from sheets.render.ink import separated
from sheets.render.pdf_file import PdfFile

_COLOUR_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}
_INVERTED = "/Decode[1 0 1 0 1 0 1 0]"  # as Photoshop stores a JPEG's inks, and so Pillow does
_JPEG_QUALITY = 92
_STEPS_OF_INK = 33  # along each edge of the colour cube; the rest are interpolated


def add_image(file: PdfFile, bitmap: Bitmap, *, cmyk: bool, opaque: bool) -> int:
    """Gives its object's number. A JPEG goes in as it is, unless it has to become inks."""
    image: Image.Image = Image.open(io.BytesIO(bitmap.data), formats=["PNG", "JPEG"])
    jpeg = bitmap.data if image.format == "JPEG" else None
    mask = ""
    if image.mode == "RGBA" and opaque:
        backdrop = Image.new("RGBA", image.size, bitmap.backdrop)
        image = Image.alpha_composite(backdrop, image).convert("RGB")
    elif image.mode == "RGBA":
        alpha = image.getchannel("A")
        mask = f"/SMask {file.add_compressed(_entries(alpha), alpha.tobytes())} 0 R"
        image = image.convert("RGB")
    if cmyk and image.mode == "RGB":
        image = image.filter(ImageFilter.Color3DLUT.generate(_STEPS_OF_INK, separated, 4, "CMYK"))
        jpeg = jpeg and _as_jpeg(image)
    if jpeg is None:
        return file.add_compressed(_entries(image) + mask, image.tobytes())
    decode = _INVERTED if image.mode == "CMYK" else ""
    return file.add_stream(f"{_entries(image)}{decode}/Filter/DCTDecode", jpeg)


def _entries(image: Image.Image) -> str:
    return (
        f"/Type/XObject/Subtype/Image/Width {image.width}/Height {image.height}"
        f"/BitsPerComponent 8/ColorSpace/{_COLOUR_SPACES[image.mode]}"
    )


def _as_jpeg(image: Image.Image) -> bytes:
    output = io.BytesIO()
    image.save(output, "JPEG", quality=_JPEG_QUALITY)
    return output.getvalue()
