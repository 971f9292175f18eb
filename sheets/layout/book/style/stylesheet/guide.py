"""The players' guide and leaflet."""

from typing import Final, get_args

from msgspec.structs import replace

from sheets.layout.book.style.properties import (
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
from sheets.layout.book.style.stylesheet.breaks import POOR_BREAK
from sheets.layout.book.style.stylesheet.common import ROW, TABLE, card_grids
from sheets.layout.book.style.stylesheet.tables import LOOK_UP
from sheets.model.setting import FactionColour

_TEXT = {
    "brief-title": TextStyle("title", 9),
    "greeting": TextStyle("italic", 12.5),
    "letter": TextStyle("text", 9.6),
}

_LEAFLET = {
    "leaflet-heading": Style(decorations=(Rule(2),)),
    "brief-powers": Style(columns=2, column_gap=14, row=Style(padding=Padding(top=3, bottom=1))),
    "brief-power": Style(leading=10, column_gap=6),
    "brief-emblem": Style(width=26, height=26, padding=Padding(top=0.5)),
    "brief-power-name": Style(font="card-title", leading=11.5),
    "port-table": replace(
        LOOK_UP,
        leading=10,
        row=replace(ROW, padding=Padding(top=2, bottom=2)),
    ),
    "roomy-face-column": Style(width=31),
    "roomy-face": Style(width=26, height=26),
    "roomy-name-column": Style(width=96),
    "roomy-wares-column": Style(width=94, padding=Padding(left=3)),
    "close-face-column": Style(width=24),
    "close-face": Style(width=20, height=20),
    "close-name-column": Style(width=78),
    "close-wares-column": Style(width=122),
    "flag-column": Style(width=24),
    "flag": Style(width=14, height=14, padding=Padding(top=0.5)),
    "claimant-flags": Style(column_gap=0),
    "claimant-flag": Style(width=10, height=10, padding=Padding(top=0.5)),
    "wares": Style(
        cells=(Style(), Style(font="bold", width=Fit(7), align="right", padding=Padding(right=5)))
    ),
    "leaflet-foot": Style(columns=2, column_gap=14, leading=10),
    "below-the-ports": Style(padding=Padding(top=4)),
    "star-list": Style(columns=4, column_gap=12, leading=10),
    "line": Style(
        column_gap=4, padding=Padding(top=2, bottom=2), decorations=(Hairline("bottom"),)
    ),
    "line-kind": Style(font="label", width=34),
    "line-years": Style(font="bold", width=Fit(0, least=18), align="right"),
}

LEAST_FOR_A_PANEL = 70.0  # the room at the foot of the leaflet that is worth filling

_WELCOME = {
    "greeting": Style(font="greeting", leading=16.5, margin_top=4),
    "welcome": Style(
        font="letter", leading=13.2, columns=2, column_gap=18, margin_top=8, keep_with_next=True
    ),
    "welcome-text": Style(padding=Padding(bottom=6)),
    "signature": Style(font="lead", leading=13, align="right"),
    "maxims": Style(column_gap=12, keep_together=True, padding=Padding(top=5), stretch=6),
    "maxim": Style(
        font="lead",
        leading=12.4,
        padding=Padding(top=1, bottom=1, left=8),
        decorations=(Bar("page.accent", 2),),
    ),
}

_POWER_HEADING = Style(
    column_gap=6, padding=Padding(bottom=4.5), keep_with_next=True, keep_together=True
)
_WHO_LIVES_WHERE = {
    "map-and-powers": Style(column_gap=14, margin_top=7),
    "wide-political-map": Style(margin_top=7),
    "powers-beside-map": Style(width=212, padding=Padding(top=-8)),
    "power": Style(margin_top=8, keep_whole=True),
    **{
        f"{colour}-power-heading": replace(
            _POWER_HEADING, decorations=(Rule(1.4, f"faction.{colour}"),)
        )
        for colour in get_args(FactionColour)
    },
    "power-emblem": Style(width=24, height=24),
    "power-name": Style(font="subheading", leading=13.5),
    "power-seat": Style(font="muted"),
    "power-text": Style(margin_top=2),
    "port-cards": Style(
        columns=3,
        column_gap=10,
        row=Style(padding=Padding(top=6), stretch=4, keep_together=True, penalty=POOR_BREAK),
    ),
    "port-card": Style(leading=10, column_gap=7),
    "port-card-face": Style(width=46, height=46),
    "port-card-name": Style(leading=12),
}

_HISTORY_AND_WORK = {
    "timeline": replace(
        TABLE,
        leading=10.6,
        gutter=10,
        row=replace(ROW, padding=Padding(top=2.4, bottom=2.4), penalty=POOR_BREAK),
    ),
    "timeline-years": Style(font="brief-title", width=Fit(12, least=52), align="right"),
    "timeline-text": Style(),
    "notice-board": Style(columns=2, column_gap=12, row=Style(margin_top=8, keep_whole=True)),
    "notice": Style(
        padding=Padding(top=6, right=9, bottom=9, left=9),
        decorations=(Border(Stroke("page.ink", 0.6)), Bar("page.ink", 3)),
    ),
    "notice-name": Style(font="subheading", leading=14),
    "notice-text": Style(font="prose", leading=11.6, margin_top=2),
    "notice-terms": Style(font="bold", margin_top=4),
    "notices": Style(columns=2, column_gap=14, leading=10),
}

_FORMS = {
    "ships-papers": Style(padding=Padding(bottom=12)),
    "log-today": Style(font="large-bold", leading=12, padding=Padding(top=6, bottom=9)),
    "blank-orbits": Style(height=62, margin_top=9),
    "survey-form": Style(
        margin_top=10,
        stretch=8,
        padding=Padding(right=9, bottom=9, left=9),
        decorations=(Border(Stroke("page.ink", 0.6)),),
        keep_whole=True,
    ),
}

_PARTIALS = Style(column_gap=16, row=Style(margin_top=7, keep_whole=True))
_PARTIAL_SURVEYS = {
    **card_grids("partials", _PARTIALS, most=2),
    "partial": Style(column_gap=10, padding=Padding(top=7), decorations=(Hairline("top"),)),
    "partial-face": Style(width=72, height=72),
    "partial-name": Style(font="subheading", leading=14),
    "partial-lead": Style(font="description", leading=11, margin_top=3),
    "partial-fact": Style(margin_top=2),
}

_LIST = replace(TABLE, leading=9.8, row=replace(ROW, padding=Padding(top=1.4, bottom=1.4)))
_GAZETTEER = {
    "gazetteer": _LIST,
    "short-gazetteer": replace(_LIST, keep_whole=True),
    "gazetteer-remarks": Style(width=Fit(7, most=210)),
    "gazetteer-coordinate": Style(font="muted", width=Digits(7, pitch=5)),
    "gazetteer-symbol-column": Style(width=16),
    "gazetteer-symbol": Style(width=9.8, height=9.8),
    "gazetteer-name": Style(width=Fit(7, least=40, most=88)),
    "gazetteer-page": Style(width=22, align="right"),
}


class PoliticalMap:
    """Its height, as a share of a page's."""

    USUAL, TALLEST = 0.42, 0.66  # beside the powers
    ALONE = 0.55


class Form:
    """What is filled in by hand."""

    LINE = 19.0
    HEADER = 12.0
    GAP = 10.0  # between blanks on one line
    INSET = 3.0  # of a label from its lines
    SHADE = 0.05  # of every other line
    RULING = Stroke("page.muted", 0.3)
    OUTLINE = Stroke("page.ink", 0.6)
    ORBIT = Stroke("page.muted", 0.5, (0.01, 2.2))
    ORBIT_PITCH = 37.0
    ORBIT_NUMBER = 5.0  # the radius of its disc
    CENTRE_LINE = 0.35  # how far a numeral's middle is above its baseline, in ems
    SLACK = 1.0  # left at the foot of a page, for rounding


class Ledger:
    """The columns of each, with their widths in proportion."""

    LOG: Final = {"Day": 1, "From": 2.2, "To": 2.2, "Fuel": 1, "Hull": 1, "What happened": 7}
    CARGO: Final = {
        "Cargo": 3,
        "Tons": 1.1,
        "Bought at": 2.6,
        "Paid": 1.5,
        "Sold at": 2.6,
        "Got": 1.5,
        "Profit": 1.5,
    }
    CONTACTS: Final = {"Name": 3, "Where": 2.2, "Works for": 2.4, "Owes us, or is owed": 5}


GUIDE = StyleSet(
    text=_TEXT,
    blocks=_LEAFLET
    | _WELCOME
    | _WHO_LIVES_WHERE
    | _HISTORY_AND_WORK
    | _FORMS
    | _PARTIAL_SURVEYS
    | _GAZETTEER,
    narrow={
        "gazetteer-remarks": Style(width=Fit(7, most=96)),
        **card_grids("partials", _PARTIALS, most=1),
        "brief-emblem": Style(width=13, height=13),
        "brief-power-name": Style(font="brief-title", leading=11.5),
        "star-list": replace(_LEAFLET["star-list"], columns=3),
        "leaflet-foot": replace(_LEAFLET["leaflet-foot"], column_gap=10),
        "greeting": Style(font="opening", leading=14.5, margin_top=4),
        "welcome": Style(font="prose", leading=11.8, margin_top=6, keep_with_next=True),
        "port-cards": replace(_WHO_LIVES_WHERE["port-cards"], columns=2),
    },
)
