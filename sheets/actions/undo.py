"""Going back and forward through a sector file's changes. The file need not be sound."""

from typing import NamedTuple

from sheets.actions.request import Request, Response
from sheets.store.history import BY_HAND, Change, History, Version
from sheets.store.read import SectorFile
from sheets.support.errors import SheetsError, note
from sheets.support.terms import command
from sheets.support.words import one_line


class Steps(NamedTuple):
    """Their labels, oldest first."""

    done: list[str]
    undone: list[str]


class ListSteps(Request[Steps], frozen=True):
    file: SectorFile

    def run(self) -> Response[Steps]:
        history = History(self.file)
        return Response(Steps(_labels(history.done), _labels(history.undone)))


class Undo(Request[str], frozen=True):
    """Its result is the label of the step."""

    file: SectorFile

    def run(self) -> Response[str]:
        history = History(self.file)
        if not history.done:
            raise SheetsError(f"There is nothing to undo in {self.file.path}.")
        label = _labels(history.done)[-1]
        content = history.content_of(history.index.versions[history.index.position - 1])
        if label == BY_HAND:
            note(f"What you had typed is not lost: {command('redo')} brings it back.")
        return Response(label, change=Change(label, content, direction=-1))


class Redo(Request[str], frozen=True):
    file: SectorFile

    def run(self) -> Response[str]:
        history = History(self.file)
        if history.abandoned:
            raise SheetsError(
                f"{self.file.path} has been edited by hand since the last undo, and a redo would "
                "write over that. It was left as it is."
            )
        if not history.undone:
            raise SheetsError(f"There is nothing to redo in {self.file.path}.")
        label = _labels(history.undone)[0]
        content = history.content_of(history.undone[0])
        return Response(label, change=Change(label, content, direction=1))


def _labels(versions: list[Version]) -> list[str]:
    return [one_line(version.label) for version in versions]
