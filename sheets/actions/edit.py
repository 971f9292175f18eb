"""Adding, changing, moving and deleting any record, by its id. Each gives the record's id.

Values have the keys of the sector file, and are checked as if they had been typed there. One that
refers to an entity gives its id.
"""

from typing import Annotated, Any

import msgspec

from sheets.actions.change import ChangeRequest
from sheets.store.draft import Draft
from sheets.store.edit import Editor
from sheets.support.words import listed

Position = Annotated[int, msgspec.Meta(ge=1)]  # in its list; None is the last


class Add(ChangeRequest[str], frozen=True):
    heading: str  # such as "orbit"
    values: dict[str, Any]
    owner: str = ""
    position: Position | None = None

    def apply(self, draft: Draft) -> tuple[str, str]:
        record_id = Editor(draft).add(self.owner, self.heading, self.values, self.position)
        return f"add {self.heading} {self.values.get('name', '')}".strip(), record_id


class Update(ChangeRequest[str], frozen=True):
    id: str
    values: dict[str, Any]  # None takes a key out

    def apply(self, draft: Draft) -> tuple[str, str]:
        editor = Editor(draft)
        keys = [key.replace("_", " ") for key in self.values]
        label = f"change {listed(keys)} of {editor.title(self.id)}"
        return label, editor.update(self.id, self.values)


class Move(ChangeRequest[str], frozen=True):
    """Within its list, or to another owner. A move on the map is a `Relocate`."""

    id: str
    owner: str | None = None
    position: Position | None = None

    def apply(self, draft: Draft) -> tuple[str, str]:
        editor = Editor(draft)
        return f"move {editor.title(self.id)}", editor.move(self.id, self.owner, self.position)


class Delete(ChangeRequest[str], frozen=True):
    id: str

    def apply(self, draft: Draft) -> tuple[str, str]:
        editor = Editor(draft)
        editor.delete(self.id)
        return f"delete {editor.title(self.id)}", self.id
