"""Users' pictures, checked and put into a form that PDF and SVG show alike."""

import io

from msgspec import Struct

from sheets.support.errors import SheetsError

_ORIENTATION = 0x0112  # an EXIF tag, which browsers obey and PDF doesn't
_PLAIN_MODES = {"L", "RGB", "RGBA"}
_JPEG_QUALITY = 92


class Picture(Struct, frozen=True):
    data: bytes
    media_type: str
    width: int
    height: int


def read_picture(data: bytes, name: str) -> Picture:
    from PIL import Image, ImageOps  # most books have no pictures

    try:
        file = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
        image = ImageOps.exif_transpose(file)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise SheetsError(f"The picture `{name}` can't be read as a PNG or a JPEG.") from error
    kind = "png" if file.format == "PNG" else "jpeg"
    is_upright = file.getexif().get(_ORIENTATION, 1) == 1
    if not is_upright or image.mode not in _PLAIN_MODES or "transparency" in image.info:
        if image.mode == "I;16":  # converting would clip it to white
            image = image.point(lambda level: level / 256)
        output = io.BytesIO()
        image.convert("RGBA" if kind == "png" else "RGB").save(output, kind, quality=_JPEG_QUALITY)
        data = output.getvalue()
    return Picture(data, f"image/{kind}", *image.size)
