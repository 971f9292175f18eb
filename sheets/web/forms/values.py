"""Between a key's value and the text in its field."""

import re
from decimal import Decimal
from typing import Any

import msgspec

from sheets.actions.house import house_text
from sheets.model.keys import Key, keys_of
from sheets.model.marks import Flag
from sheets.space.grid import Cell
from sheets.store.serialise import is_written
from sheets.support.errors import SheetsError
from sheets.web.forms.mentions import Mentions
from sheets.web.snapshot import Snapshot, stamp_of

HOUSE = "/house"

_NUMBER = re.compile(r"[+-]?(\d{1,3}(,\d{3}){1,9}|\d{1,30})?(\.\d{1,30})?", re.ASCII)
_CELL = re.compile(r"\((-?\d{1,4}) *, *(-?\d{1,4})\)|\d+", re.ASCII)
_YES = "yes"


class FieldText:
    def __init__(
        self, snapshot: Snapshot, record_id: str, name: str, mentions: Mentions | None = None
    ) -> None:
        self._branch = snapshot.branch(record_id)
        self._home = snapshot.home
        self.id, self.record = record_id, self._branch.record
        key = keys_of(type(self.record)).get(name)
        if key is None or key.record:
            raise SheetsError("There is no such field.")
        self.key = key
        self.value = getattr(self.record, key.attribute)
        self._grid = snapshot.sector.grid
        self._mentions = mentions or Mentions(snapshot, record_id)

    @property
    def stamp(self) -> str:
        """Of the record, and then of the value."""
        return f"{stamp_of(self._home, self.key.name, self._identity())}.{stamp_of(self.value)}"

    @property
    def text(self) -> str:
        item = self.key.item
        if item is None:
            return self._text(self.key, self.value)
        return (" " if item.shape == "cell" else "\n").join(map(self._line, self.value))

    def _identity(self) -> list[object]:
        """Where an id is only a position, a record is known by its name or its other keys."""
        branch, record = self._branch, self.record
        if branch.key.id_pattern or not branch.key.item:
            return [branch.id]
        others = [key for key in keys_of(type(record)).values() if key is not self.key]
        values = {key.name: getattr(record, key.attribute) for key in others if not key.record}
        return [branch.owner_id, branch.key.name, values.get("name") or values]

    def _line(self, item: Any) -> str:
        return " ".join(self._text(self.key.item or self.key, item).splitlines())

    def value_of(self, text: str) -> Any:
        """As `Update` takes it. The store judges it; this only reads it."""
        key = self.key
        if key.shape != "flag" and not text.strip():
            if key.required or (key.name == "ends" and self.value):
                raise SheetsError("This can't be left empty.")
            return None
        if key.item and key.item.shape == "cell":
            value: Any = self._cells(text)
        elif key.item:
            as_stored = {self._line(each): each for each in self.value}  # with any line breaks
            lines = filter(str.strip, text.splitlines())
            value = [as_stored.get(line) or self._value(key.item, line) for line in lines]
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
                return f"{Decimal(str(value)):,f}"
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


class HouseText:
    """The house rules, which are one text."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.text = house_text(snapshot.sector)
        self.stamp = f"{stamp_of(snapshot.home, HOUSE)}.{stamp_of(self.text)}"


def fields_of(snapshot: Snapshot, record_id: str) -> list[FieldText | HouseText]:
    if record_id == HOUSE:
        return [HouseText(snapshot)]
    branch = snapshot.branches.get(record_id)
    keys = keys_of(type(branch.record)).values() if branch else ()
    return [FieldText(snapshot, record_id, key.name) for key in keys if not key.record]


def identity_in(stamp: str) -> str:
    return stamp.partition(".")[0]


def _number(text: str) -> float:
    if not (_NUMBER.fullmatch(text) and text.strip("+-")):
        raise SheetsError("This must be a number, in digits, such as 12 or 1.5.")
    digits = text.replace(",", "")
    return float(digits) if "." in digits else int(digits)
