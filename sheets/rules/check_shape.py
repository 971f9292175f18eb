"""The entries of a house file as they were typed: their keys, and the sort of value under each."""

from typing import Any

from msgspec import Struct

from sheets.model.keys import Address, Key, keys_of
from sheets.model.shape import ShapeCheck
from sheets.rules.faults import FAULTS_SHOWN, Fault, advice, quoted, refuse
from sheets.rules.sections import SECTIONS


class HouseCheck(ShapeCheck):
    """Its addresses start with a section and the name of an entry."""

    def __init__(self, source: str) -> None:
        self.faults: list[Fault] = []
        self._source = source

    def entry(self, section: str, name: str, typed: object) -> dict[str, Any]:
        if isinstance(typed, dict):
            return self.table(SECTIONS[section], typed, (section, name))
        problem = "write its name as a heading in square brackets, with its keys underneath."
        self.fault((section, name), problem)
        return {}

    def unknown(self, at: Address, struct: type[Struct]) -> None:
        name = str(at[-1])
        self.fault(at, f"there is no key {quoted(name)}.{advice(name, keys_of(struct))}")

    def missing(self, at: Address, key: Key) -> None:
        self.fault(at, f"`{key.name}` is missing.")

    def wrong(self, at: Address, value: object, predicate: str) -> None:
        subject = "it" if isinstance(at[-1], int) else f"`{at[-1]}`"
        self.fault(at, f"{subject} is {quoted(value)}. It {predicate}")

    def fault(self, at: Address, problem: str) -> None:
        row = next((step + 1 for step in at if isinstance(step, int)), None)
        if row and at[2] != "rows":
            problem, row = f"{at[2]} {row}: {problem}", None
        self.faults.append(Fault(str(at[0]), str(at[1]), problem, row))
        if len(self.faults) > FAULTS_SHOWN:
            refuse(self._source, self.faults)
