"""All that is done to pixels. Pillow does it, except in a browser, for which it has no build."""

import sys

if sys.platform == "emscripten":
    from sheets.support.imaging.browser import png_of, redrawn, samples_of, size_of
else:
    from sheets.support.imaging.pillow import png_of, redrawn, samples_of, size_of

__all__ = ["png_of", "redrawn", "samples_of", "size_of"]
