"""The contents and the situation."""

from msgspec.structs import replace

from sheets.layout.book.style.properties import Hairline, Leader, Padding, Stroke, Style, StyleSet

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
    "statistics": Style(
        align="centre",
        margin_top=11,
        stretch=6,
        decorations=(Hairline("top"), Hairline("bottom")),
    ),
    "statistic-label": Style(font="label", leading=19, baseline=11.5, wrap=False),
    "census": Style(height=75),
    "cards": Style(
        columns=2, column_gap=16, row=Style(margin_top=7, stretch=9, keep_together=True)
    ),
    "card": Style(decorations=(Hairline("top"),)),
    "card-portrait": Style(width=70, height=52, padding=Padding(top=9, right=13, bottom=1, left=5)),
    "card-text": Style(padding=Padding(top=6, bottom=-1)),
}


class Census:
    """The bar chart of stars. Heights are measured from its axis."""

    AXIS = 63.0  # below the top
    TALLEST_BAR = 52.0
    BAR_SHARE = 0.6  # of the room that each has
    BAR_OUTLINE = 0.5
    COUNT_GAP = 3.0
    LETTER_BASELINE = 10.0
    RULE_BOTTOM = 0.4


class Clock:
    """The weights of a thread's clock's lines."""

    RIM = 1.4
    SPOKE = 0.8


FRONT = StyleSet(
    blocks=_FRONT_MATTER,
    narrow={
        "contents": replace(_FRONT_MATTER["contents"], columns=2),
        "cards": replace(_FRONT_MATTER["cards"], columns=1),
    },
)
