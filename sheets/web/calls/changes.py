"""Calls that change a campaign.

Each has the stamp of what the page was showing, and is refused if that has changed since. So
nothing that was done in an editor, a terminal or another tab is written over unseen.
"""

import dataclasses
from collections.abc import Callable
from typing import Any

import msgspec

from sheets.actions import edit
from sheets.actions.relocate import Relocate
from sheets.actions.request import Request, Response
from sheets.disk.campaign import change_campaign
from sheets.model.records import Chapter, System
from sheets.store.attachments import Attachment, Attachments
from sheets.store.read import SectorFile
from sheets.support.errors import SheetsError, UnusableFileError
from sheets.web.calls.call import Call, Visit
from sheets.web.forms.blanks import blank
from sheets.web.forms.values import FieldText
from sheets.web.html import render
from sheets.web.outcomes import REQUESTS, Outcome, notes_on, outcome_of
from sheets.web.page import Page
from sheets.web.reply import Conflict, Reply
from sheets.web.screens import screen
from sheets.web.snapshot import Snapshot, UnreadableError
from sheets.web.terms import explained
from sheets.web.uploads import keep_upload

_OVERTAKEN = "The campaign had just changed, so that was not done. This is how it stands now."
_SHIFTING = (edit.Delete, edit.Move)  # after these, an id may be another record's


class _ConflictError(SheetsError):
    def __init__(self, conflict: Conflict) -> None:
        super().__init__("This was changed somewhere else while you were typing.")
        self.conflict = conflict


class Edit(Call, frozen=True):
    """One field, as it was typed. The stamp is the field's own."""

    id: str
    key: str
    text: str
    stamp: str

    def answer(self, visit: Visit) -> Reply:
        try:
            before, response = _change(visit, self._request)
        except _ConflictError as error:
            return Reply(error=str(error), conflict=error.conflict)
        except UnreadableError:
            return Reply(error="This will be saved once the file is mended.", unreadable=True)
        except SheetsError as error:
            return Reply(error=explained(error, at=(self.id, self.key)))
        is_renamed = visit.page.open == self.id != response.result  # as a route is, by its ends
        outcome = Outcome(response.result if is_renamed else None, notes=notes_on(response))
        reply = _reply(visit, outcome)
        saved = _saved(visit, before, response)
        if response.result in saved.branches:
            reply.restamped[self.stamp] = FieldText(saved, response.result, self.key).stamp
        reply.restamped[before.version] = saved.version
        return reply

    def _request(self, snapshot: Snapshot) -> Request[str]:
        field = FieldText(snapshot, self.id, self.key)
        if field.stamp != self.stamp and field.text != self.text:
            raise _ConflictError(Conflict(field.text, field.stamp))
        value = field.value_of(self.text)
        if self.key == "at" and isinstance(field.record, System):
            return Relocate(snapshot.file, self.id, (value[0], value[1]))
        return edit.Update(snapshot.file, self.id, {self.key: value})


class Add(Call, frozen=True):
    """A record with just enough in it to be sound, which is then opened."""

    heading: str
    owner: str = ""
    values: dict[str, Any] = msgspec.field(default_factory=dict)
    stamp: str = ""

    def answer(self, visit: Visit) -> Reply:
        def request(snapshot: Snapshot) -> Request[str]:
            _check(self.stamp, snapshot)
            values = blank(snapshot, self.heading, self.owner, self.values)
            return edit.Add(snapshot.file, self.heading, values, self.owner)

        before, response = _change(visit, request)
        reply = _reply(visit, Outcome(response.result, notes=notes_on(response)))
        reply.restamped[before.version] = _saved(visit, before, response).version
        return reply


class Do(Call, frozen=True):
    """Any other request, by its name, with its fields as a form has them."""

    request: str
    fields: dict[str, Any] = msgspec.field(default_factory=dict)
    stamp: str = ""

    def answer(self, visit: Visit) -> Reply:
        def request(snapshot: Snapshot) -> Request[Any]:
            _check(self.stamp, snapshot)
            return self._request(snapshot.file)

        before, response = _change(visit, request)
        done = self._request(before.file)
        reply = _reply(visit, outcome_of(done, response, before))
        if not isinstance(done, _SHIFTING):
            reply.restamped[before.version] = _saved(visit, before, response).version
        return reply

    def _request(self, file: SectorFile) -> Request[Any]:
        if self.request not in REQUESTS:
            raise SheetsError("The app has no such request.")
        try:
            fields = self.fields | {"file": file}
            request: Request[Any] = msgspec.convert(fields, REQUESTS[self.request], strict=False)
        except msgspec.ValidationError as error:
            raise SheetsError(f"That can't be done: {error}.") from error
        return request


class Inline(Call, frozen=True):
    """Brings a chapter's text in from its file, where the app can edit it. The file stays."""

    id: str
    stamp: str = ""

    def answer(self, visit: Visit) -> Reply:
        _change(visit, self._request)
        return _reply(visit, Outcome())

    def _request(self, snapshot: Snapshot) -> Request[str]:
        _check(self.stamp, snapshot)
        chapter = snapshot.branch(self.id).record
        if not (isinstance(chapter, Chapter) and chapter.file):
            raise SheetsError("That is no chapter with a file of its own.")
        try:
            text = Attachments(snapshot.sector).text(Attachment(chapter.file))
        except UnusableFileError as error:
            raise SheetsError(f"“{chapter.file}” {error}") from error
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


def _change(
    visit: Visit, request_for: Callable[[Snapshot], Request[Any]]
) -> tuple[Snapshot, Response[Any]]:
    """Gives the campaign as it was under the lock, and what came of the request."""
    campaigns, seen = visit.session.campaigns, []

    def request(file: SectorFile) -> Request[Any]:
        seen.append(campaigns.snapshot(file))
        return request_for(seen[0])

    response = change_campaign(campaigns.path_of(visit.page.campaign), request)
    return seen[0], response


def _saved(visit: Visit, before: Snapshot, response: Response[Any]) -> Snapshot:
    """As the request left it, whatever has happened to the file since."""
    if response.change is None:
        return before
    return visit.session.campaigns.snapshot(SectorFile(before.file.path, response.change.content))


def _reply(visit: Visit, outcome: Outcome) -> Reply:
    page = visit.page if outcome.open is None else Page.at(visit.page.link(open=outcome.open))
    reply = screen(dataclasses.replace(visit, page=page))
    reply.notes = list(outcome.notes)
    if page != visit.page:
        reply.go = page.link()
    if outcome.parts:
        reply.regions["report"] = render("report", parts=outcome.parts, page=page)
    return reply
