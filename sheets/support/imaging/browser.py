"""Pixels in a browser. `pillow.py` says what each function does, and `pixels.js` does the work.

Its libraries exist only there, so they are imported late.
"""

import io
from array import array
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any

from sheets.support.assets import SRGB_PROFILE
from sheets.support.errors import UnusableFileError
from sheets.support.imaging.samples import STEPS_OF_INK, Samples, Separation
from sheets.support.pictures import DAMAGED, Picture, Size

_KINDS = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg"}  # by their first bytes


def size_of(file: Path | bytes) -> Size:
    header = _run("header", file)
    return header.width, header.height


def redrawn(file: Path | bytes, largest: Size) -> Picture:
    made = _run("redrawn", file, largest, SRGB_PROFILE.read_bytes())
    return Picture(made.data.to_bytes(), f"image/{made.kind}", made.width, made.height)


def samples_of(data: bytes, backdrop: str | None, separation: Separation | None) -> Samples:
    header = _run("header", data)
    size, channels = (header.width, header.height), 1 if header.isGrey else 3
    inks = _colour_cube(separation) if separation and not header.isGrey else None
    if _kind_of(data) == "jpeg" and not inks:
        return Samples(size, channels, data, is_jpeg=True)
    made = _run("samples", data, backdrop, inks)
    return Samples(
        size, 4 if inks else channels, made.content.to_bytes(), False, made.alpha.to_bytes()
    )


def png_of(rgb: memoryview, size: Size, compression: int) -> bytes:
    import png

    output, length = io.BytesIO(), 3 * size[0]
    rows = (rgb[start : start + length] for start in range(0, len(rgb), length))
    png.Writer(*size, greyscale=False, compression=compression).write_packed(output, rows)
    return output.getvalue()


def _run(function: str, file: Path | bytes, *arguments: object) -> Any:
    data = file if isinstance(file, bytes) else file.read_bytes()
    kind = _kind_of(data)
    import pixels  # which is fetched now, if this is the first picture
    from pyodide.ffi import JsException, to_js

    try:
        return getattr(pixels, function)(*map(to_js, (data, kind, *arguments)))
    except JsException as error:
        raise UnusableFileError(DAMAGED) from error


def _kind_of(data: bytes) -> str:
    """ImageMagick is always told, since it would guess among a hundred formats."""
    for signature, kind in _KINDS.items():
        if data.startswith(signature):
            return kind
    raise UnusableFileError(DAMAGED)


@lru_cache(maxsize=1)
def _colour_cube(separation: Separation) -> "array[float]":
    levels = [step / (STEPS_OF_INK - 1) for step in range(STEPS_OF_INK)]
    return array("f", (ink for rgb in product(levels, repeat=3) for ink in separation(*rgb)))
