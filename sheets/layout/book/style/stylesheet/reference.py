"""The phenomena, the index and the rules."""

from msgspec.structs import replace

from sheets.layout.book.style.properties import Digits, Hairline, Padding, Style, StyleSet
from sheets.layout.book.style.stylesheet.breaks import NO_BREAK
from sheets.layout.book.style.stylesheet.common import SHORT_TABLE

_PHENOMENA = {
    "phenomenon": Style(
        leading=11, margin_top=8, stretch=6, column_gap=10, decorations=(Hairline("top"),)
    ),
    "swatch": Style(width=60, height=48, padding=Padding(top=7)),
    "phenomenon-heading": Style(keep_together=True),
    "phenomenon-name": Style(font="subheading", leading=14, padding=Padding(top=5.5, bottom=0.5)),
    "phenomenon-badge": Style(width=48, padding=Padding(top=7.4, right=0.25, left=7)),
    "phenomenon-notes": Style(margin_left=70),
}

_INDEX = Style(leading=10, columns=4, column_gap=18, column_rule=True)
_INDEX_PAGE = Style(width=16, align="right", wrap=False, valign="bottom")
_INDEXES = {
    "name-index": replace(
        _INDEX, cells=(Style(font="initial", width=10, wrap=False), Style(), _INDEX_PAGE)
    ),
    "coordinate-index": replace(
        _INDEX,
        cells=(Style(font="muted", width=Digits(3, pitch=5), wrap=False), Style(), _INDEX_PAGE),
    ),
}

_REFERENCE = {
    "spectral-classes": Style(
        align="centre", columns=12, row=Style(height=50, margin_top=6, penalty=NO_BREAK)
    ),
    "spectral-disc": Style(height=16, margin_top=1),
    "spectral-letter": Style(font="large-bold", leading=14, baseline=11.5, wrap=False),
    "spectral-ecosphere": Style(font="small", leading=9, baseline=6.5, wrap=False),
    "spectral-colour": Style(font="small-muted", leading=7.5, max_lines=2),
    "star-kind-symbol-column": Style(width=20),
    "star-kind-symbol": Style(width=10.8, height=10.6, margin_left=1.6),
    "star-kind": Style(font="bold", width=90),
    "band-fact": Style(font="bold", width=70),
    "band": Style(align="centre"),
    "activities": replace(SHORT_TABLE, margin_top=9),
    "activity": Style(font="bold", width=62),
    "activity-damage": Style(width=58),
    "xray-level": Style(font="bold", width=28),
    "xray-label": Style(width=58),
}

SPECTRAL_DISC_OUTLINE = 0.7

REFERENCE = StyleSet(
    blocks=_PHENOMENA | _INDEXES | _REFERENCE,
    narrow={
        "phenomenon-notes": Style(),
        "name-index": replace(_INDEXES["name-index"], columns=3),
        "coordinate-index": replace(_INDEXES["coordinate-index"], columns=3),
        "spectral-classes": replace(_REFERENCE["spectral-classes"], columns=6),
        "band-fact": replace(_REFERENCE["band-fact"], width=54),
    },
)
