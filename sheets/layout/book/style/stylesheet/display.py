"""Titles, and the styles that follow from their size."""

from sheets.layout.book.style.properties import Background, Digits, Padding, Style, TextStyle

# Sizes of display type, from which `display_styles` works out the space around it.
DISPLAY_SIZES = {"chapter": 21, "sheet": 20, "short-sheet": 13, "statistic": 21}
NARROW_DISPLAY_SIZES = {"chapter": 17, "sheet": 17, "short-sheet": 13, "statistic": 15}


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
