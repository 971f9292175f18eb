"""The table of contents."""

from collections.abc import Iterable

from sheets.layout.book.chapters.common import chapter
from sheets.layout.book.content import Contents, FullPage, IndexEntry, Run, Section


def contents(parts: Iterable[FullPage | Section]) -> Section:
    chapters = [part for part in parts if isinstance(part, Section) or part.level == 0]
    entries = [IndexEntry(Run(part.title, link=part.anchor)) for part in chapters]
    return chapter("Contents", "contents", [Contents(entries)])
