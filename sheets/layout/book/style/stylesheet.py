"""Every size, space, weight and page-break penalty in the books. Lengths are in points."""

from typing import get_args

from msgspec.structs import replace

from sheets.layout.book.style.properties import (
    Background,
    Bar,
    Border,
    Digits,
    Fit,
    Hairline,
    Leader,
    Padding,
    Rule,
    Stroke,
    Style,
    TextStyle,
)
from sheets.layout.scene import MM
from sheets.model.records import Zone

# Penalties for a page break. For scale, a page left a third empty costs 11.

GOOD_BREAK = -9.0
POOR_BREAK = 14.0
BAD_BREAK = 30.0
NO_BREAK = 10_000.0
MID_PARAGRAPH_PENALTY = 18.0
LONE_ROW_PENALTY = BAD_BREAK  # added where a table's first or last row would be left alone

PAGE_PENALTY = 4.0
TIGHT_PAGE_PENALTY = 120.0
EMPTY_PAGE_PENALTY = 100.0  # times the square of the share that is empty
TOO_EMPTY = 0.4  # a page emptier than this isn't stretched, and costs more
TOO_EMPTY_FACTOR = 5
LAST_PAGE_FACTOR = 0.04

UNBROKEN_LINES = 9  # a paragraph, row or box with no more lines than this stays whole
UNBROKEN_HEIGHT = 200.0  # unless it is taller than this
LINES_TOGETHER = 2  # the fewest on either side of a break
INDEX_LINES_TOGETHER = 4

# Type

BASELINE = 0.76  # how far down its line the text stands

TEXT_STYLES = {
    "plain": TextStyle("text", 8),
    "bold": TextStyle("bold", 8),
    "italic": TextStyle("italic", 8),
    "muted": TextStyle("text", 8, "page.muted"),
    "prose": TextStyle("text", 8.8),
    "lead": TextStyle("italic", 9.6),
    "opening": TextStyle("italic", 11),
    "description": TextStyle("italic", 8.6),
    "note": TextStyle("text", 8.4),
    "label": TextStyle("label", 6.5, "page.muted", tracking=0.55, uppercase=True),
    "accent-label": TextStyle("label", 6.5, "page.accent", tracking=0.7, uppercase=True),
    "ink-label": TextStyle("label", 7, tracking=0.7, uppercase=True),
    "badge": TextStyle("label", 6.2, "page.muted", tracking=0.55, uppercase=True),
    "loud-badge": TextStyle("label", 6.2, "page.paper", tracking=0.55, uppercase=True),
    "subheading": TextStyle("title", 11.5),
    "continued": TextStyle("title", 11),
    "card-title": TextStyle("title", 10),
    "large": TextStyle("text", 9),
    "large-bold": TextStyle("bold", 9),
    "small": TextStyle("label", 6.8),
    "small-muted": TextStyle("label", 6.8, "page.muted"),
    "initial": TextStyle("bold", 8, "page.accent"),
    "falsehood": TextStyle("italic", 8, "page.accent"),
    "guide-words": TextStyle("label", 7.5, "page.muted"),
    "footer": TextStyle("label", 7, "page.muted", tracking=0.2),
    "page-number": TextStyle("bold", 9.5),
}

# Sizes of display type, from which `display_styles` works out the space around it.
DISPLAY_SIZES = {"chapter": 21, "sheet": 17, "short-sheet": 13, "statistic": 21}
NARROW_DISPLAY_SIZES = {"chapter": 17, "sheet": 15, "short-sheet": 13, "statistic": 15}

# Pages

HEADER_BASELINE = 11.5 * MM
FOOTER_BASELINE = 9 * MM  # from the bottom
# The most of the text width that each part of a header or footer may take.
HEADER_SHARES = {"chapters": 0.42, "guide-words": 0.55}
FOOTER_SHARES = {"title": 0.85, "page-number": 0.1}
ANCHOR_HEADROOM = 8.0  # shown above the place that a link leads to
RULED_PAGE_PITCH = 20.0

HAIRLINE = Stroke("page.rule", 0.4)
MONO_HAIRLINE = Stroke("page.rule", 0.25)
THIN_RULE = Rule(0.6)

