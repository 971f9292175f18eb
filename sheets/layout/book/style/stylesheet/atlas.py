"""The tables of worlds in an atlas of subsectors, and the key to their profiles."""

from msgspec.structs import replace

from sheets.layout.book.style.properties import Digits, Fit, Padding, Style, StyleSet
from sheets.layout.book.style.stylesheet.tables import CLOSE_ROW, LOOK_UP

_HEX_WIDTH = 25.0
_WORLDS = replace(LOOK_UP, gutter=3, row=replace(CLOSE_ROW, keep_together=True))
_CLOSE = replace(
    _WORLDS, font="small", leading=7.8, row=replace(CLOSE_ROW, padding=Padding(top=0.5, bottom=0.3))
)
_DIGITS = replace(LOOK_UP, font="small", leading=8, margin_top=2, gutter=3, keep_whole=True)

ATLAS = StyleSet(
    blocks={
        "worlds": _WORLDS,
        "close-worlds": _CLOSE,
        "worlds-hex": Style(font="muted", width=Digits(5, pitch=5)),
        "worlds-name": Style(width=Fit(6, least=40, most=104)),
        "worlds-profile": Style(width=Fit(7, least=36), wrap=False),
        "worlds-people": Style(
            width=Fit(9, least=36), align="right", padding=Padding(right=5), wrap=False
        ),
        "worlds-bases": Style(width=Fit(6, least=28, most=84)),
        "worlds-short": Style(width=Fit(6, least=26), wrap=False),
        "worlds-power": Style(width=Fit(6, least=30, most=62)),
        "worlds-stars": Style(font="small-muted", width=Fit(4, least=28, most=62)),
        "world-in-words": Style(font="small-muted", leading=8, margin_left=_HEX_WIDTH),
        "worlds-key": Style(margin_top=5),
        "profile-legend": Style(margin_top=6),
        "digits": _DIGITS,
        "digit": Style(font="bold", width=12),
        "digit-size": Style(width=Fit(7)),
        "digit-atmosphere": Style(),
        "digit-water": Style(width=29),
        "digit-people": Style(width=Fit(7)),
        "digit-government": Style(),
        "digit-law": Style(),
        "digit-technology": Style(width=Fit(4)),
    },
    narrow={
        "worlds-name": Style(width=Fit(5, least=36, most=74)),
    },
)
