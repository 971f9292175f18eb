"""Parsing a file one top-level table at a time, so that a change to one costs only that one."""

import pickle
import re
from pathlib import Path

from sheets.store.toml.origins import TomlTable
from sheets.support.errors import SheetsError
from sheets.support.files import parse_toml
from sheets.support.memory import Memory

_BEFORE_A_TABLE = re.compile(r"\n(?=\[\[[a-z]+\]\])")

_memory = Memory(rounds=2)


def parse_in_pieces(text: str, path: Path) -> TomlTable:
    """The same as `parse_toml`, which has the last word on any text that doesn't come apart."""
    with _memory.round():
        try:
            data = _joined([_parsed(piece, path) for piece in _pieces(text)])
        except SheetsError:  # a mistake, or a cut in the middle of a value
            data = None
    return parse_toml(text, path) if data is None else data


def _pieces(text: str) -> list[str]:
    *pieces, last = _BEFORE_A_TABLE.split(text)
    return [*(f"{piece}\n" for piece in pieces), last]


def _parsed(piece: str, path: Path) -> TomlTable:
    """Each caller has a copy of its own."""
    slot = _memory.slot(piece)
    if slot.value is None:
        data = parse_toml(piece, path)
        slot.value = pickle.dumps(data)
        return data
    copy: TomlTable = pickle.loads(slot.value)
    return copy


def _joined(pieces: list[TomlTable]) -> TomlTable | None:
    """None if a piece does more to another's key than add tables to an array of them."""
    data, *rest = pieces
    arrays = set()
    for piece in rest:
        heading = next(iter(piece))
        if heading in arrays:
            data[heading] += piece.pop(heading)
        if not data.keys().isdisjoint(piece):
            return None
        data |= piece
        arrays.add(heading)
    return data
