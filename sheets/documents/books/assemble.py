"""Chapters put together as a book."""

from collections.abc import Sequence

from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.contents import contents
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.cover import covered
from sheets.layout.book.content import FullPage, Part, Section


def whole_book(context: Context, subtitle: str, chapters: Sequence[FullPage | Section]) -> Book:
    """With covers and contents."""
    return loose_pages(
        context, subtitle, covered(context, subtitle, [contents(context, chapters), *chapters])
    )


def loose_pages(context: Context, subtitle: str, parts: Sequence[Part]) -> Book:
    return Book(context.styles, context.view.title, subtitle, parts)
