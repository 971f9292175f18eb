"""Between a key's value and the text in its field."""

import re
from typing import Any

import msgspec

from sheets.model.keys import Key, keys_of
from sheets.model.marks import Flag
from sheets.space.grid import Cell
from sheets.store.serialise import is_written
from sheets.support.errors import SheetsError
from sheets.web.forms.mentions import Mentions
from sheets.web.snapshot import Snapshot, stamp_of

_NUMBER = re.compile(r"[+-]?(\d{1,3}(,\d{3}){1,9}|\d{1,30})?(\.\d{1,30})?", re.ASCII)
_CELL = re.compile(r"\((-?\d{1,4}) *, *(-?\d{1,4})\)|\d+", re.ASCII)
_YES = "yes"


class FieldText:
    def __init__(
        self, snapshot: Snapshot, record_id: str, name: str, mentions: Mentions | None = None
    ) -> None:
        self._branch = snapshot.branch(record_id)
        self.record = self._branch.record
        key = keys_of(type(self.record)).get(name)
        if key is None or key.record:
            raise SheetsError("There is no such field.")
        self.key = key
        self.value = getattr(self.record, key.attribute)
        self._grid = snapshot.sector.grid
        self._mentions = mentions or Mentions(snapshot, record_id)

    @property
    def stamp(self) -> str:
        """Where an id is only a position, another record may come to have it, so all keys count."""
        is_by_position = self._branch.key.item and not self._branch.key.id_pattern
        if not is_by_position:
            return stamp_of(self._branch.id, self.key.name, self.value)
        keys = (key for key in keys_of(type(self.record)).values() if not key.record)
        return stamp_of(self._branch.id, [getattr(self.record, key.attribute) for key in keys])

    @property
    def text(self) -> str:
        item = self.key.item
        if item is None:
            return self._text(self.key, self.value)
        return (" " if item.shape == "cell" else "\n").join(self._text(item, v) for v in self.value)

    def value_of(self, text: str) -> Any:
        """As `Update` takes it. The store judges it; this only reads it."""
        key = self.key
        if key.shape != "flag" and not text.strip():
            if key.required:
                raise SheetsError("This can't be left empty.")
            return None
        if key.item and key.item.shape == "cell":
            value: Any = self._cells(text)
        elif key.item:
            value = [self._value(key.item, line) for line in text.splitlines() if line.strip()]
        else:
            value = self._value(key, text)
        return msgspec.json.decode(msgspec.json.encode(value)) if is_written(key, value) else None

    def _text(self, key: Key, value: Any) -> str:
        if value is None:
            return ""
        match key.shape:
            case "flag":
                return _YES if value else ""
            case "cell":
                return self._cell_text(value)
            case "integer" | "number":
                return f"{value:,}"
        return self._mentions.by_name(value) if Flag.MENTIONS in self.key.marks else str(value)

    def _value(self, key: Key, text: str) -> Any:
        match key.shape:
            case "flag":
                return text == _YES
            case "cell":
                first, *others = self._cells(text)
                if others:
                    raise SheetsError("Give just one coordinate, such as 1412.")
                return first
            case "integer" | "number":
                return _number(text.strip())
            case "choice":
                return next((each for each in key.choices if str(each) == text), text)
        return self._mentions.by_id(text) if Flag.MENTIONS in self.key.marks else text

    def _cell_text(self, cell: Cell) -> str:
        """One that lies beyond the top or the left of the map has no coordinate."""
        grid = self._grid
        if grid.parse(grid.label(cell)) == cell:
            return grid.label(cell)
        return "({}, {})".format(*(int(grid.axis_label(each)) for each in cell))

    def _cells(self, text: str) -> list[Cell]:
        shift = 1 - self._grid.first_label
        cells = [
            (int(found[1]) + shift, int(found[2]) + shift)
            if found[1]
            else self._grid.parse(found[0])
            for found in _CELL.finditer(text)
        ]
        if _CELL.sub("", text).strip(" ,;\n") or not cells or None in cells:
            raise SheetsError(
                "Write a coordinate as the map has it: its column, then its row: 1412."
            )
        return list(filter(None, cells))


def _number(text: str) -> float:
    if not (_NUMBER.fullmatch(text) and text.strip("+-")):
        raise SheetsError("This must be a number, in digits, such as 12 or 1.5.")
    digits = text.replace(",", "")
    return float(digits) if "." in digits else int(digits)
