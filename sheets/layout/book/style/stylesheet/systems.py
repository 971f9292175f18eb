"""The systems' sheets, and the table of empty stars."""

from typing import get_args

from msgspec.structs import replace

from sheets.layout.book.style.properties import (
    Background,
    Bar,
    Border,
    Digits,
    Fit,
    Hairline,
    Padding,
    Rule,
    Stroke,
    Style,
    StyleSet,
    TextStyle,
)
from sheets.layout.book.style.stylesheet.breaks import (
    BAD_BREAK,
    POOR_BREAK,
)
from sheets.layout.book.style.stylesheet.common import (
    NOTE,
    ROW,
    TABLE,
    card_grids,
)
from sheets.model.records import Zone

_SHEET = Style(leading=10.2, margin_top=13, stretch=22, keep_whole=True)
_HEADING = Style(column_gap=3, keep_with_next=True, keep_together=True)
_SHEETS = {
    "sheet": _SHEET,
    "tight-sheet": replace(_SHEET, leading=9.7),
    "roomy-sheet": replace(_SHEET, leading=11.4),
    "sheet-heading": replace(_HEADING, decorations=(Rule(1.6),)),
    "short-sheet-heading": replace(_HEADING, decorations=(Rule(0.8),)),
    "sheet-facts": Style(
        leading=9.8, align="right", width=Fit(4), padding=Padding(bottom=3), valign="bottom"
    ),
    "sheet-emblem": Style(width=21, height=19, margin_left=0, padding=Padding(top=1.5, left=2)),
    "short-sheet-emblem": Style(width=19, height=17, padding=Padding(top=1, left=2)),
    "sheet-stars": Style(margin_top=3, keep_with_next=True),
    "standing": Style(margin_top=2, column_gap=3, keep_with_next=True),
    "small-emblem": Style(width=11, height=11),
    "standing-words": Style(padding=Padding(top=0.4)),
    "sheet-summary": Style(margin_top=3, keep_with_next=True),
    "sheet-part": Style(stretch=12, keep_whole=True),
    "sheet-columns": Style(column_gap=14, stretch=12, keep_whole=True),
    "job-column": Style(width=312),
    "left-column": Style(width=244),
}

_PORT_FACTS = Style(cells=(Style(width=Fit(9, least=34), wrap=False), Style()))
_ARRIVAL = {
    "arrival-row": Style(margin_top=7, stretch=5, column_gap=12, keep_whole=True),
    "arrival-words": Style(column_gap=10),
    "portrait": Style(width=124, height=124, padding=Padding(top=2)),
    "large-portrait": Style(width=172, height=172, padding=Padding(top=4)),
    "portrait-locator": Style(width=66, height=66),
    "large-portrait-locator": Style(width=96, height=96),
    "world-name": Style(font="world-name", leading=16),
    "world-about": Style(font="label", leading=8.5),
    "arrival": Style(font="lead", leading=11.8, margin_top=2),
    "port-facts": replace(
        _PORT_FACTS,
        margin_top=3,
        row=Style(padding=Padding(top=1, bottom=1), decorations=(Hairline("top"),)),
    ),
}

_PLACES = Style(column_gap=13, row=Style(keep_together=True))
_PEOPLE = Style(column_gap=13, row=Style(margin_top=5, keep_together=True))
_JOB = replace(
    NOTE,
    leading=0,
    margin_top=2,
    padding=Padding(top=3.5, right=5, bottom=4, left=8),
    penalty=POOR_BREAK,
    keep_whole=True,
)
_PLAY = {
    **card_grids("people", _PEOPLE),
    **card_grids("places", _PLACES),
    "person-top": Style(column_gap=6),
    "person-picture": Style(width=52, height=52),
    "person-text": Style(margin_top=1),
    "job": replace(_JOB, decorations=(Background("page.accent", 0.06), Bar("page.accent", 2.5))),
    "public-job": replace(_JOB, decorations=(Background("page.muted", 0.07), Bar("page.muted", 1))),
    "entry-heading": Style(keep_together=True),
    "job-name": Style(font="card-title", leading=12.5),
    "job-stamp": Style(
        font="ink-label",
        width=Fit(10),
        align="centre",
        wrap=False,
        decorations=(Border(Stroke("page.ink", 0.9)),),
    ),
    "job-status": Style(font="small-muted", leading=12.5, width=Fit(6), align="right", wrap=False),
    "job-facts": Style(
        margin_top=1.5, cells=(Style(width=Fit(9), wrap=False), Style()), row=Style(margin_top=0.8)
    ),
    "place": Style(margin_top=3),
    "encounter-roll": Style(font="bold", width=Fit(7)),
    "market-side": Style(width=24),
    "market-good": Style(width=Fit(6, most=76)),
    "market-price": Style(width=Fit(10), align="right", padding=Padding(right=3)),
    "market-deal": Style(font="muted"),
}

