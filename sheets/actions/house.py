"""A sector's house rules, as the text of a house file."""

from pathlib import Path

from sheets.actions.change import ChangeRequest
from sheets.model.records import Sector
from sheets.rules.house import checked_house
from sheets.store.draft import Draft
from sheets.store.toml.text import heading_text, pair_text
from sheets.support.files import parse_toml

_SOURCE = Path("House rules")  # which stands in messages where a file's name would


class SetHouse(ChangeRequest[None], frozen=True):
    text: str  # blank for none

    def apply(self, draft: Draft) -> tuple[str, None]:
        typed = parse_toml(self.text, _SOURCE)
        # Tidying would rewrite rules that were typed into the file and have not been changed.
        if typed != draft.sector.house:
            draft.sector.house = checked_house(typed, _SOURCE)
        return f"{'change' if typed else 'remove'} the house rules", None


def house_text(sector: Sector) -> str:
    tables = []
    for section, entries in sector.house.items():
        for name, entry in entries.items():
            pairs = "".join(pair_text(key, value) for key, value in entry.items())
            tables.append(f"{heading_text((section, name), in_array=False)}\n{pairs}")
    return "\n".join(tables)
