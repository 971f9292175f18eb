"""Moved."""

from sheets.layout.book.chapters.systems.heading import standing_line

__all__ = ["standing_line"]
