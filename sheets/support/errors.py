"""How trouble reaches the user: one error class, and notices that say where they apply."""

import difflib
import logging
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from typing import Literal

import msgspec


class Notice(msgspec.Struct, frozen=True, omit_defaults=True):
    """A sentence for the user. Its text stands alone; the rest lets a front end place it."""

    level: Literal["mistake", "warning", "note"]
    text: str
    id: str = ""  # of a record in the sector
    key: str = ""  # of that record or, without one, of the request
    file: str = ""
    line: int | None = None
    predicate: str = ""  # of a wrong value: what the text says after quoting it


class SheetsError(Exception):
    """Something that the user can mend. The message says where, and how."""

    notices: Sequence[Notice] = ()  # each mistake by itself, and the warnings that came before


class RequestError(SheetsError):
    """A request's own fields don't go together, whatever the sector holds."""


class UnusableFileError(Exception):
    """Its text finishes a sentence that opens with the name of a picture or a chapter."""


listener: ContextVar[Callable[[Notice], None] | None] = ContextVar("listener", default=None)


def notify(notice: Notice) -> None:
    """Tell whoever is listening or, if nobody is, the `sheets` logger."""
    if report := listener.get():
        report(notice)
    elif notice.level == "warning":
        logging.getLogger("sheets").warning("%s", notice.text)


def warn(text: str, *, id: str = "", key: str = "", file: object = "") -> None:
    notify(Notice("warning", text, id, key, str(file)))


def note(text: str, *, id: str = "", key: str = "") -> None:
    notify(Notice("note", text, id, key))


def did_you_mean(wrong: str, choices: Iterable[str]) -> str:
    """A sentence that offers the closest choice, with a space before it; or nothing."""
    choice = closest(wrong, choices)
    return f" Did you mean `{choice}`?" if choice else ""


def closest(wrong: str, choices: Iterable[str]) -> str | None:
    by_folded = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(wrong.casefold()[:100], by_folded, n=1)
    return by_folded[matches[0]] if matches else None
