"""The shape of the rule data. A house file has the same shape."""

import bisect
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal

import msgspec
from msgspec import field

from sheets.model.fields import Known
from sheets.model.marks import Bounds, Described
from sheets.model.records import Rank
from sheets.rules.entry import Entry, Label
from sheets.rules.setting import Plot, Power, Theme, Ware
from sheets.support import limits
from sheets.support.dice import Dice, formula

Origin = Literal["source", "repaired", "house"]
Percent = Annotated[int, Bounds(0, 100)]
Roll = Annotated[int | str, Described('a roll such as 7 or "7-12"')]
_RangeEnd = Annotated[int, msgspec.Meta(ge=0, le=100)]
PercentRange = Annotated[
    tuple[_RangeEnd, _RangeEnd], Described("two numbers from 0 to 100, such as [11, 17]")
]

ROLLS = re.compile(r"\s*([0-9]{1,9})\s*(?:[-–—]\s*([0-9]{1,9})\s*)?")


class Row(Entry, frozen=True, kw_only=True):
    roll: Roll = ""
    result: str = ""
    table: str = ""  # roll on that table instead
    then: str = ""  # a follow-up table
    count: str = ""  # dice for how many: stars in an arrangement, zones in a system
    letter: str = ""
    rank: Rank | None = None
    condition: str = ""

    @property
    def span(self) -> tuple[int, int]:
        ends = re.findall("[0-9]+", str(self.roll))
        return _face(ends[0]), _face(ends[-1])

    @property
    def outcome(self) -> str:
        """The row in a few words, for the account of the dice."""
        if self.table:
            return f"roll on {self.table}"
        if not self.result and self.then:
            return f"{self.count or 1}, each from {self.then}"
        parts = (self.condition or self.result, self.letter and f"class {self.letter}", self.rank)
        return ", ".join(filter(None, parts))


def _face(digits: str) -> int:
    """On d100 and d1000, all zeros is the top roll."""
    return {"00": 100, "000": 1000}.get(digits) or int(digits)


_TypedRow = Annotated[
    Row | Annotated[str, msgspec.Meta(max_length=limits.LINE_LENGTH)],
    Described(
        f"text of up to {limits.LINE_LENGTH:,} characters, in quotation marks, "
        'or a row such as { roll = 1, result = "…" }'
    ),
]


class DiceTable(Entry, frozen=True, kw_only=True, dict=True):
    """Rows under dice. Without dice, every row is equally likely."""

    title: str = ""
    origin: Origin = "house"
    note: str = ""
    gives: str = "text"  # the section of the rules that its results name
    dice: str = ""
    rows: tuple[_TypedRow, ...]

    @property
    def notation(self) -> str:
        return self.dice or f"d{len(self.rows)}"

    @cached_property
    def typed_rows(self) -> list[Row]:
        """Every row in full, in the order of the file."""
        return [Row(result=row) if isinstance(row, str) else row for row in self.rows]

    @cached_property
    def numbered_rows(self) -> list[Row]:
        """Every row with its roll, in the order of the dice. Rows without rolls take one each."""
        rows = self.typed_rows
        if rows[0].roll != "":
            return sorted(rows, key=lambda row: row.span)
        first = formula(self.dice).lowest if self.dice else 1
        return [msgspec.structs.replace(row, roll=n) for n, row in enumerate(rows, first)]

    @cached_property
    def _top_rolls(self) -> list[int]:
        return [row.span[1] for row in self.numbered_rows]

    def row_for(self, roll: int) -> Row:
        if not self.dice:
            return self.typed_rows[roll - 1]
        return self.numbered_rows[bisect.bisect_left(self._top_rolls, roll)]


class Odds(Entry, frozen=True):
    """A percentage chance of having any, and dice for how many."""

    chance: Percent = 0
    count: str = "1"

    def roll(self, dice: Dice, what: str) -> int:
        if not dice.chance(self.chance, what):
            return 0
        return dice.roll(self.count, f"how many {what}")


