"""The referee's own chapters."""

from sheets.layout.book.style.properties import Style, StyleSet

OWN_PAGES = StyleSet(blocks={"image": Style(margin_top=6)})
