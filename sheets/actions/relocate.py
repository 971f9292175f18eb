"""Moving something on the map, or a world among its orbits."""

from typing import Literal

from sheets.actions.change import ChangeRequest
from sheets.actions.edit import Position
from sheets.model.records import System
from sheets.space.grid import Cell
from sheets.store.draft import Draft
from sheets.store.edit import Editor
from sheets.support.errors import SheetsError
from sheets.support.words import one_line


class Relocate(ChangeRequest[str], frozen=True):
    """A party that is resting in a system goes with it. Gives the record's id."""

    id: str
    to: Cell
    key: Literal["at", "ends"] = "at"
    start: Cell | None = None  # where the user saw it, as a label's id is only its position

    def apply(self, draft: Draft) -> tuple[str, str]:
        sector, editor = draft.sector, Editor(draft)
        record = editor.branch(self.id).record
        if self.start and getattr(record, self.key, None) != self.start:
            raise SheetsError("The map had just changed, so nothing was moved.")
        if isinstance(record, System):
            other = next((each for each in sector.systems if each.at == self.to), record)
            if other.at != record.at:
                raise SheetsError(f"{one_line(other.name)} is there already.")
            if record.at == sector.party.at and not sector.party.under_way:
                sector.party.at = self.to
        label = f"move {editor.title(self.id)} to {sector.grid.label(self.to)}"
        return label, editor.update(self.id, {self.key: list(self.to)})


class MoveWorld(ChangeRequest[str], frozen=True):
    """Zones and distances stay in their order, as they are the orbits'. Gives its new id."""

    id: str
    position: Position

    def apply(self, draft: Draft) -> tuple[str, str]:
        editor = Editor(draft)
        branch = editor.branch(self.id)
        system = branch.owner
        if not (isinstance(system, System) and branch.key.name == "orbit"):
            raise SheetsError(f"{editor.title(self.id)} has no orbit of its own.")
        orbits = [(each.zone, each.distance) for each in system.orbits]
        new_id = editor.move(self.id, None, self.position)
        for world, (zone, distance) in zip(system.orbits, orbits, strict=True):
            world.zone, world.distance = zone, distance
        return f"move {editor.title(self.id)}", new_id
