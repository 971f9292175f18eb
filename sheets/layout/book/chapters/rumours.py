"""The referee's table of rumours."""

from sheets.layout.book.chapters.common import bold, chapter, introduction
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Column, Row, Run, Section, Table
from sheets.support.prose import say


def rumour_table(context: Context) -> list[Section]:
    rumours = [rumour for region in context.view.regions for rumour in region.rumours]
    if not rumours:
        return []
    columns = [
        Column(f"d{len(rumours)}", "rumour-roll"),
        Column("What they hear"),
        Column("It is", "rumour-verdict"),
        Column("Pages", "rumour-pages"),
    ]
    rows = []
    for roll, rumour in enumerate(rumours, 1):
        verdict = bold("true") if rumour.true else Run("false", "falsehood")
        pages = context.page_of(rumour.to, "") if rumour.to else []
        rows.append(Row([str(roll), rumour.text, [verdict], pages]))
    body = [introduction(say("book", "rumours")), Table(columns, rows)]
    return [chapter("Rumours", "rumours", body, note="For the referee")]
