"""The referee's almanac of star weather."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from sheets.layout.book.flow import Block
from sheets.layout.book.parts import introduced, titled
from sheets.layout.book.setter import Setter, separated
from sheets.layout.book.table import Column, Table
from sheets.layout.text import Span
from sheets.support.prose import say
from sheets.support.words import listed
from sheets.view.almanac import AlmanacEntry


def almanac_table(setter: Setter, almanac: Sequence[AlmanacEntry]) -> list[Block]:
    if not almanac:
        return []
    table = Table(setter, [Column("Day", 30), Column("What the stars do")])
    rows = [
        table.row(table.lines([Span(str(day), setter.bold)], _news(setter, list(entries))))
        for day, entries in groupby(almanac, key=lambda entry: entry.day)
    ]
    damages = {entry.activity: entry.damage for entry in almanac if entry.activity}
    introduction = say("book", "almanac", last_day=almanac[-1].day, damages=sorted(damages.items()))
    body = introduced(setter, introduction, table.headed(rows))
    return titled(setter, "Almanac", "almanac", f"From day {setter.view.day + 1}", body)


def _news(setter: Setter, entries: Sequence[AlmanacEntry]) -> list[Span]:
    """One day's systems, gathered under what happens to them."""
    by_event: dict[str, list[list[Span]]] = defaultdict(list)
    for entry in entries:
        name = Span(entry.system.name, setter.plain, entry.system.key)
        if entry.activity:
            reached = listed([system.name for system in entry.reaches])
            reach = Span(f" (and {reached} nearby)" if reached else "", setter.muted)
            by_event[entry.activity].append([name, reach])
        if entry.new_band:
            by_event[f"Turns {entry.new_band}"].append([name])
    events = [
        [Span(f"{event}: ", setter.bold), *separated(names, Span(", ", setter.plain))]
        for event, names in sorted(by_event.items())
    ]
    return separated(events, Span("\u00a0· ", setter.muted))
