"""The phenomena, the index, the rules and the colophon."""

from msgspec.structs import replace

from sheets.layout.book.style.properties import (
    Background,
    Digits,
    Hairline,
    Padding,
    Style,
    StyleSet,
)
from sheets.layout.book.style.stylesheet.breaks import BAD_BREAK, NO_BREAK
from sheets.layout.book.style.stylesheet.common import THIN_RULE
from sheets.layout.book.style.stylesheet.tables import CLOSE_LEADING, CLOSE_ROW, LOOK_UP

_PHENOMENA = {
    "phenomenon": Style(
        leading=10.2,
        margin_top=5,
        stretch=2,
        padding=Padding(bottom=5),
        column_gap=9,
        decorations=(Hairline("bottom"),),
    ),
    "swatch": Style(width=42, height=34),
    "phenomenon-figures": Style(width=152),
    "phenomenon-name": Style(font="card-title", leading=12),
}

_INDEX = Style(leading=9.6, columns=4, column_gap=12, column_rule=True, margin_top=3)
_INDEX_NAME = Style(hanging=7)
_INDEX_PAGE = Style(font="small-muted", width=13, align="right", wrap=False, valign="bottom")
_INDEXES = {
    "name-index": replace(
        _INDEX, cells=(Style(font="bold", width=9, wrap=False), _INDEX_NAME, _INDEX_PAGE)
    ),
    "coordinate-index": replace(
        _INDEX,
        cells=(
            Style(font="muted", width=Digits(2, pitch=4.8), wrap=False),
            _INDEX_NAME,
            _INDEX_PAGE,
        ),
    ),
}

_SHADED_ROW = replace(CLOSE_ROW, decorations=(Background("page.muted", 0.09), Hairline("bottom")))
_REFERENCE = {
    "bookmarked-panel": Style(stretch=10),
    "explanation": Style(leading=CLOSE_LEADING, padding=Padding(top=2), keep_with_next=True),
    "travel-rules": Style(leading=CLOSE_LEADING, padding=Padding(top=2)),
    "table-notes": Style(leading=CLOSE_LEADING, margin_top=3, penalty=BAD_BREAK),
    "orbit-terms": Style(
        leading=CLOSE_LEADING, column_gap=10, padding=Padding(top=2, bottom=4), keep_with_next=True
    ),
    "spectral-classes": Style(
        align="centre", columns=12, row=Style(margin_top=4, penalty=NO_BREAK)
    ),
    "spectral-disc": Style(height=16, margin_top=1),
    "spectral-letter": Style(font="large-bold", leading=14, baseline=11.5, wrap=False),
    "spectral-ecosphere": Style(font="small", leading=9, baseline=6.5, wrap=False),
    "spectral-colour": Style(font="small-muted", leading=7.5, max_lines=2),
    "star-kind-symbol": Style(width=14, height=14),
    "star-kind": Style(valign="middle"),
    "weather-bands": replace(LOOK_UP, margin_top=2, keep_whole=True),
    "band-heading-row": _SHADED_ROW,
    "band-names-row": replace(_SHADED_ROW, font="bold"),
    "band-fact": Style(font="bold", width=62, padding=Padding(left=3), valign="bottom"),
    "band": Style(align="centre", valign="bottom"),
    "band-damage": Style(
        font="bold", width=56, align="right", padding=Padding(right=3), valign="bottom"
    ),
    "xray-level": Style(font="bold", width=16, wrap=False),
    "colophon": Style(
        font="muted", leading=CLOSE_LEADING, margin_top=10, keep_together=True, penalty=NO_BREAK
    ),
    "colophon-title": Style(
        font="ink-label",
        leading=8,
        padding=Padding(bottom=2.6),
        decorations=(THIN_RULE,),
        space_after=3,
        keep_with_next=True,
    ),
}

SPECTRAL_DISC_OUTLINE = 0.7

REFERENCE = StyleSet(
    blocks=_PHENOMENA | _INDEXES | _REFERENCE,
    narrow={
        "name-index": replace(_INDEXES["name-index"], columns=3),
        "coordinate-index": replace(_INDEXES["coordinate-index"], columns=3),
        "spectral-classes": replace(_REFERENCE["spectral-classes"], columns=6),
        "band-names-row": replace(_SHADED_ROW, font="small", leading=8.5),
        "band-fact": replace(_REFERENCE["band-fact"], width=56, padding=Padding()),
        "band-damage": replace(_REFERENCE["band-damage"], width=42, padding=Padding()),
    },
    mono={"band-heading-row": replace(CLOSE_ROW, font="italic")},
)