SomeOdds = Annotated[Odds, Described('odds such as { chance = 30, count = "1d4" }')]


class Kind(Entry, frozen=True, kw_only=True):
    label: Label
    text: str = ""


class StarKind(Kind, frozen=True, kw_only=True):
    symbol: str
    colour: str = ""  # the class whose colour it takes when it has no class of its own
    exotic: bool = False
    binary: Percent = 0
    multiple: SomeOdds = Odds()
    classes: str = ""  # a table of letters
    ecosphere: Percent = 0  # the factor
    stability: str = ""
    xray: str = ""
    xray_table: str = ""
    weather_of: str = ""  # the kind that gives its stability or X-ray level
    planets: SomeOdds = Odds()
    belts: SomeOdds = Odds()


class BodyKind(Kind, frozen=True, kw_only=True):
    symbol: str
    planet: bool = True
    settled: bool = False  # when it lies in the habitable zone
    exotic: bool = False  # takes none of its zone's extras
    size: str = ""
    count: str = ""
    moons: SomeOdds | None = None
    rings: Percent | None = None


class ZoneKind(Kind, frozen=True, kw_only=True):
    """A zone, and the extras of a world in it. With a size, moons are checked for each point."""

    size: str = ""
    moons: SomeOdds = Odds()
    rings: Percent = 0
    outpost: Percent = 0


class PhenomenonKind(Kind, frozen=True, kw_only=True):
    symbol: str
    radius: str = ""
    diameter: str = ""
    length: str = ""  # of a link between two mouths
    one_way: bool = False
    xray: str = ""
    damage: str = ""
    known: Known = "charted"
    suggestions: str = ""  # a table of anomalies


class Arrangement(Kind, frozen=True, kw_only=True):
    stars: str = ""
    orbits: str = ""  # without these dice, as for its number of stars
    ranked: bool = False
    companions: str = "pulp-star"


class SpectralClass(Entry, frozen=True, kw_only=True):
    colour: Label
    natural: Label
    ecosphere: PercentRange


class Band(Kind, frozen=True, kw_only=True):
    stability: PercentRange
    xray: str
    drift: str
    weather: str


class Activity(Kind, frozen=True, kw_only=True):
    chance: Percent = 0
    damage: str = ""
    spreads: bool = False  # to the neighbouring cells


class Rules(Entry, frozen=True, kw_only=True):
    tables: Mapping[str, DiceTable] = field(default_factory=dict, name="table")
    stars: dict[str, StarKind] = field(default_factory=dict, name="star")
    bodies: dict[str, BodyKind] = field(default_factory=dict, name="body")
    phenomena: dict[str, PhenomenonKind] = field(default_factory=dict, name="phenomenon")
    zones: dict[str, ZoneKind] = field(default_factory=dict, name="zone")
    arrangements: dict[str, Arrangement] = field(default_factory=dict, name="arrangement")
    conditions: dict[str, Kind] = field(default_factory=dict, name="condition")
    classes: dict[str, SpectralClass] = field(default_factory=dict, name="class")
    bands: dict[str, Band] = field(default_factory=dict, name="band")
    activities: dict[str, Activity] = field(default_factory=dict, name="activity")
    xrays: dict[str, Kind] = field(default_factory=dict, name="xray")
    # The bundled entries of these four are read only by `setting_rules`.
    themes: dict[str, Theme] = field(default_factory=dict, name="theme")
    plots: dict[str, Plot] = field(default_factory=dict, name="plot")
    powers: dict[str, Power] = field(default_factory=dict, name="power")
    goods: dict[str, Ware] = field(default_factory=dict, name="good")

    def roll(self, dice: Dice, table_id: str) -> Row:
        """Roll on a table, and on any other that the row sends us to."""
        table = self.tables[table_id]
        roll = dice.below(len(table.rows)) + 1 if not table.dice else dice.roll(table.dice)
        row = table.row_for(roll)
        if dice.is_recording:
            dice.record(table_id, table.notation, roll, row.outcome)
        return self.roll(dice, row.table) if row.table else row
