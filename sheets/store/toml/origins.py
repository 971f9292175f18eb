"""Where each table of a document was read from, and what it held then."""

from typing import Any

from sheets.model.keys import Address

TomlTable = dict[str, Any]

_NESTS = dict, list


class Origins:
    def __init__(self, data: TomlTable) -> None:
        # The dicts are held too, so that no new one can be given the `id` of a deleted one.
        self._addresses: dict[int, tuple[Address, TomlTable]] = {}
        self._copies: dict[Address, TomlTable] = {}
        self._copy(data, ())

    def of(self, table: TomlTable) -> Address | None:
        """None for a table that is new."""
        return self._addresses.get(id(table), (None,))[0]

    def as_read(self, address: Address) -> TomlTable:
        return self._copies[address]

    def addresses_in(self, array: Address) -> list[Address]:
        length = len(self._copies[array[:-1]][str(array[-1])])
        return [(*array, number) for number in range(length)]

    def is_unchanged(self, table: TomlTable) -> bool:
        """Of a table that was read."""
        address, _ = self._addresses[id(table)]
        return self.is_same(address, self._copies[address], table)

    def is_same(self, at: Address, old: Any, new: Any) -> bool:
        """Equal, and with no table in the place of its twin, whose comments are other."""
        return bool(old == new) and self._is_in_place(at, new)

    def _is_in_place(self, at: Address, value: Any) -> bool:
        if not isinstance(value, _NESTS):
            return True
        if isinstance(value, dict) and at and isinstance(at[-1], int) and self.of(value) != at:
            return False
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(each, _NESTS) and not self._is_in_place((*at, step), each):
                return False
        return True

    def _copy(self, value: Any, at: Address) -> Any:
        if isinstance(value, list):
            return [self._copy(each, (*at, number)) for number, each in enumerate(value)]
        if not isinstance(value, dict):
            return value
        copy = self._copies[at] = dict(value)
        self._addresses[id(value)] = at, value
        for key, each in value.items():
            if isinstance(each, _NESTS):
                copy[key] = self._copy(each, (*at, key))
        return copy
