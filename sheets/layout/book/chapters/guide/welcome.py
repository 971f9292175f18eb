"""The guild's welcome, and a place to say whose book this is."""

from sheets.layout.book.chapters.common import chapter, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.notes import note_boxes
from sheets.layout.book.content import Balanced, Columns, Paragraph, Section
from sheets.view.party import has_begun
from sheets.view.welcome import welcome_of


def welcome(context: Context) -> Section:
    view = context.view
    letter = welcome_of(view)
    paragraphs = [Paragraph(text, "welcome-text") for text in letter.paragraphs]
    rules = [Paragraph(text, "maxim") for text in letter.maxims]
    body = [
        Paragraph(letter.greeting, "greeting"),
        Balanced(paragraphs, "welcome"),
        Paragraph(letter.signature, "signature"),
        *note_boxes(context),
        *panel("Old hands say", [Columns(rules, "maxims")], level=2),
    ]
    edition = f"Corrected to day {view.day:,}" if view.party and has_begun(view) else ""
    return chapter("Welcome, pilot", "welcome", body, edition)
