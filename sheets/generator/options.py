"""What can be asked of a new sector, and the checks that come before any dice."""

from dataclasses import dataclass, field
from typing import Any, get_args

from sheets.generator.lore.seeds import invent_seed
from sheets.model.records import (
    FIRST_FORMAT,
    GridShape,
    Header,
    PrintOptions,
    RuleSet,
    Sector,
    Spread,
    Tone,
    Unit,
)
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.terms import option
from sheets.support.words import listed, one_line


@dataclass(frozen=True, kw_only=True)
class RollOptions:
    seed: str | None = None
    name: str | None = None
    rules: RuleSet = "frontier"
    size: tuple[int, int] = (36, 40)
    grid: GridShape = "square"
    unit: Unit = "light-year"
    systems: int | None = None
    phenomena: int | None = None
    min_settled: int = 0
    setting: bool = True
    factions: int | None = None
    tone: Tone | None = None
    spread: Spread = "even"
    house: dict[str, Any] = field(default_factory=dict)
    printing: PrintOptions = field(default_factory=PrintOptions)

    def __post_init__(self) -> None:
        _check_choice("rules", self.rules, get_args(RuleSet))
        _check_choice("grid", self.grid, get_args(GridShape))
        _check_choice("unit", self.unit, get_args(Unit))
        _check_choice("spread", self.spread, get_args(Spread))
        if self.tone is not None:
            _check_choice("tone", self.tone, get_args(Tone))
        most = limits.FACTIONS_IN_A_REGION
        _check_count("The number of factions", self.factions, limits.FEWEST_FACTIONS, most)
        if self.factions and not self.setting:
            raise SheetsError(f"Factions are part of the setting. Leave out {option('factions')}.")
        width, height = self.size
        _check_count("The map's width", width, 1, limits.MAP_SIDE)
        _check_count("The map's height", height, 1, limits.MAP_SIDE)
        room = min(limits.SYSTEMS, width * height)
        _check_count(f"On a {width}x{height} map, the number of systems", self.systems, 1, room)
        _check_count("The number of phenomena", self.phenomena, 0, limits.PHENOMENA)
        _check_count("The number of settled systems", self.min_settled, 0, self.systems or room)
        for what, text in (("name", self.name), ("seed", self.seed)):
            if text is not None and not 0 < len(one_line(text)) <= limits.NAME_LENGTH:
                raise SheetsError(f"The {what} must have 1 to {limits.NAME_LENGTH} characters.")

    def empty_sector(self) -> Sector:
        header = Header(
            name=one_line(self.name or ""),
            seed=one_line(self.seed or invent_seed()),
            rules=self.rules,
            grid=self.grid,
            width=self.size[0],
            height=self.size[1],
            unit=self.unit,
            tone=self.tone,
        )
        return Sector(format=FIRST_FORMAT, header=header, printing=self.printing, house=self.house)


def _check_choice(what: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise SheetsError(f"`{value}` is no choice of {what}. Use {listed(choices, 'or')}.")


def _check_count(what: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not (isinstance(value, int) and least <= value <= most):
        raise SheetsError(f"{what} must be from {least} to {most:,}, not {value}.")
