"""The trade table."""

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Section


def trade_table(context: Context) -> list[Section]:
    return []
