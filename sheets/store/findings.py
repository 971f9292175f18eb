"""The mistakes and doubts found in a sector's data, each with where it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from sheets.model.keys import Address, keys_of
from sheets.model.records import Sector
from sheets.model.tree import entity_keys, id_in
from sheets.store.toml.origins import TomlTable
from sheets.store.toml.text import inline_text
from sheets.support.errors import Notice
from sheets.support.words import one_line

# Past this many, the file is something other than a campaign with a few slips in it.
MOST_MISTAKES = 500
VALUE_SHOWN = 60


class TooManyMistakesError(Exception):
    """There is no use in looking further."""


class Finding(NamedTuple):
    address: Address
    message: str  # "system Tessaly (s07), star 1: kind = "dwarve" is not…"
    predicate: str = ""


@dataclass
class Findings:
    data: dict[str, Any]  # as typed
    clean: dict[str, Any] = field(default_factory=dict)  # table for table, less its wrong values
    dropped: set[Address] = field(default_factory=set)  # tables that the sector does without
    mistakes: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)

    def mistake(self, address: Address, sentence: str, predicate: str = "") -> None:
        if len(self.mistakes) == MOST_MISTAKES:
            raise TooManyMistakesError
        self.mistakes.append(self._finding(address, sentence, predicate))

    def wrong(self, address: Address, predicate: str) -> None:
        """A mistake in a value, which the message quotes with its key."""
        self.mistake(address, f"{self.quoted(address)} {predicate}", predicate)

    def warn(self, address: Address, sentence: str, predicate: str = "") -> None:
        self.warnings.append(self._finding(address, sentence, predicate))

    def doubtful(self, address: Address, predicate: str) -> None:
        """A warning about a value, which the message quotes with its key."""
        self.warn(address, f"{self.quoted(address)} {predicate}", predicate)

    def quoted(self, address: Address) -> str:
        """Such as `kind = "dwarve"`."""
        return f"{_cut(str(address[-1]))} = {_shown(self.typed(address))}"

    def typed(self, address: Address) -> Any:
        """What the user put there."""
        value: Any = self.data
        for step in address:
            value = value[step]
        return value

    def notices(self, level: Literal["mistake", "warning"], file: str, text: str) -> list[Notice]:
        """In the order of the file and with their lines, if there is a text."""
        findings = self.mistakes if level == "mistake" else self.warnings
        notices = [
            Notice(level, message, *self._place(at), file, None, predicate)
            for at, message, predicate in findings
        ]
        if not (findings and text):
            return notices
        from sheets.store.toml.outline import outline_of

        outline = outline_of(text)
        lines = (outline.line_of(each.address) for each in findings)
        located = sorted(zip(lines, notices, strict=True), key=itemgetter(0))
        return [replace(each, text=f"line {n}: {each.text}", line=n) for n, each in located]

    def _place(self, address: Address) -> tuple[str, str]:
        """The id of the record at an address, and the key within it."""
        table: Any = self.clean
        record_id, record, steps = "", Sector, list(address)
        while len(steps) > 1 and (key := keys_of(record)[str(steps[0])]).record:
            if key.name not in table:
                break
            record, table, number = key.record, table[steps.pop(0)], 0
            if key.item:
                number = int(steps.pop(0))
                table = table[number]
            record_id = id_in(record_id, key, number + 1, table.get)
        return record_id, str(steps[0]) if steps else ""

    def _finding(self, address: Address, sentence: str, predicate: str = "") -> Finding:
        where = ", ".join(self._owners(address))
        return Finding(address, f"{where}: {sentence}" if where else sentence, predicate)

    def _owners(self, address: Address) -> Iterator[str]:
        if address[:1] in (("sector",), ("print",)):
            yield f"[{address[0]}]"
        for depth, step in enumerate(address):
            if isinstance(step, int):
                yield _title(str(address[depth - 1]), step + 1, self.typed(address[: depth + 1]))


def tables_in(
    owner: TomlTable, heading: str, at: Address = ()
) -> Iterator[tuple[Address, TomlTable]]:
    for number, table in enumerate(owner.get(heading, ())):
        yield (*at, heading, number), table


def _title(heading: str, number: int, table: Any) -> str:
    typed = table if isinstance(table, dict) else {}
    name, place_id = (
        _cut(typed[key]) if isinstance(typed.get(key), str) else "" for key in ("name", "id")
    )
    name = name or (_cut(typed["title"]) if isinstance(typed.get("title"), str) else "")
    if heading in [key.name for key in entity_keys()] and (name or place_id):
        return (
            f"{heading} {name} ({place_id})"
            if name and place_id
            else f"{heading} {name or place_id}"
        )
    return f"{heading} {number} ({name})" if name else f"{heading} {number}"


def _shown(value: Any) -> str:
    try:
        return _cut(inline_text(_opening(value)))
    except ValueError:  # Python refuses to write out a number of thousands of digits
        return "…"


def _opening(value: Any) -> Any:
    """A text or a list may be huge, and no more than this of it can be shown."""
    return value[: 2 * VALUE_SHOWN] if isinstance(value, str | list) else value


def _cut(text: str) -> str:
    line = one_line(text[: 2 * VALUE_SHOWN])
    return line if len(line) <= VALUE_SHOWN else f"{line[:VALUE_SHOWN]}…"
