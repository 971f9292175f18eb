"""The players' guide and leaflet."""

from sheets.layout.book.style.properties import Digits, Style, StyleSet

_GAZETTEER = {
    "gazetteer-coordinate": Style(font="muted", width=Digits(7, pitch=5)),
    "gazetteer-symbol-column": Style(width=16),
    "gazetteer-symbol": Style(width=10.4, height=10.6, margin_left=-0.2),
    "gazetteer-name": Style(width=88),
    "gazetteer-phenomena": Style(width=112),
    "gazetteer-details": Style(margin_left=43),
    "gazetteer-page": Style(width=28, align="right"),
}

GUIDE = StyleSet(
    blocks=_GAZETTEER,
    narrow={"gazetteer-name": Style(width=74), "gazetteer-phenomena": Style(width=82)},
)
