"""The faces: which font sets each character, and how wide it is."""

import io
import struct
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from sheets.layout.scene import Align, Face, Lettering
from sheets.support.assets import FONTS
from sheets.support.errors import SheetsError, warn
from sheets.support.files import read_bytes
from sheets.support.terms import option

_FILES: dict[Face, str] = {
    "title": "Tektur-Bold.ttf",
    "label": "FiraSansCondensed-Medium.ttf",
    "text": "FiraSans-Regular.ttf",
    "italic": "FiraSans-Italic.ttf",
    "bold": "FiraSans-SemiBold.ttf",
    "bold-italic": "FiraSans-SemiBoldItalic.ttf",
    "mono": "FiraMono-Regular.ttf",
}
_FALLBACK = "DejaVuSans.ttf"
_BUNDLED = (*_FILES.values(), _FALLBACK)
_MISSING = "□"
_MOST_NAMED = 3  # of the characters that no font has


class Font:
    def __init__(self, name: str, content: bytes) -> None:
        self.name = name  # unique within a document
        self.content = content
        self.ttf = TTFont(name, io.BytesIO(content), asciiReadable=True)
        widths = self.ttf.face.charWidths
        self.widths = {chr(code): width / 1000 for code, width in widths.items()}
        self.characters = frozenset(self.widths)


class Fonts:
    """The bundled faces, and after them the user's own font, for what they lack."""

    def __init__(self, extra: Path | None = None) -> None:
        self._extra = [_read_user_font(extra)] if extra else []
        self._reported: set[str] = set()

    def runs(self, text: str, face: Face) -> list[tuple[Font, str]]:
        """The text, cut wherever the font has to change."""
        font = _face(face)
        if font.characters.issuperset(text):
            return [(font, text)]
        chosen = [self._font_for(character, face) for character in text]
        by_font = groupby(chosen, key=lambda pair: pair[0])
        return [(font, "".join(character for _, character in run)) for font, run in by_font]

    def width(self, text: str, lettering: Lettering) -> float:
        face, size, _, tracking = lettering
        width = _width_in_ems(self, text, face) * size
        return width + tracking * (len(text) - 1) if tracking and text else width

    def anchor_offset(self, text: str, lettering: Lettering, align: Align) -> float:
        """How far to the left of its anchor a line starts."""
        if align == "left":
            return 0.0
        return self.width(text, lettering) / (2 if align == "centre" else 1)

    def _font_for(self, character: str, face: Face) -> tuple[Font, str]:
        if character in _face(face).widths:
            return _face(face), character
        fallback = _bundled_font(_FALLBACK)
        for font in (_face("bold" if face == "title" else "text"), fallback, *self._extra):
            if character in font.widths:
                return font, character
        self._report(character)
        return fallback, _MISSING

    def _report(self, character: str) -> None:
        if character in self._reported or len(self._reported) > _MOST_NAMED:
            return
        self._reported.add(character)
        if len(self._reported) > _MOST_NAMED:
            warn("More characters are in no font, and print as boxes too.", key="font")
        else:
            warn(
                f"No font has {character} (U+{ord(character):04X}), so it prints as a box. "
                f"Name a font that has it, with {option('font', 'FILE.ttf')}.",
                key="font",
            )


@lru_cache(maxsize=16384)  # words, and the paragraphs of a usual sector
def _width_in_ems(fonts: Fonts, text: str, face: Face) -> float:
    ems = 0.0
    for font, run in fonts.runs(text, face):
        ems += sum(map(font.widths.__getitem__, run))
    return ems


def _face(face: Face) -> Font:
    return _bundled_font(_FILES[face])


@lru_cache(maxsize=len(_BUNDLED))
def _bundled_font(file: str) -> Font:
    return Font(file, read_bytes(FONTS / file))


def _read_user_font(path: Path) -> Font:
    content = read_bytes(path)
    try:
        return _user_font(content)
    except (TTFError, struct.error, LookupError, ValueError, AttributeError) as error:
        raise SheetsError(
            f"{path} can't be used as a font. Name a TrueType (.ttf) file that allows embedding."
        ) from error


@lru_cache(maxsize=2)  # by content, since the file may change
def _user_font(content: bytes) -> Font:
    font = Font("user", content)
    face = font.ttf.face
    # reportlab can't embed two fonts with one PostScript name. Our files are named after theirs.
    if f"{face.name.decode('latin-1')}.ttf" in _BUNDLED:
        face.name += b"-User"
    return font
