"""The table of contents."""

from collections.abc import Iterable

from sheets.layout.book.chapters.common import chapter
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import (
    Contents,
    Element,
    FullPage,
    IndexEntry,
    Paragraph,
    Run,
    Section,
)
from sheets.support.prose import say


def contents(context: Context, parts: Iterable[FullPage | Section]) -> Section:
    chapters = [part for part in parts if isinstance(part, Section) or part.level == 0]
    entries = [IndexEntry(Run(part.title, link=part.anchor)) for part in chapters if part.title]
    body: list[Element] = [Contents(entries)]
    if context.view.for_referee:
        body.append(Paragraph(say("book", "signs"), "signs"))
    return chapter("Contents", "contents", body)
