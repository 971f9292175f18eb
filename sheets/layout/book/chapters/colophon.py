"""The colophon: who is owed thanks, and for the referee, the seed."""

from sheets.layout.book.chapters.common import chapter, introduction
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Paragraph, Section
from sheets.support.prose import say


def colophon(context: Context) -> Section:
    body = [introduction(say("reference", "credits"))]
    if context.view.for_referee:
        body.append(Paragraph(say("reference", "provenance", view=context.view), "prose"))
    return chapter("Colophon", "colophon", body)
