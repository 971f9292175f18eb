"""What the app calls each record and key, and the order in which a form has them."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec

from sheets.support.errors import SheetsError
from sheets.support.words import capitalised, one_line

_Label = str | tuple[str, str]  # with or without a hint


class Section(msgspec.Struct, forbid_unknown_fields=True):
    keys: list[str]  # `person.system` is the people whose `system` this record is
    title: str = ""
    folded: bool = False


class FormWords(msgspec.Struct, forbid_unknown_fields=True):
    nouns: tuple[str, str]
    title: str = ""  # of the list of them, if that is not the plural
    sections: list[Section] = []  # any key that they leave out comes last
    known: dict[str, _Label] = msgspec.field(
        default_factory=lambda: {"hidden": "Not yet", "charted": "Yes"}
    )
    labels: dict[str, _Label] = {}


class _Words(msgspec.Struct, forbid_unknown_fields=True):
    labels: dict[str, _Label]
    choices: dict[str, str]
    form: dict[str, FormWords]


def form_of(heading: str) -> FormWords:
    if heading not in _words().form:
        raise SheetsError(f"A campaign has nothing called “{one_line(heading)}”.")
    return _words().form[heading]


def list_title(heading: str) -> str:
    words = form_of(heading)
    return capitalised(words.title or words.nouns[1])


def label_of(heading: str, key: str) -> tuple[str, str]:
    """And its hint."""
    label = form_of(heading).labels.get(key) or _words().labels[key]
    return (label, "") if isinstance(label, str) else label


def choice_label(choice: object) -> str:
    return _words().choices.get(str(choice)) or capitalised(str(choice))


@cache
def _words() -> _Words:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), _Words)
