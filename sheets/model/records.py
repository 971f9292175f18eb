"""A sector, key for key as `sector.toml` holds it: results only, and each fact once."""

from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import field
from msgspec.structs import replace

from sheets.space.grid import GRIDS, Cell, Grid

FORMAT = 1
THEMES = ("print", "mono", "night")

Known = Literal["hidden", "charted", "surveyed"]
Audience = Literal["players", "referee"]
RuleSet = Literal["frontier", "pulp"]
GridShape = Literal["square", "hex"]
Unit = Literal["light-year", "parsec"]
Zone = Literal["inner", "habitable", "outer", "debris", "exotic"]
Rank = Literal["primary", "secondary", "tertiary"]
PaperName = Literal["a4", "letter", "a5", "half-letter"]
StarColours = Literal["table", "natural"]


class Record(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A table in the file. Keys at their defaults are left out."""


class Star(Record, kw_only=True):
    kind: str
    spectral_class: str = field(default="", name="class")
    spectrum: str = ""  # a real spectral type, printed as typed in place of the class
    size: int | None = None
    rank: Rank | None = None


class Feature(Record, kw_only=True):
    """A named thing without an orbit of its own: a moon, a station, a base."""

    name: str
    kind: str = ""
    known: Known | None = None
    notes: str = ""
    secret: str = ""


class Orbit(Record, kw_only=True):
    id: str = ""  # only on a world that its system's hook mentions; no other system sees it
    zone: Zone
    kind: str
    name: str = ""
    known: Known | None = None  # "hidden" holds this world back in a surveyed system
    distance: int | None = None
    size: int | None = None
    moons: int = 0
    rings: bool = False
    count: int | None = None
    outpost: str = ""
    survey: str = ""
    atmosphere: str = ""
    gravity: int | float | None = None  # in Earth gravities
    day: int | float | None = None  # in hours; a world that keeps one face to its sun has none
    year: int | float | None = None  # in Earth days
    tilt: int | float | None = None  # in degrees, 0 to 180; past 90 the world spins backwards
    motion: str = ""  # what is extreme or special about its orbit or its spin
    ecology: str = ""
    population: int | None = None
    people: str = ""
    government: str = ""
    port: str = ""
    trade: str = ""
    uwp: str = ""
    notes: str = ""
    secret: str = ""
    features: list[Feature] = field(default_factory=list, name="feature")


class System(Record, kw_only=True):
    id: str = ""
    name: str
    at: Cell
    known: Known = "charted"
    notes: str = ""
    secret: str = ""
    hook: str = ""
    stability: int | None = None
    xray: str = ""
    arrangement: str = ""
    formation: str = ""  # how the stars of a special arrangement stand
    condition: str = ""
    habitats: str = ""
    locked: bool = False
    rerolls: int = 0
    stars: list[Star] = field(name="star")
    orbits: list[Orbit] = field(default_factory=list, name="orbit")
    features: list[Feature] = field(default_factory=list, name="feature")


class Phenomenon(Record, kw_only=True):
    id: str = ""
    kind: str
    name: str
    at: Cell
    radius: int | float | None = None
    ends: Cell | None = None
    known: Known = "charted"
    anomaly: str = ""  # the suggestion for a referee's choice
    xray: str = ""  # this and `damage` overrule the kind's own
    damage: str = ""
    notes: str = ""
    secret: str = ""
    hook: str = ""


class Route(Record, kw_only=True):
    start: str = field(name="from")
    end: str = field(name="to")
    known: Known = "charted"


class Rumour(Record, kw_only=True):
    text: str
    true: bool


class Header(Record, kw_only=True):
    name: str
    seed: str
    rules: RuleSet
    grid: GridShape
    width: int
    height: int
    unit: Unit = "light-year"
    first_label: Literal[0, 1] = 1  # the number printed on the first column and row
    imported: bool = False  # its systems came from a file, and not from the seed
    day: int = 0
    notes: str = ""
    secret: str = ""


class PrintOptions(Record, kw_only=True):
    paper: PaperName = "a4"
    theme: str = "print"
    colours: StarColours = "table"
    font: str = ""
    fold: bool = False
    press: bool = False


def located(printing: PrintOptions, folder: Path) -> PrintOptions:
    """The same, with the paths of a theme file and a font taken from this folder."""
    theme, font = printing.theme, printing.font
    return replace(
        printing,
        theme=theme.lower() if theme.lower() in THEMES else str((folder / theme).absolute()),
        font=font and str((folder / font).absolute()),
    )


class Sector(Record, kw_only=True):
    format: int
    header: Header = field(name="sector")
    printing: PrintOptions = field(default_factory=PrintOptions, name="print")
    systems: list[System] = field(default_factory=list, name="system")
    phenomena: list[Phenomenon] = field(default_factory=list, name="phenomenon")
    routes: list[Route] = field(default_factory=list, name="route")
    rumours: list[Rumour] = field(default_factory=list, name="rumour")
    house: dict[str, Any] = field(default_factory=dict)

    @property
    def grid(self) -> Grid:
        header = self.header
        return GRIDS[header.grid](header.width, header.height, header.first_label)
