"""Tables: the cast, trade, rumours, the almanac, the log, routes, travel times and the screen."""

from msgspec.structs import replace

from sheets.layout.book.style.properties import (
    Background,
    Border,
    Digits,
    Fit,
    Hairline,
    Padding,
    Stroke,
    Style,
    StyleSet,
    TextStyle,
)
from sheets.layout.book.style.stylesheet.breaks import POOR_BREAK
from sheets.layout.book.style.stylesheet.common import COMMON, TABLE

CLOSE_LEADING = 9.8
CLOSE_ROW = Style(padding=Padding(top=1.4, bottom=1.4), decorations=(Hairline("bottom"),))
_BREAKABLE_ROW = replace(CLOSE_ROW, penalty=POOR_BREAK)
LOOK_UP = replace(
    TABLE,
    leading=CLOSE_LEADING,
    header=Style(
        leading=8,
        padding=Padding(top=1.5, bottom=2),
        decorations=(Hairline("bottom"),),
        keep_with_next=True,
    ),
    row=_BREAKABLE_ROW,
)

_BOX = Border(Stroke("page.muted", 0.4))

_SHARED = {
    "look-up": LOOK_UP,
    "whole-chapter": replace(COMMON.blocks["chapter"], keep_whole=True),
    "whole-section": Style(keep_whole=True),
    # A page break between lines would interleave the columns.
    "two-columns": Style(
        leading=CLOSE_LEADING,
        columns=2,
        column_gap=16,
        keep_whole=True,
        row=Style(keep_together=True),
    ),
    "listed": replace(CLOSE_ROW, column_gap=4),
    "page-column": Style(width=22, align="right", wrap=False),
    "emblem-line": Style(column_gap=3),
    "line-emblem": Style(width=8.6, height=8.6, padding=Padding(top=0.4)),
}

_CAST = {
    "cast-met": Style(width=20),
    "tick-box": Style(width=7.5, height=7, padding=Padding(top=1.2, left=0.5)),
    "cast-who": Style(width=180),
    "cast-where": Style(width=Fit(7, least=32, most=80)),
}

_TRADE = {
    "trade-runs": Style(
        leading=CLOSE_LEADING,
        columns=4,
        column_gap=6,
        keep_with_next=True,
        row=Style(padding=Padding(top=4)),
    ),
    "trade-run": Style(padding=Padding(top=2, right=3, bottom=4, left=6), decorations=(_BOX,)),
    "trade-run-profit": Style(font="trade-profit", leading=14),
    "trade-good": Style(font="bold", width=Fit(12, least=40, most=100)),
    "trade-profit": Style(width=Fit(8, least=34, most=70), align="right"),
    "trade-distance": Style(font="muted", width=Fit(6, least=24), align="right"),
}

_RUMOURS_AND_ALMANAC = {
    "rumour-roll": Style(font="bold", width=22),
    "rumour-heard": Style(padding=Padding(right=14)),
    "rumour-truth": Style(width=244),
    "rumour-verdict": Style(width=38),
    "rumours": LOOK_UP,
    "almanac-day": Style(font="bold", width=Fit(8, least=22)),
}

_LOG_AND_ROUTES = {
    "log": replace(LOOK_UP, row=replace(_BREAKABLE_ROW, padding=Padding(bottom=2.4))),
    "log-day": Style(font="bold", width=Fit(8, least=30)),
    "log-entry": Style(padding=Padding(top=2.2)),
    "route": Style(
        column_gap=14,
        padding=Padding(top=4, bottom=4),
        decorations=(Hairline("bottom"),),
        keep_whole=True,
    ),
    "route-ends": Style(width=190),
    "route-name": Style(font="card-title", leading=12.5),
    "route-story": Style(padding=Padding(top=1.5)),
}

