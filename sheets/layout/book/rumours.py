"""The referee's table of rumours."""

from sheets.layout.book.flow import Block
from sheets.layout.book.parts import introduced, titled
from sheets.layout.book.setter import Setter, separated
from sheets.layout.book.table import Column, Table
from sheets.layout.text import Span
from sheets.support.prose import say


def rumour_table(setter: Setter) -> list[Block]:
    rumours = setter.view.rumours
    if not rumours:
        return []
    columns = [
        Column(f"d{len(rumours)}", 24),
        Column("What they hear"),
        Column("It is", 32),
        Column("Pages", 34, "right"),
    ]
    table = Table(setter, columns)
    verdicts = {
        True: Span("true", setter.bold),
        False: Span("false", setter.theme.lettering("italic", 8, "page.accent")),
    }
    rows = []
    for roll, rumour in enumerate(rumours, 1):
        pages = [setter.page_of(place, "") for place in rumour.places]
        lines = table.lines(
            [Span(str(roll), setter.bold)],
            [Span(rumour.text, setter.plain)],
            [verdicts[rumour.true]],
            separated(pages, Span(", ", setter.muted)),
        )
        rows.append(table.row(lines))
    body = introduced(setter, say("book", "rumours"), table.headed(rows))
    return titled(setter, "Rumours", "rumours", "For the referee", body)