IMAGE_PIXEL = 0.75  # 96 to the inch, unless the image has to shrink
IMAGE_HEIGHT_SHARE = 0.75  # the most of a page that it may take

# Blocks

BODY = Style(font="plain", leading=10.6, align="left")

_PROSE = Style(font="prose", leading=11.8, margin_top=5)
_ROW = Style(padding=Padding(top=1.6, bottom=1.6), decorations=(Hairline("bottom"),))
_TABLE = Style(
    margin_top=6,
    gutter=5,
    header=Style(
        leading=8, padding=Padding(bottom=3), decorations=(THIN_RULE,), keep_with_next=True
    ),
    row=_ROW,
)
_SHORT_TABLE = replace(_TABLE, penalty=POOR_BREAK, row=replace(_ROW, penalty=POOR_BREAK))
_NOTE = Style(
    leading=11,
    margin_top=4,
    padding=Padding(top=3.6, right=6, bottom=3.6),
    overhang=Padding(bottom=0.4),
    penalty=BAD_BREAK,
)
_BADGE = Style(font="badge", leading=9.2, baseline=6.75, align="centre", wrap=False)
_BADGE_BORDER = Stroke("page.muted", 0.5)

_COMMON = {
    "prose": _PROSE,
    "introduction": replace(_PROSE, keep_with_next=True),
    "description": Style(font="description"),
    "italic": Style(font="italic"),
    "muted": Style(font="muted"),
    "bold": Style(font="bold"),
    "image": Style(margin_top=6),
    "list": replace(
        _PROSE,
        gutter=4,
        row=Style(margin_top=1.5),
        cells=(Style(width=Fit(5, least=14), align="right", wrap=False), Style()),
    ),
    "facts": Style(gutter=3, cells=(Style(font="label", width=52), Style())),
    "table": _TABLE,
    "short-table": _SHORT_TABLE,
    "plain-table": Style(gutter=5),
    "chapter": Style(margin_top=24, stretch=14, penalty=GOOD_BREAK),
    "chapter-heading": Style(
        decorations=(Rule(2),), space_after=8, keep_with_next=True, keep_together=True
    ),
    "chapter-note": Style(
        font="accent-label",
        align="right",
        wrap=False,
        width=Fit(12),
        padding=Padding(bottom=5.9),
        valign="bottom",
    ),
    "subheading": Style(
        font="subheading", leading=14, margin_top=14, stretch=8, space_after=3, keep_with_next=True
    ),
    "repeated-header": Style(padding=Padding(bottom=6)),
    "continued": Style(
        font="continued", leading=13, padding=Padding(bottom=2), decorations=(Rule(1),)
    ),
    "note": replace(_NOTE, decorations=(Background("page.muted", 0.07), Bar("page.muted", 1))),
    "secret": replace(_NOTE, decorations=(Background("page.accent", 0.07), Bar("page.accent", 3))),
    "note-text": Style(
        cells=(Style(width=52, padding=Padding(left=9), wrap=False), Style(font="note"))
    ),
    # The less that the players know of a place, the louder its badge.
    "surveyed-badge": replace(_BADGE, decorations=(Border(_BADGE_BORDER),)),
    "charted-badge": replace(
        _BADGE, decorations=(Border(replace(_BADGE_BORDER, dash=(1.2, 1.6))),)
    ),
    "hidden-badge": replace(
        _BADGE,
        font="loud-badge",
        decorations=(Border(Stroke("page.accent", 0.5), fill="page.accent"),),
    ),
}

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

