"""Which places and people a text mentions, so that a page can refer to theirs."""

from collections.abc import Iterator

from sheets.model.keys import keys_marked
from sheets.model.marks import Flag
from sheets.model.mentions import mentioned, texts_of
from sheets.model.records import Sector
from sheets.model.tree import records_in
from sheets.support.words import folded
from sheets.view.types import Named, SectorView


def add_mentions(view: SectorView, as_typed: Sector, with_names: Sector) -> None:
    everything: list[Named] = [*view.systems, *view.phenomena, *view.people]
    by_id = {each.id: each for each in everything}
    for typed, printed in zip(_texts(as_typed), _texts(with_names), strict=True):
        if typed is printed:
            continue
        if named := [by_id[each] for each in mentioned(typed) if each in by_id]:
            view.mentions[folded(printed)] = named


def _texts(sector: Sector) -> Iterator[str]:
    for record in records_in(sector):
        for key in keys_marked(type(record), Flag.MENTIONS):
            yield from texts_of(record, key)
