"""Moving something on the map."""

from typing import Literal

from sheets.actions.change import ChangeRequest
from sheets.space.grid import Cell
from sheets.store.draft import Draft
from sheets.store.edit import Editor


class Relocate(ChangeRequest[str], frozen=True):
    """A party that is resting in a system goes with it. Gives the record's id."""

    id: str
    to: Cell
    key: Literal["at", "ends"] = "at"

    def apply(self, draft: Draft) -> tuple[str, str]:
        sector, editor, party = draft.sector, Editor(draft), draft.sector.party
        is_there = any(each.id == self.id and each.at == party.at for each in sector.systems)
        if is_there and not party.under_way:
            party.at = self.to
        label = f"move {editor.title(self.id)} to {sector.grid.label(self.to)}"
        return label, editor.update(self.id, {self.key: list(self.to)})
