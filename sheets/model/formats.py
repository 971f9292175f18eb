"""The oldest format that can hold a sector.

A file keeps its number until it has a key that needs a newer one, so that the release which wrote
it can go on opening it.
"""

from sheets.model.keys import keys_marked
from sheets.model.marks import Since
from sheets.model.records import FIRST_FORMAT, NEWEST_FORMAT, Sector
from sheets.model.tree import records_in


def format_for(sector: Sector) -> int:
    if sector.format == NEWEST_FORMAT:
        return NEWEST_FORMAT
    needed = [
        key.since
        for record in records_in(sector)
        for key in keys_marked(type(record), Since)
        if getattr(record, key.attribute) != key.default
    ]
    return max(FIRST_FORMAT, sector.format, *needed)
