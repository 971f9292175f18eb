"""What the requests that change a sector file have in common."""

from typing import TypeVar

from sheets.actions.request import Request, Response
from sheets.store.draft import Draft
from sheets.store.history import Change
from sheets.store.read import SectorFile

T = TypeVar("T")


class ChangeRequest(Request[T], frozen=True):
    file: SectorFile

    def apply(self, draft: Draft) -> tuple[str, T]:
        """Change the draft. Give a label for the history, and the result."""
        raise NotImplementedError

    def run(self) -> Response[T]:
        draft = Draft(self.file)
        label, result = self.apply(draft)
        content = draft.finished()
        change = None if content == self.file.content else Change(label, content)
        return Response(result, change=change)
