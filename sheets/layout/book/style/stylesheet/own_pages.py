"""The referee's own chapters: one column that is easy to read, with headings in the margin."""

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
    TextStyle,
)
from sheets.layout.book.style.stylesheet.breaks import GOOD_BREAK
from sheets.layout.book.style.stylesheet.common import ROW, TABLE

IMAGE_PIXEL = 0.5  # 144 to the inch, unless the image has to shrink
IMAGE_HEIGHT_SHARE = 0.55  # the most of a page that it may take
PANORAMA = 1.6  # width to height, from which a large picture takes in the margin too

MARGIN = 140.0  # on A4 and Letter, which leaves some 75 letters to the line
MARGIN_GAP = 14.0  # between a heading there and the text
MARGIN_LINES = 2.8  # a longer heading stands over the text instead
INDENT = 20.0  # about as much as a list or a quotation takes from the line
NARROWEST = 180.0  # below which they take no more
GUTTER = 10.0  # between the columns of a table
COLUMN = 64.0  # a column of longer words is never squeezed below this
SLACK = 1.0  # in a column, so that rounding never wraps its longest cell

_SIZE, _CELL_SIZE = 9.6, 8.6
_LEADING = 13.6
_SPACE = 6.5
_TEXT = Style(margin_top=_SPACE)
_HEADING = Style(
    font="own-heading", leading=15, margin_top=14, space_after=3, keep_with_next=True, stretch=6
)
_SUBHEADING = replace(_HEADING, font="own-subheading", leading=_LEADING, margin_top=11)
_TABLE = replace(
    TABLE,
    font="own-cell",
    leading=11.4,
    margin_top=9,
    space_after=10,
    gutter=GUTTER,
    header=Style(padding=Padding(bottom=2.5), decorations=(Rule(0.8),), keep_with_next=True),
    row=replace(ROW, padding=Padding(top=2.6, bottom=2.6)),
    keep_whole=True,
)
_OPENING = Style(
    margin_left=-MARGIN,
    margin_top=14,
    stretch=6,
    padding=Padding(top=7),
    decorations=(Hairline("top"),),
)
_RULED_HEADING = replace(
    _OPENING, font="own-heading", leading=15, space_after=4, keep_with_next=True
)
_LIST = Style(
    margin_top=3,
    gutter=6,
    row=Style(margin_top=2.5),
    cells=(Style(width=Fit(7, least=INDENT), align="right", wrap=False), Style()),
)
_PLATE = Style(margin_top=10, space_after=10, keep_whole=True)
_BODY = Style(font="own", leading=_LEADING)


def _faces(name: str, size: float) -> dict[str, TextStyle]:
    return {
        name: TextStyle("text", size),
        f"{name}-bold": TextStyle("bold", size),
        f"{name}-italic": TextStyle("italic", size),
        f"{name}-bold-italic": TextStyle("bold-italic", size),
        f"{name}-code": TextStyle("mono", max(8, size * 0.94)),
    }


OWN_PAGES = StyleSet(
    text={
        **_faces("own", _SIZE),
        **_faces("own-cell", _CELL_SIZE),
        "own-heading": TextStyle("title", 12.5),
        "own-subheading": TextStyle("bold", 10.6),
        "own-minor-heading": TextStyle("bold-italic", _SIZE, "page.muted"),
        "own-caption": TextStyle("italic", 8.4, "page.muted"),
        "own-page": TextStyle("label", 7.4, "page.muted"),
        "own-address": TextStyle("label", 8, "page.muted"),
    },
    blocks={
        "own-body": replace(_BODY, margin_left=MARGIN),
        "own-text": _TEXT,
        "own-part": Style(penalty=GOOD_BREAK),
        "own-opening": _OPENING,
        "own-first-opening": Style(margin_left=-MARGIN),
        "own-opening-heading": _RULED_HEADING,
        "own-first-opening-heading": replace(_HEADING, margin_left=-MARGIN, margin_top=0),
        "own-margin-heading": Style(
            font="own-heading",
            leading=15,
            baseline=10.4,
            width=MARGIN,
            padding=Padding(right=MARGIN_GAP),
        ),
        "own-heading": _HEADING,
        "own-subheading": _SUBHEADING,
        "own-minor-heading": replace(_SUBHEADING, font="own-minor-heading", space_after=1),
        "own-list": _LIST,
        "own-inner-list": replace(_LIST, margin_top=0),
        "own-deepest-list": replace(_LIST, margin_top=0, margin_left=-INDENT),
        "own-quotation": Style(
            margin_top=9,
            space_after=9,
            padding=Padding(top=6, right=10, bottom=6, left=13),
            decorations=(Background("page.muted", 0.07), Bar("page.ink", 2)),
        ),
        "own-code": Style(
            font="own-cell-code",
            leading=11,
            margin_top=9,
            space_after=9,
            padding=Padding(top=5, bottom=5, left=8),
            decorations=(Hairline("top"), Hairline("bottom")),
        ),
        "own-divider": Style(
            width=48, min_height=1, margin_top=12, space_after=12, decorations=(Rule(1),)
        ),
        "own-table": _TABLE,
        "own-wide-table": replace(_TABLE, margin_left=-MARGIN),
        "own-plate": _PLATE,
        "own-wide-plate": replace(_PLATE, margin_left=-MARGIN),
        "own-caption": Style(font="own-caption", leading=11, margin_top=4, align="centre"),
    },
    narrow={
        "own-body": _BODY,
        "own-opening-heading": replace(_RULED_HEADING, margin_left=0),
        "own-first-opening-heading": replace(_HEADING, margin_top=0),
    },
)
