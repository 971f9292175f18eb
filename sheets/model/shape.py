"""Checking plain data against a struct, key by key. Sector files and house files share this."""

from abc import ABC, abstractmethod
from typing import Any

from msgspec import Struct

from sheets.model.keys import Address, Key, keys_of, required_keys
from sheets.model.values import WrongValueError, cleaned


class ShapeCheck(ABC):
    """Copies what is sound in the data. A subclass words what is not, for its sort of file."""

    @abstractmethod
    def unknown(self, at: Address, struct: type[Struct]) -> None: ...

    @abstractmethod
    def missing(self, at: Address, key: Key) -> None: ...

    @abstractmethod
    def wrong(self, at: Address, value: object, predicate: str) -> None: ...

    def scalar(self, key: Key, value: Any) -> Any:
        return cleaned(key, value)

    def table(self, struct: type[Struct], typed: dict[str, Any], at: Address) -> dict[str, Any]:
        keys = keys_of(struct)
        clean = {}
        for name, value in typed.items():
            if name not in keys:
                self.unknown((*at, name), struct)
            elif value is not None:  # JSON's way to leave a key out
                try:
                    clean[name] = self._value(keys[name], value, (*at, name))
                except WrongValueError as error:
                    self.wrong((*at, name), value, str(error))
        for key in required_keys(struct):
            if typed.get(key.name) is None:
                self.missing(at, key)
        return clean

    def _value(self, key: Key, value: Any, at: Address) -> Any:
        if key.item:
            return self._list(key, key.item, value, at)
        if key.record and isinstance(value, dict):
            return self.table(key.record, value, at)
        if key.shape == "table":
            raise WrongValueError(f"must be one table, under the heading [{key.name}].")
        return self.scalar(key, value)

    def _list(self, key: Key, item: Key, values: Any, at: Address) -> list[Any]:
        if item.shape == "table" and not _are_tables(values):
            heading = ".".join(step for step in at if isinstance(step, str))
            raise WrongValueError(
                f"must be tables, each under the heading [[{heading}]], with double brackets."
            )
        if not isinstance(values, list):
            raise WrongValueError("must be a list, in square brackets.")
        if len(values) < key.least:
            raise WrongValueError(f"is empty. It needs at least {key.least}.")
        if len(values) > key.most:
            what = "tables" if item.shape == "table" else "items"
            raise WrongValueError(f"has {len(values):,} {what}, over the limit of {key.most:,}.")
        clean = []
        for number, value in enumerate(values):
            try:
                clean.append(self._value(item, value, (*at, number)))
            except WrongValueError as error:
                self.wrong((*at, number), value, str(error))
        return clean


def _are_tables(values: object) -> bool:
    return isinstance(values, list) and all(isinstance(each, dict) for each in values)
