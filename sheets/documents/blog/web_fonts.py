"""Our fonts inside a web page, cut down to the letters that it has."""

import html
import io
from collections.abc import Collection

from fontTools import subset
from fontTools.ttLib import TTFont

from sheets.support.assets import FONTS
from sheets.support.files import data_address, read_text

# The family, weight and style of each file, and the licence that must travel with it.
_FACES = {
    "Tektur-Bold.ttf": ("Tektur", 700, "normal", "Tektur"),
    "FiraSansCondensed-Medium.ttf": ("Fira Sans Condensed", 500, "normal", "Fira"),
    "FiraSans-Regular.ttf": ("Fira Sans", 400, "normal", "Fira"),
    "FiraSans-Italic.ttf": ("Fira Sans", 400, "italic", "Fira"),
    "FiraSans-SemiBold.ttf": ("Fira Sans", 600, "normal", "Fira"),
}
_LICENCE_RECORD = 13
_WINDOWS_ENGLISH = 3, 1, 0x409  # the platform, encoding and language of a name record
_LAYOUT_TABLES = ["GSUB", "GPOS", "GDEF"]  # slow to cut down, and the books do without them


def with_fonts(page: str) -> str:
    """The page with the fonts at the end of its head. Other letters are left to the browser."""
    letters = set(html.unescape(page))
    letters |= set("".join(letters).upper())  # the style sheet sets some lines in capitals
    codes = sorted(map(ord, letters))
    rules = "\n".join(_font_face(file, codes) for file in _FACES)
    return page.replace("</head>", f"<style>\n{rules}\n</style>\n</head>", 1)


def _font_face(file: str, codes: Collection[int]) -> str:
    family, weight, style, licence = _FACES[file]
    content = _cut_down(file, codes, read_text(FONTS / f"LICENCE-{licence}.txt"))
    address = data_address(content, "font/woff")
    return (
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-style: {style}; '
        f"src: url({address}); }}"
    )


def _cut_down(file: str, codes: Collection[int], licence: str) -> bytes:
    options = subset.Options(hinting=False, name_IDs=["*"])
    options.drop_tables += _LAYOUT_TABLES
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    output = io.BytesIO()
    with TTFont(FONTS / file, recalcTimestamp=False, lazy=True) as font:
        subsetter.subset(font)
        font["name"].setName(licence, _LICENCE_RECORD, *_WINDOWS_ENGLISH)
        font.flavor = "woff"
        font.save(output)
    return output.getvalue()
