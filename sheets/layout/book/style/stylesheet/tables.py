"""The referee's tables."""

from sheets.layout.book.style.properties import Style, StyleSet

TABLES = StyleSet(
    blocks={
        "rumour-roll": Style(font="bold", width=24),
        "rumour-verdict": Style(width=28, align="right"),
        "almanac-day": Style(font="bold", width=30),
    }
)
