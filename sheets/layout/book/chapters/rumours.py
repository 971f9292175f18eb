"""The referee's tables of rumours: one for each region."""

from sheets.layout.book.chapters.common import bold, chapter, introduction, subsection
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import Column, Element, Row, Run, Section, Stack, Table
from sheets.support.prose import say
from sheets.view.entries.phrases import phrase_of
from sheets.view.entries.situation import behind_rumour
from sheets.view.types import RumourView


def rumour_table(context: Context) -> list[Section]:
    tables: list[Element] = []
    for region in context.view.regions:
        if region.rumours:
            table = _table(context, region.rumours)
            tables.append(subsection(region.name, [table]) if region.name else table)
    if not tables:
        return []
    body = [introduction(say("reference", "rumours")), *tables]
    return [chapter("Rumours", "rumours", body, note="For the referee")]


def _table(context: Context, rumours: list[RumourView]) -> Table:
    columns = [
        Column(f"d{len(rumours)}", "rumour-roll"),
        Column("What they hear"),
        Column("It is", "rumour-verdict"),
    ]
    rows = []
    for roll, rumour in enumerate(rumours, 1):
        passage = Passage(context)
        # These come first to the page references, which keeps them out of what is read aloud.
        behind = passage.facts(behind_rumour(context.view, rumour))
        heard = passage.text(phrase_of(context.view, rumour.text))
        verdict = bold("true") if rumour.true else Run("false", "falsehood")
        rows.append(Row([str(roll), Stack([heard, *behind]), [verdict]]))
    return Table(columns, rows)
