"""Notices to pilots."""

from sheets.layout.book.chapters.common import muted
from sheets.layout.book.content import Columns, Inline, Paragraph, Run
from sheets.support.words import shortened
from sheets.view.clauses import whole_clauses
from sheets.view.pilot_notices import PilotsNotice
from sheets.view.types import PlaceView

_NAME_LETTERS = 48
_NOTICE_LETTERS = 260
_COLOURS = {
    "warning": "travel.red",
    "caution": "travel.amber",
    "hazard": "page.accent",
    "x-rays": "page.accent",
}


def notice_line(notice: PilotsNotice) -> Columns:
    subject = notice.subject
    kind = Run(notice.kind, colour=_COLOURS.get(notice.kind, ""))
    runs: list[Inline] = [Run(shortened(subject.name, _NAME_LETTERS), "bold", subject.key)]
    runs.append(muted(f" {subject.coordinate} ") if isinstance(subject, PlaceView) else ". ")
    runs.append(whole_clauses(notice.text, _NOTICE_LETTERS))
    return Columns([Paragraph([kind], "line-kind"), Paragraph(runs)], "line")
