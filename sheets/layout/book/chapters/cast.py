"""The cast list."""

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Section


def cast_list(context: Context) -> list[Section]:
    return []
