"""A call in and a reply out, both as JSON. It is synchronous, and wants one thread."""

import gc
import itertools
import logging
from contextvars import copy_context

import msgspec

from sheets.model.records import Audience
from sheets.support import errors, terms
from sheets.support.errors import SheetsError
from sheets.web.calls.call import Session, Visit
from sheets.web.calls.changes import Add, Do, Inline, Upload
from sheets.web.calls.editing import Edit
from sheets.web.calls.looking import Draw, Find, Look, Thumbnail
from sheets.web.calls.printing import Fetch, Preview
from sheets.web.calls.starting import Bring, Candidate, Start
from sheets.web.calls.television import Present, Watch
from sheets.web.campaigns import Campaigns
from sheets.web.page import Page
from sheets.web.reply import Reply
from sheets.web.snapshot import UnreadableError
from sheets.web.terms import AppTerms, explained, plain, worded

_RefereesCall = (
    Look | Draw | Find | Thumbnail | Edit | Add | Do | Upload | Inline
    | Candidate | Start | Bring | Preview | Fetch | Present
)  # fmt: skip
_OUR_FAULT = "Something went wrong inside Star Sheets. Its {} has the details."
_WAITING = Reply(error="Waiting for the referee.")
_MOST_NOTES = 8
_CALLS_BETWEEN_COLLECTIONS = 100


class _FromReferee(msgspec.Struct, forbid_unknown_fields=True):
    call: _RefereesCall
    address: str = ""
    dark: bool = False


class _FromPlayers(msgspec.Struct, forbid_unknown_fields=True):
    call: Watch
    address: str = ""
    dark: bool = True


class Dispatcher:
    def __init__(self, campaigns: Campaigns, players_address: str = "") -> None:
        self._session = Session(campaigns, players_address)
        self._calls = itertools.count(1)

    def answer(self, message: bytes, sender: Audience = "referee") -> bytes:
        if sender == "referee":
            return msgspec.json.encode(copy_context().run(self._reply, message, _FromReferee))
        reply = copy_context().run(self._reply, message, _FromPlayers)
        reply.notes = []  # these and errors may quote the sector file
        return msgspec.json.encode(_WAITING if reply.error else reply)

    def tidy(self) -> None:
        """For between calls. The app runs for hours, and has told Python to collect seldom."""
        if next(self._calls) % _CALLS_BETWEEN_COLLECTIONS == 0:
            gc.collect()

    def _reply(self, message: bytes, sender: type[_FromReferee | _FromPlayers]) -> Reply:
        notes: list[str] = []
        terms.in_use.set(AppTerms())
        errors.listener.set(lambda notice: notes.append(worded(notice)))
        try:
            sent = msgspec.json.decode(message, type=sender)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            return Reply(error=f"Star Sheets can't read that call: {error}.")
        try:
            reply = sent.call.answer(Visit(self._session, Page.at(sent.address), sent.dark))
        except SheetsError as error:
            return Reply(error=explained(error), unreadable=isinstance(error, UnreadableError))
        except OSError as error:
            return Reply(error=f"A file can't be used: {error.strerror or error}.")
        except Exception:
            logging.getLogger("sheets").exception("A call from the app failed.")
            log = "page’s console" if self._session.campaigns.in_browser else "own window"
            return Reply(error=_OUR_FAULT.format(log))
        reply.notes = _abridged([plain(each) for each in dict.fromkeys(reply.notes + notes)])
        return reply


def _abridged(notes: list[str]) -> list[str]:
    more = len(notes) - _MOST_NOTES
    return [*notes[:_MOST_NOTES], f"There are {more:,} more notes."] if more > 1 else notes
