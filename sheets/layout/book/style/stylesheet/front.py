"""The contents and the situation."""

from typing import get_args

from msgspec.structs import replace

from sheets.layout.book.style.properties import (
    Fit,
    Hairline,
    Leader,
    Padding,
    Rule,
    Stroke,
    Style,
    StyleSet,
)
from sheets.layout.book.style.stylesheet.breaks import GOOD_BREAK
from sheets.layout.book.style.stylesheet.common import (
    ROW,
    THIN_RULE,
    card_grids,
)
from sheets.model.setting import FactionColour

_FRONT_MATTER = {
    "contents": Style(
        font="large",
        leading=13.5,
        columns=3,
        column_gap=22,
        keep_together=True,
        row=Style(decorations=(Leader(Stroke("page.muted", 0.7, (0.01, 3)), y=9.855, gap=4),)),
        cells=(
            Style(width=0),
            Style(),
            Style(font="large-bold", width=20, align="right", wrap=False, valign="bottom"),
        ),
    ),
    "signs": Style(font="muted", margin_top=6),
    "statistics": Style(
        align="centre",
        margin_top=11,
        stretch=6,
        decorations=(Hairline("top"), Hairline("bottom")),
    ),
    "statistic-label": Style(font="label", leading=19, baseline=11.5, wrap=False),
    "cards": Style(
        columns=2, column_gap=16, row=Style(margin_top=7, stretch=9, keep_together=True)
    ),
    "card": Style(decorations=(Hairline("top"),)),
    "card-portrait": Style(width=84, height=72, padding=Padding(top=8, right=12, bottom=1)),
    "card-text": Style(padding=Padding(top=6, bottom=-1)),
}


OPENING_SHARE = 0.68  # of a page: what the contents and the chapter's heading leave

_POWERS = Style(
    column_gap=13,
    leading=10.2,
    padding=Padding(top=2),
    row=Style(margin_top=9, stretch=3, keep_whole=True),
)
_SITUATION = {
    "opening-row": Style(column_gap=14, keep_whole=True),
    "opening-column": Style(width=246),
    "opening": Style(font="opening", leading=15),
    "first-night": Style(font="prose", leading=11.6, padding=Padding(top=2)),
    "political-map": Style(height=296, margin_top=3),
    "history": Style(columns=2, column_gap=14, leading=10.2, keep_whole=True),
    "event": Style(
        row=ROW,
        gutter=5,
        cells=(Style(font="bold", width=Fit(6, least=21), align="right"), Style()),
    ),
    **card_grids("powers", _POWERS),
    "emblem": Style(width=27, height=27, padding=Padding(top=2.5)),
    "faction-title": Style(valign="middle"),
    "faction-name": Style(font="card-title", leading=11.5),
    "faction-about": Style(font="label", leading=9),
    "faction-text": Style(margin_top=2.2),
    "thread": Style(leading=10.2, margin_top=12, stretch=20, keep_whole=True),
    "thread-heading": Style(decorations=(THIN_RULE,), keep_with_next=True, keep_together=True),
    "thread-name": Style(font="subheading", leading=14, padding=Padding(bottom=1.5)),
    "thread-note": Style(
        font="accent-label",
        width=Fit(8),
        align="right",
        wrap=False,
        padding=Padding(bottom=1.5),
        valign="bottom",
    ),
    "thread-pace": Style(
        font="bold", padding=Padding(bottom=1.3), decorations=(Hairline("bottom"),)
    ),
    "thread-body": Style(column_gap=14),
    "clues": Style(columns=2, column_gap=14),
    "clue": Style(margin_top=1.5, cells=(Style(font="accent-label", width=9, wrap=False), Style())),
    "thread-lead": Style(font="description", leading=11, margin_top=2.6),
    "thread-text": Style(margin_top=2.6),
    "thread-clock": Style(column_gap=8, margin_top=3, keep_whole=True),
    "clock": Style(width=44, height=44, padding=Padding(top=3)),
}
_POWER_HEADINGS = {
    f"{colour}-power": Style(
        column_gap=6,
        min_height=37,
        padding=Padding(bottom=4.5),
        decorations=(Rule(1.5, f"faction.{colour}"),),
        keep_together=True,
    )
    for colour in get_args(FactionColour)
}


class Clock:
    """The weights of a thread's clock's lines."""

    RIM = 1.4
    SPOKE = 0.8


FRONT = StyleSet(
    blocks=_FRONT_MATTER | _SITUATION | _POWER_HEADINGS,
    narrow={
        "contents": replace(_FRONT_MATTER["contents"], columns=2),
        "cards": replace(_FRONT_MATTER["cards"], columns=1),
        "political-map": replace(_SITUATION["political-map"], height=300),
        **card_grids("powers", _POWERS, most=1),
        "thread": replace(_SITUATION["thread"], keep_whole=False, penalty=2 * GOOD_BREAK),
    },
)
