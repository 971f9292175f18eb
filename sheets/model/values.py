"""Checking one value against its key, and saying how to mend it."""

import math
import re
from collections.abc import Callable, Collection
from typing import Any

import msgspec

from sheets.model.keys import Key, Shape
from sheets.model.marks import Described
from sheets.space.grid import Cell, SquareGrid
from sheets.support.errors import did_you_mean
from sheets.support.terms import command
from sheets.support.words import listed, one_line

_CHOICES_LISTED = 15
_NUMBER = re.compile(r"\s*[+-]?[0-9]+(\.[0-9]+)?\s*")


class WrongValueError(Exception):
    """Its text finishes a sentence that opens with the key and the value."""


def cleaned(key: Key, value: Any) -> Any:
    """The value as a struct holds it."""
    return _BY_SHAPE[key.shape](key, value)


def _text(key: Key, value: Any) -> str:
    if not isinstance(value, str):
        raise WrongValueError("must be text. Put it in quotation marks.")
    if len(value) > key.most:
        raise WrongValueError(f"has {len(value):,} characters, over the limit of {key.most:,}.")
    if len(value) < key.least:
        raise WrongValueError("is empty. Give it some text.")
    if key.required and key.name in ("name", "title") and not one_line(value):
        raise WrongValueError(f"is blank. Give it a {key.name}.")
    return value


def _number(key: Key, value: Any) -> float:
    wanted = "a whole number" if key.shape == "integer" else "a number"
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        raise WrongValueError(f"must be {wanted}. Take away the quotation marks.")
    fits = _is_integer(value) or (key.shape == "number" and isinstance(value, float))
    if isinstance(value, float) and not math.isfinite(value) and fits:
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
    if isinstance(value, list | tuple) and len(value) == 2 and all(map(_is_integer, value)):
        return value[0], value[1]
    if not key.attribute:  # it is an item of a list
        example = f"{key.name} = [[14, 12], [15, 9]]"
        raise WrongValueError(f"must be a column and a row, in brackets of their own: {example}.")
    label = f"{value:04}" if _is_integer(value) and abs(value) <= key.most else value
    meant = SquareGrid(1, 1).parse(label) if isinstance(label, str) else None
    column, row = meant or (14, 12)
    raise WrongValueError(
        f"must be a column and a row, in whole numbers: {key.name} = [{column}, {row}]."
    )


def _choice(key: Key, value: Any) -> str | int:
    words = [choice for choice in key.choices if isinstance(choice, str)]
    if words and isinstance(value, str):
        return one_of(words, value, "one of the choices")
    if _is_integer(value) and value in key.choices:
        return int(value)
    raise WrongValueError(f"must be {listed([f'`{each}`' for each in key.choices], 'or')}.")


def _free(key: Key, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise WrongValueError(f"must be a table, under the heading [{key.name}].")
    return value


def _described(key: Key, value: Any) -> Any:
    try:
        msgspec.convert(value, key.annotation)
    except msgspec.ValidationError as error:
        words = " or ".join(each.words for each in key.marks if isinstance(each, Described))
        raise WrongValueError(f"must be {words}.") from error
    return value


def one_of(ids: Collection[str], value: str, meaning: str) -> str:
    """The id that is meant, whatever the letter case and whether it has hyphens or spaces."""
    if value in ids:
        return value
    wanted = _as_id(value)
    for each in ids:
        if _as_id(each) == wanted:
            return each
    advice = did_you_mean(value, ids)
    if not advice:
        examples = listed([f"`{each}`" for each in list(ids)[:_CHOICES_LISTED]], "or")
        more = f", among others that {command('rules')} shows"
        advice = f" Use {examples}{more if len(ids) > _CHOICES_LISTED else ''}."
    raise WrongValueError(f"is not {meaning}.{advice}")


def _as_id(text: str) -> str:
    return "-".join(text.casefold().replace("_", " ").split())


def _is_integer(value: Any) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


_BY_SHAPE: dict[Shape, Callable[[Key, Any], Any]] = {
    "text": _text,
    "integer": _number,
    "number": _number,
    "flag": _flag,
    "cell": _cell,
    "choice": _choice,
    "free": _free,
    "described": _described,
}
