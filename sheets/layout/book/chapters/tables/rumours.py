"""The referee's tables of rumours: one for each region."""

from msgspec.structs import replace

from sheets.layout.book.chapters.common import (
    bold,
    chapter,
    secret_runs,
    subsection,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import (
    Cell,
    Column,
    Element,
    Inline,
    Paragraph,
    Row,
    Section,
    Stack,
    Table,
)
from sheets.view.entries.phrases import phrase_of
from sheets.view.entries.situation import rumour_leads
from sheets.view.types import RumourView


def rumour_table(context: Context) -> list[Section]:
    """Each is kept whole with its heading."""
    tables: list[Element] = []
    for region in context.view.regions:
        if region.rumours:
            table = _table(context, region.rumours, f"d{len(region.rumours)}")
            headed = replace(subsection(region.name, [table]), style="whole-section")
            tables.append(headed if region.name else table)
    whole = chapter("Rumours", "rumours", tables, "Roll when they buy a round")
    return [replace(whole, style="whole-chapter")] if tables else []


def some_rumours(context: Context, rumours: list[RumourView]) -> list[Section]:
    """To choose from, since there may be no die for their number."""
    if not rumours:
        return []
    table = _table(context, rumours, "")
    whole = chapter("Rumours", "rumours", [table], "Pick one when they buy a round")
    return [replace(whole, style="whole-chapter")]


def _table(context: Context, rumours: list[RumourView], die: str) -> Table:
    """On narrow paper the truth goes under the rumour, unless it is only a verdict."""
    has_truths = any(each.truth or rumour_leads(each) for each in rumours)
    is_stacked = context.narrow and has_truths
    columns = [Column(die, "rumour-roll"), Column("What they hear", "rumour-heard")]
    if not has_truths:
        columns.append(Column("Truth", "rumour-verdict"))
    elif not is_stacked:
        columns.append(Column("What is behind it", "rumour-truth"))
    rows = []
    for roll, rumour in enumerate(rumours, 1):
        passage = Passage(context)
        # This comes first to the page references, which keeps them out of what is read aloud.
        behind = _behind(context, passage, rumour)
        heard = passage.runs(phrase_of(context.view, rumour.text))
        cells: list[Cell] = [heard, behind]
        if is_stacked:
            cells = [Stack([Paragraph(heard), Paragraph(behind)])]
        rows.append(Row([str(roll), *cells]))
    return Table(columns, rows, "rumours")


def _behind(context: Context, passage: Passage, rumour: RumourView) -> list[Inline]:
    where = passage.line(rumour_leads(rumour))
    truth = passage.runs(phrase_of(context.view, rumour.truth))
    runs = secret_runs([bold("True." if rumour.true else "False."), " " if truth else "", *truth])
    return [*runs, " →\u00a0", *where] if where else runs
