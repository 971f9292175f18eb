"""The news-sheet."""

from msgspec.structs import replace

from sheets.layout.book.style.properties import (
    Background,
    Border,
    Fit,
    Hairline,
    Padding,
    Rule,
    Stroke,
    Style,
    StyleSet,
    TextStyle,
)

# Display type is set in the largest of its sizes that fits.
TITLE_SIZES = (46, 40, 34, 29, 24, 19, 14, 9)
HEADLINE_SIZES = (34, 29, 25, 21, 18, 15)


class Page:
    GUTTER = 15.0
    SIDE_COLUMN = 160.0  # beside the map
    LEAST_COLUMN = 96.0  # the height below which the map takes the room instead
    MAP_SHARES = (0.3, 0.35, 0.4, 0.48, 0.58)  # of the page's height
    USUAL_MAP = 0.38
    HEADLINE_HEIGHT = 0.085  # the most that it should take
    LARGE_HEADLINES = 3  # how many of the sizes count as large
    LARGEST_CELL = 25.0
    SLACK = 1.0  # left at the foot, for rounding


class Gap:
    """Above a block in a column, unless it is the first."""

    DEPARTMENT, ITEM, PARAGRAPH = 11.0, 5.0, 2.5
    MOST_STRETCH = 2.2  # how many times as wide one may grow, to bring a column down to the foot


_TEXT = {
    **{f"news-title-{size}": TextStyle("title", size) for size in TITLE_SIZES},
    **{f"news-headline-{size}": TextStyle("bold", size, tracking=-0.3) for size in HEADLINE_SIZES},
    "news-department": TextStyle("label", 7.5, "page.paper", tracking=0.9, uppercase=True),
    "news-department-note": TextStyle("label", 6.8, "page.paper"),
    "news-feature-name": TextStyle("title", 17),
    "news-brief": TextStyle("bold", 9.6),
}

_MASTHEAD = {
    **{
        f"news-title-{size}": Style(
            font=f"news-title-{size}", leading=size * 1.08, align="centre", wrap=False
        )
        for size in TITLE_SIZES
    },
    "news-masthead": Style(column_gap=10, padding=Padding(bottom=5), decorations=(Rule(2.6),)),
    "news-nameplate": Style(valign="middle"),
    "news-ear": Style(width=46, height=46, padding=Padding(top=6)),
    "news-motto": Style(font="description", align="centre"),
    "news-dateline": Style(
        font="ink-label", leading=9, padding=Padding(top=3, bottom=3.6), decorations=(Rule(0.6),)
    ),
    "news-days": Style(align="centre", width=Fit(16), wrap=False),
    "news-price": Style(align="right"),
    **{
        f"news-headline-{size}": Style(
            font=f"news-headline-{size}", leading=size * 1.08, align="centre", margin_top=8
        )
        for size in HEADLINE_SIZES
    },
    "news-standfirst": Style(font="lead", leading=12.6, align="centre", margin_top=3),
    "news-top": Style(padding=Padding(bottom=9)),
}

_BOX = Style(
    padding=Padding(top=5, right=7, bottom=6, left=7),
    decorations=(Border(Stroke("page.ink", 0.6)),),
)
_COLUMNS = {
    "news-page": Style(keep_whole=True),
    "news-side-column": Style(width=Page.SIDE_COLUMN),
    "news-gutter": Style(width=Page.GUTTER),
    "news-department": Style(
        leading=9,
        padding=Padding(top=2, right=4, bottom=1.6, left=4),
        decorations=(Background("page.ink"),),
        space_after=4,
    ),
    "news-department-title": Style(font="news-department", width=Fit(2), wrap=False),
    "news-department-note": Style(font="news-department-note", align="right", wrap=False),
    "news-brief": Style(font="news-brief", leading=11.8),
    "news-name": Style(font="card-title", leading=12),
    "news-pictured": Style(column_gap=6, space_after=2),
    "news-beside-picture": Style(valign="middle"),
    "news-portrait": Style(width=52, height=52),
    "news-emblem": Style(width=24, height=24),
    "news-star": Style(width=14, height=14),
    "news-aloud": Style(font="description", leading=11.2),
    "news-box": _BOX,
    "news-saying": Style(
        font="lead",
        leading=12,
        align="centre",
        padding=Padding(top=4, bottom=4),
        decorations=(Hairline("top"), Hairline("bottom")),
    ),
    "news-table": Style(
        leading=10,
        gutter=4,
        header=Style(leading=8, padding=Padding(top=1, bottom=2.4), decorations=(Rule(0.6),)),
        row=Style(padding=Padding(top=1, bottom=1), decorations=(Hairline("bottom"),)),
    ),
    "news-figures": Style(width=Fit(8, least=31), align="right"),
    "news-wide-figures": Style(width=Fit(8, least=40), align="right"),
}

_PICTURES = {
    "news-caption": Style(font="small-muted", leading=9, align="centre", padding=Padding(bottom=7)),
    "news-feature": Style(padding=Padding(bottom=2)),
    "news-feature-top": Style(column_gap=11),
    "news-feature-portrait": Style(width=112, height=112),
    "news-feature-name": Style(font="news-feature-name", leading=19.5),
    "news-feature-aloud": Style(font="lead", leading=12.4, margin_top=3),
    "news-feature-foot": Style(column_gap=Page.GUTTER, margin_top=6),
    "news-feature-fact": Style(padding=Padding(bottom=2)),
    "news-feature-market": Style(width=126),
    "news-market": Style(margin_top=2),
    "news-orbits": Style(margin_top=Gap.DEPARTMENT),
}

NEWS = StyleSet(
    text=_TEXT,
    blocks=_MASTHEAD | _COLUMNS | _PICTURES,
    narrow={"news-ear": replace(_MASTHEAD["news-ear"], width=32, height=32)},
)
