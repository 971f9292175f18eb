"""The faces: which font sets each character, and how wide it is."""

import hashlib
import io
import struct
from functools import cache
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from sheets.layout.scene import Align, Face, Lettering
from sheets.support.assets import FONTS
from sheets.support.errors import SheetsError, warn
from sheets.support.files import read_bytes

_FILES: dict[Face, str] = {
    "title": "Tektur-Bold.ttf",
    "label": "FiraSansCondensed-Medium.ttf",
    "text": "FiraSans-Regular.ttf",
    "italic": "FiraSans-Italic.ttf",
    "bold": "FiraSans-SemiBold.ttf",
}
_FALLBACK = "DejaVuSans.ttf"
_MISSING = "□"


class Font:
    def __init__(self, path: Path) -> None:
        self.content = read_bytes(path)
        # Named by content, since reportlab's register of fonts is global.
        self.name = "F" + hashlib.blake2b(self.content, digest_size=4).hexdigest()
        try:
            self.ttf = TTFont(self.name, io.BytesIO(self.content))
        except (TTFError, struct.error, LookupError, ValueError, AttributeError) as error:
            raise SheetsError(
                f"{path} can't be used as a font. Name a TrueType (.ttf) file that allows "
                "embedding."
            ) from error
        widths = self.ttf.face.charWidths
        self.widths = {chr(code): width / 1000 for code, width in widths.items()}
        self.characters = frozenset(self.widths)


@cache
def _font(path: Path) -> Font:
    return Font(path)


class Fonts:
    """The bundled faces, and after them the user's own font, for what they lack."""

    def __init__(self, extra: Path | None = None) -> None:
        self._extra = [_font(extra)] if extra else []
        self._reported: set[str] = set()
        self._widths: dict[tuple[str, Face], float] = {}

    def main(self, face: Face) -> Font:
        return _face(face)

    def runs(self, text: str, face: Face) -> list[tuple[Font, str]]:
        """The text, cut wherever the font has to change."""
        font = _face(face)
        if font.characters.issuperset(text):
            return [(font, text)]
        chosen = [self._font_for(character, face) for character in text]
        by_font = groupby(chosen, key=lambda pair: pair[0])
        return [(font, "".join(character for _, character in run)) for font, run in by_font]

    def width(self, text: str, lettering: Lettering) -> float:
        key = text, lettering.face
        ems = self._widths.get(key)
        if ems is None:
            runs = self.runs(text, lettering.face)
            ems = sum(sum(map(font.widths.__getitem__, run)) for font, run in runs)
            self._widths[key] = ems
        return ems * lettering.size + lettering.tracking * max(0, len(text) - 1)

    def anchor_offset(self, text: str, lettering: Lettering, align: Align) -> float:
        """How far to the left of its anchor a line starts."""
        if align == "left":
            return 0.0
        return self.width(text, lettering) / (2 if align == "centre" else 1)

    def _font_for(self, character: str, face: Face) -> tuple[Font, str]:
        if character in _face(face).widths:
            return _face(face), character
        fallback = _font(FONTS / _FALLBACK)
        for font in (_face("bold" if face == "title" else "text"), fallback, *self._extra):
            if character in font.widths:
                return font, character
        if character not in self._reported:
            self._reported.add(character)
            warn(
                f"No font has {character} (U+{ord(character):04X}), so it prints as a box. "
                "Name a font that has it, with --font FILE.ttf."
            )
        return fallback, _MISSING


@cache
def _face(face: Face) -> Font:
    return _font(FONTS / _FILES[face])
