"""The colophon: who is owed thanks, and for the referee, the seed."""

from sheets.layout.book.chapters.common import secret_runs
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Heading, Paragraph, Section
from sheets.support.prose import say


def colophon(context: Context) -> Section:
    """It is listed as a chapter, but is too short to carry a chapter's title."""
    body = [Heading(1, "Colophon", "colophon-title"), Paragraph(say("reference", "credits"))]
    if context.view.for_referee:
        body.append(Paragraph(secret_runs([say("reference", "provenance", view=context.view)])))
    return Section(body, "colophon", "Colophon", "colophon")
