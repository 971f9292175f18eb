"""What a file gives, whatever its format."""

from dataclasses import dataclass, field
from typing import Literal

from sheets.importers.report import Report, UnusableError
from sheets.model.fields import Known
from sheets.model.records import Feature, GridShape, Label, Orbit, Star, Starport, TravelZone, Unit
from sheets.model.setting import Faction
from sheets.space.grid import Cell
from sheets.space.pace import Pace
from sheets.support import limits
from sheets.support.errors import SheetsError

_ONE_LINE_KEYS = ("uwp", "atmosphere", "ecology", "people", "government", "port", "trade")


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


@dataclass
class World:
    """An orbit as far as the file describes it. Its zone and kind are yet to be settled."""

    orbit: Orbit
    kinds: tuple[str, ...] = ()  # those that fit what was given; with none, any planet does
    moons_given: bool = False
    is_moon: bool = False


def named_world(name: str, *kinds: str) -> World:
    return World(Orbit(zone="habitable", kind="", name=name), kinds)


@dataclass(kw_only=True, eq=False)
class Entry:
    """One system. Whatever is blank or None is left to the dice."""

    where: str  # for messages: "line 12"
    label: Cell  # the column and row, as the user numbers them
    name: str = ""
    known: Known | None = None
    stars: list[Star] = field(default_factory=list)
    worlds: list[World] = field(default_factory=list)
    planets: int | None = None  # how many orbits are not belts, these worlds among them
    belts: int | None = None
    gas_giants: int | None = None
    features: list[Feature] = field(default_factory=list)
    faction: str = ""  # by name
    is_capital: bool = False
    travel_zone: TravelZone | None = None
    starport: Starport | None = None
    bases: list[str] = field(default_factory=list)
    links: str = ""  # as typed, until all the systems that it may name have been read
    notes: str = ""
    secret: str = ""

    def keep(self, heading: str, text: str) -> None:
        """What isn't understood is the referee's alone."""
        self.secret = paragraphs(self.secret, f"{heading}: {text}")

    def allow_no_more_orbits(self) -> None:
        # The worlds that are given stand even where they exceed these counts.
        self.planets = self.belts = 0

    @property
    def gives_orbits(self) -> bool:
        counts = self.planets, self.belts, self.gas_giants
        return bool(self.worlds) or any(count is not None for count in counts)


@dataclass(kw_only=True)
class Link:
    where: str
    start: Entry | Cell
    end: Entry | Cell


@dataclass
class Caption:
    where: str
    label: Label
    faction: Faction | None = None  # whose border it names


@dataclass(kw_only=True)
class ImportDraft:
    report: Report
    name: str = ""
    grid: GridShape = "hex"
    unit: Unit = "light-year"
    pace: Pace = field(default_factory=Pace)
    size: tuple[int, int] | None = None  # without one, the map is made to fit
    by_subsector: bool = False  # the map that fits is made of Traveller's subsectors
    first_label: Literal[0, 1] = 1
    entries: list[Entry] = field(default_factory=list)
    links: list[Link] | None = None  # None where the format has no way to give routes
    factions: dict[str, Faction] = field(default_factory=dict)  # by name
    labels: list[Caption] = field(default_factory=list)
    subsectors: dict[str, str] = field(default_factory=dict)  # names, by letter
    secret: str = ""

    def cell_of(self, label: Cell) -> Cell:
        shift = 1 - self.first_label
        return label[0] + shift, label[1] + shift

    def faction_called(self, name: str) -> Faction:
        return self.factions.setdefault(name, Faction(name=name))

    def add(self, entry: Entry) -> None:
        _check_limits(entry)
        self.entries.append(entry)
        if len(self.entries) > limits.SYSTEMS:
            raise SheetsError(
                f"The file has more systems than the limit of {limits.SYSTEMS:,}. "
                "Split it into several sectors."
            )


def _check_limits(entry: Entry) -> None:
    orbits = [world.orbit for world in entry.worlds]
    features = entry.features + [feature for orbit in orbits for feature in orbit.features]
    parts: list[Entry | Orbit | Feature] = [entry, *orbits, *features]
    texts = [text for part in parts for text in (part.notes, part.secret)]
    names = [part.name for part in parts] + [star.spectrum for star in entry.stars]
    lines = [getattr(orbit, key) for orbit in orbits for key in _ONE_LINE_KEYS]
    planets = max(entry.planets or 0, len(orbits) + (entry.gas_giants or 0))
    measures = (
        (max(map(len, names)), limits.NAME_LENGTH, "characters in a name"),
        (max(map(len, texts)), limits.TEXT_LENGTH, "characters in a text"),
        (max(map(len, lines), default=0), limits.LINE_LENGTH, "characters in a world's fact"),
        (len(features), limits.FEATURES, "moons, stations and bases"),
        (len(entry.stars), limits.STARS_IN_A_SYSTEM, "stars"),
        (planets + (entry.belts or 0), limits.ORBITS_IN_A_SYSTEM, "orbits"),
        (max((orbit.moons for orbit in orbits), default=0), limits.MOONS, "moons to a world"),
    )
    for amount, limit, what in measures:
        if amount > limit:
            raise UnusableError(f"it has {amount:,} {what}, and the limit is {limit:,}")
