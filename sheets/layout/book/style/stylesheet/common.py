"""The type, rules, tables and boxes that all chapters share."""

from msgspec.structs import replace

from sheets.layout.book.style.properties import (
    Background,
    Bar,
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
    GOOD_BREAK,
    MID_PARAGRAPH_PENALTY,
)

BASELINE = 0.76  # how far down its line the text stands

TEXT_STYLES = {
    "plain": TextStyle("text", 8),
    "bold": TextStyle("bold", 8),
    "italic": TextStyle("italic", 8),
    "muted": TextStyle("text", 8, "page.muted"),
    "secret": TextStyle("text", 8, "page.accent"),
    "run-in": TextStyle("label", 6.8, tracking=0.5, uppercase=True),
    "page-reference": TextStyle("label", 6.5, "page.muted"),
    "prose": TextStyle("text", 8.8),
    "lead": TextStyle("italic", 9.6),
    "opening": TextStyle("italic", 11.6),
    "description": TextStyle("italic", 8.6),
    "note": TextStyle("text", 8.4),
    "label": TextStyle("label", 6.5, "page.muted", tracking=0.55, uppercase=True),
    "accent-label": TextStyle("label", 6.5, "page.accent", tracking=0.7, uppercase=True),
    "ink-label": TextStyle("label", 7, tracking=0.7, uppercase=True),
    "subheading": TextStyle("title", 11.5),
    "continued": TextStyle("title", 11),
    "card-title": TextStyle("title", 10),
    "large": TextStyle("text", 9),
    "large-bold": TextStyle("bold", 9),
    "small": TextStyle("label", 6.8),
    "small-muted": TextStyle("label", 6.8, "page.muted"),
    "guide-words": TextStyle("label", 7.5, "page.muted"),
    "footer": TextStyle("label", 7, "page.muted", tracking=0.2),
    "page-number": TextStyle("bold", 9.5),
}

HAIRLINE = Stroke("page.rule", 0.4)
MONO_HAIRLINE = Stroke("page.rule", 0.25)
THIN_RULE = Rule(0.6)


BODY = Style(font="plain", leading=10.6, align="left")

PROSE = Style(font="prose", leading=11.8, margin_top=5)
ROW = Style(padding=Padding(top=1.6, bottom=1.6), decorations=(Hairline("bottom"),))
TABLE = Style(
    margin_top=6,
    gutter=5,
    header=Style(
        leading=8, padding=Padding(bottom=3), decorations=(THIN_RULE,), keep_with_next=True
    ),
    row=ROW,
)
NOTE = Style(
    margin_top=4,
    stretch=8,
    padding=Padding(top=3, right=6, bottom=3),
    overhang=Padding(bottom=0.4),
    penalty=BAD_BREAK,
)

_COMMON = {
    "prose": PROSE,
    "introduction": replace(PROSE, keep_with_next=True),
    "description": Style(font="description"),
    "italic": Style(font="italic"),
    "muted": Style(font="muted"),
    "bold": Style(font="bold"),
    "": Style(),
    "facts": Style(gutter=3, cells=(Style(font="label", width=52), Style())),
    "table": TABLE,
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
    "part-heading": Style(
        leading=8,
        margin_top=8,
        stretch=8,
        decorations=(THIN_RULE,),
        space_after=2.5,
        keep_with_next=True,
        keep_together=True,
    ),
    "part-title": Style(font="ink-label", width=Fit(6), wrap=False, padding=Padding(bottom=2.6)),
    "part-note": Style(font="small-muted", align="right", wrap=False),
    "about": Style(font="muted"),
    "entry-facts": Style(cells=(Style(width=Fit(7, least=42), wrap=False), Style())),
    "entries": Style(
        gutter=5,
        row=replace(ROW, padding=Padding(top=1.3, bottom=1.3), penalty=MID_PARAGRAPH_PENALTY),
    ),
    "repeated-header": Style(padding=Padding(bottom=6)),
    "continued": Style(
        font="continued", leading=13, padding=Padding(bottom=2), decorations=(Rule(1),)
    ),
    "note": replace(NOTE, decorations=(Background("page.muted", 0.07), Bar("page.muted", 1))),
    "secret": replace(NOTE, decorations=(Background("page.accent", 0.07), Bar("page.accent", 3))),
    "note-text": Style(
        cells=(Style(width=Fit(19, least=42), padding=Padding(left=9), wrap=False), Style()),
        row=Style(padding=Padding(top=0.8, bottom=0.8)),
    ),
}

COMMON = StyleSet(blocks=_COMMON, text=TEXT_STYLES, mono={"about": Style(font="italic")})


def card_grids(name: str, style: Style, most: int = 3) -> dict[str, Style]:
    """A style for one, two and three cards abreast, with no more than `most` in a row."""
    return {f"{name}-{count}": replace(style, columns=min(count, most)) for count in (1, 2, 3)}
