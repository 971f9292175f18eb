"""The calls that buttons make.

Each has the version of the file that the page was showing, and is refused if there is a newer one.
So nothing that was done in an editor, a terminal or another tab is written over unseen.
"""

import posixpath
import re
from pathlib import PureWindowsPath
from typing import Any
from urllib.parse import unquote

import msgspec

from sheets.actions import edit
from sheets.actions.request import Request
from sheets.model.records import Chapter
from sheets.store.attachments import Attachment, Attachments
from sheets.support.errors import SheetsError, UnusableFileError
from sheets.web.calls.call import Call, Visit
from sheets.web.calls.saving import reply_to, save
from sheets.web.forms.blanks import blank
from sheets.web.forms.mentions import Mentions
from sheets.web.outcomes import REQUESTS, Outcome, notes_on, outcome_of
from sheets.web.reply import Reply
from sheets.web.snapshot import Snapshot
from sheets.web.uploads import keep_upload

_OVERTAKEN = "The campaign had just changed, so that was not done. This is how it stands now."
_PICTURE = re.compile(r"(!\[[^\]\n]*\]\()([^)\s]+)")  # in Markdown, up to its path and then that
_SHIFTING = ("delete", "move", "move-world", "undo", "redo", "reroll", "fill", "grow")


class Add(Call, frozen=True):
    """A record with just enough in it to be sound, which is then opened."""

    heading: str
    owner: str = ""
    values: dict[str, Any] = msgspec.field(default_factory=dict)
    stamp: str = ""

    def answer(self, visit: Visit) -> Reply:
        saved = save(visit, self._request)
        outcome = Outcome(saved.response.result, notes=notes_on(saved.response))
        return reply_to(visit, saved, outcome)

    def _request(self, snapshot: Snapshot) -> Request[str]:
        _check(self.stamp, snapshot)
        values = blank(snapshot, self.heading, self.owner, self.values)
        return edit.Add(snapshot.file, self.heading, values, self.owner)


class Do(Call, frozen=True):
    """Any other request, by its name, with its fields as a form has them."""

    request: str
    fields: dict[str, Any] = msgspec.field(default_factory=dict)
    stamp: str = ""

    def answer(self, visit: Visit) -> Reply:
        saved = save(visit, self._request)
        reply = reply_to(visit, saved, outcome_of(saved.request, saved.response, saved.before))
        reply.shifted = self.request in _SHIFTING
        return reply

    def _request(self, snapshot: Snapshot) -> Request[Any]:
        _check(self.stamp, snapshot)
        if self.request not in REQUESTS:
            raise SheetsError("The app has no such request.")
        fields: dict[str, Any] = self.fields | {"file": snapshot.file}
        if isinstance(fields.get("text"), str):
            fields["text"] = Mentions(snapshot).by_id(fields["text"])
        try:
            request: Request[Any] = msgspec.convert(fields, REQUESTS[self.request], strict=False)
        except msgspec.ValidationError as error:
            raise SheetsError(f"That can't be done: {error}.") from error
        return request


class Inline(Call, frozen=True):
    """Brings a chapter's text in from its file, where the app can edit it. The file stays."""

    id: str
    stamp: str = ""

    def answer(self, visit: Visit) -> Reply:
        return reply_to(visit, save(visit, self._request), Outcome())

    def _request(self, snapshot: Snapshot) -> Request[str]:
        _check(self.stamp, snapshot)
        chapter = snapshot.branch(self.id).record
        if not (isinstance(chapter, Chapter) and chapter.file):
            raise SheetsError("That is no chapter with a file of its own.")
        try:
            text = Attachments(snapshot.sector).text(Attachment(chapter.file))
        except UnusableFileError as error:
            raise SheetsError(f"“{chapter.file}” {error}") from error
        beside = PureWindowsPath(chapter.file).parent.as_posix()

        def from_the_top(picture: re.Match[str]) -> str:
            path = posixpath.normpath(f"{beside}/{picture[2]}")
            return picture[1] + path if (snapshot.folder / unquote(path)).is_file() else picture[0]

        text = _PICTURE.sub(from_the_top, text)
        return edit.Update(snapshot.file, self.id, {"text": text, "file": None})


class Upload(Call, frozen=True):
    """Puts a file in the campaign's folder, and gives the path for a field to hold."""

    name: str
    content: bytes

    def answer(self, visit: Visit) -> Reply:
        return Reply(text=keep_upload(visit.current().folder, self.name, self.content))


def _check(stamp: str, snapshot: Snapshot) -> None:
    if stamp != snapshot.version:
        raise SheetsError(_OVERTAKEN)
