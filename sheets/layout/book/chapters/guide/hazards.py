"""Hazards: notices about systems, and all that lies between the stars."""

from sheets.layout.book.chapters.common import chapter, introduction, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.notices import notice_line
from sheets.layout.book.chapters.reference.phenomena import phenomenon_entries
from sheets.layout.book.content import Balanced, Section
from sheets.view.guild import guide_text
from sheets.view.pilot_notices import WORK, in_reading_order, notices_to_pilots
from sheets.view.types import SystemView


def hazards(context: Context) -> list[Section]:
    view = context.view
    notices = in_reading_order(notices_to_pilots(view, view.grid.full_window))
    of_systems = [each for each in notices if isinstance(each.subject, SystemView)]
    lines = [notice_line(each) for each in of_systems if each.kind not in WORK]
    body = [
        *panel("Notices to pilots", [Balanced(lines, "notices")] if lines else [], level=2),
        *panel("Between the stars", phenomenon_entries(context, view.phenomena), level=2),
    ]
    opening = introduction(guide_text(view, "hazards"))
    return [chapter("Hazards", "hazards", [opening, *body])] if body else []