_DAYS = Style(align="centre", padding=Padding(top=1.2, bottom=1.2))
_DAYS_ROW = replace(CLOSE_ROW, padding=Padding(bottom=0.3))  # so that shading spares the rule
_DAYS_COLUMN = Style(align="centre", wrap=False)
_DIAGONAL = replace(_DAYS, font="diagonal-code", baseline=7.4, wrap=False)
_DAYS_BETWEEN = {
    "days": replace(LOOK_UP, gutter=0, row=_DAYS_ROW, keep_whole=True, keep_with_next=True),
    "days-name": Style(width=Fit(5, most=76), padding=Padding(top=1.2, right=2, bottom=1.2)),
    "days-column": _DAYS_COLUMN,
    "few-days-column": replace(_DAYS_COLUMN, width=28),
    "days-diagonal": replace(_DIAGONAL, decorations=(Background("page.muted", 0.35),)),
    "days-lanes": replace(_DAYS, decorations=(Background("page.muted", 0.11),)),
    "days-direct": _DAYS,
    "days-danger": replace(_DAYS, font="bold", decorations=(Background("page.accent", 0.17),)),
    "days-key": Style(font="muted", leading=10, margin_top=3),
}

_SCREEN = {
    "screen-ports": replace(LOOK_UP, gutter=0, row=_DAYS_ROW),
    "screen-emblem": Style(width=13, valign="middle"),
    "screen-coordinate": Style(font="muted", width=Digits(5, pitch=4.8), valign="middle"),
    "screen-port": Style(width=Fit(4, most=104), valign="middle"),
    "screen-fact": Style(valign="middle", padding=Padding(right=4)),
    "screen-figure": Style(width=Fit(7, least=34, most=70), valign="middle"),
    "screen-days": replace(_DAYS_COLUMN, width=22),
    "screen-threads": Style(
        leading=CLOSE_LEADING, columns=3, column_gap=12, row=Style(padding=Padding(top=3))
    ),
    "screen-thread": Style(column_gap=6),
    "screen-clock": Style(width=32, height=32, padding=Padding(top=1)),
    "screen-pair": Style(leading=CLOSE_LEADING, column_gap=14),
    "screen-hazards": Style(width=212),
    "screen-damage": Style(width=Fit(8, least=28, most=60), align="centre"),
    "screen-xray": Style(width=24, align="centre"),
    "day-track": Style(columns=30, margin_top=3),
    "day-box": Style(
        font="small-muted",
        leading=8,
        min_height=17,
        align="centre",
        padding=Padding(top=0.5),
        decorations=(_BOX,),
    ),
    "spare-names": Style(columns=3, column_gap=4, row=Style(padding=Padding(top=1.5))),
}


class ScreenPorts:
    """Widths, in columns of days."""

    ROOM, NARROW_ROOM = 16, 9  # beside the ports' names
    ROOM_FOR_A_FACT = 3


class TickBox:
    OUTLINE = 0.6
    TICK_WEIGHT = 1.2
    TICK = ((0.18, 0.52), (0.42, 0.78), (0.85, 0.2))  # as shares of the box


TABLES = StyleSet(
    blocks=_SHARED
    | _CAST
    | _TRADE
    | _RUMOURS_AND_ALMANAC
    | _LOG_AND_ROUTES
    | _DAYS_BETWEEN
    | _SCREEN,
    text={
        "trade-profit": TextStyle("title", 11.5),
        "diagonal-code": TextStyle("label", 6, uppercase=True),
        "reversed-code": TextStyle("label", 6, "page.paper", uppercase=True),
        "column-code": TextStyle("label", 6, "page.muted", uppercase=True),
    },
    narrow={
        "two-columns": replace(_SHARED["two-columns"], columns=1),
        "rumours": replace(
            LOOK_UP, leading=9.3, row=replace(_BREAKABLE_ROW, padding=Padding(top=1, bottom=1))
        ),
        "trade-runs": replace(_TRADE["trade-runs"], columns=3),
        "rumour-roll": Style(font="bold", width=19),
        "rumour-heard": Style(),
        "screen-threads": replace(_SCREEN["screen-threads"], columns=1),
        "screen-clock": Style(width=21, height=21),
        "days-name": replace(_DAYS_BETWEEN["days-name"], width=Fit(3, most=52)),
        "few-days-column": replace(_DAYS_COLUMN, width=18),
        "day-track": replace(_SCREEN["day-track"], columns=15),
        "spare-names": replace(_SCREEN["spare-names"], columns=4),
    },
    mono={
        "days-diagonal": replace(
            _DIAGONAL, font="reversed-code", decorations=(Background("page.ink"),)
        ),
        "days-lanes": replace(_DAYS, font="italic"),
        "days-danger": replace(_DAYS, font="bold"),
    },
)
