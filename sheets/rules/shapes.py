"""One entry of a house file as it was typed: its keys, and the sort of value under each."""

from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

import msgspec

from sheets.rules.faults import advice, quoted
from sheets.rules.schema import DiceTable, Entry, Label, Odds, Percent, Row, Text
from sheets.support import limits
from sheets.support.words import listed

_IN_WORDS: dict[Any, str] = {
    str: "text, in quotation marks",
    Label: f"text of 1 to {limits.NAME_LENGTH} characters, in quotation marks",
    Text: f"text of up to {limits.LINE_LENGTH:,} characters, in quotation marks",
    bool: "true or false",
    int: "a whole number",
    int | str: 'a roll such as 7 or "7-12"',
    Percent: "a whole number from 0 to 100",
    tuple[Percent, Percent]: "two numbers from 0 to 100, such as [11, 17]",
    Odds: 'odds such as { chance = 30, count = "1d4" }',
}


def shape_problems(typed: object, shape: type[Entry]) -> Iterator[tuple[int | None, str]]:
    """What keeps this from being such an entry, each with its row if it is in one."""
    if not isinstance(typed, dict):
        yield None, "write its name as a heading in square brackets, with its keys underneath."
        return
    if shape is DiceTable and isinstance(rows := typed.get("rows"), list):
        typed = typed | {"rows": []}
        for number, row in enumerate(rows, 1):
            for problem in _row_problems(row):
                yield number, problem
    for problem in _key_problems(typed, shape):
        yield None, problem


def _row_problems(row: object) -> Iterator[str]:
    if fits(row, Row | Text):
        return
    if isinstance(row, dict):
        yield from _key_problems(row, Row)
    else:
        example = '{ roll = 1, result = "…" }'
        yield f"it is {quoted(row)}. Write {_IN_WORDS[Text]}, or a row such as {example}."


def _key_problems(typed: dict[str, Any], shape: type[Entry]) -> Iterator[str]:
    fields = {field.encode_name: field for field in msgspec.structs.fields(shape)}
    for key, value in typed.items():
        if key not in fields:
            yield f"there is no key {quoted(key)}.{advice(key, fields)}"
        elif not fits(value, fields[key].type):
            yield f"`{key}` is {quoted(value)}. It must be {_in_words(fields[key].type)}."
    for key, field in fields.items():
        if field.required and key not in typed:
            yield f"`{key}` is missing."


def _in_words(wanted: Any) -> str:
    if wanted in _IN_WORDS:
        return _IN_WORDS[wanted]
    if get_origin(wanted) is Literal:
        return listed([quoted(choice) for choice in get_args(wanted)], "or")
    if get_origin(wanted) is tuple:
        return "a list, in square brackets"
    return _in_words(get_args(wanted)[0])  # it is optional


def fits(value: object, wanted: Any) -> bool:
    try:
        msgspec.convert(value, wanted)
    except msgspec.ValidationError:
        return False
    return True
