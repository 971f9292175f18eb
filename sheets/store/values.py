"""Checking one value of the sector file, and saying how to mend it."""

import math
import re
from collections.abc import Callable, Collection
from typing import Any

from sheets.rules.schema import Rules
from sheets.space.grid import Cell, SquareGrid
from sheets.store.keys import Key, Shape
from sheets.support.dice import formula
from sheets.support.errors import SheetsError, did_you_mean
from sheets.support.words import listed, one_line

_CHOICES_LISTED = 15
_NUMBER = re.compile(r"\s*[+-]?[0-9]+(\.[0-9]+)?\s*")


class WrongValueError(Exception):
    """Its text finishes a sentence that opens with the key and the value."""


def cleaned(key: Key, value: Any, rules: Rules | None) -> Any:
    """The value as the model holds it. Without rules, ids are taken on trust."""
    value = _BY_SHAPE[key.shape](key, value)
    if key.shape != "text" or rules is None:
        return value
    if key.rules_section and (value or key.name == "kind"):
        return _one_of(key.vocabulary(rules), value, key.meaning)
    if key.name == "class" and value:
        return _spectral_class(value, rules)
    if key.name == "damage" and value:
        _check_dice(value)
    return value


def _text(key: Key, value: Any) -> str:
    if not isinstance(value, str):
        raise WrongValueError("must be text. Put it in quotation marks.")
    if len(value) > key.most:
        raise WrongValueError(f"has {len(value):,} characters, over the limit of {key.most:,}.")
    if key.required and key.name == "name" and not one_line(value):
        raise WrongValueError("is blank. Give it a name.")
    return value


def _number(key: Key, value: Any) -> float:
    wanted = "a whole number" if key.shape == "whole" else "a number"
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        raise WrongValueError(f"must be {wanted}. Take away the quotation marks.")
    fits = _is_whole(value) or (key.shape == "number" and isinstance(value, float))
    if isinstance(value, float) and not math.isfinite(value):
        wanted = "a finite number"
    if not (fits and key.least <= value <= key.most):
        raise WrongValueError(f"must be {wanted} from {key.least:,} to {key.most:,}.")
    number: float = value
    return number


def _flag(key: Key, value: Any) -> bool:
    if not isinstance(value, bool):
        raise WrongValueError("must be true or false, without quotation marks.")
    return value


def _cell(key: Key, value: Any) -> Cell:
    if isinstance(value, list | tuple) and len(value) == 2 and all(map(_is_whole, value)):
        return value[0], value[1]
    label = f"{value:04}" if _is_whole(value) and abs(value) <= key.most else value
    meant = SquareGrid(1, 1).parse(label) if isinstance(label, str) else None
    column, row = meant or (14, 12)
    raise WrongValueError(
        f"must be a column and a row, in whole numbers: {key.name} = [{column}, {row}]."
    )


def _choice(key: Key, value: Any) -> str | int:
    words = [choice for choice in key.choices if isinstance(choice, str)]
    if words and isinstance(value, str):
        return _one_of(words, value, "one of the choices")
    if _is_whole(value) and value in key.choices:
        return int(value)
    raise WrongValueError(f"must be {listed([f'`{each}`' for each in key.choices], 'or')}.")


def _free(key: Key, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise WrongValueError(f"must be a table, under the heading [{key.name}].")
    return value


def _one_of(ids: Collection[str], value: str, meaning: str) -> str:
    if value in ids:
        return value
    wanted = _as_id(value)
    for each in ids:
        if _as_id(each) == wanted:
            return each
    advice = did_you_mean(value, ids)
    if not advice:
        examples = listed([f"`{each}`" for each in list(ids)[:_CHOICES_LISTED]], "or")
        more = ", among others that `sheets rules` shows" if len(ids) > _CHOICES_LISTED else ""
        advice = f" Use {examples}{more}."
    raise WrongValueError(f"is not {meaning}.{advice}")


def _as_id(text: str) -> str:
    return "-".join(text.casefold().replace("_", " ").split())


def _spectral_class(value: str, rules: Rules) -> str:
    code = value.strip().upper()
    if re.fullmatch(".[0-9]", code) and code[0] in rules.classes:
        return code
    raise WrongValueError(
        f"must be one of the letters {' '.join(rules.classes)} and a digit, such as `G6`. "
        "A real spectral type, such as `G2 V`, goes under the key `spectrum`."
    )


def _check_dice(notation: str) -> None:
    try:
        formula(notation)
    except SheetsError as error:
        raise WrongValueError(re.sub("^`.*?` ", "", str(error))) from error


def _is_whole(value: Any) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


_BY_SHAPE: dict[Shape, Callable[[Key, Any], Any]] = {
    "text": _text,
    "whole": _number,
    "number": _number,
    "flag": _flag,
    "cell": _cell,
    "choice": _choice,
    "free": _free,
}
