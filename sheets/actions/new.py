"""Rolling a new sector."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict

from sheets.actions.request import Request, Response
from sheets.generator.options import RollOptions
from sheets.generator.sector import roll_sector
from sheets.model.printing import PrintChoices
from sheets.model.records import GridShape, PrintOptions, RuleSet, Sector, Spread, Tone, Unit
from sheets.rules.facts import is_settled
from sheets.rules.house import read_house
from sheets.rules.load import rules_of
from sheets.support.words import file_stem


class RollChoices(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is None is rolled, taken from an imported file, or as usual."""

    seed: str | None = None
    name: str | None = None
    rules: RuleSet | None = None
    size: tuple[int, int] | None = None
    grid: GridShape | None = None
    unit: Unit | None = None
    systems: int | None = None
    phenomena: int | None = None
    min_settled: int | None = None
    house: str | None = None  # the path of a house file
    setting: bool | None = None
    factions: int | None = None
    tone: Tone | None = None
    spread: Spread | None = None

    def given(self) -> dict[str, Any]:
        """As `RollOptions` takes them."""
        given = {name: value for name, value in asdict(self).items() if value is not None}
        if self.house is not None:
            given["house"] = read_house(Path(self.house))
        return given


class NewSector(NamedTuple):
    sector: Sector
    settled: int
    folder_name: str  # for a user who names none


class New(Request[NewSector], frozen=True):
    roll: RollChoices = RollChoices()
    printing: PrintChoices = PrintChoices()

    def run(self) -> Response[NewSector]:
        sector = roll_sector(RollOptions(**self.roll.given()))
        return Response(new_sector(sector, self.printing.over(sector.printing)))


def new_sector(sector: Sector, printing: PrintOptions) -> NewSector:
    if printing != PrintOptions():
        from sheets.layout.theme import theme_for

        theme_for(printing)  # a mistake in it must stop us before the file remembers it
    sector.printing = printing
    rules = rules_of(sector)
    settled = sum(is_settled(rules, system) for system in sector.systems)
    return NewSector(sector, settled, file_stem(sector.header.name))
