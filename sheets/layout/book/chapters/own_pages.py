"""The referee's own chapters."""

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Section


def own_chapters(context: Context) -> list[Section]:
    return []