_ORBITS = {
    "survey-foot": Style(
        column_gap=8, margin_top=3, decorations=(Hairline("top"),), keep_together=True
    ),
    "small-locator": Style(width=46, height=46, padding=Padding(top=3)),
    "orbit-diagram": Style(margin_top=4, keep_with_next=True),
    "orbit-list": Style(margin_top=3, gutter=4, row=Style(margin_top=0.5)),
    "listed-number": Style(font="muted", width=Fit(7, least=13), wrap=False),
    "listed-name": Style(font="bold", width=Fit(8, most=96)),
    "orbit-entry": Style(margin_top=1.5),
    "orbit-picture": Style(width=64, height=64),
    "pictured-orbit": Style(column_gap=8, margin_top=2, padding=Padding(bottom=2)),
    "orbits": replace(TABLE, penalty=BAD_BREAK),
    "orbit-number": Style(width=22, align="centre"),
    "orbit-name": Style(font="bold", width=Fit(6, least=74, most=112)),
    "orbit-kind": Style(width=Fit(9, least=84, most=150)),
    "orbit-details": Style(margin_left=22),
}

_ORBIT_ROW = replace(ROW, overhang=Padding(top=2.6), penalty=24)
_ORBIT_ROWS = {
    f"{zone}-orbit": replace(
        _ORBIT_ROW, decorations=(*ROW.decorations, Bar(f"zone.{zone}", 3, inset=1.2))
    )
    for zone in get_args(Zone)
}

_SURROUNDINGS = {
    "surroundings-list": Style(
        margin_top=3.5, keep_together=True, cells=(Style(font="label", width=42), Style())
    ),
    "surroundings": Style(column_gap=14, stretch=12, penalty=POOR_BREAK, keep_whole=True),
    "weather-column": Style(width=190),
    "weather-state": Style(
        font="bold", padding=Padding(top=1.6, bottom=1.6), decorations=(Hairline("bottom"),)
    ),
    "weather-roll": Style(font="bold", width=32),
    "weather-damage": Style(font="muted", width=60, align="right"),
    "table-note": Style(font="muted", margin_top=1.6),
    "nearby-name": Style(width=Fit(6, least=56, most=140)),
    "nearby-distance": Style(width=31, align="right"),
}

_EMPTY_STARS = {
    "star-coordinate": Style(font="muted", width=Digits(6, pitch=4.6)),
    "star-symbol-column": Style(width=15),
    "star-symbol": Style(width=10.4, height=10.6),
    "star-name": Style(width=76),
    "star-classes": Style(width=132),
    "star-stability": Style(width=72),
    "star-xray": Style(width=26),
    "star-details": Style(margin_left=39.4),
}

GALLERY_SHAPES = ((1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 4), (4, 4))  # columns and rows
_GALLERY_CAPTION = 66


def _gallery(height: float) -> dict[str, Style]:
    """For rows that share so much of a page."""
    styles = {
        "gallery-name": Style(leading=12, margin_top=5),
        "gallery-about": Style(),
        "gallery-line": Style(font="italic"),
    }
    row = Style(margin_top=6, stretch=24, keep_whole=True)
    for columns, rows in GALLERY_SHAPES:
        styles[f"gallery-{columns}"] = Style(
            align="centre", columns=columns, column_gap=12, row=row
        )
        styles[f"gallery-portrait-{rows}"] = Style(height=height / rows - _GALLERY_CAPTION)
    return styles


SYSTEMS = StyleSet(
    blocks=_SHEETS
    | _ARRIVAL
    | _PLAY
    | _ORBITS
    | _ORBIT_ROWS
    | _SURROUNDINGS
    | _EMPTY_STARS
    | _gallery(620),
    text={"world-name": TextStyle("title", 14)},
    narrow={
        "listed-name": Style(font="bold", width=Fit(6, most=74)),
        **_gallery(420),
        "portrait": replace(_ARRIVAL["portrait"], width=112, height=112),
        **card_grids("people", _PEOPLE, most=1),
        **card_grids("places", _PLACES, most=1),
        "market-good": Style(width=Fit(6, most=110)),
        "star-name": Style(width=72),
        "star-classes": Style(),
    },
    # The zones' bars would all be black, like the one that marks a secret.
    mono=dict.fromkeys(_ORBIT_ROWS, _ORBIT_ROW),
)
