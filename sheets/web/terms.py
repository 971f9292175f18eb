"""Messages as the app words them, for someone who has never seen a command or the file."""

import re

from sheets.support import terms
from sheets.support.errors import Notice, SheetsError
from sheets.support.words import capitalised, printable

_OPTIONS = {
    "audience": "For",
    "bound": "Paperback",
    "days": "Stop after",
    "direct": "Direct flight",
    "factions": "Powers",
    "fold": "Folded",
    "near": "Around",
    "put": "Put the party here",
    "settled": "Reroll as settled",
    "since": "Since day",
    "vtt": "Pixels to a cell",
    "within": "How far around",
}
_COMMANDS = {
    "build": "the Books tab",
    "check": "“Check the campaign”, on the Setting tab,",
    "fill": "“Roll what is missing”",
    "log": "the Log tab",
    "new": "“Roll a new sector”",
    "redo": "Redo",
    "reveal": "“The players know”",
    "rules": "the manual",
    "show": "the search box",
    "travel": "“Fly here”",
    "undo": "Undo",
}
_KEYS = {"at": "position", "via": "course", "to": "far end", "ends": "far mouth"}
_TABLES = {"[sector]": "the sector", "[print]": "printing"}
_MOST_MISTAKES = 5
_ID = re.compile(r" \([a-z][0-9]+\)")
_QUOTED = re.compile(r"`([^`\n]*)`")


class AppTerms(terms.Terms):
    def option(self, name: str, value: str) -> str:
        label = _OPTIONS.get(name) or capitalised(name.replace("_", " "))
        value = "You" if value == "referee" else value
        is_placeholder = value[:4].isupper()  # such as FILE.ttf
        return f"“{label}: {value}”" if value and not is_placeholder else f"“{label}”"

    def command(self, name: str, arguments: str) -> str:
        return _COMMANDS.get(name) or f"“{capitalised(name)}”"

    def advice(self, typed: str, in_forms: str) -> str:
        return in_forms


def plain(message: str) -> str:
    return _QUOTED.sub(r"“\1”", printable(message))


def worded(notice: Notice) -> str:
    """Without the file's name, and the number and the text of any line that it quotes."""
    text = notice.text
    for opening in (f"{notice.file}: ", f"{notice.file}, ", f"line {notice.line}: "):
        text = text.removeprefix(opening)
    if notice.predicate:
        where = _ID.sub("", text.partition(f": {notice.key} = ")[0])
        key = _KEYS.get(notice.key) or notice.key.replace("_", " ")
        text = f"{_TABLES.get(where, where)}: its {key} {notice.predicate}"
    return plain(capitalised(text))


def explained(error: SheetsError, at: tuple[str, str] | None = None) -> str:
    """`at` has the id and the key of the field that the message is to stand under."""
    mistakes = [each for each in error.notices if each.level == "mistake"]
    if not mistakes:
        return plain(str(error))
    first = mistakes[0]
    if first.predicate and (first.id, first.key) == at:
        return plain(f"This {first.predicate}")
    return " ".join(["That can't be done.", *map(worded, mistakes[:_MOST_MISTAKES])])
