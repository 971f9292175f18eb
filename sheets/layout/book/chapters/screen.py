"""The referee's screen."""

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Section


def screen(context: Context) -> list[Section]:
    return []
