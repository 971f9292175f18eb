"""The systems' sheets."""

from typing import get_args

from msgspec.structs import replace

from sheets.layout.book.style.properties import (
    Background,
    Bar,
    Fit,
    Hairline,
    Padding,
    Rule,
    Style,
    StyleSet,
)
from sheets.layout.book.style.stylesheet.breaks import (
    BAD_BREAK,
    MID_PARAGRAPH_PENALTY,
    POOR_BREAK,
)
from sheets.layout.book.style.stylesheet.common import (
    NOTE,
    ROW,
    TABLE,
    THIN_RULE,
)
from sheets.model.records import Zone

_SHEETS = {
    "sheet": Style(margin_top=15, stretch=22),
    "sheet-heading": Style(decorations=(Rule(1.3),), keep_with_next=True, keep_together=True),
    "short-sheet-heading": Style(decorations=(Rule(0.8),), keep_with_next=True, keep_together=True),
    "sheet-stars": Style(
        align="right", wrap=False, width=Fit(16), padding=Padding(bottom=3.6), valign="bottom"
    ),
    "sheet-badge": Style(
        width=50, padding=Padding(right=0.25, bottom=4.4, left=9), valign="bottom"
    ),
    "sheet-opening": Style(leading=12, margin_top=3.5, keep_with_next=True),
    "sheet-summary": Style(font="lead"),
    "short-sheet-body": Style(leading=10.9, margin_top=4),
    "star-vignette": Style(width=52, height=40, padding=Padding(top=3, right=8)),
    "orbit-diagram": Style(margin_top=3.5),
    "orbits": replace(TABLE, penalty=BAD_BREAK),
    "orbit-number": Style(width=22, align="centre"),
    "orbit-name": Style(font="bold", width=Fit(6, least=74, most=112)),
    "orbit-kind": Style(width=Fit(6, least=84, most=112)),
    "orbit-value": Style(width=27, align="centre"),
    "orbit-survey": Style(padding=Padding(left=7)),
    "orbit-details": Style(margin_left=22),
    "orbit-facts": Style(gutter=3, cells=(Style(font="label", width=Fit(5, least=38)), Style())),
    "orbit-notes": Style(cells=(Style(width=Fit(4, least=38), wrap=False), Style())),
    "surroundings-panel": Style(margin_top=9, min_height=77, column_gap=14, penalty=POOR_BREAK),
    "panel-heading": Style(
        font="label",
        leading=8,
        wrap=False,
        padding=Padding(bottom=2),
        decorations=(THIN_RULE,),
        space_after=2.2,
    ),
    "weather-column": Style(width=158, padding=Padding(bottom=1.6)),
    "weather-roll": Style(width=32),
    "weather-damage": Style(font="muted", width=60, align="right"),
    "nearby-column": Style(padding=Padding(bottom=1.6)),
    "nearby-name": Style(width=Fit(6, least=56, most=84)),
    "nearby-distance": Style(width=31, align="right"),
    "nearby-page": Style(width=27, align="right"),
    "large-locator": Style(width=76, height=76),
    "surroundings-brief": Style(margin_top=6, penalty=20),
    "small-locator": Style(width=50, height=50, margin_left=9),
}

_ENTRY_FACTS = Style(cells=(Style(width=Fit(7, least=42), wrap=False), Style()))
_SETTING = {
    "part-heading": Style(
        leading=8,
        margin_top=9,
        stretch=3,
        decorations=(THIN_RULE,),
        space_after=1.5,
        penalty=POOR_BREAK,
        keep_with_next=True,
        keep_together=True,
    ),
    "part-title": Style(font="ink-label", wrap=False, padding=Padding(bottom=2.6)),
    "part-note": Style(font="label", align="right", wrap=False),
    "opening": Style(font="opening", leading=14.5, margin_top=4),
    "first-night": Style(font="prose", leading=11.8, padding=Padding(top=2)),
    "history-years": Style(width=Fit(8, least=26), align="right", padding=Padding(right=2)),
    "entry": Style(
        column_gap=10, padding=Padding(top=5, bottom=6), decorations=(Hairline("bottom"),)
    ),
    "emblem": Style(width=40, height=40, padding=Padding(top=1)),
    "entry-heading": Style(keep_together=True),
    "entry-name": Style(font="subheading", leading=14),
    "heading-badge": Style(width=48, padding=Padding(top=1.5, right=0.25, left=7)),
    "about": Style(font="muted"),
    "entry-facts": _ENTRY_FACTS,
    "spaced-facts": replace(_ENTRY_FACTS, margin_top=2.5, row=Style(margin_top=1)),
    "entries": Style(gutter=5, row=replace(ROW, penalty=MID_PARAGRAPH_PENALTY)),
    "entry-name-column": Style(width=128),
    "entry-badge": Style(width=41, padding=Padding(top=1.5, bottom=1.5, left=0.25)),
    "standing": Style(margin_top=3, column_gap=3, keep_with_next=True),
    "small-emblem": Style(width=11, height=11),
    "standing-words": Style(padding=Padding(top=0.4)),
    "arrival": Style(font="lead", leading=12.4, padding=Padding(top=2)),
    "port-facts": replace(_ENTRY_FACTS, margin_top=4, penalty=BAD_BREAK, keep_together=True),
    "job": replace(
        NOTE,
        leading=10.6,
        padding=Padding(top=4, right=6, bottom=4.5, left=9),
        decorations=(Background("page.muted", 0.07), Bar("page.muted", 1)),
        penalty=POOR_BREAK,
        keep_together=True,
    ),
    "job-name": Style(font="card-title", leading=13),
    "port-tables": Style(column_gap=14, penalty=POOR_BREAK, keep_together=True),
    "after-port": Style(penalty=-POOR_BREAK),  # a good place to turn the page
    "encounter-roll": Style(font="bold", width=Fit(7)),
    "market-column": Style(width=216),
    "market-side": Style(width=25),
    "market-good": Style(width=Fit(6, most=76)),
    "market-price": Style(width=Fit(7), align="right"),
    "market-deal": Style(font="muted"),
}

_ORBIT_ROW = replace(ROW, overhang=Padding(top=2.6), penalty=24)
_ORBIT_ROWS = {
    f"{zone}-orbit": replace(
        _ORBIT_ROW, decorations=(*ROW.decorations, Bar(f"zone.{zone}", 3, inset=1.2))
    )
    for zone in get_args(Zone)
}

SYSTEMS = StyleSet(
    blocks=_SHEETS | _SETTING | _ORBIT_ROWS,
    narrow={
        "orbit-kind": Style(),
        "entry-name-column": Style(width=88),
        "emblem": replace(_SETTING["emblem"], width=28, height=28),
        "market-good": Style(width=Fit(6, most=110)),
    },
    # The zones' bars would all be black, so only one is kept.
    mono={name: _ORBIT_ROW for name in _ORBIT_ROWS if name != "habitable-orbit"},
)
