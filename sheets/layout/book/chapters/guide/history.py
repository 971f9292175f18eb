"""What everyone knows of history."""

from sheets.layout.book.chapters.common import chapter, introduction
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Column, Columns, Paragraph, Row, Section, Table
from sheets.view.clauses import whole_clauses
from sheets.view.guild import guide_text
from sheets.view.types import EventView

_EVENT_LETTERS = 240


def history(context: Context) -> list[Section]:
    events = [event for region in context.view.regions for event in region.events]
    if not events:
        return []
    columns = [Column("Years ago", "timeline-years"), Column("", "timeline-text")]
    table = Table(columns, [Row([f"{each.years_ago:,}", each.text]) for each in events], "timeline")
    body = [introduction(guide_text(context.view, "history")), table]
    return [chapter("What everyone knows", "history", body, note="History")]


def event_line(event: EventView) -> Columns:
    """For the leaflet."""
    years = Paragraph(f"{event.years_ago:,}", "line-years")
    return Columns([years, Paragraph(whole_clauses(event.text, _EVENT_LETTERS))], "line")
