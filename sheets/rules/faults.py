"""What is wrong in rule data, and where."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from sheets.rules.schema import Rules
from sheets.rules.sections import KIND_LISTS, entries_of
from sheets.support.dice import formula
from sheets.support.errors import SheetsError, did_you_mean
from sheets.support.terms import command
from sheets.support.words import listed, one_line

FAULTS_SHOWN = 20
_CHOICES_SHOWN = 15
_QUOTED_LENGTH = 60
_LIST_NAMES = {kinds.section: name for name, kinds in KIND_LISTS.items()}


class Fault(NamedTuple):
    section: str
    entry: str
    problem: str
    row: int | None = None  # counted from 1, in the order of the file

    def __str__(self) -> str:
        row = f", row {self.row}" if self.row else ""
        where = f"{self.section} {quoted(self.entry)}{row}: " if self.entry else ""
        return one_line(where + self.problem)


class FaultyRulesError(SheetsError):
    def __init__(self, source: str, faults: list[Fault]) -> None:
        self.faults = faults
        lines = [f"{source}: {fault}" for fault in faults[:FAULTS_SHOWN]]
        if len(faults) > FAULTS_SHOWN:
            lines.append("… and more.")
        super().__init__("\n".join(lines))


def refuse(source: str, faults: Iterable[Fault]) -> None:
    """Raise if there are any. It looks no further than a screenful, as advice is slow to find."""
    if found := list(islice(faults, FAULTS_SHOWN + 1)):
        raise FaultyRulesError(source, found)


def quoted(value: object) -> str:
    text = one_line(str(value)[: _QUOTED_LENGTH + 1])
    return f"`{text[:_QUOTED_LENGTH]}…`" if len(text) > _QUOTED_LENGTH else f"`{text}`"


def advice(wrong: str, choices: Collection[str], otherwise: str = "") -> str:
    """The closest choice, or all of a few, with a space before it."""
    if suggestion := did_you_mean(wrong, choices):
        return suggestion
    if len(choices) <= _CHOICES_SHOWN or not otherwise:
        return f" Use {listed([quoted(choice) for choice in choices], 'or')}."
    return f" {otherwise}"


def dice_problems(key: str, notation: str, least: int, most: int) -> Iterator[str]:
    try:
        dice = formula(notation)
    except SheetsError as error:
        yield f"in `{key}`, {error}"
        return
    if dice.lowest < least or dice.highest > most:
        yield (
            f"`{key}` is {quoted(notation)}, which rolls {dice.lowest:,} to {dice.highest:,}. "
            f"Keep it within {least:,} to {most:,}."
        )


def kind_problems(rules: Rules, section: str, kind_id: str) -> Iterator[str]:
    """Nothing, if the rules have such a kind."""
    kinds = entries_of(rules, section)
    if kind_id not in kinds:
        pointer = (
            f"See them, and how to write another, with {command('rules', _LIST_NAMES[section])}."
        )
        yield f"there is no {section} {quoted(kind_id)}.{advice(kind_id, kinds, pointer)}"


def table_problems(rules: Rules, key: str, table_id: str, gives: str) -> Iterator[str]:
    """Nothing, if the rules have such a table and it gives the right sort of result."""
    table = rules.tables.get(table_id)
    if table is None:
        help_text = advice(table_id, rules.tables, f"List the tables with {command('rules')}.")
        yield f"`{key}` names the table {quoted(table_id)}, and there is none.{help_text}"
    elif table.gives != gives:
        yield (
            f'`{key}` needs a table with `gives = "{gives}"`, '
            f"and {quoted(table_id)} gives {quoted(table.gives)}."
        )