_PHENOMENA = {
    "phenomenon": Style(
        leading=11, margin_top=8, stretch=6, column_gap=10, decorations=(Hairline("top"),)
    ),
    "swatch": Style(width=60, height=48, padding=Padding(top=7)),
    "phenomenon-heading": Style(keep_together=True),
    "phenomenon-name": Style(font="subheading", leading=14, padding=Padding(top=5.5, bottom=0.5)),
    "phenomenon-badge": Style(width=48, padding=Padding(top=7.4, right=0.25, left=7)),
    "phenomenon-notes": Style(margin_left=70),
}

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
    "orbits": replace(_TABLE, penalty=BAD_BREAK),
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
    "entries": Style(gutter=5, row=replace(_ROW, penalty=MID_PARAGRAPH_PENALTY)),
    "entry-name-column": Style(width=128),
    "entry-badge": Style(width=41, padding=Padding(top=1.5, bottom=1.5, left=0.25)),
    "standing": Style(margin_top=3, column_gap=3, keep_with_next=True),
    "small-emblem": Style(width=11, height=11),
    "standing-words": Style(padding=Padding(top=0.4)),
    "arrival": Style(font="lead", leading=12.4, padding=Padding(top=2)),
    "port-facts": replace(_ENTRY_FACTS, margin_top=4, penalty=BAD_BREAK, keep_together=True),
    "job": replace(
        _NOTE,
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

_ORBIT_ROW = replace(_ROW, overhang=Padding(top=2.6), penalty=24)
_ORBIT_ROWS = {
    f"{zone}-orbit": replace(
        _ORBIT_ROW, decorations=(*_ROW.decorations, Bar(f"zone.{zone}", 3, inset=1.2))
    )
    for zone in get_args(Zone)
}

_LISTINGS = {
    "gazetteer-coordinate": Style(font="muted", width=Digits(7, pitch=5)),
    "gazetteer-symbol-column": Style(width=16),
    "gazetteer-symbol": Style(width=10.4, height=10.6, margin_left=-0.2),
    "gazetteer-name": Style(width=88),
    "gazetteer-phenomena": Style(width=112),
    "gazetteer-details": Style(margin_left=43),
    "gazetteer-page": Style(width=28, align="right"),
    "rumour-roll": Style(font="bold", width=24),
    "rumour-verdict": Style(width=28, align="right"),
    "almanac-day": Style(font="bold", width=30),
}

_INDEX = Style(leading=10, columns=4, column_gap=18, column_rule=True)
_INDEX_PAGE = Style(width=16, align="right", wrap=False, valign="bottom")
_INDEXES = {
    "name-index": replace(
        _INDEX, cells=(Style(font="initial", width=10, wrap=False), Style(), _INDEX_PAGE)
    ),
    "coordinate-index": replace(
        _INDEX,
        cells=(Style(font="muted", width=Digits(3, pitch=5), wrap=False), Style(), _INDEX_PAGE),
    ),
}

_REFERENCE = {
    "spectral-classes": Style(
        align="centre", columns=12, row=Style(height=50, margin_top=6, penalty=NO_BREAK)
    ),
    "spectral-disc": Style(height=16, margin_top=1),
    "spectral-letter": Style(font="large-bold", leading=14, baseline=11.5, wrap=False),
    "spectral-ecosphere": Style(font="small", leading=9, baseline=6.5, wrap=False),
    "spectral-colour": Style(font="small-muted", leading=7.5, max_lines=2),
    "star-kind-symbol-column": Style(width=20),
    "star-kind-symbol": Style(width=10.8, height=10.6, margin_left=1.6),
    "star-kind": Style(font="bold", width=90),
    "band-fact": Style(font="bold", width=70),
    "band": Style(align="centre"),
    "activities": replace(_SHORT_TABLE, margin_top=9),
    "activity": Style(font="bold", width=62),
    "activity-damage": Style(width=58),
    "xray-level": Style(font="bold", width=28),
    "xray-label": Style(width=58),
}

STYLES = {
    "": Style(),
    **_COMMON,
    **_FRONT_MATTER,
    **_PHENOMENA,
    **_SHEETS,
    **_SETTING,
    **_ORBIT_ROWS,
    **_LISTINGS,
    **_INDEXES,
    **_REFERENCE,
    "cover-caption": Style(align="right", max_lines=2),
}

# What changes on A5 and half-letter paper.
NARROW_STYLES = {
    "contents": replace(STYLES["contents"], columns=2),
    "cards": replace(STYLES["cards"], columns=1),
    "phenomenon-notes": Style(),
    "orbit-kind": Style(),
    "entry-name-column": Style(width=88),
    "emblem": replace(STYLES["emblem"], width=28, height=28),
    "market-good": Style(width=Fit(6, most=110)),
    "gazetteer-name": Style(width=74),
    "gazetteer-phenomena": Style(width=82),
    "name-index": replace(STYLES["name-index"], columns=3),
    "coordinate-index": replace(STYLES["coordinate-index"], columns=3),
    "spectral-classes": replace(STYLES["spectral-classes"], columns=6),
    "band-fact": replace(STYLES["band-fact"], width=54),
}

# What changes without tints: the zones' bars would all be black, so only one is kept.
MONO_STYLES = {name: _ORBIT_ROW for name in _ORBIT_ROWS if name != "habitable-orbit"}


def display_styles(narrow: bool) -> tuple[dict[str, TextStyle], dict[str, Style]]:
    """The text styles and block styles that follow from the sizes of display type."""
    sizes = NARROW_DISPLAY_SIZES if narrow else DISPLAY_SIZES
    fonts = {name: TextStyle("title", size) for name, size in sizes.items()}
    numeral = sizes["statistic"] + 4
    styles = {
        "chapter-title": Style(
            font="chapter", leading=sizes["chapter"] * 1.15, padding=Padding(bottom=3)
        ),
        "statistic": Style(font="statistic", leading=numeral, baseline=numeral, wrap=False),
    }
    for sheet in ("sheet", "short-sheet"):
        code = sizes[sheet] * 0.68
        fonts[f"{sheet}-tab"] = TextStyle("label", code, "page.paper", tracking=0.3)
        styles[f"{sheet}-tab"] = Style(
            font=f"{sheet}-tab",
            leading=code,
            baseline=code * 0.85,
            align="centre",
            wrap=False,
            width=Digits(13),
            valign="middle",
            decorations=(Background("page.ink"),),
        )
        styles[f"{sheet}-name"] = Style(
            font=sheet, leading=sizes[sheet] * 1.2, padding=Padding(top=0.6, bottom=2.4, left=8)
        )
    return fonts, styles


# Figures

SPECTRAL_DISC_OUTLINE = 0.7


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


class CoverFigure:
    """The dial on the cover. Radii and distances are shares of its own radius."""

    HEIGHT_SHARE = 0.94  # the most of its room that it may take
    RISE = 0.2  # above the middle, as a share of the spare height
    SKY_RADIUS = 0.94
    WORLD_ANGLE = 52  # in degrees
    WORLD_DISTANCE = 0.92
    WORLD_RADIUS = 0.3
    HALO_RADIUS = 0.325
    INNER_RING, OUTER_RING = 1.4, 0.6  # in points
    # How many there are, how far they reach from one ring to the other, and their stroke.
    TICKS = (
        (180, 0.3, Stroke("page.ink", 0.4)),
        (36, 0.6, Stroke("page.ink", 0.8)),
        (4, 0.85, Stroke("page.accent", 2.2)),
    )


class CoverStyle:
    """The cover grows with the paper: its `unit` is a hundredth of the text width."""

    SMALLEST_TITLE = 14
    TITLE_LEADING = 1.04  # these two are in ems
    TITLE_DROP = 0.06

    def __init__(self, width: float, height: float) -> None:
        unit = width / 100
        self.kicker = TextStyle("label", 5.5 + 1.3 * unit, "page.accent", 0.55 * unit)
        self.tagline = TextStyle("text", 6 + 1.1 * unit, "page.muted")
        self.imprint = TextStyle("title", 5.5 + 1.1 * unit, tracking=0.2 * unit)
        self.largest_title = round(width / 7.5)
        self.title_top = self.kicker.size + 3 * unit
        self.title_room = height * 0.17
        self.title_to_rule = 2.4 * unit
        self.rule_weight = 0.8 * unit
        self.rule_to_tagline = self.tagline.size + 1.6 * unit
        self.rule_to_figure = 8 * unit
        self.figure_bottom = height - 5 * unit
        self.imprint_baseline = height + unit
        self.caption_left = 35 * unit
        self.caption_bottom = self.imprint_baseline + 2.5
