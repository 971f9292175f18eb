"""The referee's almanac of star weather."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from sheets.layout.book.chapters.common import DOT, bold, chapter, introduction, joined, muted
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Column, Inline, Row, Run, Section, Table
from sheets.support.prose import say
from sheets.support.words import listed
from sheets.view.almanac import ALMANAC_DAYS, AlmanacEntry

_COLUMNS = [Column("Day", "almanac-day"), Column("What the stars do")]


def almanac_table(context: Context, almanac: Sequence[AlmanacEntry]) -> list[Section]:
    if not almanac:
        return []
    days = groupby(almanac, key=lambda entry: entry.day)
    rows = [Row([str(day), _news(entries)]) for day, entries in days]
    damages = {entry.activity: entry.damage for entry in almanac if entry.activity}
    last_day = context.view.day + ALMANAC_DAYS
    text = say(
        "reference",
        "almanac",
        last_day=last_day,
        is_whole=context.is_whole,
        damages=sorted(damages.items()),
    )
    body = [introduction(text), Table(_COLUMNS, rows, "look-up")]
    return [chapter("Almanac", "almanac", body, note=f"From day {context.view.day + 1}")]


def _news(entries: Iterable[AlmanacEntry]) -> list[Inline]:
    """One day's systems, gathered under what happens to them."""
    by_event: dict[str, list[list[Inline]]] = defaultdict(list)
    for entry in entries:
        name = Run(entry.system.name, link=entry.system.key)
        if entry.activity:
            reached = listed([system.name for system in entry.reaches])
            reach = [muted(f" (and {reached} nearby)")] if reached else []
            by_event[entry.activity].append([name, *reach])
        if entry.new_band:
            by_event[f"Turns {entry.new_band}"].append([name])
    events = [[bold(f"{event}: "), *joined(by_event[event], ", ")] for event in sorted(by_event)]
    return joined(events, DOT)
