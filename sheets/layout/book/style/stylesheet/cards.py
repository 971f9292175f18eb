"""The words on a card, at their smallest. They are enlarged where there are few."""

from sheets.layout.book.style.properties import (
    Background,
    Bar,
    Digits,
    Fit,
    Hairline,
    Padding,
    Style,
    StyleSet,
    TextStyle,
)

# Each size of name, with the most lines that it may take before the next is tried.
NAME_SIZES = ((22, 1), (18, 1), (15, 2), (11, 9))

CARDS = StyleSet(
    text={
        **{f"card-name-{size}": TextStyle("title", size) for size, _ in NAME_SIZES},
        "card-opening": TextStyle("italic", 8.8),
        "card-pay": TextStyle("bold", 12),
        "card-tab": TextStyle("label", 12, "page.paper", tracking=0.3),
    },
    blocks={
        **{
            f"card-name-{size}": Style(font=f"card-name-{size}", leading=size * 1.12)
            for size, _ in NAME_SIZES
        },
        "card-centred": Style(align="centre"),
        "card-heading": Style(column_gap=7),
        "card-tab": Style(
            font="card-tab",
            leading=12,
            baseline=10.2,
            align="centre",
            wrap=False,
            width=Digits(12),
            valign="middle",
            decorations=(Background("page.ink"),),
        ),
        "card-about": Style(font="muted", margin_top=2),
        "card-pay": Style(font="card-pay", leading=14, margin_top=2),
        "card-opening": Style(font="card-opening", leading=11.4, margin_top=4),
        "card-facts": Style(
            align="left",
            margin_top=5,
            cells=(Style(font="label", width=Fit(7), wrap=False), Style()),
            row=Style(padding=Padding(top=1.6, bottom=1.6), decorations=(Hairline("top"),)),
        ),
        "card-secrets": Style(
            align="left",
            margin_top=4,
            padding=Padding(top=1.5, right=4, bottom=3.5, left=8),
            decorations=(Background("page.accent", 0.07), Bar("page.accent", 3)),
        ),
        "card-secret": Style(margin_top=2),
    },
)
